// For GenMC, which can prove things of a loop of polls only if its rounds change nothing.
#pragma once

#include "../../common/library/api.h"
#include "../../common/library/internal/backoff.h"
#include "../../common/library/internal/bytes.h"
#include "../../common/library/isa/stop.h"

#define static_assert _Static_assert // which GenMC's assert.h lacks

#define tsi_stop(rule) assert(0)

// Neither of GenMC's models orders two reads by an address dependency, as the hardware does.
#define TSI_AFTER_DEPENDENT_READ() __atomic_thread_fence(__ATOMIC_ACQUIRE)

// A variable whose address is tested stays in memory, and a channel's poll would write to it.
#define tsi_is_aligned(address, alignment) true

#define ts_pause(ns) ((void)0)
#define tsi_back_off(delay) (delay)
#define tsi_back_off_linearly(delay) (delay)
#define tsi_back_off_in_queue(delay) (delay)
#define tsi_sleep_by_distance(distance, pace) ((void)0)
#define tsi_is_far(distance, pace) false

#if !defined(IS_WEAKENED)
#define IS_WEAKENED(kind) false
#endif
