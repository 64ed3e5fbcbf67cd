// The roll call: are all teams resident? Neither model promises it, and a barrier hangs without.
// After Sorensen et al.'s occupancy discovery (OOPSLA 2016).
#pragma once

#include "wait.h"

// Returns `arrived` once it is complete or closed.
TS_FN ts_word tsi_roll_arrive(ts_team team, ts_roll *roll) {
    ts_word *arrived = &roll->arrived.word;
    ts_word seen = ts_word_fetch_add(team, arrived, 1, TS_RELAXED) + 1;
    if (seen == team.count) {
        ts_word_store(team, &roll->fit, seen, TS_RELAXED);
    }
    uint32_t waited_ns = 0;
    while (seen < team.count) {
        if (waited_ns >= TSI_PATIENCE_NS &&
            ts_word_cas(team, arrived, seen, seen | TSI_ROLL_CLOSED, TS_RELAXED) == seen) {
            ts_word_store(team, &roll->fit, seen, TS_RELAXED);
        }
        waited_ns = tsi_wait_longer(waited_ns);
        const ts_word now = ts_word_load(team, arrived, TS_RELAXED);
        waited_ns = now == seen ? waited_ns : 0;
        seen = now;
    }
    return seen;
}

TS_FN bool ts_roll_call(ts_team team, ts_roll *roll) {
    bool complete = false;
    if (ts_is_leader(team)) {
        complete = tsi_roll_arrive(team, roll) == team.count;
        // Pairs with the acquire of the last team to leave, which resets the state for the next
        // launch and must not do so before our last look at it.
        if (ts_word_fetch_add(team, &roll->left.word, 1, TS_RELEASE_WATCH) == team.count - 1) {
            ts_word_acquire(team, &roll->left.word); // pairs with every team's add above
            ts_word_store(team, &roll->left.word, 0, TS_RELAXED);
            roll->arrived.word = 0; // needs no atomic, as every other team has finished with it
        }
    }
    return ts_team_share(team, complete) != 0;
}
