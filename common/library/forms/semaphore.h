// The mutex and the counting semaphore, as uses of each model's semaphore.h. The mutex is a
// semaphore of one unit, which makes it a ticket lock with proportional backoff.
#pragma once

#include "../api.h"

// Each model defines these, for a whole team to call.
TS_FN void tsi_units_acquire(ts_team team, tsi_units *units, uint32_t capacity, uint32_t count);
TS_FN void tsi_units_release(ts_team team, tsi_units *units, uint32_t count);

// In strict order, writers would cut the readers into small batches. So with many teams, a writer
// requests its units only once the writer before it is inside. A reader then waits for two writers
// at most.
TS_FN bool tsi_writers_queue_first(ts_team team, uint32_t readers) {
    return readers > 1 && team.count > 2 * readers;
}

TS_FN void ts_mutex_lock(ts_team team, ts_mutex *mutex) {
    tsi_units_acquire(team, &mutex->units, 1, 1);
}

TS_FN void ts_mutex_unlock(ts_team team, ts_mutex *mutex) {
    tsi_units_release(team, &mutex->units, 1);
}

TS_FN void ts_semaphore_acquire(ts_team team, ts_semaphore *semaphore, uint32_t capacity,
                                uint32_t count) {
    tsi_units_acquire(team, &semaphore->units, capacity, count);
}

TS_FN void ts_semaphore_release(ts_team team, ts_semaphore *semaphore, uint32_t count) {
    tsi_units_release(team, &semaphore->units, count);
}

TS_FN void ts_semaphore_leave(ts_team team, ts_semaphore *semaphore, uint32_t readers,
                              bool writer) {
    ts_semaphore_release(team, semaphore, writer ? readers : 1);
}
