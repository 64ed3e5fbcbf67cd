// A GPU's real-time counter, which all its CUs share.
#pragma once

#include "../internal/base.h"

#if defined(TSI_NVIDIA)
TS_FN uint64_t tsi_ticks(void) {
    uint64_t ns;
    __asm__ volatile("mov.u64 %0, %%globaltimer;" : "=l"(ns));
    return ns;
}

#elif defined(TSI_AMD)
// Clang 18 has no one builtin for every target, and HIP 5.2's wall_clock64 stands still on RDNA 3.
TS_FN uint64_t tsi_ticks(void) {
#if defined(__GFX9__) || defined(__GFX10__)
    return __builtin_amdgcn_s_memrealtime();
#else
    enum { GET_REALTIME = 0x83 };
    return __builtin_amdgcn_s_sendmsg_rtnl(GET_REALTIME);
#endif
}
#endif
