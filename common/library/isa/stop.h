// Ends the program over a mistake that would otherwise hang it or corrupt data.
#pragma once

#include "../internal/base.h"

#if defined(TSI_NVIDIA)
#ifdef __cplusplus
extern "C" {
#endif
#if defined(TSI_IN_HIP)
__attribute__((device))
#endif
// NOLINTNEXTLINE(bugprone-reserved-identifier): CUDA's `assert`, whose message survives the trap
void __assertfail(const char *text, const char *file, unsigned line, const char *function,
                  size_t character_bytes);
#ifdef __cplusplus
}
#endif
#elif defined(TSI_AMD) && defined(TSI_IN_HIP) && defined(TS_CHECK)
#include <hip/hip_runtime.h>
#elif !TSI_ON_GPU || defined(TS_CHECK)
#include <stdio.h>
#endif

// `rule` is what should have held. On AMD and under GCC only the checked build prints it, since
// that gives every kernel a call to the host.
TS_FN void tsi_stop(const char *rule) {
#if defined(TSI_NVIDIA)
    __assertfail(rule, "teamsync", 0, "", 1);
#elif defined(TSI_AMD) && defined(TSI_IN_HIP) && defined(TS_CHECK)
    // This writes to stderr. ROCm 6 answers a trap with `abort`, which loses stdout's buffer.
    __assert_fail(rule, "teamsync", 0, "");
#elif defined(TSI_AMD) && defined(TS_CHECK)
    // Only amdclang can print. With LLVM's own runtime, printf does nothing or fails to link.
    if (__builtin_strncmp(__VERSION__, "AMD", 3) == 0) {
        printf("teamsync: broken rule: %s\n", rule);
    }
#elif defined(TSI_GCC_OPENMP) && defined(TS_CHECK)
    printf("teamsync: broken rule: %s\n", rule);
#elif defined(TSI_AMD) || defined(TSI_GCC_OPENMP)
    (void)rule;
#else
    fprintf(stderr, "teamsync: broken rule: %s\n", rule);
#endif
#if defined(__CUDACC__) && TSI_ON_GPU
    // Without the `exit`, ptxas would keep the caller's registers safe across the call above.
    __asm__ volatile("trap; exit;");
    __builtin_unreachable();
#else
#if defined(TSI_AMD) && defined(__GFX11__) && __clang_major__ < 19
    // RDNA 3 ignores a trap. As later compilers do (LLVM pull request 85854), tell the driver that
    // this queue's wave has aborted, and halt.
    __asm__ volatile("s_trap 2\n"
                     "s_sendmsg_rtn_b32 s0, sendmsg(MSG_RTN_GET_DOORBELL)\n"
                     "s_waitcnt lgkmcnt(0)\n"
                     "s_and_b32 s0, s0, 0x3ff\n"
                     "s_or_b32 m0, s0, 0x400\n"
                     "s_sendmsg sendmsg(MSG_INTERRUPT)\n"
                     "1: s_sethalt 5\n"
                     "s_branch 1b" ::
                         : "s0", "scc", "memory");
#endif
    __builtin_trap();
#endif
}
