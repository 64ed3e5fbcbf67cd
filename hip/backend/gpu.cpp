// The workloads as HIP kernels.
#include "runtime.h"

#include <stdlib.h>

#include "../all.h"

#include "../../common/workloads/all.h"
#include "grid_peers.h"
#include "lane_peers.h"
#include "peers.h"

#ifndef TS_BUILT_KERNELS
#define TS_BUILT_KERNELS(X) TS_PORTABLE_KERNELS(X) TS_LOCAL_KERNELS(X) TS_PEER_KERNELS(X)
#endif

// Teams may have 1,024 threads. Where a CU has slots for twice that, the kernels that are compared
// under the most contention get few enough registers to fill them all.
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ % 100 == 0 && __CUDA_ARCH__ <= 1000
static constexpr __host__ __device__ bool fills_a_cu(ts_kernel kernel) {
    return kernel == TS_KERNEL_mutex || kernel == TS_KERNEL_barrier ||
           kernel == TS_KERNEL_relaunch || kernel == TS_KERNEL_replay ||
           kernel == TS_KERNEL_grid_sync || kernel == TS_KERNEL_libcu_mutex ||
           kernel == TS_KERNEL_libcu_barrier;
}
#define TS_LAUNCH_BOUNDS(name) __launch_bounds__(1024, fills_a_cu(TS_KERNEL_##name) ? 2 : 1)
#else
#define TS_LAUNCH_BOUNDS(name) __launch_bounds__(1024)
#endif

#define TS_DEFINE_KERNEL(name)                                                                     \
    extern "C" __global__ void TS_LAUNCH_BOUNDS(name) ts_kernel_##name(ts_job job) {               \
        __shared__ ts_scratch scratch;                                                             \
        const ts_team team = {threadIdx.x, blockDim.x,       blockIdx.x,                           \
                              gridDim.x,   TSI_SCOPE_DEVICE, &scratch};                            \
        ts_run_workload(team, job, ts_work_##name);                                                \
    }
TS_BUILT_KERNELS(TS_DEFINE_KERNEL)

#if !defined(__HIP_DEVICE_COMPILE__)
static const void *address_of(ts_kernel kernel) {
#define TS_KERNEL_CASE(name)                                                                       \
    case TS_KERNEL_##name:                                                                         \
        return (const void *)ts_kernel_##name;
    switch (kernel) {
        TS_BUILT_KERNELS(TS_KERNEL_CASE)
    default:
        return NULL;
    }
}

#define TS_IS_KERNEL(name) || kernel == TS_KERNEL_##name

static bool is_cooperative(ts_kernel kernel) {
    return false TS_GRID_KERNELS(TS_IS_KERNEL);
}

static bool is_replayed(ts_kernel kernel) {
    return false TS_GRAPH_KERNELS(TS_IS_KERNEL);
}

// On gfx90a only these CUs are reliable in a cooperative launch, although HIP accepts more. Under
// HSA_COOP_CU_COUNT=1, HIP has already left the others out of its count.
static int cooperative_cus(const ts_hip_properties *properties) {
    const int cus = properties->multiProcessorCount;
#if !defined(__CUDACC__)
    const char *is_reduced = getenv("HSA_COOP_CU_COUNT");
    if (strncmp(properties->gcnArchName, "gfx90a", strlen("gfx90a")) == 0 && cus >= 16 &&
        (is_reduced == NULL || strcmp(is_reduced, "1") != 0)) {
        return cus / 8 * 8 - 8;
    }
#endif
    return cus;
}

// A cooperative launch is held to the runtime's own estimate of what stays resident, which can be
// less than a roll call finds. Some AMD GPUs have no such launch.
static uint32_t most_teams(ts_kernel kernel, uint32_t threads) {
    if (!is_cooperative(kernel)) {
        return UINT32_MAX;
    }
    int index = 0;
    int per_cu = 0;
    ts_hip_properties properties;
    ts_verdict ignored = {TS_PASSED, ""};
    const bool known = TS_HIP_CALL(&ignored, GetDevice, &index) &&
                       TS_HIP_CALL(&ignored, GetDeviceProperties, &properties, index) &&
                       TS_HIP_CALL(&ignored, OccupancyMaxActiveBlocksPerMultiprocessor, &per_cu,
                                   address_of(kernel), (int)threads, 0);
    return known && properties.cooperativeLaunch ? (uint32_t)(per_cu * cooperative_cus(&properties))
                                                 : 0;
}

