// Numbers the threads and blocks of a launch of any shape. A host thread is a team by itself.
#pragma once

#include "../common/library/checks/arguments.h"

#if TSI_ON_GPU
TS_FN ts_team ts_team_here(ts_scratch *scratch) {
    return tsi_team_of(threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z),
                       blockDim.x * blockDim.y * blockDim.z,
                       blockIdx.x + gridDim.x * (blockIdx.y + gridDim.y * blockIdx.z),
                       gridDim.x * gridDim.y * gridDim.z, scratch);
}

#else
TS_FN ts_team ts_team_here(ts_scratch *scratch) {
    return tsi_team_of(0, 1, 0, 1, scratch);
}

TS_FN void ts_team_sync(ts_team team) {
    (void)team;
}
#endif
