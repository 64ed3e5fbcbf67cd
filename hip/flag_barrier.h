// HeteroSync's flag barrier, after Xiao and Feng (2010): no read-modify-write at all.
#pragma once

#include "wait.h"

#include "../common/library/forms/flag_barrier.h"

TS_FN void tsi_flag_barrier_join(ts_team team, ts_flag_barrier *flags) {
    if (ts_is_leader(team)) {
        ts_flag_barrier *own = &flags[team.id];
        ts_word_store(team, &own->in.word, 1, TS_RELEASE);      // pairs with the gather
        tsi_wait_equal(team, &own->out.word, 1, TS_NO_BACKOFF); // pairs with the release
        ts_word_store(team, &own->out.word, 0, TS_RELAXED);
    }
    ts_team_sync(team);
}

TS_FN void tsi_flag_barrier_gather(ts_team team, ts_flag_barrier *flags, uint32_t step,
                                   uint32_t count) {
    for (uint32_t member = 1 + team.lane; member < count; member += team.size) {
        ts_word *in = &flags[team.id + member * step].in.word;
        tsi_wait_equal(team, in, 1, TS_NO_BACKOFF); // pairs with the member's join
        ts_word_store(team, in, 0, TS_RELAXED);
    }
    ts_team_sync(team);
}

TS_FN void tsi_flag_barrier_release(ts_team team, ts_flag_barrier *flags, uint32_t step,
                                    uint32_t count) {
    for (uint32_t member = 1 + team.lane; member < count; member += team.size) {
        // Pairs with the member's wait in its join.
        ts_word_store(team, &flags[team.id + member * step].out.word, 1, TS_RELEASE);
    }
}
