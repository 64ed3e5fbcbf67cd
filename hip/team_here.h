// Numbers the threads and blocks of a launch of any shape. A host thread is a team by itself.
#pragma once

#include "../common/library/api.h"

#if TSI_ON_GPU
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

#else
TS_FN ts_team ts_team_here(ts_scratch *scratch) {
    const ts_team team = {0, 1, 0, 1, TSI_SCOPE_DEVICE, scratch};
    return team;
}

TS_FN void ts_team_sync(ts_team team) {
    (void)team;
}
#endif
