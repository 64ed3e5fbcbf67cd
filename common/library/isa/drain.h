// Waits that clang must not take out of an ordering on AMD. Its own can vanish in three ways:
// the OpenMP optimizer deletes fences beside a team barrier, the back end overlooks stores from a
// loop's previous round, and it does not wait for gfx942's write-back (LLVM pull request 178316).
#pragma once

#include "../internal/base.h"

// Before a fence. The OpenMP optimizer deletes one that has no side effect since the last barrier.
#define TSI_KEEP_FENCE() __asm__ volatile("" ::: "memory")

// After a team barrier. On RDNA a team may span two CUs, each with a cache of its own, and the
// barrier of LLVM's OpenMP runtime invalidates those only before it waits. The second `asm` keeps
// clang from merging the fences of several barriers, so that the tests find each beside its own.
#if defined(TSI_AMD)
#define TSI_ACQUIRE_FOR_TEAM()                                                                     \
    TSI_KEEP_FENCE();                                                                              \
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");                                         \
    TSI_KEEP_FENCE()
#else
#define TSI_ACQUIRE_FOR_TEAM() TSI_KEEP_FENCE()
#endif

// After an acquire fence. On RDNA 1 to 3, clang 18 invalidates L0 before L1, from which another
// wave can refill L0 in between (LLVM pull request 81450).
#if defined(TSI_AMD) && __clang_major__ < 19 && (defined(__GFX10__) || defined(__GFX11__))
#define TSI_INVALIDATE_L0() __asm__ volatile("buffer_gl0_inv" ::: "memory")
#else
#define TSI_INVALIDATE_L0() ((void)0)
#endif

#if defined(TSI_AMD) && __clang_major__ < 19 && defined(__GFX12__)
#error "teamsync needs clang 19 or later for RDNA 4, where clang 18 gives atomics no scope"
#endif

// After a release fence, and before a team barrier: the leader's release that may follow the
// barrier waits only for its own wave's accesses.
#if defined(TSI_GCC_OPENMP)
#include "gcc.h"
#define TSI_DRAIN() tsi_gcc_drain()
#elif !defined(TSI_AMD)
#define TSI_DRAIN() TSI_KEEP_FENCE()
#elif defined(__GFX9__)
#define TSI_DRAIN() __asm__ volatile("s_waitcnt vmcnt(0) lgkmcnt(0)" ::: "memory")
#elif defined(__GFX10__) || defined(__GFX11__)
#define TSI_DRAIN()                                                                                \
    __asm__ volatile("s_waitcnt vmcnt(0) lgkmcnt(0)\n\ts_waitcnt_vscnt null, 0" ::: "memory")
#elif defined(__gfx1200__) || defined(__gfx1201__) || defined(__gfx12_generic__)
#define TSI_DRAIN()                                                                                \
    __asm__ volatile("s_wait_loadcnt 0\n\ts_wait_storecnt 0\n\ts_wait_dscnt 0" ::: "memory")
#else
#error "teamsync does not know this AMD GPU's waits, without which it would lose data"
#endif
