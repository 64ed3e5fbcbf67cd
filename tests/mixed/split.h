// Included first in the `omp` backend, this makes its odd teams run the hip/ text, on the same
// state as the even ones.
#pragma once

#include "../../omp/all.h"

#include "../../common/workloads/all.h"
#include "kernels.h"

#define DEFINE_MIXED(name)                                                                         \
    TS_FN void mixed_ts_work_##name(ts_team team, ts_job job) {                                    \
        team.id % 2 == 0 ? ts_work_##name(team, job) : name##_in_hip(team, job);                   \
    }
TS_BUILT_KERNELS(DEFINE_MIXED)

#define ts_run_workload(team, job, workload) ts_run_workload(team, job, mixed_##workload)
