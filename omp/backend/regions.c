// The workloads as OpenMP target regions: standard ones, or with TS_OMPX bare kernels.
#include <omp.h>
#include <stdlib.h>

#include "../all.h"

#include "../../common/backend.h"
#include "../../common/workloads/all.h"

#define TS_EXPANDED_PRAGMA(...) TS_PRAGMA(__VA_ARGS__)

// The job travels as scalars, which become kernel arguments.
#define TS_UNPACK_FIELD(type, name) type name = job->name;
#define TS_NAME_FIELD(type, name) name,
#define TS_DEVICE_POINTER(type, name) is_device_ptr(name)
#define TS_BY_VALUE(type, name) firstprivate(name)
#define TS_UNPACK_JOB TS_JOB_POINTERS(TS_UNPACK_FIELD) TS_JOB_NUMBERS(TS_UNPACK_FIELD)
#define TS_PASS_JOB TS_JOB_POINTERS(TS_DEVICE_POINTER) TS_JOB_NUMBERS(TS_BY_VALUE)
#define TS_PACKED_JOB ((ts_job){TS_JOB_POINTERS(TS_NAME_FIELD) TS_JOB_NUMBERS(TS_NAME_FIELD)})

// A region's start and end order memory, but Archer does not tell ThreadSanitizer so for a league
// of teams. This says it again on the CPU, through two words, so that teams get no order among
// them.
enum { REGION_START, REGION_END };

TS_FN void pass_edge(int edge, bool releases) {
#if TS_ON_GPU
    (void)edge, (void)releases;
#else
    static ts_word edges[2];
    releases ? __atomic_fetch_add(&edges[edge], 1, __ATOMIC_RELEASE)
             : __atomic_load_n(&edges[edge], __ATOMIC_ACQUIRE);
#endif
}

// clang-format off
#if defined(TS_OMPX)
#define TS_OFFERED_KERNELS(X) TS_PORTABLE_KERNELS(X) TS_LOCAL_KERNELS(X)
#define TS_DEFINE_REGION(name)                                                                     \
    static void ts_kernel_##name(const ts_job *job, int team_count, int lanes, bool on_gpu) {      \
        (void)on_gpu;                                                                              \
        TS_UNPACK_JOB                                                                              \
        TS_EXPANDED_PRAGMA(omp target teams ompx_bare num_teams(team_count) thread_limit(lanes)    \
                           TS_PASS_JOB)                                                            \
        {                                                                                          \
            TS_BARE_SCRATCH(scratch);                                                              \
            ts_run_workload(ts_team_here(scratch), TS_PACKED_JOB, ts_work_##name);                 \
        }                                                                                          \
    }
#else
#define TS_OFFERED_KERNELS(X) TS_PORTABLE_KERNELS(X)
#define TS_DEFINE_REGION(name)                                                                     \
    static void ts_kernel_##name(const ts_job *job, int team_count, int lanes, bool on_gpu) {      \
        TS_UNPACK_JOB                                                                              \
        TS_EXPANDED_PRAGMA(omp target teams if(target: on_gpu) num_teams(team_count)               \
                           thread_limit(lanes) TS_PASS_JOB)                                        \
        {                                                                                          \
            ts_scratch scratch;                                                                    \
            TS_EXPANDED_PRAGMA(omp parallel TS_JOB_POINTERS(TS_BY_VALUE)                           \
                               TS_JOB_NUMBERS(TS_BY_VALUE))                                        \
            {                                                                                      \
                pass_edge(REGION_START, false);                                                    \
                ts_run_workload(ts_team_here(&scratch), TS_PACKED_JOB, ts_work_##name);            \
                pass_edge(REGION_END, true);                                                       \
            }                                                                                      \
        }                                                                                          \
    }
#endif
// clang-format on

#ifndef TS_BUILT_KERNELS
#define TS_BUILT_KERNELS TS_OFFERED_KERNELS
#endif

TS_BUILT_KERNELS(TS_DEFINE_REGION)

typedef void region(const ts_job *job, int team_count, int lanes, bool on_gpu);

#define TS_REGION_ENTRY(name) [TS_KERNEL_##name] = ts_kernel_##name,
static region *const regions[TS_KERNEL_COUNT] = {TS_BUILT_KERNELS(TS_REGION_ENTRY)};

static bool has(ts_kernel kernel) {
    return regions[kernel] != NULL;
}

// A region that fails falls back to the host or aborts. The receipts show the first, and the
// runner the second.
static uint64_t time_regions(ts_kernel kernel, ts_job job, uint32_t count, bool on_gpu) {
    const uint32_t teams = on_gpu ? job.teams : ts_min(job.teams, TS_CPU_RESIDENT_TEAMS);
    const uint32_t lanes = on_gpu ? job.threads : ts_min(job.threads, TS_CPU_LANES);
    const uint64_t start = ts_now_ns();
    for (; count != 0; count--, job.launch++) {
        pass_edge(REGION_START, true);
        regions[kernel](&job, (int)teams, (int)lanes, on_gpu);
        pass_edge(REGION_END, false);
    }
    return ts_now_ns() - start;
}

#if defined(TS_WITH_GPU)
static bool launch_on_gpu(ts_kernel kernel, ts_job job, uint32_t count, uint64_t *ns,
                          ts_verdict *verdict) {
    (void)verdict;
    *ns = time_regions(kernel, job, count, true);
    return true;
}

static const ts_launcher gpu_launcher = {has, launch_on_gpu, __VERSION__, TS_FLAGS};
const ts_launcher *const ts_gpu_launcher = &gpu_launcher;
#endif

#if defined(TS_OMPX)
const ts_launcher *const ts_cpu_launcher = NULL;
#else
// The host runtime allows one thread a core unless it is told otherwise before it starts.
__attribute__((constructor)) static void allow_host_teams(void) {
    setenv("KMP_TEAMS_THREAD_LIMIT", "1024", 1);
    setenv("OMP_NUM_THREADS", "2", 1);
    setenv("KMP_BLOCKTIME", "0", 0);
}

static bool launch_on_cpu(ts_kernel kernel, ts_job job, uint32_t count, uint64_t *ns,
                          ts_verdict *verdict) {
    (void)verdict;
    *ns = time_regions(kernel, job, count, false);
    return true;
}

static const ts_launcher cpu_launcher = {has, launch_on_cpu, __VERSION__, TS_FLAGS};
const ts_launcher *const ts_cpu_launcher = &cpu_launcher;
#endif
