// Atomics on objects of 4 and 8 bytes, which `omp atomic` can do itself. A directive names the type
// of its object, so each operation has one for each size. OpenMP has none for 16 bytes, so here
// such an object takes a lock.
//
// Each release here pairs with the acquire of a later call that reads the value.
#pragma once

#include "lock.h"

#define TSI_WIDEST_ATOMIC 8
#include "../common/library/forms/atomic.h"

TS_FN tsi_quad tsi_read(const void *object, size_t bytes) {
    tsi_wide found;
    if (bytes == sizeof(ts_word)) {
#pragma omp atomic read relaxed
        found = *(const ts_word *)object;
    } else {
#pragma omp atomic read relaxed
        found = *(const tsi_wide *)object;
    }
    return tsi_quad_of(found);
}

TS_FN tsi_quad tsi_compare_and_set(void *object, size_t bytes, tsi_wide expected, tsi_wide value) {
    ts_word *word = (ts_word *)object;
    tsi_wide *wide = (tsi_wide *)object;
    tsi_wide found;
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
    return tsi_quad_of(found);
}

TS_FN tsi_quad tsi_native_load(ts_team team, const void *object, size_t bytes) {
    const tsi_quad found = tsi_read(object, bytes);
    ts_flush_acquire();
    return found;
}

TS_FN void tsi_native_store(ts_team team, void *object, size_t bytes, tsi_quad value) {
    const tsi_wide number = value.low;
    ts_flush_release();
    if (bytes == sizeof(ts_word)) {
#pragma omp atomic write relaxed
        *(ts_word *)object = (ts_word)number;
    } else {
#pragma omp atomic write relaxed
        *(tsi_wide *)object = number;
    }
}

TS_FN tsi_quad tsi_native_exchange(ts_team team, void *object, size_t bytes, tsi_quad value) {
    ts_word *word = (ts_word *)object;
    tsi_wide *wide = (tsi_wide *)object;
    tsi_wide found;
    ts_flush_release();
    if (bytes == sizeof(ts_word)) {
#pragma omp atomic capture relaxed
        {
            found = *word;
            *word = (ts_word)value.low;
        }
    } else {
#pragma omp atomic capture relaxed
        {
            found = *wide;
            *wide = value.low;
        }
    }
    ts_flush_acquire();
    return tsi_quad_of(found);
}

TS_FN void ts_atomic_exchange(ts_team team, ts_lock_table *table, void *object, const void *value,
                              void *old, size_t bytes) {
    tsi_exchange_alone(team, table, object, value, old, bytes);
}

TS_FN tsi_quad tsi_native_cas(ts_team team, void *object, size_t bytes, tsi_quad expected,
                              tsi_quad value) {
    ts_flush_release();
    const tsi_quad found = tsi_compare_and_set(object, bytes, expected.low, value.low);
    ts_flush_acquire();
    return found;
}

// The flushes stay outside the loop, where they would give other lanes more time to come between.
TS_FN void tsi_native_update(ts_team team, void *object, tsi_updater updater) {
    ts_flush_release();
    tsi_quad found = tsi_read(object, updater.bytes);
    for (uint32_t failures = 1;; failures++) {
        const tsi_wide expected = found.low;
        const tsi_wide value = tsi_apply(updater, found).low;
        if (value != expected) {
            found = tsi_compare_and_set(object, updater.bytes, expected, value);
        }
        if (found.low == expected) {
            break;
        }
        if (tsi_sleep_after_failures(failures)) {
            found = tsi_read(object, updater.bytes);
        }
    }
    ts_flush_acquire();
}
