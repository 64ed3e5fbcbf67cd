// The workloads over the HIP primitives, on CPU threads.
#include "../all.h"
#include "cpu_threads.h"

#include "../../common/contract/backend.h"
#include "../../common/workloads/all.h"

#ifndef TS_BUILT_KERNELS
#define TS_BUILT_KERNELS(X) TS_PORTABLE_KERNELS(X) TS_LOCAL_KERNELS(X)
#endif

#define TS_DEFINE_KERNEL(name)                                                                     \
    static void kernel_##name(ts_team team, void *job) {                                           \
        ts_run_workload(team, *(const ts_job *)job, ts_work_##name);                               \
    }
TS_BUILT_KERNELS(TS_DEFINE_KERNEL)

static ts_cpu_kernel *function_of(ts_kernel kernel) {
#define TS_KERNEL_CASE(name)                                                                       \
    case TS_KERNEL_##name:                                                                         \
        return kernel_##name;
    switch (kernel) {
        TS_BUILT_KERNELS(TS_KERNEL_CASE)
    default:
        return NULL;
    }
}

static bool has(ts_kernel kernel) {
    return function_of(kernel) != NULL;
}

static bool launch(ts_kernel kernel, ts_job job, uint32_t count, uint64_t *ns,
                   ts_verdict *verdict) {
    const uint32_t teams = tsi_min(job.teams, TS_CPU_RESIDENT_TEAMS);
    const uint32_t lanes = tsi_min(job.threads, TS_CPU_LANES);
    const uint64_t start = ts_now_ns();
    for (; count != 0; count--, job.launch++) {
        if (!ts_cpu_run(function_of(kernel), teams, lanes, &job)) {
            return ts_reject(verdict, TS_REFUSED,
                             "the system cannot start %u threads; ask for fewer teams",
                             teams * lanes);
        }
    }
    *ns = ts_now_ns() - start;
    return true;
}

static const ts_launcher launcher = {has, launch, __VERSION__, TS_FLAGS, NULL};
const ts_launcher *const ts_cpu_launcher = &launcher;
