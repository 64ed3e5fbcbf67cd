// Atomics of any size, as Kokkos offers them. An aligned object of 4 bytes or more, up to the
// model's TSI_WIDEST_ATOMIC, goes to the hardware through that model's atomic.h. Any other takes a
// lock that its address chooses.
#pragma once

#include "../internal/quad.h"
#include "lock.h"

// One lane's call of ts_atomic_update.
typedef struct {
    ts_update *update;
    void *value, *argument;
    size_t bytes;
} tsi_updater;

// Each model defines these. Those with a result return what they found.
TS_FN tsi_quad tsi_native_load(ts_team team, const void *object, size_t bytes);
TS_FN void tsi_native_store(ts_team team, void *object, size_t bytes, tsi_quad value);
TS_FN tsi_quad tsi_native_exchange(ts_team team, void *object, size_t bytes, tsi_quad value);
TS_FN tsi_quad tsi_native_cas(ts_team team, void *object, size_t bytes, tsi_quad expected,
                              tsi_quad value);
TS_FN void tsi_native_update(ts_team team, void *object, tsi_updater updater);

TS_FN tsi_quad tsi_apply(tsi_updater updater, tsi_quad found) {
    tsi_quad_to(updater.value, updater.bytes, found);
    updater.update(updater.value, updater.argument);
    return tsi_quad_from(updater.value, updater.bytes);
}

TS_FN bool tsi_is_native(const void *object, size_t bytes) {
    return (bytes == sizeof(ts_word) || bytes == sizeof(tsi_wide) || bytes == sizeof(tsi_quad)) &&
           bytes <= TSI_WIDEST_ATOMIC && tsi_is_aligned(object, bytes);
}

TS_FN ts_lock *tsi_lock_of(ts_lock_table *table, const void *object) {
    const uint32_t hash = (uint32_t)((uintptr_t)object / sizeof(ts_word)) * 0x9E3779B1U;
    return &table->locks[hash >> (32 - TSI_LOCK_TABLE_BITS)];
}

TS_FN void ts_atomic_load(ts_team team, ts_lock_table *table, const void *object, void *value,
                          size_t bytes) {
    if (tsi_is_native(object, bytes)) {
        tsi_quad_to(value, bytes, tsi_native_load(team, object, bytes));
        return;
    }
    TS_WITH_LOCK (tsi_lock_of(table, object)) {
        tsi_copy_from_global(value, object, bytes);
    }
}

TS_FN void ts_atomic_store(ts_team team, ts_lock_table *table, void *object, const void *value,
                           size_t bytes) {
    if (tsi_is_native(object, bytes)) {
        tsi_native_store(team, object, bytes, tsi_quad_from(value, bytes));
        return;
    }
    TS_WITH_LOCK (tsi_lock_of(table, object)) {
        tsi_copy_to_global(object, value, bytes);
    }
}

// Each model's ts_atomic_exchange calls this, for one lane or for several.
TS_FN void tsi_exchange_alone(ts_team team, ts_lock_table *table, void *object, const void *value,
                              void *old, size_t bytes) {
    if (tsi_is_native(object, bytes)) {
        const tsi_quad desired = tsi_quad_from(value, bytes);
        tsi_quad_to(old, bytes, tsi_native_exchange(team, object, bytes, desired));
        return;
    }
    TS_WITH_LOCK (tsi_lock_of(table, object)) {
        tsi_copy_from_global(old, object, bytes);
        tsi_copy_to_global(object, value, bytes);
    }
}

TS_FN bool ts_atomic_compare_exchange(ts_team team, ts_lock_table *table, void *object,
                                      void *expected, const void *value, size_t bytes) {
    if (tsi_is_native(object, bytes)) {
        const tsi_quad desired = tsi_quad_from(value, bytes);
        const tsi_quad awaited = tsi_quad_from(expected, bytes);
        const tsi_quad found = tsi_native_cas(team, object, bytes, awaited, desired);
        const bool swapped = tsi_quads_equal(found, awaited);
        if (!swapped) { // after a swap, `expected` may be part of what others now own
            tsi_quad_to(expected, bytes, found);
        }
        return swapped;
    }
    bool matches = false;
    TS_WITH_LOCK (tsi_lock_of(table, object)) {
        matches = tsi_same_bytes(expected, object, bytes);
        if (matches) {
            tsi_copy_to_global(object, value, bytes);
        } else {
            tsi_copy_from_global(expected, object, bytes);
        }
    }
    return matches;
}

TS_FN void ts_atomic_update(ts_team team, ts_lock_table *table, void *object,
                            TSI_NOESCAPE void *value, size_t bytes, ts_update *update,
                            TSI_NOESCAPE void *argument) {
    if (tsi_is_native(object, bytes)) {
        const tsi_updater updater = {update, value, argument, bytes};
        tsi_native_update(team, object, updater);
        return;
    }
    TS_WITH_LOCK (tsi_lock_of(table, object)) {
        tsi_copy_from_global(value, object, bytes);
        update(value, argument);
        tsi_copy_to_global(object, value, bytes);
    }
}
