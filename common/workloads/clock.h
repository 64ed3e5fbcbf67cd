// A clock that all teams share, for traces. The primitives read none. Its rate is ts_device's
// `clock_hz`.
#pragma once

#include "../library/internal/base.h"

#if !TSI_ON_GPU && !defined(TSI_IN_HIP)
#include "../contract/backend.h"
#endif

TS_FN uint64_t ts_clock_ticks(void) {
#if defined(TSI_NVIDIA)
    uint64_t now;
    __asm__ volatile("mov.u64 %0, %%globaltimer;" : "=l"(now));
    return now;
#elif defined(TSI_AMD) && (defined(__GFX9__) || defined(__GFX10__))
    return __builtin_amdgcn_s_memrealtime();
#elif defined(TSI_AMD) // clang 18 has no one builtin for every target
    enum { GET_REALTIME = 0x83 };
    return __builtin_amdgcn_s_sendmsg_rtnl(GET_REALTIME);
#elif defined(TSI_IN_HIP)
    __builtin_unreachable(); // the host's pass only parses a kernel
#else
    return ts_now_ns();
#endif
}
