// HeteroSync's two-counter barrier.
//
// Each member adds 1 to a counter and waits for it to be 0 again; whoever finds it complete resets
// it. With one counter, a quick member could add again before a slow one has seen the 0. So all
// pass a second counter before they come back to the first.
#pragma once

#include "wait.h"

#include "../common/library/forms/counter_barrier.h"

TS_FN void tsi_counter_barrier_lane(ts_team team, ts_counter_barrier *barrier, uint32_t members,
                                    ts_backoff backoff) {
    for (uint32_t phase = 0; phase < 2; phase++) {
        ts_word *counter = &barrier->counters[phase].word;
        ts_flush_release(); // pairs with every member's acquire below
#pragma omp atomic update relaxed
        *counter += 1;
        for (uint32_t delay = 3 * (uint32_t)backoff;; delay = tsi_back_off(delay)) {
            tsi_check_wait(team);
            ts_word found;
#pragma omp atomic compare capture relaxed
            {
                found = *counter;
                if (*counter == members) {
                    *counter = 0;
                }
            }
            if (found == 0) {
                break;
            }
        }
        ts_flush_acquire(); // pairs with every member's release above
    }
}
