// The waits that the primitives are built from.
#pragma once

#include "platform.h"

#include "../common/library/internal/backoff.h"

// One lane waits until the word equals `value`, then acquires.
TS_FN void tsi_wait_equal(ts_team team, const ts_word *word, ts_word value, ts_backoff backoff) {
    uint32_t delay = backoff;
    while (ts_word_load(team, word, TS_WATCH) != value) {
        tsi_check_wait(team);
        delay = tsi_back_off(delay);
    }
    ts_word_acquire(team, word);
}

// One lane waits until a counter, which may wrap, has reached `goal`; then acquires, and returns
// the value seen. The counter gains at most `pace` in one hand-off, so a waiter far from the front
// sleeps and leaves the line to those near it.
TS_FN ts_word tsi_wait_reach(ts_team team, const ts_word *word, ts_word goal, uint32_t pace) {
    ts_word seen = ts_word_load(team, word, TS_WATCH);
    while ((int32_t)(goal - seen) > 0) {
        tsi_check_wait(team);
        while (tsi_is_far((int32_t)(goal - seen), pace)) {
            tsi_check_wait(team);
            tsi_sleep_by_distance((int32_t)(goal - seen), pace);
            seen = ts_word_load(team, word, TS_RELAXED); // watching may empty this CU's cache
        }
        ts_pause(0);
        seen = ts_word_load(team, word, TS_WATCH);
    }
    ts_word_acquire(team, word);
    return seen;
}
