// HeteroSync's two-counter tree barrier. Whole teams call it, and all must be resident.
#pragma once

#include "wait.h"

#include "../common/group.h"

#pragma omp begin declare target

// One lane for each member. No member can count itself into the first counter again before all have
// left it, since they must pass the second.
TS_FN void ts_counter_barrier_lane(ts_team team, ts_counter_barrier *barrier, uint32_t members,
                                   ts_backoff backoff) {
    for (uint32_t phase = 0; phase < 2; phase++) {
        ts_word *counter = &barrier->counters[phase].word;
        uint32_t delay = 3 * (uint32_t)backoff;
        ts_word_add(team, counter, 1, TS_RELEASE); // pairs with every member's acquire below
        while (ts_word_cas(team, counter, members, 0, TS_WATCH) != 0) {
            delay = ts_back_off(delay);
        }
        ts_word_acquire(team, counter);
    }
}

// Waits for the teams of one group.
TS_FN void ts_counter_barrier_group(ts_team team, ts_counter_barrier *tree, ts_group group) {
    ts_team_sync(team);
    if (ts_is_leader(team)) {
        ts_counter_barrier_lane(team, &tree[1 + group.index], group.size, TS_NO_BACKOFF);
    }
    ts_team_sync(team);
}

// Waits for all teams: the group gathers, its first team meets the others', the group parts.
TS_FN void ts_counter_barrier_tree(ts_team team, ts_counter_barrier *tree, ts_group group) {
    if (group.size > 1) {
        ts_counter_barrier_group(team, tree, group);
    } else {
        ts_team_sync(team);
    }
    if (ts_is_leader(team) && group.rank == 0) {
        ts_counter_barrier_lane(team, &tree[0], group.count, TS_BACKOFF);
    }
    if (group.size > 1) {
        ts_counter_barrier_group(team, tree, group);
    } else {
        ts_team_sync(team);
    }
}

#pragma omp end declare target
