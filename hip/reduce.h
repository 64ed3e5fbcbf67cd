// A team's share of a reduction: shuffles in each wave, and then the scratch.
// common/library/forms/reduce.h has the rest.
#pragma once

#include "barrier.h"
#include "relaxed.h"
#include "sized.h"

#include "../common/library/forms/reduce.h"

#define TSI_FIRST_LANES(count) (~(tsi_lanes)0 >> (8 * sizeof(tsi_lanes) - (count)))

// Leaves the total of a run of TSI_SHUFFLE_LANES in its first lane. Only `lanes` of them have a
// value.
TS_FN void tsi_wave_reduce(tsi_lanes wave, tsi_operand *value, uint32_t bytes, ts_combine *combine,
                           uint32_t lanes) {
    for (uint32_t distance = TSI_SHUFFLE_LANES / 2; distance != 0; distance /= 2) {
        const uint32_t partner = tsi_wave_lane() ^ distance;
        TSI_OPERAND(part)
        for (uint32_t w = 0; w < TSI_WORDS_OF(bytes); w++) {
            part[w] = 8 * w + 4 < bytes ? tsi_wave_read_wide(wave, value[w], partner)
                                        : tsi_wave_read(wave, (uint32_t)value[w], partner);
        }
        if (partner % TSI_SHUFFLE_LANES < lanes) {
            combine(value, part);
        }
    }
}

TS_FN uint32_t tsi_team_reduce(ts_team team, tsi_operand *value, uint32_t bytes,
                               ts_combine *combine, uint32_t lanes) {
    const uint32_t run = team.lane / TSI_SHUFFLE_LANES;
    const uint32_t first = run * TSI_SHUFFLE_LANES;
    // A shuffle among all of a wave's lanes is quicker if the compiler can see that.
    if (first + TSI_SHUFFLE_LANES <= team.size) {
        tsi_wave_reduce(TSI_FIRST_LANES(TSI_SHUFFLE_LANES), value, bytes, combine,
                        lanes == team.size ? (uint32_t)TSI_SHUFFLE_LANES
                                           : lanes - tsi_min(first, lanes));
    } else {
        tsi_wave_reduce(TSI_FIRST_LANES(team.size - first), value, bytes, combine,
                        lanes - tsi_min(first, lanes));
    }
    return tsi_reduce_in_scratch(team, value, bytes, combine, team.lane == first ? run : UINT32_MAX,
                                 (lanes + TSI_SHUFFLE_LANES - 1) / TSI_SHUFFLE_LANES);
}
