// HeteroSync's two-counter barrier.
#pragma once

#include "wait.h"

#include "../common/library/forms/counter_barrier.h"

// No member can add to the first counter again before all have left it, since they must pass the
// second.
TS_FN void tsi_counter_barrier_lane(ts_team team, ts_counter_barrier *barrier, uint32_t members,
                                    ts_backoff backoff) {
    for (uint32_t phase = 0; phase < 2; phase++) {
        ts_word *counter = &barrier->counters[phase].word;
        uint32_t delay = 3 * (uint32_t)backoff;
        ts_word_add(team, counter, 1, TS_RELEASE); // pairs with every member's acquire below
        while (ts_word_cas(team, counter, members, 0, TS_WATCH) != 0) {
            tsi_check_wait(team);
            delay = tsi_back_off(delay);
        }
        ts_word_acquire(team, counter); // pairs with every member's add
    }
}
