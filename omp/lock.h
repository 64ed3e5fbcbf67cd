// A lock for single lanes: test-and-set, with a count of the waiters that tells each how long to
// sleep. OpenMP cannot see which lanes of a wave want the same lock, so each lane takes its own.
#pragma once

#include "platform.h"

#include "../common/library/forms/lock.h"

TS_FN ts_word tsi_lock_add(ts_lock *lock, ts_word amount) {
    ts_word found;
#pragma omp atomic capture relaxed
    {
        found = lock->word;
        lock->word += amount;
    }
    return found;
}

TS_FN ts_word tsi_lock_set(ts_lock *lock) {
    ts_word found;
#pragma omp atomic capture relaxed
    {
        found = lock->word;
        lock->word |= TSI_HELD;
    }
    return found;
}

TS_FN bool tsi_locker_try(tsi_locker *locker) {
    const ts_word first = tsi_lock_set(locker->first);
    ts_word second = 0;
    if (!(first & TSI_HELD) && locker->second != locker->first) {
        second = tsi_lock_set(locker->second);
        if (second & TSI_HELD) {
            tsi_lock_add(locker->first, 0U - TSI_HELD);
        }
    }
    if (!tsi_locker_note(locker, first, second)) {
        return false;
    }
    ts_flush_acquire(); // pairs with the unlock of each lock's last holder
    return true;
}

TS_FN void tsi_locker_unlock(const tsi_locker *locker) {
    const ts_word share = tsi_locker_share(locker);
    ts_flush_release(); // pairs with the next holders' tries
#pragma omp atomic update relaxed
    locker->first->word -= share;
    if (locker->second != locker->first) {
#pragma omp atomic update relaxed
        locker->second->word -= TSI_HELD;
    }
}

// ---- The loop of TS_WITH_LOCK ----

typedef struct {
    tsi_locker locker;
    bool waiting, has_turns, goes_on;
} tsi_guard;

TS_FN tsi_guard tsi_guard_for_two(ts_lock *a, ts_lock *b) {
    const tsi_guard guard = {tsi_locker_for(a, b), true, false, true};
    return guard;
}

TS_FN tsi_guard tsi_guard_for_one(ts_lock *lock) {
    return tsi_guard_for_two(lock, lock);
}

// The sleep comes first, when the wave's winners of the last round have unlocked.
TS_FN void tsi_guard_enter(tsi_guard *guard) {
    if (guard->waiting) {
        tsi_locker_back_off(&guard->locker);
        guard->has_turns = tsi_locker_try(&guard->locker);
    }
}

// A lane that has its locks has the only turn.
TS_FN bool tsi_guard_is_due(const tsi_guard *guard) {
    return guard->has_turns;
}

TS_FN void tsi_guard_pass_turn(tsi_guard *guard) {
    guard->has_turns = false;
}

TS_FN void tsi_guard_leave(tsi_guard *guard) {
    if (guard->waiting && !guard->locker.has_failed) {
        tsi_locker_unlock(&guard->locker);
        guard->waiting = false;
    }
    guard->goes_on = ts_lanes_any(guard->waiting);
}

TS_FN void tsi_guard_end(const tsi_guard *guard) {
    tsi_require_block_ended(!guard->goes_on);
}
