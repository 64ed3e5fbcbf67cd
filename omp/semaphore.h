// The semaphore to use: FIFO tickets with proportional backoff (Mellor-Crummey and Scott, 1991).
// The whole team calls each function. `capacity` is the number of units at the start, the same in
// every call. It is below 2^30, and so are the units that are awaited at any time.
#pragma once

#include "wait.h"

#pragma omp begin declare target

TS_FN void ts_units_take_lane(ts_team team, ts_units *units, uint32_t capacity, uint32_t count) {
    const ts_wide goal =
        ts_wide_fetch_add(team, &units->asked, count, TS_RELAXED) + count - capacity;
    int64_t lacking = (int64_t)(goal - ts_wide_load(team, &units->given, TS_WATCH));
    while (lacking > 0) {
        ts_sleep_by_distance((int32_t)lacking, capacity == 0 ? 1 : capacity);
        lacking = (int64_t)(goal - ts_wide_load(team, &units->given, TS_WATCH));
    }
    ts_wide_acquire(team, &units->given); // pairs with every give so far: all writes here are adds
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
        ts_wide_add(team, &units->given, count, TS_RELEASE); // pairs with the takes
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

#pragma omp end declare target
