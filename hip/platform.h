// The platform layer for HIP: on AMD, on NVIDIA through nvcc, and on CPU threads.
#pragma once

#if defined(__HIP__)
#include <hip/hip_runtime.h>
#endif

#include "../common/isa/native.h"

#if TS_ON_GPU
// The context of the calling thread. `scratch` is __shared__. Grids and blocks may have any shape.
TS_FN ts_team ts_team_here(ts_scratch *scratch) {
    ts_team team;
    team.lane = threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
    team.size = blockDim.x * blockDim.y * blockDim.z;
    team.id = blockIdx.x + gridDim.x * (blockIdx.y + gridDim.y * blockIdx.z);
    team.count = gridDim.x * gridDim.y * gridDim.z;
    team.scope = TS_SCOPE_DEVICE;
    team.scratch = scratch;
    return team;
}
#else
#include "cpu_threads.h"
#endif
