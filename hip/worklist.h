// The work list's one atomic. common/library/forms/worklist.h has the rest.
#pragma once

#include "barrier.h"
#include "sized.h"

#include "../common/library/forms/worklist.h"

// One lane draws for all those of its wave that add to the same list.
TS_FN tsi_wide tsi_worklist_draw(ts_team team, tsi_far_wide *sizes, uint32_t filling) {
    tsi_wide *size = &sizes[filling].value;
    const tsi_lanes wave = tsi_wave_active();
    const tsi_lanes group = tsi_wave_match(wave, size);
    tsi_wide first = 0;
    if (tsi_is_first_lane(group)) {
        first = tsi_wide_fetch_add(team, size, tsi_count_lanes(group), TS_RELAXED);
    }
    return tsi_wave_read_wide(wave, first, tsi_first_lane(group)) +
           tsi_count_lanes(tsi_lanes_before(group));
}
