// How long a waiter sleeps between looks.
#pragma once

#include "isa/pause.h"

// The value is the first delay, in steps.
typedef enum { TS_NO_BACKOFF = 0, TS_BACKOFF = 1 } ts_backoff;

enum { TS_LONGEST_DELAY = 1023 };

// Sleeps and returns the next delay: HeteroSync's 1, 3, 7, ... 1023. A delay of 0 stays 0.
TS_FN uint32_t ts_back_off(uint32_t delay) {
    ts_pause(delay * TS_BACKOFF_STEP_NS);
    return delay == 0 ? 0 : ts_min(2 * delay + 1, TS_LONGEST_DELAY);
}

// The same, growing by 5: the readers of HeteroSync's global semaphore.
TS_FN uint32_t ts_back_off_linearly(uint32_t delay) {
    ts_pause(delay * TS_BACKOFF_STEP_NS);
    return delay == 0 ? 0 : ts_min(delay + 5, TS_LONGEST_DELAY);
}

// Sleeps for less than `turns` hand-offs can take.
TS_FN void ts_sleep_through(uint32_t turns) {
    const uint32_t most_turns = 2048;
    ts_pause(ts_min(turns, most_turns) * TS_TURN_NS);
}

// For a waiter `distance` from the front of a queue that moves at most `pace` in one hand-off. Only
// those near the front poll at full speed.
TS_FN bool ts_is_far(int32_t distance, uint32_t pace) {
    return distance > (int32_t)(2 * pace);
}

TS_FN void ts_sleep_by_distance(int32_t distance, uint32_t pace) {
    if (ts_is_far(distance, pace)) {
        ts_sleep_through((uint32_t)distance / pace - 2);
    } else {
        ts_pause(0);
    }
}

// Sleeps an eighth of the time waited so far and returns the new total, to be compared with
// TS_PATIENCE_NS. That bounds a wait by a count of polls, with no clock.
TS_FN uint32_t ts_wait_longer(uint32_t waited_ns) {
    const uint32_t pause_ns = ts_min(64 + waited_ns / 8, TS_PATIENCE_NS / 400);
    ts_pause(pause_ns);
    return waited_ns + pause_ns;
}
