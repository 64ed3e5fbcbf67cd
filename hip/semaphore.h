// The semaphore to use: FIFO tickets with proportional backoff (Mellor-Crummey and Scott, 1991).
#pragma once

#include "wait.h"

#include "../common/library/forms/semaphore.h"

TS_FN void tsi_units_acquire_lane(ts_team team, tsi_units *units, uint32_t capacity,
                                  uint32_t count) {
    const tsi_wide goal =
        tsi_wide_fetch_add(team, &units->requested, count, TS_RELAXED) + count - capacity;
    int64_t lacking = (int64_t)(goal - tsi_wide_load(team, &units->released, TS_WATCH));
    while (lacking > 0) {
        tsi_check_wait(team);
        tsi_sleep_by_distance((int32_t)lacking, capacity == 0 ? 1 : capacity);
        lacking = (int64_t)(goal - tsi_wide_load(team, &units->released, TS_WATCH));
    }
    // Pairs with every release so far, since all writes to this word are adds.
    tsi_wide_acquire(team, &units->released);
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
        tsi_wide_add(team, &units->released, count, TS_RELEASE); // pairs with later acquires
    }
}

// The writers' queue only decides who requests next, so it orders no data.
TS_FN void tsi_await_writers_turn(ts_team team, ts_semaphore *semaphore) {
    const ts_word *turn = &semaphore->writers_turn.word;
    const ts_word ticket = ts_word_fetch_add(team, &semaphore->next_writer.word, 1, TS_RELAXED);
    ts_word seen = ts_word_load(team, turn, TS_RELAXED);
    while (seen != ticket) {
        tsi_check_wait(team);
        tsi_sleep_by_distance((int32_t)(ticket - seen), 1);
        seen = ts_word_load(team, turn, TS_RELAXED);
    }
}

TS_FN void ts_semaphore_enter(ts_team team, ts_semaphore *semaphore, uint32_t readers,
                              bool writer) {
    tsi_check_before_lock(team, semaphore);
    if (ts_is_leader(team) && writer && tsi_writers_queue_first(team, readers)) {
        tsi_await_writers_turn(team, semaphore);
        tsi_units_acquire_lane(team, &semaphore->units, readers, readers);
        ts_word_add(team, &semaphore->writers_turn.word, 1, TS_RELAXED);
    } else if (ts_is_leader(team)) {
        tsi_units_acquire_lane(team, &semaphore->units, readers, writer ? readers : 1);
    }
    ts_team_sync(team);
    tsi_check_after_lock(team, semaphore);
}
