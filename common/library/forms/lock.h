// TS_WITH_LOCK and TS_WITH_LOCKS, over the guard of each model's lock.h.
//
// A block becomes the body of a loop: in each round a lane tries its locks, runs the block if it
// got them, and unlocks. So no lane holds a lock while its wave waits for one, which would be a
// deadlock where lanes run in lockstep. A lane that gets only one of two locks gives it back.
#pragma once

#include "../api.h"
#include "../checks/deadline.h"
#include "../internal/backoff.h"

enum { TSI_HELD = 1, TSI_ONE_WAITER = 2 };

// One lane's attempts on one lock or two.
typedef struct {
    ts_lock *first, *second; // in the order of their addresses, so that one of any rivals gets both
    uint32_t waiters;        // as its last attempt found them
    bool has_failed;
    bool is_counted; // among the waiters of `first`
} tsi_locker;

// Each model defines these. The first returns the word that it found.
TS_FN ts_word tsi_lock_add(ts_lock *lock, ts_word amount);
TS_FN bool tsi_locker_try(tsi_locker *locker);
TS_FN void tsi_locker_unlock(const tsi_locker *locker);

TS_FN tsi_locker tsi_locker_for(ts_lock *a, ts_lock *b) {
    const bool in_order = (uintptr_t)a <= (uintptr_t)b;
    const tsi_locker locker = {in_order ? a : b, in_order ? b : a, 0, false, false};
    return locker;
}

// `first` and `second` are the words that an attempt found. Returns whether it got the locks.
TS_FN bool tsi_locker_note(tsi_locker *locker, ts_word first, ts_word second) {
    locker->waiters = (first > second ? first : second) / TSI_ONE_WAITER;
    locker->has_failed = (first | second) & TSI_HELD;
    return !locker->has_failed;
}

// What an unlock takes off the first lock's word.
TS_FN ts_word tsi_locker_share(const tsi_locker *locker) {
    return locker->is_counted ? TSI_HELD + TSI_ONE_WAITER : TSI_HELD;
}

// Before each attempt. A new waiter sleeps by its own place in the count, which spreads a crowd
// out.
TS_FN void tsi_locker_back_off(tsi_locker *locker) {
    if (locker->has_failed && !locker->is_counted) {
        locker->waiters = tsi_lock_add(locker->first, TSI_ONE_WAITER) / TSI_ONE_WAITER;
        locker->is_counted = true;
    }
    if (locker->has_failed) {
        tsi_sleep_among(locker->waiters);
    }
}

TS_FN bool ts_lock_try(ts_lock *lock) {
    tsi_locker locker = tsi_locker_for(lock, lock);
    return tsi_locker_try(&locker);
}

TS_FN void ts_lock_unlock(ts_lock *lock) {
    const tsi_locker locker = tsi_locker_for(lock, lock);
    tsi_locker_unlock(&locker);
}

// A compiler removes this check from every block that obeys it.
TS_FN void tsi_require_block_ended(bool has_ended) {
    if (!has_ended) {
        tsi_stop("no return or goto leaves the block of TS_WITH_LOCK");
    }
}

#if defined(TS_CHECK)
#define TSI_LOCK_DEADLINE(name)                                                                    \
    for (tsi_deadline name = tsi_deadline_from_now(TSI_COMPLAINT(                                  \
             "TS_WITH_LOCK", "This thread already holds it, a block waits for another thread, or " \
                             "the lock was not zeroed"));                                          \
         (name).complaint != NULL; (name).complaint = NULL)
#define TSI_WITHIN_DEADLINE(name, goes_on) ((goes_on) && (tsi_check_deadline(name), true))
#else
#define TSI_LOCK_DEADLINE(name)
#define TSI_WITHIN_DEADLINE(name, goes_on) (goes_on)
#endif

#define TSI_JOIN_NOW(a, b) a##b
#define TSI_JOIN(a, b) TSI_JOIN_NOW(a, b)

// The outer loop is the rounds, and the next one the turns of the lanes that got their locks
// together. The last runs at most once, and is what `break` and `continue` end.
#define TSI_GUARDED(start, guard, inside)                                                          \
    TSI_LOCK_DEADLINE(TSI_JOIN(guard, _deadline))                                                  \
    for (tsi_guard guard __attribute__((cleanup(tsi_guard_end))) = start;                          \
         TSI_WITHIN_DEADLINE(TSI_JOIN(guard, _deadline), (guard).goes_on);                         \
         tsi_guard_leave(&(guard)))                                                                \
        for (tsi_guard_enter(&(guard)); (guard).has_turns; tsi_guard_pass_turn(&(guard)))          \
            for (bool inside = tsi_guard_is_due(&(guard)); inside; (inside) = false)
#define TSI_WITH(start)                                                                            \
    TSI_GUARDED(start, TSI_JOIN(tsi_guard_, __LINE__), TSI_JOIN(tsi_inside_, __LINE__))

#define TS_WITH_LOCK(lock) TSI_WITH(tsi_guard_for_one(lock))
#define TS_WITH_LOCKS(a, b) TSI_WITH(tsi_guard_for_two(a, b))
