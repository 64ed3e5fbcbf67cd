// How long a waiter sleeps between looks.
#pragma once

#include "../isa/pause.h"
#include "../types.h"

enum { TSI_LONGEST_DELAY = 1023 };

// Sleeps and returns the next delay: HeteroSync's 1, 3, 7, ... 1023. A delay of 0 stays 0.
TS_FN uint32_t tsi_back_off(uint32_t delay) {
    ts_pause(delay * TSI_BACKOFF_STEP_NS);
    return delay == 0 ? 0 : tsi_min(2 * delay + 1, TSI_LONGEST_DELAY);
}

// The same, growing by 5: the readers of HeteroSync's global semaphore.
TS_FN uint32_t tsi_back_off_linearly(uint32_t delay) {
    ts_pause(delay * TSI_BACKOFF_STEP_NS);
    return delay == 0 ? 0 : tsi_min(delay + 5, TSI_LONGEST_DELAY);
}

// The same as tsi_back_off, for a waiter that no other can overtake. The lock is idle while such a
// waiter oversleeps.
TS_FN uint32_t tsi_back_off_in_queue(uint32_t delay) {
    return tsi_min(tsi_back_off(delay), TSI_LONGEST_QUEUED_DELAY);
}

// Sleeps for less than `turns` hand-offs can take.
TS_FN void tsi_sleep_through(uint32_t turns) {
    const uint32_t most_turns = 2048;
    ts_pause(tsi_min(turns, most_turns) * TSI_TURN_NS);
}

// For a waiter `distance` from the front of a queue that moves at most `pace` in one hand-off. Only
// those near the front poll at full speed.
TS_FN bool tsi_is_far(int32_t distance, uint32_t pace) {
    return distance > (int32_t)(2 * pace);
}

TS_FN void tsi_sleep_by_distance(int32_t distance, uint32_t pace) {
    if (tsi_is_far(distance, pace)) {
        tsi_sleep_through((uint32_t)distance / pace - 2);
    } else {
        ts_pause(0);
    }
}

// Sleepers that began at different times must wake at different times, so a long sleep is made of
// short ones.
TS_FN void tsi_pause_finely(uint32_t ns) {
    TSI_NOT_UNROLLED
    for (; ns > TSI_FINE_PAUSE_NS; ns -= TSI_FINE_PAUSE_NS) {
        ts_pause(TSI_FINE_PAUSE_NS);
    }
    ts_pause(ns);
}

// For a lock that goes to whoever tries next. Each waiter sleeps in proportion to their number, so
// that together they try it at a steady rate, which neither leaves it idle nor delays its holder.
TS_FN void tsi_sleep_among(uint32_t waiters) {
    // The first waiters are often whole waves, and a crowd is often the lanes of a few waves.
    enum { FEW = 64, NS_AMONG_FEW = 64, NS_EACH = 16, MOST = 1 << 18 };
    tsi_pause_finely(tsi_min(waiters, FEW) * NS_AMONG_FEW + tsi_min(waiters, MOST) * NS_EACH);
}

// After a compare-exchange has failed that many times. Returns whether it slept.
TS_FN bool tsi_sleep_after_failures(uint32_t failures) {
    const uint32_t most_doublings = 4;
    if (failures > 1) {
        tsi_pause_finely((uint32_t)TSI_TURN_NS << tsi_min(failures - 2, most_doublings));
    }
    return failures > 1;
}

// Sleeps an eighth of the time waited so far and returns the new total, to be compared with
// TSI_PATIENCE_NS. That bounds a wait by a count of polls, with no clock.
TS_FN uint32_t tsi_wait_longer(uint32_t waited_ns) {
    const uint32_t pause_ns = tsi_min(64 + waited_ns / 8, TSI_PATIENCE_NS / 400);
    ts_pause(pause_ns);
    return waited_ns + pause_ns;
}
