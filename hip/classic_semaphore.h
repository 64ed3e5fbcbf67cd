// HeteroSync's reader/writer semaphore: a count behind a spin lock, with writers preferred. The
// guard's acquire and release order both the status word and the holders' data.
#pragma once

#include "classic_mutex.h"

#include "../common/library/internal/semaphore_policy.h"

TS_FN bool tsi_spin_semaphore_try_lane(ts_team team, ts_spin_semaphore *semaphore, uint32_t readers,
                                       bool writer) {
    // Look first: waiters that have nothing to change leave the guard to teams that are leaving.
    ts_word before = ts_word_load(team, &semaphore->status.word, TS_RELAXED);
    if (tsi_status_after(before, readers, writer) == before ||
        !tsi_spin_mutex_try_lane(team, &semaphore->guard)) {
        return false;
    }
    before = ts_word_load(team, &semaphore->status.word, TS_RELAXED);
    const ts_word after = tsi_status_after(before, readers, writer);
    ts_word_store(team, &semaphore->status.word, after, TS_RELAXED);
    tsi_spin_mutex_unlock_lane(team, &semaphore->guard);
    return tsi_status_admits(before, after);
}

TS_FN void tsi_spin_semaphore_await_leavers(ts_team team, ts_spin_semaphore *semaphore) {
    uint32_t delay = TS_BACKOFF;
    while (ts_word_load(team, &semaphore->leaving.word, TS_RELAXED) != 0) {
        tsi_check_wait(team);
        delay = tsi_back_off(delay);
    }
}

TS_FN void ts_spin_semaphore_enter(ts_team team, ts_spin_semaphore *semaphore,
                                   ts_spin_semaphore_policy policy, bool writer) {
    tsi_check_before_lock(team, semaphore);
    if (ts_is_leader(team)) {
        uint32_t delay = policy.backoff ? TS_BACKOFF : TS_NO_BACKOFF;
        for (;;) {
            tsi_check_wait(team);
            if (policy.leavers_go_first) {
                tsi_spin_semaphore_await_leavers(team, semaphore);
            }
            if (tsi_spin_semaphore_try_lane(team, semaphore, policy.readers, writer)) {
                break;
            }
            delay = tsi_back_off_by_policy(delay, policy, writer);
        }
    }
    ts_team_sync(team);
    tsi_check_after_lock(team, semaphore);
}

TS_FN void ts_spin_semaphore_leave(ts_team team, ts_spin_semaphore *semaphore,
                                   ts_spin_semaphore_policy policy, bool writer) {
    ts_team_sync(team);
    if (ts_is_leader(team)) {
        if (policy.leavers_go_first) {
            ts_word_add(team, &semaphore->leaving.word, 1, TS_RELAXED);
        }
        tsi_spin_mutex_lock_lane(team, &semaphore->guard, TS_NO_BACKOFF);
        ts_word_add(team, &semaphore->status.word, 0U - (writer ? policy.readers : 1), TS_RELAXED);
        tsi_spin_mutex_unlock_lane(team, &semaphore->guard);
        if (policy.leavers_go_first) {
            ts_word_add(team, &semaphore->leaving.word, 0U - 1, TS_RELAXED);
        }
    }
}
