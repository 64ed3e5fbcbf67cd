// A semaphore of no units: team 0 waits for one from each other team in each round.
#include "client.h"

struct {
    ts_semaphore semaphores[ROUNDS];
    uint32_t notes[ROUNDS][TEAMS][LANES], read[LANES];
} shared SHARED;

static void run(ts_team team) {
    for (uint32_t round = 0; round < ROUNDS; round++) {
        if (team.id != 0) {
            shared.notes[round][team.id][team.lane] = 1;
            ts_semaphore_release(team, &shared.semaphores[round], 1);
            continue;
        }
        ts_semaphore_acquire(team, &shared.semaphores[round], 0, TEAMS - 1);
        for (uint32_t id = 1; id < TEAMS; id++) {
            shared.read[team.lane] += shared.notes[round][id][OTHER_LANE(team)];
        }
    }
}

static void check(void) {
    for (uint32_t lane = 0; lane < LANES; lane++) {
        assert(shared.read[lane] == ROUNDS * (TEAMS - 1));
    }
}

#include "main.h"
