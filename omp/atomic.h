// Atomic operations on objects of any size, as Kokkos offers them. Aligned objects of 4 or 8 bytes
// use the hardware; others take a lock chosen by address. Any lanes may call them, on one object
// too. Reads acquire and writes release. Always name an object by the same address and size,
// and keep it in device memory, not in a team's own.
#pragma once

#include "classic_mutex.h"

#include "../common/bytes.h"

#pragma omp begin declare target

// Each operation is a choice of these steps. Flags, because OpenMP moves a local to slow memory
// once its address has been compared with NULL.
typedef struct {
    bool reads, writes;
    bool compares; // write only if the object equals `*found`
    void *found;
    const void *desired;
} ts_atomic_access;

TS_FN bool ts_atomic_locked(ts_team team, ts_lock_table *table, void *object, size_t bytes,
                            ts_atomic_access access) {
    const uint32_t hash = (uint32_t)((uintptr_t)object / sizeof(ts_word)) * 0x9E3779B1U;
    ts_spin_mutex *lock = &table->locks[hash >> (32 - TS_LOCK_TABLE_BITS)];
    uint32_t delay = TS_BACKOFF;
    bool matches = true;
    bool waiting = true;
    // A lane unlocks in the round in which it locked, since the next holder may share its wave.
    do {
        if (waiting && ts_word_load(team, &lock->held.word, TS_RELAXED) == 0 &&
            ts_spin_mutex_try_lane(team, lock)) {
            matches = !access.compares || ts_same_bytes(access.found, object, bytes);
            if (access.reads) {
                ts_copy_from_shared(access.found, object, bytes);
            }
            if (access.writes && matches) {
                ts_copy_to_shared(object, access.desired, bytes);
            }
            ts_spin_mutex_unlock_lane(team, lock);
            waiting = false;
        } else if (waiting) {
            delay = ts_back_off(delay) % 128;
        }
    } while (ts_lanes_any(waiting));
    return matches;
}

// Each release here pairs with the acquire of a later call that reads the value.
#define TS_DEFINE_NATIVE_ACCESS(type)                                                              \
    TS_FN bool type##_access(ts_team team, type *object, ts_atomic_access access) {                \
        type expected = 0;                                                                         \
        type desired = 0;                                                                          \
        type found;                                                                                \
        if (access.writes) {                                                                       \
            TS_MEMCPY(&desired, access.desired, sizeof desired);                                   \
        }                                                                                          \
        if (!access.reads) {                                                                       \
            type##_store(team, object, desired, TS_RELEASE);                                       \
            return true;                                                                           \
        }                                                                                          \
        if (access.compares) {                                                                     \
            TS_MEMCPY(&expected, access.found, sizeof expected);                                   \
            found = type##_cas(team, object, expected, desired, TS_RELEASE_WATCH);                 \
        } else if (access.writes) {                                                                \
            found = type##_exchange(team, object, desired, TS_RELEASE_WATCH);                      \
        } else {                                                                                   \
            found = type##_load(team, object, TS_WATCH);                                           \
        }                                                                                          \
        type##_acquire(team, object);                                                              \
        TS_MEMCPY(access.found, &found, sizeof found);                                             \
        return !access.compares || found == expected;                                              \
    }

TS_DEFINE_NATIVE_ACCESS(ts_word)
TS_DEFINE_NATIVE_ACCESS(ts_wide)

TS_FN bool ts_atomic_apply(ts_team team, ts_lock_table *table, void *object, size_t bytes,
                           ts_atomic_access access) {
    if (bytes == sizeof(ts_word) && ts_is_aligned(object, bytes)) {
        return ts_word_access(team, (ts_word *)object, access);
    }
    if (bytes == sizeof(ts_wide) && ts_is_aligned(object, bytes)) {
        return ts_wide_access(team, (ts_wide *)object, access);
    }
    return ts_atomic_locked(team, table, object, bytes, access);
}

TS_FN void ts_atomic_load(ts_team team, ts_lock_table *table, const void *object, void *value,
                          size_t bytes) {
    const ts_atomic_access access = {true, false, false, value, NULL};
    ts_atomic_apply(team, table, (void *)object, bytes, access);
}

TS_FN void ts_atomic_store(ts_team team, ts_lock_table *table, void *object, const void *value,
                           size_t bytes) {
    const ts_atomic_access access = {false, true, false, NULL, value};
    ts_atomic_apply(team, table, object, bytes, access);
}

// `value` and `old` are different variables.
TS_FN void ts_atomic_exchange(ts_team team, ts_lock_table *table, void *object, const void *value,
                              void *old, size_t bytes) {
    const ts_atomic_access access = {true, true, false, old, value};
    ts_atomic_apply(team, table, object, bytes, access);
}

// Compares bytes, padding included. On failure `expected` gets the object's value.
TS_FN bool ts_atomic_compare_exchange(ts_team team, ts_lock_table *table, void *object,
                                      void *expected, const void *value, size_t bytes) {
    const ts_atomic_access access = {true, true, true, expected, value};
    return ts_atomic_apply(team, table, object, bytes, access);
}

#pragma omp end declare target
