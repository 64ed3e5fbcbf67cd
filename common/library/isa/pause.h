// Sleeping, which no standard offers on a GPU.
#pragma once

#include "../internal/base.h"

// TSI_BACKOFF_STEP_NS        the unit of HeteroSync's backoff
// TSI_LONGEST_QUEUED_DELAY   the most steps that a waiter in a FIFO queue backs off by
// TSI_TURN_NS                less than any hand-off between teams takes, which on a GPU is two
//                            trips to L2 or more
// TSI_FINE_PAUSE_NS          the longest sleep that ends close to when it should
// TSI_START_NS               longer than passes between the starts of two teams that both fit
// TSI_PATIENCE_NS            how much sleep with no sign of progress makes a bounded wait give up
#if defined(TSI_NVIDIA)
enum { TSI_BACKOFF_STEP_NS = 1, TSI_TURN_NS = 256, TSI_PATIENCE_NS = 200 * 1000 * 1000 };

// nanosleep ends when the GPU's clock reaches a multiple of the next power of two, so all sleepers
// wake together. With HeteroSync's 1,023, every hand-off would be rounded up to whole microseconds.
enum { TSI_LONGEST_QUEUED_DELAY = 63, TSI_FINE_PAUSE_NS = 63, TSI_START_NS = 50 * 1000 };

TS_FN void ts_pause(uint32_t ns) {
    if (ns != 0) {
        __asm__ volatile("nanosleep.u32 %0;" ::"r"(ns));
    }
}

#elif defined(TSI_AMD)
enum { TSI_BACKOFF_STEP_NS = 32, TSI_TURN_NS = 256, TSI_PATIENCE_NS = 200 * 1000 * 1000 };
enum { TSI_LONGEST_QUEUED_DELAY = 1023, TSI_FINE_PAUSE_NS = 1 << 30, TSI_START_NS = 50 * 1000 };

// One step of s_sleep is 64 clocks, and its operand must be a constant.
TS_FN void ts_pause(uint32_t ns) {
    uint32_t steps = ns / TSI_BACKOFF_STEP_NS;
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
enum { TSI_BACKOFF_STEP_NS = 1, TSI_TURN_NS = 0, TSI_PATIENCE_NS = 1000 * 1000 * 1000 };
enum { TSI_LONGEST_QUEUED_DELAY = 1023, TSI_FINE_PAUSE_NS = 1 << 30 };
enum { TSI_START_NS = 20 * 1000 * 1000 };

// Even a pause of 0 yields: the thread that is awaited may need this core.
TS_FN void tsi_pause_on_cpu(uint32_t ns) {
    const uint32_t shortest_sleep_ns = 16000;
    if (ns < shortest_sleep_ns) {
        sched_yield();
    } else {
        struct timeval span = {(int)(ns / 1000000000), (int)(ns % 1000000000 / 1000)};
        select(0, NULL, NULL, NULL, &span);
    }
}

#if defined(TSI_GCC_OPENMP)
#include "gcc.h"

TSI_GCC_FN void tsi_gcc_pause(uint32_t ns) {
    if (__builtin_acc_on_device(TSI_GCC_HOST)) {
        tsi_pause_on_cpu(ns);
    } else {
        tsi_gcc_pause_on_gpu(ns);
    }
}

TS_FN void ts_pause(uint32_t ns) {
    tsi_gcc_pause(ns);
}
#else
TS_FN void ts_pause(uint32_t ns) {
    tsi_pause_on_cpu(ns);
}
#endif
#endif
