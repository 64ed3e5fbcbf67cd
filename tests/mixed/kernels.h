// The workloads of the mixed backend, as hip_teams.c compiles them.
#pragma once

#include "../../common/contract/job.h"

// clang-format off
#define TS_BUILT_KERNELS(X)                                                                        \
    X(mutex) X(semaphore) X(critical) X(barrier) X(queue_lane) X(queue_team) X(doacross)        \
    X(queue_try_lane) X(lock_pair) X(exchange24) X(update8) X(reduce_integer) X(stencil4) X(worklist)
// clang-format on

#define DECLARE_IN_HIP(name) void name##_in_hip(ts_team team, ts_job job);

#pragma omp begin declare target
TS_BUILT_KERNELS(DECLARE_IN_HIP)
#pragma omp end declare target
