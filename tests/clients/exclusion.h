// The rest of a mutex's client, after its `lock` and `unlock`: every lane counts under the mutex.
#pragma once

static void run(ts_team team) {
    for (uint32_t round = 0; round < ROUNDS; round++) {
        const ts_word ticket = lock(team);
        shared.counts[(team.lane + team.id) % LANES]++;
        unlock(team, ticket);
    }
}

static void check(void) {
    for (uint32_t lane = 0; lane < LANES; lane++) {
        assert(shared.counts[lane] == TEAMS * ROUNDS);
    }
}

#include "main.h"
