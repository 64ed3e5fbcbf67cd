// The instructions that the primitives in this folder are written over. Each file of isa/ defines
// api.h's ts_word_* and ts_lanes_any; tsi_wide_*, which is ts_word_* on 64 bits; tsi_word_fetch_or;
// TSI_WIDEST_ATOMIC, and where that is 16 bytes tsi_quad_*; and the functions of a wave:
//
//     tsi_wave_active()                   the lanes that are here together, as a set
//     tsi_wave_lane()                     this lane's number in its wave
//     tsi_wave_ballot(wave, mine)         the lanes whose argument is true
//     tsi_wave_match(wave, address)       this lane's group, whose lanes all have this address
//     tsi_wave_read(wave, value, lane)    that lane's value
//     tsi_wave_sync(wave)                 orders the lanes' accesses, as ts_team_sync does a team's
//     tsi_first_lane(set), tsi_last_lane(set), tsi_count_lanes(set)
//
// Every lane of `wave` must make the call. A match may split the lanes of one address into groups.
// A read reaches only within an aligned run of TSI_SHUFFLE_LANES.
//
// On every target a release is a fence and then a relaxed write, so it covers the lane's later
// writes too. In the same way ts_word_acquire completes all of the lane's earlier TS_WATCH reads.
#pragma once

#if defined(__HIPCC__)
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

// Those of the set that come before this lane.
TS_FN tsi_lanes tsi_lanes_before(tsi_lanes lanes) {
    return lanes & (((tsi_lanes)1 << tsi_wave_lane()) - 1);
}

TS_FN bool tsi_is_first_lane(tsi_lanes lanes) {
    return (lanes & (0 - lanes)) == (tsi_lanes)1 << tsi_wave_lane();
}

// The largest of the lanes' counts of lanes. It is quick where that is 0 or 1.
TS_FN uint32_t tsi_wave_most(tsi_lanes wave, uint32_t count) {
    if (tsi_wave_ballot(wave, count > 1) == 0) {
        return tsi_wave_ballot(wave, count != 0) != 0;
    }
    uint32_t most = 0;
    for (uint32_t bit = 8 * sizeof wave; bit != 0; bit /= 2) {
        most += tsi_wave_ballot(wave, count >= most + bit) != 0 ? bit : 0;
    }
    return most;
}

// All teams of a HIP launch or a bare kernel have one size.
TS_FN uint32_t tsi_most_lanes(ts_team team) {
    return team.size;
}

// A vote leaves out the lanes that have returned. Few lanes fit in one wave, except on a CPU.
TS_FN bool tsi_has_lanes(ts_team team, uint32_t lanes) {
    if (!TSI_ON_GPU) {
        return team.size >= lanes;
    }
    const tsi_lanes first = ((tsi_lanes)1 << lanes) - 1;
    return tsi_wave_ballot(first, true) == first;
}
