// A team's share of a reduction. OpenMP has no shuffle, so every lane's value goes through the
// scratch. common/library/forms/reduce.h has the rest.
#pragma once

#include "barrier.h"
#include "relaxed.h"

#include "../common/library/forms/reduce.h"

TS_FN uint32_t tsi_team_reduce(ts_team team, tsi_operand *value, uint32_t bytes,
                               ts_combine *combine, uint32_t lanes) {
    return tsi_reduce_in_scratch(team, value, bytes, combine, team.lane, lanes);
}
