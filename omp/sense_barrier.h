// HeteroSync's sense-reversing barrier.
//
// Members count themselves in on one word and wait on another, the sense, which changes between 0
// and 1 at the end of each episode. Nobody waits for the count to be 0, so one counter is enough.
#pragma once

#include "wait.h"

#include "../common/library/forms/sense_barrier.h"

TS_FN ts_word tsi_sense_barrier_read(ts_team team, const ts_sense_barrier *barrier) {
    ts_word sense;
#pragma omp atomic read relaxed
    sense = barrier->sense.word;
    return sense;
}

// The member that resets the count reverses the sense inside the loop, not on its way out, so the
// members may be lanes of one wave.
TS_FN void tsi_sense_barrier_lane(ts_team team, ts_sense_barrier *barrier, ts_word sense,
                                  uint32_t members, ts_backoff backoff) {
    ts_flush_release(); // pairs with the acquire of the member that resets the count
#pragma omp atomic update relaxed
    barrier->arrived.word++;
    for (uint32_t delay = backoff;;) {
        tsi_check_wait(team);
        ts_word now, arrived;
#pragma omp atomic read relaxed
        now = barrier->sense.word;
        if (now != sense) {
            break;
        }
#pragma omp atomic compare capture relaxed
        {
            arrived = barrier->arrived.word;
            if (barrier->arrived.word == members) {
                barrier->arrived.word = 0;
            }
        }
        if (arrived == members) {
            ts_flush_acquire(); // pairs with every member's arrival
            ts_flush_release(); // pairs with every member's acquire below
#pragma omp atomic write relaxed
            barrier->sense.word = sense ^ 1;
        } else {
            delay = tsi_back_off(delay);
        }
    }
    ts_flush_acquire(); // pairs with the reversal
}
