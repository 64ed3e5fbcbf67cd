// A wave's vote on AMD, which both texts need.
#pragma once

#include "../api.h"

// The lanes of this wave that are here and whose argument is true.
TS_FN uint64_t tsi_amd_ballot(bool mine) {
#if __clang_major__ < 19 // which, upstream, refuses the wide ballot on waves of 32
    enum { NOT_EQUAL = 33 };
    return __builtin_amdgcn_uicmp(mine, 0, NOT_EQUAL);
#else
    return __builtin_amdgcn_ballot_w64(mine);
#endif
}

// The lanes must leave a loop together, and the `asm` keeps the compiler from letting idle ones go.
// Clang 19 loses a flag that a lane has set if the lane leaves early and the flag ends an outer
// loop.
TS_FN bool ts_lanes_any(bool mine) {
    uint32_t hidden = mine;
    __asm__ volatile("" : "+v"(hidden));
    return tsi_amd_ballot(hidden != 0) != 0;
}
