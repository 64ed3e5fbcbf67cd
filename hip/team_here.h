// Numbers the threads and blocks of a launch of any shape.
#pragma once

#include "../common/library/api.h"

TS_FN ts_team ts_team_here(ts_scratch *scratch) {
    ts_team team;
    team.lane = threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
    team.size = blockDim.x * blockDim.y * blockDim.z;
    team.id = blockIdx.x + gridDim.x * (blockIdx.y + gridDim.y * blockIdx.z);
    team.count = gridDim.x * gridDim.y * gridDim.z;
    team.scope = TSI_SCOPE_DEVICE;
    team.scratch = scratch;
    return team;
}
