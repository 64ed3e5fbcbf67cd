// The semaphore to use: FIFO tickets with proportional backoff (Mellor-Crummey and Scott, 1991).
// The whole team calls each function. `capacity` is the number of units at the start, the same in
// every call. It and each count are at most 2^16, so that a waiter cannot miss its turn while the
// total wraps, and fewer than 2^30 units are awaited or spare.
#pragma once

#include "wait.h"

TS_FN void ts_units_take_lane(ts_team team, ts_units *units, uint32_t capacity, uint32_t count) {
    const ts_word asked = ts_word_fetch_add(team, &units->asked.word, count, TS_RELAXED);
    // Pairs with every give so far: all writes to this word are adds.
    ts_wait_reach(team, &units->given.word, asked + count - capacity, capacity == 0 ? 1 : capacity);
}

TS_FN void ts_units_take(ts_team team, ts_units *units, uint32_t capacity, uint32_t count) {
    if (ts_is_leader(team)) {
        ts_units_take_lane(team, units, capacity, count);
    }
    ts_team_sync(team);
}

TS_FN void ts_units_give(ts_team team, ts_units *units, uint32_t count) {
    ts_team_sync(team);
    if (ts_is_leader(team)) {
        ts_word_add(team, &units->given.word, count, TS_RELEASE); // pairs with the takes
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