// nvcc compiles these for every architecture, but only sm_90 and later have their instructions.
static bool lacks_instructions(ts_kernel kernel) {
#if defined(__CUDACC__)
    cudaFuncAttributes attributes;
    return (kernel == TS_KERNEL_bare_exchange16 || kernel == TS_KERNEL_bare_update16) &&
           (cudaFuncGetAttributes(&attributes, address_of(kernel)) != cudaSuccess ||
            attributes.ptxVersion < 90);
#else
    (void)kernel;
    return false;
#endif
}

static bool has(ts_kernel kernel) {
    return address_of(kernel) != NULL && most_teams(kernel, 1) != 0 && !lacks_instructions(kernel);
}

static bool enqueue(ts_kernel kernel, ts_job job, uint32_t count, bool cooperates,
                    TS_HIP(Stream_t) stream, ts_verdict *verdict) {
    const void *address = address_of(kernel);
    const dim3 teams(job.teams);
    const dim3 threads(job.threads);
    void *arguments[] = {&job};
    bool good = true;
    for (; good && count != 0; count--, job.launch++) {
        good = cooperates ? TS_HIP_CALL(verdict, LaunchCooperativeKernel, address, teams, threads,
                                        arguments, 0, stream)
                          : TS_HIP_CALL(verdict, LaunchKernel, address, teams, threads, arguments,
                                        0, stream);
    }
    return good;
}

// Records the launches as a graph, and times only its replay.
static bool replay(ts_kernel kernel, ts_job job, uint32_t count, uint64_t *ns,
                   ts_verdict *verdict) {
    TS_HIP(Stream_t) stream = NULL;
    TS_HIP(Graph_t) graph = NULL;
    TS_HIP(GraphExec_t) executable = NULL;
    bool good = TS_HIP_CALL(verdict, StreamCreate, &stream) &&
                TS_HIP_CALL(verdict, StreamBeginCapture, stream, TS_HIP(StreamCaptureModeGlobal)) &&
                enqueue(kernel, job, count, false, stream, verdict) &&
                TS_HIP_CALL(verdict, StreamEndCapture, stream, &graph) &&
                TS_HIP_CALL(verdict, GraphInstantiateWithFlags, &executable, graph, 0);
#if defined(__CUDACC__)
    good = good && TS_HIP_CALL(verdict, GraphUpload, executable, stream) &&
           TS_HIP_CALL(verdict, StreamSynchronize, stream);
#endif
    const uint64_t start = ts_now_ns();
    good = good && TS_HIP_CALL(verdict, GraphLaunch, executable, stream) &&
           TS_HIP_CALL(verdict, StreamSynchronize, stream);
    *ns = ts_now_ns() - start;
    return good && TS_HIP_CALL(verdict, GraphExecDestroy, executable) &&
           TS_HIP_CALL(verdict, GraphDestroy, graph) && TS_HIP_CALL(verdict, StreamDestroy, stream);
}

// ROCm 6.2 recurses once for each launch of a graph, so a long one would overflow its stack.
static bool replay_in_graphs(ts_kernel kernel, ts_job job, uint32_t count, uint64_t *ns,
                             ts_verdict *verdict) {
    enum { MOST_LAUNCHES = 10000 };
    bool good = true;
    for (*ns = 0; good && count != 0; job.launch += MOST_LAUNCHES) {
        const uint32_t launches = tsi_min(count, MOST_LAUNCHES);
        uint64_t graph_ns = 0;
        good = replay(kernel, job, launches, &graph_ns, verdict);
        *ns += graph_ns;
        count -= launches;
    }
    return good;
}

static bool launch(ts_kernel kernel, ts_job job, uint32_t count, uint64_t *ns,
                   ts_verdict *verdict) {
    if (is_replayed(kernel)) {
        return replay_in_graphs(kernel, job, count, ns, verdict);
    }
    // An empty launch is cooperative too, since its cost is taken off the sample's. Only a roll
    // call of too many teams is plain, so that it can count those that fit.
    const bool cooperates = is_cooperative(kernel) && job.teams <= most_teams(kernel, job.threads);
    const uint64_t start = ts_now_ns();
    const bool good = enqueue(kernel, job, count, cooperates, NULL, verdict) &&
                      TS_HIP_CALL(verdict, StreamSynchronize, NULL);
    *ns = ts_now_ns() - start;
    return good;
}

static const ts_launcher launcher = {has, launch, TS_COMPILER, TS_FLAGS, most_teams};
const ts_launcher *const ts_gpu_launcher = &launcher;
#endif
