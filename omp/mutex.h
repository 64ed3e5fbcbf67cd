// The mutex to use: a semaphore of one unit, which makes it a ticket lock with proportional
// backoff. FIFO. The whole team calls each function.
#pragma once

#include "semaphore.h"

#pragma omp begin declare target

TS_FN void ts_mutex_lock(ts_team team, ts_mutex *mutex) {
    ts_units_take(team, &mutex->units, 1, 1);
}

TS_FN void ts_mutex_unlock(ts_team team, ts_mutex *mutex) {
    ts_units_give(team, &mutex->units, 1);
}

#pragma omp end declare target
