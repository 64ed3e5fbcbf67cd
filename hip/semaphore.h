// The semaphore to use: FIFO tickets with proportional backoff (Mellor-Crummey and Scott, 1991).
// The whole team calls each function. `capacity` is the number of units at the start, the same in
// every call. It and each count are at most 2^16, so that a waiter cannot miss its turn while the
// total wraps, and fewer than 2^30 units are awaited or spare.
#pragma once

#include "wait.h"

// One word holds 2^32 times the units ever given back, which may wrap, plus the units asked for and
// not given back, which may be negative. So one atomic both draws a ticket and shows if it is due.
TS_FN ts_word ts_units_given(ts_wide units) {
    return (ts_word)((units + 0x80000000U) >> 32);
}

TS_FN void ts_units_take_lane(ts_team team, ts_wide *units, uint32_t capacity, uint32_t count) {
    const ts_wide drawn = ts_wide_fetch_add(team, units, count, TS_WATCH);
    int32_t lacking = (int32_t)((ts_word)drawn + count - capacity);
    const ts_word goal = ts_units_given(drawn) + (ts_word)lacking;
    while (lacking > 0) {
        ts_sleep_by_distance(lacking, capacity == 0 ? 1 : capacity);
        lacking = (int32_t)(goal - ts_units_given(ts_wide_load(team, units, TS_WATCH)));
    }
    ts_wide_acquire(team, units); // pairs with every give so far: all writes here are adds
}

TS_FN void ts_units_take(ts_team team, ts_wide *units, uint32_t capacity, uint32_t count) {
    if (ts_is_leader(team)) {
        ts_units_take_lane(team, units, capacity, count);
    }
    ts_team_sync(team);
}

TS_FN void ts_units_give(ts_team team, ts_wide *units, uint32_t count) {
    ts_team_sync(team);
    if (ts_is_leader(team)) {
        ts_wide_add(team, units, ((ts_wide)count << 32) - count,
                    TS_RELEASE); // pairs with the takes
    }
}

TS_FN void ts_semaphore_acquire(ts_team team, ts_semaphore *semaphore, uint32_t capacity,
                                uint32_t count) {
    ts_units_take(team, &semaphore->units, capacity, count);
}

// Any team may release, whether or not it acquired.
TS_FN void ts_semaphore_release(ts_team team, ts_semaphore *semaphore, uint32_t count) {
    ts_units_give(team, &semaphore->units, count);
}

// In strict order, writers would cut the readers into small batches. So with many teams, a writer
// first waits in a lobby until the writer before it is inside. The lobby orders no data.
TS_FN bool ts_semaphore_has_lobby(ts_team team, uint32_t readers) {
    return readers > 1 && team.count > 2 * readers;
}

// Admits one writer, or up to `readers` readers: FIFO, or with the lobby FIFO within each kind.
// Then a reader waits for two writers at most, and overtakes a writer once for each writer ahead of
// it.
TS_FN void ts_semaphore_enter(ts_team team, ts_semaphore *semaphore, uint32_t readers,
                              bool writer) {
    if (ts_is_leader(team) && writer && ts_semaphore_has_lobby(team, readers)) {
        const ts_word ticket =
            ts_word_fetch_add(team, &semaphore->writers_came.word, 1, TS_RELAXED);
        ts_wait_reach(team, &semaphore->writers_entered.word, ticket, 1);
        ts_units_take_lane(team, &semaphore->units, readers, readers);
        ts_word_add(team, &semaphore->writers_entered.word, 1, TS_RELAXED);
    } else if (ts_is_leader(team)) {
        ts_units_take_lane(team, &semaphore->units, readers, writer ? readers : 1);
    }
    ts_team_sync(team);
}

TS_FN void ts_semaphore_leave(ts_team team, ts_semaphore *semaphore, uint32_t readers,
                              bool writer) {
    ts_semaphore_release(team, semaphore, writer ? readers : 1);
}
