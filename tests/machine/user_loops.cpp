// user_loops.h as HIP kernels, which are inspected and never launched.
#include "../../hip/backend/runtime.h"

#include "../../hip/all.h"

#include "user_loops.h"

#define DEFINE_KERNEL(name)                                                                        \
    extern "C" __global__ void ts_kernel_user_##name(void *state, int32_t *data, int32_t rounds) { \
        __shared__ ts_scratch scratch;                                                             \
        name(ts_team_here(&scratch), state, data, rounds);                                         \
    }
USER_LOOPS(DEFINE_KERNEL)
