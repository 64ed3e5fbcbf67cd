// The workloads over the hip/ text, for teams of a standard OpenMP region.
#include "../../hip/all.h"

#include "../../common/workloads/all.h"
#include "kernels.h"

#if TSI_ON_GPU
#define is_idle() false
#else
#include <stdlib.h>

// A mutant, which shows that these teams really come here.
#define is_idle() (getenv("MUTANT") != NULL)

TS_FN void ts_team_sync(ts_team team) {
    (void)team;
#pragma omp barrier
}
#endif

#define DEFINE_IN_HIP(name)                                                                        \
    void name##_in_hip(ts_team team, ts_job job) {                                                 \
        if (is_idle()) {                                                                           \
            return;                                                                                \
        }                                                                                          \
        ts_work_##name(team, job);                                                                 \
    }

#pragma omp begin declare target
TS_BUILT_KERNELS(DEFINE_IN_HIP)
#pragma omp end declare target
