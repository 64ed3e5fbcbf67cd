// user_loops.h as target regions, which are inspected and never launched.
#if defined(__AMDGCN__)
#define __HIP__ // NOLINT(bugprone-reserved-identifier): as amdclang's <math.h> leaves it
#endif

#include "../../omp/all.h"

#include "user_loops.h"

// clang-format off
#if defined(TS_OMPX)
#define DEFINE_REGION(name)                                                                        \
    void ts_kernel_user_##name(void *state, int32_t *data, int32_t rounds) {                       \
        _Pragma("omp target teams ompx_bare num_teams(8) thread_limit(64) is_device_ptr(state, data)") \
        {                                                                                          \
            TS_BARE_SCRATCH(scratch);                                                              \
            name(ts_team_here(scratch), state, data, rounds);                                      \
        }                                                                                          \
    }
#else
#define DEFINE_REGION(name)                                                                        \
    void ts_kernel_user_##name(void *state, int32_t *data, int32_t rounds) {                       \
        _Pragma("omp target teams is_device_ptr(state, data)")                                     \
        {                                                                                          \
            ts_scratch scratch;                                                                    \
            _Pragma("omp parallel")                                                                \
            name(ts_team_here(&scratch), state, data, rounds);                                     \
        }                                                                                          \
    }
#endif
// clang-format on

USER_LOOPS(DEFINE_REGION)
