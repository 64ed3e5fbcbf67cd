// The hardware's atomics on objects of 4 and 8 bytes. Each release here pairs with the acquire of a
// later call that reads the value.
#pragma once

#include "classic_mutex.h"

#include "../common/library/forms/atomic.h"

TS_FN tsi_wide tsi_native_load(ts_team team, const void *object, size_t bytes) {
    const tsi_wide found = bytes == sizeof(ts_word)
                               ? ts_word_load(team, (const ts_word *)object, TS_WATCH)
                               : tsi_wide_load(team, (const tsi_wide *)object, TS_WATCH);
    ts_word_acquire(team, (const ts_word *)object);
    return found;
}

TS_FN void tsi_native_store(ts_team team, void *object, size_t bytes, tsi_wide value) {
    if (bytes == sizeof(ts_word)) {
        ts_word_store(team, (ts_word *)object, (ts_word)value, TS_RELEASE);
    } else {
        tsi_wide_store(team, (tsi_wide *)object, value, TS_RELEASE);
    }
}

TS_FN tsi_wide tsi_native_exchange(ts_team team, void *object, size_t bytes, tsi_wide value) {
    const tsi_wide found =
        bytes == sizeof(ts_word)
            ? ts_word_exchange(team, (ts_word *)object, (ts_word)value, TS_RELEASE_WATCH)
            : tsi_wide_exchange(team, (tsi_wide *)object, value, TS_RELEASE_WATCH);
    ts_word_acquire(team, (const ts_word *)object);
    return found;
}

TS_FN tsi_wide tsi_native_cas(ts_team team, void *object, size_t bytes, tsi_wide expected,
                              tsi_wide value) {
    ts_word *word = (ts_word *)object;
    const tsi_wide found =
        bytes == sizeof(ts_word)
            ? ts_word_cas(team, word, (ts_word)expected, (ts_word)value, TS_RELEASE_WATCH)
            : tsi_wide_cas(team, (tsi_wide *)object, expected, value, TS_RELEASE_WATCH);
    ts_word_acquire(team, (const ts_word *)object);
    return found;
}
