// The rest of a semaphore's client, after its `enter` and `leave`: each team writes in every second
// round, and reads in the others.
#pragma once

enum { WRITES = (TEAMS * ROUNDS + 1) / 2 };

static void run(ts_team team) {
    for (uint32_t round = 0; round < ROUNDS; round++) {
        const bool writer = (team.id + round) % 2 == 0;
        enter(team, writer);
        if (writer) {
            shared.counts[(team.lane + team.id) % LANES]++;
        } else {
            assert(shared.counts[team.lane] == shared.counts[OTHER_LANE(team)] &&
                   shared.counts[team.lane] <= WRITES);
        }
        leave(team, writer);
    }
}

static void check(void) {
    assert(shared.counts[0] == WRITES);
}

#include "main.h"
