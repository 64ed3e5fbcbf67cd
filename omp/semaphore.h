// The semaphore to use: a ticket lock for more than one unit, with proportional backoff
// (Mellor-Crummey and Scott, 1991).
//
// Two totals only ever grow: the units requested and the units released. A team adds its request to
// the first, which gives it a place in the queue. It may go in when the capacity and all that has
// been released cover every request up to its own.
#pragma once

#include "wait.h"

#include "../common/library/forms/semaphore.h"

TS_FN void tsi_units_acquire_lane(ts_team team, tsi_units *units, uint32_t capacity,
                                  uint32_t count) {
    tsi_wide requested, released;
#pragma omp atomic capture relaxed
    requested = units->requested += count;
#pragma omp atomic read relaxed
    released = units->released; // outside the loop, so that it need not wait for the add's result
    for (int64_t lacking; (lacking = (int64_t)(requested - capacity - released)) > 0;) {
        tsi_check_wait(team);
        tsi_sleep_by_distance((int32_t)lacking, capacity == 0 ? 1 : capacity);
#pragma omp atomic read relaxed
        released = units->released;
    }
    ts_flush_acquire(); // pairs with every release so far, since all writes to the total are adds
}

TS_FN void tsi_units_acquire(ts_team team, tsi_units *units, uint32_t capacity, uint32_t count) {
    tsi_check_before_lock(team, units);
    if (ts_is_leader(team)) {
        tsi_units_acquire_lane(team, units, capacity, count);
    }
    ts_team_sync(team);
    tsi_check_after_lock(team, units);
}

TS_FN void tsi_units_release(ts_team team, tsi_units *units, uint32_t count) {
    ts_team_sync(team);
    if (ts_is_leader(team)) {
        ts_flush_release(); // pairs with the acquires that these units let in, and all later ones
#pragma omp atomic update relaxed
        units->released += count;
    }
}

// A reader needs one unit, and a writer needs all of them. The writers' own ticket lock only
// decides who requests next, so it needs no flush.
TS_FN void ts_semaphore_enter(ts_team team, ts_semaphore *semaphore, uint32_t readers,
                              bool writer) {
    tsi_check_before_lock(team, semaphore);
    if (ts_is_leader(team) && writer && tsi_writers_queue_first(team, readers)) {
        ts_word ticket;
#pragma omp atomic capture relaxed
        ticket = semaphore->next_writer.word++;
        tsi_poll_until_reached(team, &semaphore->writers_turn.word, ticket, 1);
        tsi_units_acquire_lane(team, &semaphore->units, readers, readers);
#pragma omp atomic update relaxed
        semaphore->writers_turn.word++;
    } else if (ts_is_leader(team)) {
        tsi_units_acquire_lane(team, &semaphore->units, readers, writer ? readers : 1);
    }
    ts_team_sync(team);
    tsi_check_after_lock(team, semaphore);
}
