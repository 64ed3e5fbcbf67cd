// Sleeping, which no standard offers on a GPU.
#pragma once

#include "../base.h"

// TS_BACKOFF_STEP_NS is the unit of HeteroSync's backoff. TS_TURN_NS is less than any hand-off
// between teams takes, which on a GPU is two trips to L2 or more. TS_PATIENCE_NS is how much sleep
// with no sign of progress makes a bounded wait give up.
#if defined(TS_NVIDIA)
enum { TS_BACKOFF_STEP_NS = 1, TS_TURN_NS = 256, TS_PATIENCE_NS = 200 * 1000 * 1000 };

TS_FN void ts_pause(uint32_t ns) {
    if (ns != 0) {
        __asm__ volatile("nanosleep.u32 %0;" ::"r"(ns));
    }
}

#elif defined(TS_AMD)
enum { TS_BACKOFF_STEP_NS = 32, TS_TURN_NS = 256, TS_PATIENCE_NS = 200 * 1000 * 1000 };

// One step of s_sleep is 64 clocks, and its operand must be a constant.
TS_FN void ts_pause(uint32_t ns) {
    uint32_t steps = ns / TS_BACKOFF_STEP_NS;
#pragma nounroll
    for (; steps >= 32; steps -= 32) {
        __builtin_amdgcn_s_sleep(32);
    }
#pragma nounroll
    for (; steps != 0; steps--) {
        __builtin_amdgcn_s_sleep(1);
    }
}

#else
// Only calls that a strict -std=c11 still declares.
#include <sched.h>
#include <sys/select.h>

// Waiters in a queue only yield: hundreds of short sleepers would starve the thread at the front.
enum { TS_BACKOFF_STEP_NS = 1, TS_TURN_NS = 0, TS_PATIENCE_NS = 1000 * 1000 * 1000 };

// Even a pause of 0 yields: the thread that is awaited may need this core.
TS_FN void ts_pause(uint32_t ns) {
    const uint32_t shortest_sleep_ns = 16000;
    if (ns < shortest_sleep_ns) {
        sched_yield();
    } else {
        struct timeval span = {(int)(ns / 1000000000), (int)(ns % 1000000000 / 1000)};
        select(0, NULL, NULL, NULL, &span);
    }
}
#endif
