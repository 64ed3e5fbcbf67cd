// Words, waves and teams on AMD, in clang's builtins.
#pragma once

#include "../../common/library/api.h"
#include "../../common/library/isa/amd_vote.h"
#include "../../common/library/isa/drain.h"

#define TSI_ATOMIC(team, name, ...)                                                                \
    ((team).scope == TSI_SCOPE_DEVICE                                                              \
         ? __scoped_atomic_##name(__VA_ARGS__, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE)            \
         : __scoped_atomic_##name(__VA_ARGS__, __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP))

TS_FN void tsi_release_fence(ts_team team) {
    TSI_KEEP_FENCE();
    if (team.scope == TSI_SCOPE_DEVICE) {
        __builtin_amdgcn_fence(__ATOMIC_RELEASE, "agent");
    } else {
        __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    }
    TSI_DRAIN();
}

TS_FN void tsi_acquire_fence(ts_team team) {
    TSI_KEEP_FENCE();
    if (team.scope == TSI_SCOPE_DEVICE) {
        __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "agent");
        TSI_INVALIDATE_L0();
    } else {
        __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
    }
}

#include "builtin_words.h"

// The lanes of a wave run in lockstep, so those that make a call are `wave` without being told.
typedef uint64_t tsi_lanes;

#if defined(__GFX9__)
enum { TSI_SHUFFLE_LANES = 64 };
#else // RDNA can run waves of 64, but before RDNA 4 then reads only within each half
enum { TSI_SHUFFLE_LANES = 32 };
#endif

TS_FN tsi_lanes tsi_wave_ballot(tsi_lanes wave, bool mine) {
    (void)wave;
    return tsi_amd_ballot(mine);
}

TS_FN tsi_lanes tsi_wave_active(void) {
    return tsi_wave_ballot(0, true);
}

// In a wave of 32 the second half counts nothing.
TS_FN uint32_t tsi_wave_lane(void) {
    return __builtin_amdgcn_mbcnt_hi(UINT32_MAX, __builtin_amdgcn_mbcnt_lo(UINT32_MAX, 0));
}

TS_FN uint32_t tsi_count_lanes(tsi_lanes lanes) {
    return (uint32_t)__builtin_popcountll(lanes);
}

TS_FN uint32_t tsi_first_lane(tsi_lanes lanes) {
    return (uint32_t)__builtin_ctzll(lanes);
}

TS_FN uint32_t tsi_last_lane(tsi_lanes lanes) {
    return 63 - (uint32_t)__builtin_clzll(lanes);
}

TS_FN uint32_t tsi_wave_read(tsi_lanes wave, uint32_t value, uint32_t lane) {
    (void)wave;
    return (uint32_t)__builtin_amdgcn_ds_bpermute((int)(lane * sizeof value), (int)value);
}

// There is no instruction for this, so each group costs a round. After a few lanes that match no
// other, the rest are taken to be alone too.
TS_FN tsi_lanes tsi_wave_match(tsi_lanes wave, const void *address) {
    const uint32_t most_alone = 4;
    const int low = (int)(uintptr_t)address;
    const int high = (int)((uintptr_t)address >> 32);
    tsi_lanes group = (tsi_lanes)1 << tsi_wave_lane();
    for (uint32_t alone = 0; wave != 0 && alone < most_alone;) {
        const int lane = (int)tsi_first_lane(wave);
        const int its_low = __builtin_amdgcn_readlane(low, lane);
        const int its_high = __builtin_amdgcn_readlane(high, lane);
        tsi_lanes same = tsi_wave_ballot(wave, low == its_low && high == its_high);
        if (TSI_SHUFFLE_LANES == 32) {
            same &= (tsi_lanes)UINT32_MAX << (lane & 32);
        }
        group = same & group ? same : group;
        alone += (same & (same - 1)) == 0;
        wave &= ~same;
    }
    return group;
}

// A wave's accesses stay in order in the hardware, so this only holds the compiler to that.
TS_FN void tsi_wave_sync(tsi_lanes wave) {
    (void)wave;
    TSI_KEEP_FENCE();
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
    __builtin_amdgcn_wave_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

// Spelled out because HIP 5's __syncthreads does not link against newer device libraries.
TS_FN void ts_team_sync(ts_team team) {
    (void)team;
    TSI_KEEP_FENCE();
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    TSI_DRAIN();
    __builtin_amdgcn_s_barrier();
    TSI_ACQUIRE_FOR_TEAM();
}
