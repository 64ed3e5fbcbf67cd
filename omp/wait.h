// Waits that more than one primitive needs. One lane calls each.
#pragma once

#include "platform.h"

#include "../common/library/internal/backoff.h"

// Waits until the word equals `value`, then acquires.
TS_FN void tsi_wait_equal(ts_team team, const ts_word *word, ts_word value, ts_backoff backoff) {
    for (uint32_t delay = backoff;; delay = tsi_back_off(delay)) {
        tsi_check_wait(team);
        ts_word seen;
#pragma omp atomic read relaxed
        seen = *word;
        if (seen == value) {
            break;
        }
    }
    ts_flush_acquire(); // pairs with the release before the write of `value`
}

// Polls until a counter, which may wrap, has reached `goal`, and returns the value that it saw. The
// counter gains at most `pace` in one hand-off, so a waiter far from the front can sleep, and leave
// the word to those near it.
TS_FN ts_word tsi_poll_until_reached(ts_team team, const ts_word *counter, ts_word goal,
                                     uint32_t pace) {
    ts_word seen;
#pragma omp atomic read relaxed
    seen = *counter;
    while ((int32_t)(goal - seen) > 0) {
        tsi_check_wait(team);
        tsi_sleep_by_distance((int32_t)(goal - seen), pace);
#pragma omp atomic read relaxed
        seen = *counter;
    }
    return seen;
}

// The same, and then acquires.
TS_FN ts_word tsi_wait_reach(ts_team team, const ts_word *word, ts_word goal, uint32_t pace) {
    const ts_word seen = tsi_poll_until_reached(team, word, goal, pace);
    ts_flush_acquire(); // pairs with the releases before the counter's adds
    return seen;
}
