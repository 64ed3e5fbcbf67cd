// The rest of a barrier's client, after its `synchronize`: in each round every lane leaves a note,
// passes the barrier and reads the notes of all that the barrier waited for. `synchronize` returns
// how far apart the ids of those teams are.
#pragma once

static void run(ts_team team) {
    for (uint32_t round = 0; round < ROUNDS; round++) {
        shared.notes[round][team.id][team.lane] = 1;
        const uint32_t step = synchronize(team, round);
        for (uint32_t id = team.id % step; id < TEAMS; id += step) {
            assert(shared.notes[round][id][OTHER_LANE(team)] == 1);
        }
    }
}

static void check(void) {
    assert(shared.notes[ROUNDS - 1][TEAMS - 1][LANES - 1] == 1);
}

#include "main.h"
