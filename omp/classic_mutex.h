// Three ways to build a lock from atomics: HeteroSync's mutexes, after Stuart and Owens (2011).
//
// In each, only the team's leader touches the lock. The other lanes wait for it at a team barrier
// on the way in, and it waits for them at another on the way out.
#pragma once

#include "wait.h"

// ---- The spin lock: whoever changes the word from 0 to 1 holds it. ----

TS_FN bool tsi_spin_mutex_try_lane(ts_team team, ts_spin_mutex *mutex) {
    ts_word was_held;
#pragma omp atomic compare capture relaxed
    {
        was_held = mutex->held.word;
        if (mutex->held.word == 0) {
            mutex->held.word = 1;
        }
    }
    if (was_held) {
        return false;
    }
    ts_flush_acquire(); // pairs with the last holder's unlock
    return true;
}

TS_FN void tsi_spin_mutex_unlock_lane(ts_team team, ts_spin_mutex *mutex) {
    ts_flush_release(); // pairs with the next holder's try
#pragma omp atomic write relaxed
    mutex->held.word = 0;
}

// At most one lane of a wave may be in this loop. Where lanes run in lockstep, the winner would
// wait at the loop's exit for the others, which wait for its unlock.
TS_FN void tsi_spin_mutex_lock_lane(ts_team team, ts_spin_mutex *mutex, ts_backoff backoff) {
    for (uint32_t delay = backoff; !tsi_spin_mutex_try_lane(team, mutex);) {
        tsi_check_wait(team);
        delay = tsi_back_off(delay);
    }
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

// ---- The ticket lock: take a number, and wait until it is served. Both counters may wrap. ----

TS_FN void ts_ticket_mutex_lock(ts_team team, ts_ticket_mutex *mutex) {
    tsi_check_before_lock(team, mutex);
    if (ts_is_leader(team)) {
        ts_word ticket, serving;
#pragma omp atomic capture relaxed
        ticket = mutex->next.word++;
#pragma omp atomic read relaxed
        serving = mutex->turn.word; // outside the loop, so that it need not wait for the ticket
        while (serving != ticket) {
            tsi_check_wait(team);
            ts_pause(0);
#pragma omp atomic read relaxed
            serving = mutex->turn.word;
        }
        ts_flush_acquire(); // pairs with the last holder's unlock
    }
    ts_team_sync(team);
    tsi_check_after_lock(team, mutex);
}

TS_FN void ts_ticket_mutex_unlock(ts_team team, ts_ticket_mutex *mutex) {
    ts_team_sync(team);
    if (ts_is_leader(team)) {
        ts_flush_release(); // pairs with the next ticket's lock
#pragma omp atomic update relaxed
        mutex->turn.word++;
    }
}

// ---- The ring: a ticket lock in which each waiter polls the slot that its ticket chooses. ----
// A slot holds the ticket that may go, so it needs no reset, and any number of waiters can share
// it.

TS_FN ts_word ts_ring_mutex_lock(ts_team team, ts_ring_mutex *mutex, ts_backoff backoff) {
    tsi_check_before_lock(team, mutex);
    ts_word ticket = 0;
    if (ts_is_leader(team)) {
#pragma omp atomic capture relaxed
        ticket = mutex->next.word++;
        for (uint32_t delay = backoff;; delay = tsi_back_off_in_queue(delay)) {
            tsi_check_wait(team);
            ts_word serving;
#pragma omp atomic read relaxed
            serving = mutex->slots[ticket % TSI_RING_SLOTS].word;
            if (serving == ticket) {
                break;
            }
        }
        ts_flush_acquire(); // pairs with the last holder's unlock
    }
    ts_team_sync(team);
    tsi_check_after_lock(team, mutex);
    return ticket;
}

TS_FN void ts_ring_mutex_unlock(ts_team team, ts_ring_mutex *mutex, ts_word ticket) {
    ts_team_sync(team);
    if (ts_is_leader(team)) {
        const ts_word next = ticket + 1;
        ts_flush_release(); // pairs with the next ticket's lock
#pragma omp atomic write relaxed
        mutex->slots[next % TSI_RING_SLOTS].word = next;
    }
}
