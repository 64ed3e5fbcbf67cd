// The hardware's atomics, on objects of 4 and 8 bytes, and of 16 where it has them. Each release
// here pairs with the acquire of a later call that reads the value.
//
// In an exchange or an update, the lanes of a wave that name one object take their turns among
// themselves, and one of them makes a single atomic for all.
#pragma once

#include "lock.h"
#include "sized.h"

#include "../common/library/forms/atomic.h"

TS_FN tsi_quad tsi_native_load(ts_team team, const void *object, size_t bytes) {
    const tsi_quad found = tsi_sized_load(team, object, bytes, TS_WATCH);
    ts_word_acquire(team, (const ts_word *)object);
    return found;
}

TS_FN void tsi_native_store(ts_team team, void *object, size_t bytes, tsi_quad value) {
    tsi_sized_store(team, object, bytes, value, TS_RELEASE);
}

TS_FN tsi_quad tsi_native_cas(ts_team team, void *object, size_t bytes, tsi_quad expected,
                              tsi_quad value) {
    const tsi_quad found = tsi_sized_cas(team, object, bytes, expected, value, TS_RELEASE_WATCH);
    ts_word_acquire(team, (const ts_word *)object);
    return found;
}

TS_FN tsi_quad tsi_native_exchange(ts_team team, void *object, size_t bytes, tsi_quad value) {
    const tsi_quad found = tsi_sized_exchange(team, object, bytes, value, TS_RELEASE_WATCH);
    ts_word_acquire(team, (const ts_word *)object);
    return found;
}

// Replaces `own` with that lane's. The whole wave has the same `bytes`.
TS_FN void tsi_wave_read_bytes(tsi_lanes wave, unsigned char *own, size_t bytes, uint32_t lane) {
    for (size_t at = 0; at < bytes; at += sizeof(uint32_t)) {
        const size_t part = bytes - at < sizeof(uint32_t) ? bytes - at : sizeof(uint32_t);
        uint32_t word = 0;
        TSI_MEMCPY(&word, own + at, part);
        word = tsi_wave_read(wave, word, lane);
        TSI_MEMCPY(own + at, &word, part);
    }
}

// In a group, each lane gets the value of the one before it. The last one's goes to the object, and
// the object's to the first.
TS_FN void ts_atomic_exchange(ts_team team, ts_lock_table *table, void *object, const void *value,
                              void *old, size_t bytes) {
    const tsi_lanes wave = tsi_wave_active();
    const tsi_lanes group = tsi_wave_match(wave, object);
    const bool combines = tsi_wave_ballot(wave, tsi_count_lanes(group) > 1) != 0 &&
                          tsi_wave_ballot(wave, bytes != tsi_wave_read(wave, (uint32_t)bytes,
                                                                       tsi_first_lane(wave))) == 0;
    tsi_wave_sync(wave); // extends the release to the group
    if (!combines || tsi_wave_lane() == tsi_last_lane(group)) {
        tsi_exchange_alone(team, table, object, value, old, bytes);
    } else {
        TSI_MEMCPY(old, value, bytes);
    }
    tsi_wave_sync(wave); // and the acquire
    if (combines) {
        const tsi_lanes before = tsi_lanes_before(group);
        tsi_wave_read_bytes(wave, (unsigned char *)old, bytes,
                            tsi_last_lane(before ? before : group));
    }
}

// Passes the first lane's `found` along the group, each lane applying its own update.
TS_FN tsi_quad tsi_update_in_turn(tsi_lanes wave, tsi_lanes group, uint32_t turns, tsi_quad found,
                                  tsi_updater updater) {
    for (; turns != 0; turns--) {
        if (tsi_is_first_lane(group)) {
            found = tsi_apply(updater, found);
        }
        found = tsi_wave_read_quad(wave, found, group ? tsi_first_lane(group) : tsi_wave_lane());
        group &= group - 1;
    }
    return found;
}

TS_FN void tsi_native_update(ts_team team, void *object, tsi_updater updater) {
    const size_t bytes = updater.bytes;
    const tsi_lanes wave = tsi_wave_active();
    tsi_lanes group = tsi_wave_match(wave, object); // empty once it is done
    const uint32_t turns = tsi_wave_most(wave, tsi_count_lanes(group));
    tsi_wave_sync(wave); // extends the release to the group
    // The release covers the later compare-exchanges, and does not lengthen the time before them.
    tsi_quad found = tsi_sized_load(team, object, bytes, TS_RELEASE_WATCH);
    for (uint32_t failures = 1;; failures++) {
        const tsi_quad expected = found;
        const tsi_quad value = tsi_update_in_turn(wave, group, turns, found, updater);
        const bool writes = tsi_is_first_lane(group);
        if (writes && !tsi_quads_equal(value, expected)) {
            found = tsi_sized_cas(team, object, bytes, expected, value, TS_WATCH);
        }
        if (tsi_wave_ballot(wave, writes && tsi_quads_equal(found, expected)) & group) {
            group = 0;
        }
        if (tsi_wave_ballot(wave, group != 0) == 0) {
            break;
        }
        if (tsi_sleep_after_failures(failures) && tsi_is_first_lane(group)) {
            found = tsi_sized_load(team, object, bytes, TS_WATCH);
        }
    }
    ts_word_acquire(team, (const ts_word *)object);
    tsi_wave_sync(wave); // extends the acquire to the group
}
