// HeteroSync's mutexes, after Stuart and Owens (2011). The whole team calls each function; team
// barriers extend the leader's acquire and release to the other lanes.
#pragma once

#include "wait.h"

// One lane, one attempt.
TS_FN bool tsi_spin_mutex_try_lane(ts_team team, ts_spin_mutex *mutex) {
    if (ts_word_cas(team, &mutex->held.word, 0, 1, TS_WATCH) != 0) {
        return false;
    }
    ts_word_acquire(team, &mutex->held.word); // pairs with tsi_spin_mutex_unlock_lane
    return true;
}

// One lane of a wave at most: the winner would wait for the others at the loop's exit.
TS_FN void tsi_spin_mutex_lock_lane(ts_team team, ts_spin_mutex *mutex, ts_backoff backoff) {
    uint32_t delay = backoff;
    while (!tsi_spin_mutex_try_lane(team, mutex)) {
        tsi_check_wait(team);
        delay = tsi_back_off(delay);
    }
}

TS_FN void tsi_spin_mutex_unlock_lane(ts_team team, ts_spin_mutex *mutex) {
    ts_word_store(team, &mutex->held.word, 0, TS_RELEASE); // pairs with tsi_spin_mutex_try_lane
}

TS_FN void ts_spin_mutex_lock(ts_team team, ts_spin_mutex *mutex, ts_backoff backoff) {
    tsi_check_before_lock(team, mutex);
    if (ts_is_leader(team)) {
        tsi_spin_mutex_lock_lane(team, mutex, backoff);
    }
    ts_team_sync(team);
    tsi_check_after_lock(team, mutex);
}

TS_FN void ts_spin_mutex_unlock(ts_team team, ts_spin_mutex *mutex) {
    ts_team_sync(team);
    if (ts_is_leader(team)) {
        tsi_spin_mutex_unlock_lane(team, mutex);
    }
}

// Tickets and turns wrap together.
TS_FN void ts_ticket_mutex_lock(ts_team team, ts_ticket_mutex *mutex) {
    tsi_check_before_lock(team, mutex);
    if (ts_is_leader(team)) {
        const ts_word ticket = ts_word_fetch_add(team, &mutex->next.word, 1, TS_RELAXED);
        tsi_wait_equal(team, &mutex->turn.word, ticket, TS_NO_BACKOFF); // pairs with the unlock
    }
    ts_team_sync(team);
    tsi_check_after_lock(team, mutex);
}

TS_FN void ts_ticket_mutex_unlock(ts_team team, ts_ticket_mutex *mutex) {
    ts_team_sync(team);
    if (ts_is_leader(team)) {
        ts_word_add(team, &mutex->turn.word, 1, TS_RELEASE); // pairs with the next ticket's wait
    }
}

// A slot names the ticket that may go, so it needs no reset, and any number of waiters can share
// it.
TS_FN ts_word ts_ring_mutex_lock(ts_team team, ts_ring_mutex *mutex, ts_backoff backoff) {
    tsi_check_before_lock(team, mutex);
    ts_word ticket = 0;
    if (ts_is_leader(team)) {
        ticket = ts_word_fetch_add(team, &mutex->next.word, 1, TS_RELAXED);
        const ts_word *slot = &mutex->slots[ticket % TSI_RING_SLOTS].word;
        uint32_t delay = backoff;
        while (ts_word_load(team, slot, TS_WATCH) != ticket) {
            tsi_check_wait(team);
            delay = tsi_back_off_in_queue(delay);
        }
        ts_word_acquire(team, slot); // pairs with the previous ticket's unlock
    }
    ts_team_sync(team);
    tsi_check_after_lock(team, mutex);
    return ticket;
}

TS_FN void ts_ring_mutex_unlock(ts_team team, ts_ring_mutex *mutex, ts_word ticket) {
    ts_team_sync(team);
    if (ts_is_leader(team)) {
        const ts_word next = ticket + 1;
        // Pairs with the next ticket's wait.
        ts_word_store(team, &mutex->slots[next % TSI_RING_SLOTS].word, next, TS_RELEASE);
    }
}
