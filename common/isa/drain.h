// Waits that clang 19 must not take out of an ordering on AMD. Its own can vanish in three ways:
// the OpenMP optimizer deletes fences beside a team barrier, the back end overlooks stores from a
// loop's previous round, and it does not wait for gfx942's write-back (LLVM pull request 178316).
#pragma once

#include "../base.h"

// Before a fence. The OpenMP optimizer deletes one that has no side effect since the last barrier.
#define TS_KEEP_FENCE() __asm__ volatile("" ::: "memory")

// After a team barrier. On RDNA a team may span two CUs, each with a cache of its own, and the
// barrier of LLVM's OpenMP runtime invalidates those only before it waits.
#if defined(TS_AMD)
#define TS_ACQUIRE_FOR_TEAM()                                                                      \
    TS_KEEP_FENCE();                                                                               \
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup")
#else
#define TS_ACQUIRE_FOR_TEAM() TS_KEEP_FENCE()
#endif

// After a release fence, and before a team barrier: the leader's release that may follow the
// barrier waits only for its own wave's accesses.
#if defined(__GFX9__)
#define TS_DRAIN() __asm__ volatile("s_waitcnt vmcnt(0) lgkmcnt(0)" ::: "memory")
#elif defined(__GFX10__) || defined(__GFX11__)
#define TS_DRAIN()                                                                                 \
    __asm__ volatile("s_waitcnt vmcnt(0) lgkmcnt(0)\n\ts_waitcnt_vscnt null, 0" ::: "memory")
#else
#define TS_DRAIN() TS_KEEP_FENCE()
#endif
