// A clock that all teams share, for traces. The primitives read none. Its rate is ts_device's
// `clock_hz`.
#pragma once

#include "../library/isa/ticks.h"

#if !TSI_ON_GPU && !defined(TSI_IN_HIP)
#include "../contract/backend.h"
#endif

TS_FN uint64_t ts_clock_ticks(void) {
#if TSI_ON_GPU
    return tsi_ticks();
#elif defined(TSI_IN_HIP)
    __builtin_unreachable(); // the host's pass only parses a kernel
#else
    return ts_now_ns();
#endif
}
