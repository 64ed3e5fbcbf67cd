// The teams that go on have the ids below their count, one each, and can pass a barrier.
#pragma once

#include "client.h"

struct {
    ts_roll roll;
    ts_barrier barrier;
    ts_word has_room;
    uint32_t counts[TEAMS][LANES]; // by the id at the start; 0 in a team that is left out
    uint32_t owners[TEAMS][LANES]; // by the new id: one more than the id at the start
} shared SHARED;

static void run(ts_team team) {
    const uint32_t first_id = team.id;
    while (FIRST_IS_LATE && team.id == 0 && !ts_word_load(team, &shared.has_room, TS_RELAXED)) {
        ts_pause(0);
    }
    if (!ts_roll_join(&team, &shared.roll)) {
        return;
    }
    assert(team.id < team.count && (team.count < TEAMS || team.id == first_id));
    shared.counts[first_id][team.lane] = team.count;
    shared.owners[team.id][team.lane] = first_id + 1;
    ts_barrier_sync(team, &shared.barrier);
    assert(shared.owners[team.id][OTHER_LANE(team)] == first_id + 1);
    assert(shared.owners[(team.id + 1) % team.count][team.lane] != 0);
    if (team.id == 0 && ts_is_leader(team)) {
        ts_word_store(team, &shared.has_room, 1, TS_RELAXED);
    }
}

static void check(void) {
    uint32_t joined = 0;
    for (uint32_t n = 0; n < TEAMS * LANES; n++) {
        const uint32_t count = shared.counts[n / LANES][n % LANES];
        assert(count == 0 || count == shared.roll.fit);
        joined += count != 0;
    }
    assert(joined != 0 && joined == shared.roll.fit * LANES);
    assert(shared.roll.arrived.value == 0 && shared.roll.left.word == 0);
}

#include "main.h"
