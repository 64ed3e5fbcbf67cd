// Words, waves and teams on AMD, in clang's builtins.
#pragma once

#include "drain.h"

// Polls stay relaxed, and ts_word_acquire invalidates the caches once.
#define TS_AMD_SCOPED(team, builtin, ...)                                                          \
    ((team).scope == TS_SCOPE_DEVICE ? builtin(__VA_ARGS__, __MEMORY_SCOPE_DEVICE)                 \
                                     : builtin(__VA_ARGS__, __MEMORY_SCOPE_WRKGRP))
#define TS_ATOMIC(team, name, ...) TS_AMD_SCOPED(team, __scoped_atomic_##name, __VA_ARGS__)

TS_FN void ts_amd_release(ts_team team) {
    TS_KEEP_FENCE();
    if (team.scope == TS_SCOPE_DEVICE) {
        __builtin_amdgcn_fence(__ATOMIC_RELEASE, "agent");
    } else {
        __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    }
    TS_DRAIN();
}
#define TS_RELEASING(team, name, ...) (ts_amd_release(team), TS_ATOMIC(team, name, __VA_ARGS__))
#define TS_RELEASING_ORDER __ATOMIC_RELAXED

TS_FN void ts_amd_acquire(ts_team team) {
    TS_KEEP_FENCE();
    if (team.scope == TS_SCOPE_DEVICE) {
        __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "agent");
    } else {
        __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
    }
}
#define TS_ACQUIRE(team, word) ((void)(word), ts_amd_acquire(team))

#include "builtin_words.h"

TS_FN bool ts_lanes_any(bool mine) {
#if __clang_major__ < 19 // which refuses the wide ballot on waves of 32
    enum { NOT_EQUAL = 33 };
    return __builtin_amdgcn_uicmp(mine, 0, NOT_EQUAL) != 0;
#else
    return __builtin_amdgcn_ballot_w64(mine) != 0;
#endif
}

// Spelled out because HIP 5's __syncthreads does not link against newer device libraries.
TS_FN void ts_team_sync(ts_team team) {
    (void)team;
    TS_KEEP_FENCE();
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    TS_DRAIN();
    __builtin_amdgcn_s_barrier();
    TS_ACQUIRE_FOR_TEAM();
}

// Bits 8 to 15 of HW_ID are the CU, array and engine; gfx942 has those once per die. Other targets
// have no id that we trust, and the host refuses --scope cu for them.
TS_FN uint32_t ts_hardware_cu(void) {
#define TS_AMD_REGISTER(id, offset, bits)                                                          \
    __builtin_amdgcn_s_getreg((id) | (offset) << 6 | ((bits) - 1) << 11)
#if defined(__gfx942__)
    return TS_AMD_REGISTER(4, 8, 8) | TS_AMD_REGISTER(20, 0, 4) << 8;
#elif defined(__gfx90a__)
    return TS_AMD_REGISTER(4, 8, 8);
#else
    return UINT32_MAX;
#endif
}
