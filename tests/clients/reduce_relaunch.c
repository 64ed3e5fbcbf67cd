// One ts_reduction serves launches of different numbers of teams. They differ in the barrier's
// shape too, so each counts its episodes in other words. A second barrier stands for a launch's
// end.
#define TEAMS 5
#define FEW_PARTS 3
#define SHAPE                                                                                      \
    (team.count == 3 ? TSI_SHAPE_QUORUMS : team.count == 5 ? TSI_SHAPE_SHARDS : TSI_SHAPE_FLAT)
#include "client.h"

static const uint32_t counts[] = {5, 3, 1, 4, 5, 3};

enum { LAUNCHES = sizeof counts / sizeof *counts, EPISODES = 3 };

struct {
    ts_reduction reduction;
    ts_barrier end_of_launch;
    uint32_t ended;
} shared SHARED;

static void run_launch(ts_team team, int64_t launch) {
    const int64_t threads = (int64_t)team.count * LANES;
    for (int64_t episode = 1; episode <= EPISODES; episode++) {
        const int64_t scale = launch * EPISODES + episode;
        const int64_t own = scale * (team.id * LANES + team.lane + 1);
        const int64_t sum = ts_reduce_integer(team, &shared.reduction, TS_SUM, own);
        assert(sum == scale * threads * (threads + 1) / 2);
    }
}

static void run(ts_team team) {
    for (uint32_t launch = 0; launch < LAUNCHES; launch++) {
        ts_team launched = team;
        launched.count = counts[launch];
        if (launched.id < launched.count) {
            run_launch(launched, launch);
        }
        ts_barrier_sync(team, &shared.end_of_launch);
        if (team.id == 0 && ts_is_leader(team)) {
            shared.ended++;
        }
    }
}

static void check(void) {
    assert(shared.ended == LAUNCHES);
}

#include "main.h"
