// Whom HeteroSync's semaphore admits, and how long the others sleep.
#pragma once

#include "backoff.h"

#define TSI_WRITER_WAITING 0x80000000U

// The status after an attempt to enter. A writer takes every unit, or else sets TSI_WRITER_WAITING,
// which keeps new readers out.
TS_FN ts_word tsi_status_after(ts_word status, uint32_t readers, bool writer) {
    if (writer) {
        return (status & ~TSI_WRITER_WAITING) == 0 ? readers : status | TSI_WRITER_WAITING;
    }
    return status < readers ? status + 1 : status;
}

TS_FN bool tsi_status_admits(ts_word before, ts_word after) {
    return after != before && (after & TSI_WRITER_WAITING) == 0;
}

// Sleeps after a failed attempt, and returns the next delay.
TS_FN uint32_t tsi_back_off_by_policy(uint32_t delay, ts_spin_semaphore_policy policy,
                                      bool writer) {
    return policy.linear_readers && !writer ? tsi_back_off_linearly(delay) : tsi_back_off(delay);
}
