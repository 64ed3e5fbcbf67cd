// A clock that all teams share, for traces. The primitives read none.
#pragma once

#include "../library/internal/base.h"

#if defined(TSI_NVIDIA)
TS_FN uint64_t ts_clock_ns(void) {
    uint64_t now;
    __asm__ volatile("mov.u64 %0, %%globaltimer;" : "=l"(now));
    return now;
}

#elif defined(TSI_AMD)
// The real-time counter ticks at 100 MHz. Clang 18 has no one builtin for it on every target.
TS_FN uint64_t ts_clock_ns(void) {
#if defined(__GFX9__) || defined(__GFX10__)
    return 10 * __builtin_amdgcn_s_memrealtime();
#else
    enum { GET_REALTIME = 0x83 };
    return 10 * __builtin_amdgcn_s_sendmsg_rtnl(GET_REALTIME);
#endif
}

#else
#include <time.h>

TS_FN uint64_t ts_clock_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}
#endif
