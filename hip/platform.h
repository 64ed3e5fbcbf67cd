// The instructions that the primitives in this folder are written over. Each file of isa/ defines
// api.h's ts_word_* and ts_lanes_any, and tsi_wide_*, which is ts_word_* on 64 bits.
//
// On every target a release is a fence and then a relaxed write, so it covers the lane's later
// writes too. In the same way ts_word_acquire completes all of the lane's earlier TS_WATCH reads.
#pragma once

#if defined(__HIP__)
#include <hip/hip_runtime.h>
#endif

#include "../common/library/forms/team.h"
#include "../common/library/isa/pause.h"

#if defined(TSI_NVIDIA)
#include "isa/nvptx.h"
#elif defined(TSI_AMD)
#include "isa/amdgcn.h"
#else
#include "isa/cpu.h"
#endif

// In a bare OpenMP kernel, omp/bare.h has ts_team_here.
#if defined(TSI_IN_HIP)
#include "team_here.h"
#endif

// All teams of a HIP launch or a bare kernel have one size.
TS_FN uint32_t tsi_most_lanes(ts_team team) {
    return team.size;
}
