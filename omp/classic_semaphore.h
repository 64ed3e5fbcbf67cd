// HeteroSync's semaphore for readers and writers: a count of the units taken, behind a spin lock.
//
// There is no flush in this file. A team takes the guard to enter and again to leave, so the
// guard's flushes order the holders' data too. The count is still accessed atomically, because
// waiters look at it without the guard.
#pragma once

#include "classic_mutex.h"

#include "../common/library/internal/semaphore_policy.h"

TS_FN bool tsi_spin_semaphore_try_lane(ts_team team, ts_spin_semaphore *semaphore, uint32_t readers,
                                       bool writer) {
    ts_word before;
#pragma omp atomic read relaxed
    before = semaphore->status.word;
    if (tsi_status_after(before, readers, writer) == before) {
        return false; // with nothing to change, leave the guard to the teams that are leaving
    }
    if (!tsi_spin_mutex_try_lane(team, &semaphore->guard)) {
        return false;
    }
#pragma omp atomic read relaxed
    before = semaphore->status.word;
    const ts_word after = tsi_status_after(before, readers, writer);
#pragma omp atomic write relaxed
    semaphore->status.word = after;
    tsi_spin_mutex_unlock_lane(team, &semaphore->guard);
    return tsi_status_admits(before, after);
}

TS_FN void tsi_spin_semaphore_await_leavers(ts_team team, const ts_spin_semaphore *semaphore) {
    for (uint32_t delay = TS_BACKOFF;; delay = tsi_back_off(delay)) {
        tsi_check_wait(team);
        ts_word leaving;
#pragma omp atomic read relaxed
        leaving = semaphore->leaving.word;
        if (leaving == 0) {
            return;
        }
    }
}

TS_FN void ts_spin_semaphore_enter(ts_team team, ts_spin_semaphore *semaphore,
                                   ts_spin_semaphore_policy policy, bool writer) {
    tsi_check_before_lock(team, semaphore);
    if (ts_is_leader(team)) {
        for (uint32_t delay = policy.backoff ? TS_BACKOFF : TS_NO_BACKOFF;;
             delay = tsi_back_off_by_policy(delay, policy, writer)) {
            tsi_check_wait(team);
            if (policy.leavers_go_first) {
                tsi_spin_semaphore_await_leavers(team, semaphore);
            }
            if (tsi_spin_semaphore_try_lane(team, semaphore, policy.readers, writer)) {
                break;
            }
        }
    }
    ts_team_sync(team);
    tsi_check_after_lock(team, semaphore);
}

TS_FN void ts_spin_semaphore_leave(ts_team team, ts_spin_semaphore *semaphore,
                                   ts_spin_semaphore_policy policy, bool writer) {
    const ts_word units = writer ? policy.readers : 1;
    ts_team_sync(team);
    if (ts_is_leader(team)) {
        if (policy.leavers_go_first) {
#pragma omp atomic update relaxed
            semaphore->leaving.word++;
        }
        tsi_spin_mutex_lock_lane(team, &semaphore->guard, TS_NO_BACKOFF);
#pragma omp atomic update relaxed
        semaphore->status.word -= units;
        tsi_spin_mutex_unlock_lane(team, &semaphore->guard);
        if (policy.leavers_go_first) {
#pragma omp atomic update relaxed
            semaphore->leaving.word--;
        }
    }
}
