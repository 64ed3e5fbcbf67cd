// HeteroSync's reader/writer semaphore: a count behind a spin lock, with writers preferred. The
// guard's acquire and release order both the status word and the holders' data.
#pragma once

#include "classic_mutex.h"

#define TS_WRITER_WAITING 0x80000000U

// The status after an attempt to enter. A writer takes every unit, or else leaves its mark.
TS_FN ts_word ts_spin_semaphore_after(ts_word status, uint32_t readers, bool writer) {
    if (writer) {
        return (status & ~TS_WRITER_WAITING) == 0 ? readers : status | TS_WRITER_WAITING;
    }
    return status < readers ? status + 1 : status;
}

TS_FN bool ts_spin_semaphore_try_lane(ts_team team, ts_spin_semaphore *semaphore, uint32_t readers,
                                      bool writer) {
    // Look first: waiters that have nothing to change leave the guard to teams that are leaving.
    ts_word before = ts_word_load(team, &semaphore->status.word, TS_RELAXED);
    if (ts_spin_semaphore_after(before, readers, writer) == before ||
        !ts_spin_mutex_try_lane(team, &semaphore->guard)) {
        return false;
    }
    before = ts_word_load(team, &semaphore->status.word, TS_RELAXED);
    const ts_word after = ts_spin_semaphore_after(before, readers, writer);
    ts_word_store(team, &semaphore->status.word, after, TS_RELAXED);
    ts_spin_mutex_unlock_lane(team, &semaphore->guard);
    return after != before && (after & TS_WRITER_WAITING) == 0;
}

TS_FN void ts_spin_semaphore_let_leavers_go(ts_team team, ts_spin_semaphore *semaphore) {
    uint32_t delay = TS_BACKOFF;
    while (ts_word_load(team, &semaphore->leaving.word, TS_RELAXED) != 0) {
        delay = ts_back_off(delay);
    }
}

// The whole team calls this.
TS_FN void ts_spin_semaphore_enter(ts_team team, ts_spin_semaphore *semaphore,
                                   ts_spin_semaphore_policy policy, bool writer) {
    if (ts_is_leader(team)) {
        uint32_t delay = policy.backoff ? TS_BACKOFF : TS_NO_BACKOFF;
        for (;;) {
            if (policy.leavers_go_first) {
                ts_spin_semaphore_let_leavers_go(team, semaphore);
            }
            if (ts_spin_semaphore_try_lane(team, semaphore, policy.readers, writer)) {
                break;
            }
            delay =
                policy.linear_readers && !writer ? ts_back_off_linearly(delay) : ts_back_off(delay);
        }
    }
    ts_team_sync(team);
}

TS_FN void ts_spin_semaphore_leave(ts_team team, ts_spin_semaphore *semaphore,
                                   ts_spin_semaphore_policy policy, bool writer) {
    ts_team_sync(team);
    if (ts_is_leader(team)) {
        if (policy.leavers_go_first) {
            ts_word_add(team, &semaphore->leaving.word, 1, TS_RELAXED);
        }
        ts_spin_mutex_lock_lane(team, &semaphore->guard, TS_NO_BACKOFF);
        ts_word_add(team, &semaphore->status.word, 0U - (writer ? policy.readers : 1), TS_RELAXED);
        ts_spin_mutex_unlock_lane(team, &semaphore->guard);
        if (policy.leavers_go_first) {
            ts_word_add(team, &semaphore->leaving.word, 0U - 1, TS_RELAXED);
        }
    }
}
