// A wide reduction leaves words that narrow ones do not overwrite. When the barrier's count of
// episodes has wrapped, those old words must not pass for new ones.
#define FEW_PARTS 2
#include "client.h"

struct {
    ts_reduction reduction;
    ts_barrier between;
    double totals[2];
} shared SHARED;

// Stands for the many narrow episodes before this one.
static void skip_to(ts_team team, ts_word episode) {
    ts_barrier_sync(team, &shared.between);
    if (team.id == 0 && ts_is_leader(team)) {
        shared.reduction.barrier.flat.word = episode * TSI_BARRIER_EPISODE;
    }
    ts_barrier_sync(team, &shared.between);
}

static void reduce_wide(ts_team team, uint32_t lap) {
    double values[] = {lap + 1, lap + 2};
    ts_reduce_doubles(team, &shared.reduction, TS_SUM, values, 2);
    assert(values[0] == (lap + 1) * TEAMS * LANES && values[1] == (lap + 2) * TEAMS * LANES);
    if (team.id == 0 && ts_is_leader(team)) {
        shared.totals[lap] = values[1];
    }
}

static void run(ts_team team) {
    reduce_wide(team, 0);
    skip_to(team, 65534);
    for (uint32_t n = 0; n < 2; n++) {
        assert(ts_reduce_float(team, &shared.reduction, TS_SUM, 1) == TEAMS * LANES);
    }
    reduce_wide(team, 1);
}

static void check(void) {
    assert(shared.totals[1] == 3 * TEAMS * LANES);
}

#include "main.h"
