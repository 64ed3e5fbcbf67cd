// Atomics of any size, as Kokkos offers them. An aligned object of 4 or 8 bytes goes to the
// hardware, through each model's atomic.h. Any other takes a spin lock that its address chooses.
#pragma once

#include "../api.h"
#include "../internal/backoff.h"
#include "../internal/bytes.h"

// Each model defines these for objects of 4 and 8 bytes. All but the store return what they found.
TS_FN tsi_wide tsi_native_load(ts_team team, const void *object, size_t bytes);
TS_FN void tsi_native_store(ts_team team, void *object, size_t bytes, tsi_wide value);
TS_FN tsi_wide tsi_native_exchange(ts_team team, void *object, size_t bytes, tsi_wide value);
TS_FN tsi_wide tsi_native_cas(ts_team team, void *object, size_t bytes, tsi_wide expected,
                              tsi_wide value);

// And these, in classic_mutex.h, for any lanes to call.
TS_FN bool tsi_spin_mutex_looks_free(ts_team team, const ts_spin_mutex *mutex);
TS_FN bool tsi_spin_mutex_try_lane(ts_team team, ts_spin_mutex *mutex);
TS_FN void tsi_spin_mutex_unlock_lane(ts_team team, ts_spin_mutex *mutex);

TS_FN bool tsi_is_native(const void *object, size_t bytes) {
    return (bytes == sizeof(ts_word) || bytes == sizeof(tsi_wide)) && tsi_is_aligned(object, bytes);
}

// The caller's variable need not be aligned, so these two copy.
TS_FN tsi_wide tsi_as_number(const void *own, size_t bytes) {
    ts_word word = 0;
    tsi_wide wide = 0;
    if (bytes == sizeof word) {
        TSI_MEMCPY(&word, own, sizeof word);
        return word;
    }
    TSI_MEMCPY(&wide, own, sizeof wide);
    return wide;
}

TS_FN void tsi_set_from_number(void *own, size_t bytes, tsi_wide wide) {
    const ts_word word = (ts_word)wide;
    if (bytes == sizeof word) {
        TSI_MEMCPY(own, &word, sizeof word);
    } else {
        TSI_MEMCPY(own, &wide, sizeof wide);
    }
}

// Named, and not inferred from null pointers, because OpenMP moves a local variable to slow memory
// once its address has been compared with NULL.
typedef enum { TSI_LOAD, TSI_STORE, TSI_EXCHANGE, TSI_COMPARE_EXCHANGE } tsi_operation;

// Returns false if a compare-exchange found that the object differs from `*found`.
TS_FN bool tsi_atomic_under_lock(ts_team team, ts_lock_table *table, tsi_operation operation,
                                 void *object, size_t bytes, void *found, const void *value) {
    const uint32_t hash = (uint32_t)((uintptr_t)object / sizeof(ts_word)) * 0x9E3779B1U;
    ts_spin_mutex *lock = &table->locks[hash >> (32 - TSI_LOCK_TABLE_BITS)];
    uint32_t delay = TS_BACKOFF;
    bool matches = true;
    bool waiting = true;
    // A lane unlocks in the round in which it locked, since the next holder may share its wave.
    do {
        if (waiting && tsi_spin_mutex_looks_free(team, lock) &&
            tsi_spin_mutex_try_lane(team, lock)) {
            matches = operation != TSI_COMPARE_EXCHANGE || tsi_same_bytes(found, object, bytes);
            if (operation != TSI_STORE) {
                tsi_copy_from_global(found, object, bytes);
            }
            if (operation != TSI_LOAD && matches) {
                tsi_copy_to_global(object, value, bytes);
            }
            tsi_spin_mutex_unlock_lane(team, lock);
            waiting = false;
        } else if (waiting) {
            delay = tsi_back_off(delay) % 128;
        }
    } while (ts_lanes_any(waiting));
    return matches;
}

TS_FN void ts_atomic_load(ts_team team, ts_lock_table *table, const void *object, void *value,
                          size_t bytes) {
    if (tsi_is_native(object, bytes)) {
        tsi_set_from_number(value, bytes, tsi_native_load(team, object, bytes));
    } else {
        tsi_atomic_under_lock(team, table, TSI_LOAD, (void *)object, bytes, value, NULL);
    }
}

TS_FN void ts_atomic_store(ts_team team, ts_lock_table *table, void *object, const void *value,
                           size_t bytes) {
    if (tsi_is_native(object, bytes)) {
        tsi_native_store(team, object, bytes, tsi_as_number(value, bytes));
    } else {
        tsi_atomic_under_lock(team, table, TSI_STORE, object, bytes, NULL, value);
    }
}

TS_FN void ts_atomic_exchange(ts_team team, ts_lock_table *table, void *object, const void *value,
                              void *old, size_t bytes) {
    if (tsi_is_native(object, bytes)) {
        const tsi_wide desired = tsi_as_number(value, bytes);
        tsi_set_from_number(old, bytes, tsi_native_exchange(team, object, bytes, desired));
    } else {
        tsi_atomic_under_lock(team, table, TSI_EXCHANGE, object, bytes, old, value);
    }
}

TS_FN bool ts_atomic_compare_exchange(ts_team team, ts_lock_table *table, void *object,
                                      void *expected, const void *value, size_t bytes) {
    if (tsi_is_native(object, bytes)) {
        const tsi_wide desired = tsi_as_number(value, bytes);
        const tsi_wide awaited = tsi_as_number(expected, bytes);
        const tsi_wide found = tsi_native_cas(team, object, bytes, awaited, desired);
        tsi_set_from_number(expected, bytes, found);
        return found == awaited;
    }
    return tsi_atomic_under_lock(team, table, TSI_COMPARE_EXCHANGE, object, bytes, expected, value);
}
