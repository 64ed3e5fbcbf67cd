// Waves on NVIDIA, in PTX. Their lanes can run apart, and each call waits for those of `wave`.
#pragma once

#include "../../common/library/api.h"

typedef uint32_t tsi_lanes;

enum { TSI_SHUFFLE_LANES = 32 };

// Adding the lane itself changes nothing, but stops ptxas 13.0 from taking the set to be the same
// in all lanes that later run together. It would then let a shuffle begin before its lanes had
// come.
TS_FN tsi_lanes tsi_wave_active(void) {
    tsi_lanes wave;
    tsi_lanes self;
    __asm__ volatile("activemask.b32 %0;" : "=r"(wave));
    __asm__("mov.u32 %0, %%lanemask_eq;" : "=r"(self));
    return wave | self;
}

TS_FN uint32_t tsi_wave_lane(void) {
    uint32_t lane;
    __asm__("mov.u32 %0, %%laneid;" : "=r"(lane));
    return lane;
}

TS_FN tsi_lanes tsi_wave_ballot(tsi_lanes wave, bool mine) {
    tsi_lanes lanes;
    __asm__ volatile("{ .reg .pred p; setp.ne.u32 p, %1, 0; vote.sync.ballot.b32 %0, p, %2; }"
                     : "=r"(lanes)
                     : "r"((uint32_t)mine), "r"(wave));
    return lanes;
}

TS_FN bool ts_lanes_any(bool mine) {
    tsi_lanes here;
    __asm__ volatile("activemask.b32 %0;" : "=r"(here));
    return tsi_wave_ballot(here, mine) != 0;
}

TS_FN tsi_lanes tsi_wave_match(tsi_lanes wave, const void *address) {
    tsi_lanes group;
    __asm__ volatile("match.any.sync.b64 %0, %1, %2;" : "=r"(group) : "l"(address), "r"(wave));
    return group;
}

TS_FN uint32_t tsi_wave_read(tsi_lanes wave, uint32_t value, uint32_t lane) {
    uint32_t read;
    __asm__ volatile("shfl.sync.idx.b32 %0, %1, %2, 31, %3;"
                     : "=r"(read)
                     : "r"(value), "r"(lane), "r"(wave));
    return read;
}

TS_FN void tsi_wave_sync(tsi_lanes wave) {
    __asm__ volatile("bar.warp.sync %0;" ::"r"(wave) : "memory");
}

TS_FN uint32_t tsi_count_lanes(tsi_lanes lanes) {
    uint32_t count;
    __asm__("popc.b32 %0, %1;" : "=r"(count) : "r"(lanes));
    return count;
}

TS_FN uint32_t tsi_last_lane(tsi_lanes lanes) {
    uint32_t lane;
    __asm__("bfind.u32 %0, %1;" : "=r"(lane) : "r"(lanes));
    return lane;
}

TS_FN uint32_t tsi_first_lane(tsi_lanes lanes) {
    return tsi_last_lane(lanes & (0 - lanes));
}
