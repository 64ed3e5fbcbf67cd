// The rest of a queue's client, after its `push` and `pop`: team 0 pops what the others push,
// through a queue that is often full. An item is the number of a note that was written before it.
#pragma once

static void run(ts_team team) {
    const ts_queue queue = ts_queue_at(shared.memory, CAPACITY, sizeof(uint32_t));
    for (uint32_t round = 0; team.id != 0 && round < ROUNDS; round++) {
        const uint32_t first = ((team.id - 1) * ROUNDS + round) * LANES;
        shared.notes[first + team.lane] = 1;
        push(team, queue, first, (team.id + round) % 2 == 0);
    }
    for (uint32_t n = 0; team.id == 0 && n < (TEAMS - 1) * ROUNDS; n++) {
        shared.notes[pop(team, queue, n % 2 == 0)]++;
    }
}

static void check(void) {
    for (uint32_t n = 0; n < NOTES; n++) {
        assert(shared.notes[n] == 2);
    }
}

#include "main.h"
