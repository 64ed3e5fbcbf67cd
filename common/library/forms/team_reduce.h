// A reduction inside one team, through its scratch. The order of its steps depends only on the
// number of operands.
#pragma once

#include "../internal/operand.h"
#include "team.h"

// Each model defines this, for a whole team to call. It reduces the values of the first `lanes`
// lanes to a few in the scratch, by tsi_reduce_in_scratch, and returns their number. It spoils
// `value`.
TS_FN uint32_t tsi_team_reduce(ts_team team, tsi_operand *value, uint32_t bytes,
                               ts_combine *combine, uint32_t lanes);

enum { TSI_FEW_CELLS = 8 };

#define TSI_SCRATCH_PITCH(bytes) (TSI_SCRATCH_CELLS / TSI_WORDS_OF(bytes))

// Combines every `step`th of `count` cells. `most` is a constant above that count, so that the loop
// unrolls and its loads need not wait for each other.
TS_FN void tsi_fold_cells(tsi_operand *total, uint32_t bytes, ts_combine *combine,
                          const tsi_operand *cells, uint32_t step, uint32_t count, uint32_t most) {
    tsi_operand_copy(total, 1, cells, TSI_SCRATCH_PITCH(bytes), bytes);
    for (uint32_t n = step; n < most; n += step) {
        TSI_OPERAND(part)
        tsi_operand_copy(part, 1, cells + n, TSI_SCRATCH_PITCH(bytes), bytes);
        if (n < count) {
            combine(total, part);
        }
    }
}

// Takes a value from each lane whose `place` is below `places`. No two of them have the same.
TS_FN uint32_t tsi_reduce_in_scratch(ts_team team, tsi_operand *value, uint32_t bytes,
                                     ts_combine *combine, uint32_t place, uint32_t places) {
    ts_scratch *scratch = team.scratch;
    tsi_operand *cells = scratch->cells;
    const uint32_t pitch = TSI_SCRATCH_PITCH(bytes);
    const uint32_t width = pitch / TSI_FEW_CELLS * TSI_FEW_CELLS;
    const uint32_t used = tsi_min(places, width);
    if (place < used) {
        tsi_operand_copy(cells + place, pitch, value, 1, bytes);
    }
    ts_team_sync(team);
    if (places <= TSI_FEW_CELLS) {
        return places;
    }
    TSI_NOT_UNROLLED
    for (uint32_t first = width; first < places; first += width) {
        if (place - first < tsi_min(width, places - first)) {
            TSI_OPERAND(earlier)
            tsi_operand_copy(earlier, 1, cells + (place - first), pitch, bytes);
            combine(value, earlier);
            tsi_operand_copy(cells + (place - first), pitch, value, 1, bytes);
        }
        ts_team_sync(team);
    }
    if (tsi_is_among_first(team, TSI_FEW_CELLS)) {
        tsi_fold_cells(value, bytes, combine, cells + team.lane, TSI_FEW_CELLS, used - team.lane,
                       width);
        tsi_operand_copy(cells + team.lane, pitch, value, 1, bytes);
    }
    ts_team_sync(team);
    return TSI_FEW_CELLS;
}

// Any lanes get the result from the `few` that are left. The scratch is free after a team barrier.
TS_FN void tsi_team_total(const ts_scratch *scratch, tsi_operand *value, uint32_t bytes,
                          ts_combine *combine, uint32_t few) {
    tsi_fold_cells(value, bytes, combine, scratch->cells, 1, few, TSI_FEW_CELLS);
}
