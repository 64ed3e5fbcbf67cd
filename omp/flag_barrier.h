// HeteroSync's flag-array tree barrier, after Xiao and Feng (2010): no read-modify-write at all.
// Whole teams call it, and all must be resident. A coordinator's members are the `count` teams
// `step` apart from its own id on; it needs no flags itself, so it can be a member one level up.
#pragma once

#include "wait.h"

#include "../common/group.h"

#pragma omp begin declare target

TS_FN void ts_flag_barrier_join(ts_team team, ts_flag_barrier *flags) {
    if (ts_is_leader(team)) {
        ts_flag_barrier *own = &flags[team.id];
        ts_word_store(team, &own->in.word, 1, TS_RELEASE);     // pairs with the gather
        ts_wait_equal(team, &own->out.word, 1, TS_NO_BACKOFF); // pairs with the dismissal
        ts_word_store(team, &own->out.word, 0, TS_RELAXED);
    }
    ts_team_sync(team);
}

TS_FN void ts_flag_barrier_gather(ts_team team, ts_flag_barrier *flags, uint32_t step,
                                  uint32_t count) {
    for (uint32_t member = 1 + team.lane; member < count; member += team.size) {
        ts_word *in = &flags[team.id + member * step].in.word;
        ts_wait_equal(team, in, 1, TS_NO_BACKOFF); // pairs with the member's join
        ts_word_store(team, in, 0, TS_RELAXED);
    }
    ts_team_sync(team);
}

TS_FN void ts_flag_barrier_dismiss(ts_team team, ts_flag_barrier *flags, uint32_t step,
                                   uint32_t count) {
    for (uint32_t member = 1 + team.lane; member < count; member += team.size) {
        // Pairs with the member's wait in its join.
        ts_word_store(team, &flags[team.id + member * step].out.word, 1, TS_RELEASE);
    }
}

// Waits for the teams of one group.
TS_FN void ts_flag_barrier_group(ts_team team, ts_flag_barrier *flags, ts_group group) {
    ts_team_sync(team);
    if (group.rank != 0) {
        ts_flag_barrier_join(team, flags);
        return;
    }
    ts_flag_barrier_gather(team, flags, group.count, group.size);
    ts_flag_barrier_dismiss(team, flags, group.count, group.size);
}

// Waits for all teams.
TS_FN void ts_flag_barrier_tree(ts_team team, ts_flag_barrier *flags, ts_group group) {
    ts_team_sync(team);
    if (group.rank == 0) {
        ts_flag_barrier_gather(team, flags, group.count, group.size);
    }
    if (team.id == 0) {
        ts_flag_barrier_gather(team, flags, 1, group.count);
        ts_flag_barrier_dismiss(team, flags, 1, group.count);
    } else {
        ts_flag_barrier_join(team, flags);
    }
    if (group.rank == 0) {
        ts_flag_barrier_dismiss(team, flags, group.count, group.size);
    }
}

#pragma omp end declare target
