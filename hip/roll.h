// The roll call: are all teams resident? Neither model promises it, and a barrier hangs without.
// After Sorensen et al.'s occupancy discovery (OOPSLA 2016).
#pragma once

#include "wait.h"

#define TS_ROLL_CLOSED 0x80000000U

// Returns `arrived` once it is complete or closed.
TS_FN ts_word ts_roll_answer(ts_team team, ts_roll *roll) {
    ts_word *arrived = &roll->arrived.word;
    ts_word seen = ts_word_fetch_add(team, arrived, 1, TS_RELAXED) + 1;
    if (seen == team.count) {
        ts_word_store(team, &roll->fit, seen, TS_RELAXED);
    }
    uint32_t waited_ns = 0;
    while (seen < team.count) {
        if (waited_ns >= TS_PATIENCE_NS &&
            ts_word_cas(team, arrived, seen, seen | TS_ROLL_CLOSED, TS_RELAXED) == seen) {
            ts_word_store(team, &roll->fit, seen, TS_RELAXED);
        }
        waited_ns = ts_wait_longer(waited_ns);
        const ts_word now = ts_word_load(team, arrived, TS_RELAXED);
        waited_ns = now == seen ? waited_ns : 0;
        seen = now;
    }
    return seen;
}

// Every team calls this once in a launch, and all get the same answer. On false they must return:
// `roll->fit` tells the host how many were resident. It orders no data.
TS_FN bool ts_roll_call(ts_team team, ts_roll *roll) {
    bool complete = false;
    if (ts_is_leader(team)) {
        complete = ts_roll_answer(team, roll) == team.count;
        // Releases our last look at `arrived` to the last team, which resets it for the next
        // launch.
        if (ts_word_fetch_add(team, &roll->left.word, 1, TS_RELEASE_WATCH) == team.count - 1) {
            ts_word_acquire(team, &roll->left.word);
            ts_word_store(team, &roll->arrived.word, 0, TS_RELAXED);
            ts_word_store(team, &roll->left.word, 0, TS_RELAXED);
        }
    }
    return ts_team_share(team, complete) != 0;
}
