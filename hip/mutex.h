// The mutex to use: a semaphore of one unit, which makes it a ticket lock with proportional
// backoff. FIFO. The whole team calls each function.
#pragma once

#include "semaphore.h"

TS_FN void ts_mutex_lock(ts_team team, ts_mutex *mutex) {
    ts_units_take(team, &mutex->units, 1, 1);
}

TS_FN void ts_mutex_unlock(ts_team team, ts_mutex *mutex) {
    ts_units_give(team, &mutex->units, 1);
}
