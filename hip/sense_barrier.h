// HeteroSync's sense-reversing barriers. Whole teams call them, and all must be resident.
#pragma once

#include "wait.h"

#include "../common/group.h"

// The value that ends the coming episode. It cannot change before the caller has arrived.
TS_FN ts_word ts_sense_barrier_goal(ts_team team, const ts_sense_barrier *barrier) {
    return ts_word_load(team, &barrier->sense.word, TS_RELAXED) ^ 1;
}

// One lane for each member. The winner flips the sense inside the loop, not on its way out, so the
// members may share a wave.
TS_FN void ts_sense_barrier_lane(ts_team team, ts_sense_barrier *barrier, uint32_t members,
                                 ts_backoff backoff) {
    const ts_word goal = ts_sense_barrier_goal(team, barrier);
    uint32_t delay = backoff;
    ts_word_add(team, &barrier->arrived.word, 1, TS_RELEASE); // pairs with the winner's acquire
    while (ts_word_load(team, &barrier->sense.word, TS_WATCH) != goal) {
        if (ts_word_cas(team, &barrier->arrived.word, members, 0, TS_WATCH) == members) {
            ts_word_acquire(team, &barrier->arrived.word);
            ts_word_store(team, &barrier->sense.word, goal,
                          TS_RELEASE); // pairs with the acquire below
        } else {
            delay = ts_back_off(delay);
        }
    }
    ts_word_acquire(team, &barrier->sense.word);
}

TS_FN void ts_sense_barrier_teams(ts_team team, ts_sense_barrier *barrier, uint32_t members,
                                  ts_backoff backoff) {
    ts_team_sync(team);
    if (ts_is_leader(team)) {
        ts_sense_barrier_lane(team, barrier, members, backoff);
    }
    ts_team_sync(team);
}

// Waits for all teams, on one counter.
TS_FN void ts_sense_barrier_flat(ts_team team, ts_sense_barrier *barrier) {
    ts_sense_barrier_teams(team, barrier, team.count, TS_BACKOFF);
}

// The same, with every lane arriving and polling for itself.
TS_FN void ts_sense_barrier_all_lanes(ts_team team, ts_sense_barrier *barrier) {
    ts_sense_barrier_lane(team, barrier, team.count * team.size, TS_BACKOFF);
}

// Waits for the teams of one group.
TS_FN void ts_sense_barrier_group(ts_team team, ts_sense_barrier *tree, ts_group group) {
    ts_sense_barrier_teams(team, &tree[1 + group.index], group.size, TS_NO_BACKOFF);
}

// Waits for all teams: flat up to four in a group, else each group sends its first team.
TS_FN void ts_sense_barrier_tree(ts_team team, ts_sense_barrier *tree, ts_group group) {
    if (team.count <= 4 * group.count) {
        ts_sense_barrier_flat(team, tree);
        return;
    }
    ts_team_sync(team);
    if (ts_is_leader(team)) {
        const ts_word goal = ts_sense_barrier_goal(team, tree);
        ts_sense_barrier_lane(team, &tree[1 + group.index], group.size, TS_NO_BACKOFF);
        if (group.rank == 0) {
            ts_sense_barrier_lane(team, tree, group.count, TS_BACKOFF);
        } else {
            ts_wait_equal(team, &tree->sense.word, goal,
                          TS_BACKOFF); // pairs with the winner's flip
        }
    }
    ts_team_sync(team);
}
