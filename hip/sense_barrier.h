// HeteroSync's sense-reversing barrier.
#pragma once

#include "wait.h"

#include "../common/library/forms/sense_barrier.h"

TS_FN ts_word tsi_sense_barrier_read(ts_team team, const ts_sense_barrier *barrier) {
    return ts_word_load(team, &barrier->sense.word, TS_RELAXED);
}

// The member that resets the count reverses the sense inside the loop, not on its way out, so the
// members may share a wave.
TS_FN void tsi_sense_barrier_lane(ts_team team, ts_sense_barrier *barrier, ts_word sense,
                                  uint32_t members, ts_backoff backoff) {
    uint32_t delay = backoff;
    ts_word_add(team, &barrier->arrived.word, 1, TS_RELEASE); // pairs with the resetter's acquire
    while (ts_word_load(team, &barrier->sense.word, TS_WATCH) == sense) {
        tsi_check_wait(team);
        if (ts_word_cas(team, &barrier->arrived.word, members, 0, TS_WATCH) == members) {
            ts_word_acquire(team, &barrier->arrived.word); // pairs with every member's add
            // Pairs with the acquire below.
            ts_word_store(team, &barrier->sense.word, sense ^ 1, TS_RELEASE);
        } else {
            delay = tsi_back_off(delay);
        }
    }
    ts_word_acquire(team, &barrier->sense.word); // pairs with the reversal
}
