// The workloads as OpenMP target regions: standard ones, or with TS_OMPX bare kernels.
#include <omp.h>

#include "../all.h"

#include "../../common/contract/backend.h"
#include "../../common/workloads/all.h"

#define TS_PRAGMA(...) _Pragma(#__VA_ARGS__)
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

// Functions, because a region that named `edges` would take it as an argument on the host side
// only.
#if TSI_ON_GPU
TS_FN void release_edge(int edge) {
    (void)edge;
}

TS_FN void acquire_edge(int edge) {
    (void)edge;
}
#else
static ts_word edges[2];

TS_FN void release_edge(int edge) {
    __atomic_fetch_add(&edges[edge], 1, __ATOMIC_RELEASE);
}

TS_FN void acquire_edge(int edge) {
    __atomic_load_n(&edges[edge], __ATOMIC_ACQUIRE);
}
#endif

#if defined(TS_OMPX)
// The amdclang of ROCm 6 launches a bare kernel with one wave more than it was asked for. A team's
// barrier does not wait for lanes that have ended.
TS_FN void run_bare(ts_team team, ts_job job, ts_workload *workload) {
#if defined(TSI_AMD)
    team.size = tsi_min(team.size, job.threads);
    if (team.lane >= team.size) {
        return;
    }
#endif
    ts_run_workload(team, job, workload);
}
#endif

// clang-format off
#if defined(TS_OMPX)
#define TS_OFFERED_KERNELS(X) TS_PORTABLE_KERNELS(X) TS_LOCAL_KERNELS(X)
#define TS_REGION(function, name, clauses)                                                         \
    static void function(const ts_job *job, int team_count, int lanes, bool on_gpu) {              \
        (void)on_gpu;                                                                              \
        TS_UNPACK_JOB                                                                              \
        TS_EXPANDED_PRAGMA(omp target teams ompx_bare num_teams(team_count) thread_limit(lanes)    \
                           TS_PASS_JOB clauses)                                                    \
        {                                                                                          \
            TS_BARE_SCRATCH(scratch);                                                              \
            run_bare(ts_team_here(scratch), TS_PACKED_JOB, ts_work_##name);                        \
        }                                                                                          \
    }
#else
#define TS_OFFERED_KERNELS(X) TS_PORTABLE_KERNELS(X)
#define TS_REGION(function, name, clauses)                                                         \
    static void function(const ts_job *job, int team_count, int lanes, bool on_gpu) {              \
        TS_UNPACK_JOB                                                                              \
        TS_EXPANDED_PRAGMA(omp target teams if(target: on_gpu) num_teams(team_count)               \
                           thread_limit(lanes) TS_PASS_JOB clauses)                                \
        {                                                                                          \
            ts_scratch scratch;                                                                    \
            TS_EXPANDED_PRAGMA(omp parallel TS_JOB_POINTERS(TS_BY_VALUE)                           \
                               TS_JOB_NUMBERS(TS_BY_VALUE))                                        \
            {                                                                                      \
                acquire_edge(REGION_START);                                                        \
                ts_run_workload(ts_team_here(&scratch), TS_PACKED_JOB, ts_work_##name);            \
                release_edge(REGION_END);                                                          \
            }                                                                                      \
        }                                                                                          \
    }
#endif
// clang-format on

typedef void region(const ts_job *job, int team_count, int lanes, bool on_gpu);

// The best form of a launch for each step: the host does not wait for one before it asks for the
// next.
#if defined(TS_WITH_GPU) && !defined(TS_BUILT_KERNELS)
static char chain;
#define TS_DEFINE_CHAINED(name)                                                                    \
    TS_REGION(chained_ts_kernel_##name, name, nowait depend(inout : chain))
#define TS_CHAINED_ENTRY(name) [TS_KERNEL_##name] = chained_ts_kernel_##name,
TS_RELAUNCH_KERNELS(TS_DEFINE_CHAINED)
static region *const chained[TS_KERNEL_COUNT] = {TS_RELAUNCH_KERNELS(TS_CHAINED_ENTRY)};
#else
static region *const chained[TS_KERNEL_COUNT] = {NULL};
#endif

#ifndef TS_BUILT_KERNELS
#define TS_BUILT_KERNELS TS_OFFERED_KERNELS
#endif

#define TS_DEFINE_REGION(name) TS_REGION(ts_kernel_##name, name, )
#define TS_REGION_ENTRY(name) [TS_KERNEL_##name] = ts_kernel_##name,
TS_BUILT_KERNELS(TS_DEFINE_REGION)
static region *const regions[TS_KERNEL_COUNT] = {TS_BUILT_KERNELS(TS_REGION_ENTRY)};

static bool has(ts_kernel kernel) {
    return regions[kernel] != NULL;
}

typedef enum { CPU, GPU } processor;

// A region that fails falls back to the host or aborts. The teams' records show the first, and the
// runner the second.
static uint64_t time_regions(ts_kernel kernel, ts_job job, uint32_t count, processor where) {
    const bool on_gpu = where == GPU;
    const uint32_t teams = on_gpu ? job.teams : tsi_min(job.teams, TS_CPU_RESIDENT_TEAMS);
    const uint32_t lanes = on_gpu ? job.threads : tsi_min(job.threads, TS_CPU_LANES);
    const bool is_chained = on_gpu && chained[kernel] != NULL;
    const uint64_t start = ts_now_ns();
    for (; count != 0; count--, job.launch++) {
        release_edge(REGION_START);
        (is_chained ? chained : regions)[kernel](&job, (int)teams, (int)lanes, on_gpu);
        acquire_edge(REGION_END);
    }
    if (is_chained) {
#pragma omp taskwait
    }
    return ts_now_ns() - start;
}

#if defined(TS_WITH_GPU)
static bool launch_on_gpu(ts_kernel kernel, ts_job job, uint32_t count, uint64_t *ns,
                          ts_verdict *verdict) {
    (void)verdict;
    *ns = time_regions(kernel, job, count, GPU);
    return true;
}

static const ts_launcher gpu_launcher = {has, launch_on_gpu, __VERSION__, TS_FLAGS, NULL};
const ts_launcher *const ts_gpu_launcher = &gpu_launcher;
#endif

#if defined(TS_OMPX)
const ts_launcher *const ts_cpu_launcher = NULL;
#else
// The host runtime allows one thread a core unless it is told otherwise. setenv would come too late
// where the offload runtime has already started it.
__attribute__((constructor)) static void allow_host_teams(void) {
    kmp_set_defaults("KMP_TEAMS_THREAD_LIMIT=1024|OMP_NUM_THREADS=2|KMP_BLOCKTIME=0");
}

static bool launch_on_cpu(ts_kernel kernel, ts_job job, uint32_t count, uint64_t *ns,
                          ts_verdict *verdict) {
    (void)verdict;
    *ns = time_regions(kernel, job, count, CPU);
    return true;
}

static const ts_launcher cpu_launcher = {has, launch_on_cpu, __VERSION__, TS_FLAGS, NULL};
const ts_launcher *const ts_cpu_launcher = &cpu_launcher;
#endif
