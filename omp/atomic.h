// Atomics on objects of 4 and 8 bytes, which `omp atomic` can do itself. A directive names the type
// of its object, so each operation has one for each size.
//
// Each release here pairs with the acquire of a later call that reads the value.
#pragma once

#include "classic_mutex.h"

#include "../common/library/forms/atomic.h"

TS_FN tsi_wide tsi_native_load(ts_team team, const void *object, size_t bytes) {
    tsi_wide found;
    if (bytes == sizeof(ts_word)) {
#pragma omp atomic read relaxed
        found = *(const ts_word *)object;
    } else {
#pragma omp atomic read relaxed
        found = *(const tsi_wide *)object;
    }
    ts_flush_acquire();
    return found;
}

TS_FN void tsi_native_store(ts_team team, void *object, size_t bytes, tsi_wide value) {
    ts_flush_release();
    if (bytes == sizeof(ts_word)) {
#pragma omp atomic write relaxed
        *(ts_word *)object = (ts_word)value;
    } else {
#pragma omp atomic write relaxed
        *(tsi_wide *)object = value;
    }
}

TS_FN tsi_wide tsi_native_exchange(ts_team team, void *object, size_t bytes, tsi_wide value) {
    ts_word *word = (ts_word *)object;
    tsi_wide *wide = (tsi_wide *)object;
    tsi_wide found;
    ts_flush_release();
    if (bytes == sizeof(ts_word)) {
#pragma omp atomic capture relaxed
        {
            found = *word;
            *word = (ts_word)value;
        }
    } else {
#pragma omp atomic capture relaxed
        {
            found = *wide;
            *wide = value;
        }
    }
    ts_flush_acquire();
    return found;
}

TS_FN tsi_wide tsi_native_cas(ts_team team, void *object, size_t bytes, tsi_wide expected,
                              tsi_wide value) {
    ts_word *word = (ts_word *)object;
    tsi_wide *wide = (tsi_wide *)object;
    tsi_wide found;
    ts_flush_release();
    if (bytes == sizeof(ts_word)) {
        ts_word found_word; // clang does not convert what `compare capture` captures
#pragma omp atomic compare capture relaxed
        {
            found_word = *word;
            if (*word == (ts_word)expected) {
                *word = (ts_word)value;
            }
        }
        found = found_word;
    } else {
#pragma omp atomic compare capture relaxed
        {
            found = *wide;
            if (*wide == expected) {
                *wide = value;
            }
        }
    }
    ts_flush_acquire();
    return found;
}
