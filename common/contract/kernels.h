// The kernels that backends build. Kernel `name` runs the workload ts_work_name.
#pragma once

// clang-format off
// Each does one step of its work, and is launched once for every step.
#define TS_RELAUNCH_KERNELS(X) X(relaunch) X(graph_search_level) X(wavefront_diagonal)

#define TS_PORTABLE_KERNELS(X)                                                                     \
    X(unsynchronized) X(team_sync) X(team_share)                                                   \
    X(spin_mutex) X(ticket_mutex) X(ring_mutex) X(spin_semaphore)                                  \
    X(counter_tree) X(flag_tree) X(sense_tree) X(sense_flat) X(sense_all_lanes)                    \
    X(mutex) X(semaphore) X(critical) X(barrier) X(split_barrier) X(roll_join)                     \
    X(reduce_sum) X(reduce_float) X(reduce_integer) X(reduce_argmin) X(reduce_several)             \
    X(reduce_struct) X(stencil4) X(stencil8) X(stencil_barrier) X(stream) X(worklist)              \
    X(queue_lane) X(queue_team) X(queue_try_lane) X(queue_try_team) X(pool) X(pool_lanes)          \
    X(lock) X(lock_try) X(lock_pair) X(spin_pair)                                                  \
    X(doacross) X(doacross_lanes)                                                                  \
    X(exchange4) X(exchange8) X(exchange16) X(exchange24) X(exchange64)                            \
    X(update4) X(update8) X(update16) X(update24) X(compare8) X(compare16)                         \
    X(flags) X(reference_counter) X(seqlock) X(split_counter)                                      \
    X(tree_search) X(graph_search) X(solver)                                                       \
    X(handoff) X(litmus_message) X(litmus_store) TS_RELAUNCH_KERNELS(X)

// With team-scope ordering, which standard OpenMP cannot express.
#define TS_LOCAL_KERNELS(X)                                                                        \
    X(spin_mutex_local) X(ticket_mutex_local) X(ring_mutex_local) X(spin_semaphore_local)

// The peers that need HIP, which are in hip/backend. The first kind have a cooperative launch, and
// the second are replayed as a graph.
#define TS_GRID_KERNELS(X) X(grid_sync) X(grid_sum) X(grid_stencil) X(grid_solver) X(grid_worklist)
#define TS_GRAPH_KERNELS(X) X(replay) X(replay_stencil) X(replay_solver) X(replay_wavefront)
#define TS_HIP_KERNELS(X)                                                                          \
    TS_GRID_KERNELS(X) TS_GRAPH_KERNELS(X) X(kokkos_exchange24) X(kokkos_exchange64) X(broker_queue)
#define TS_CUDA_KERNELS(X) X(cuda_team_sync) X(cuda_team_share) X(bare_exchange16) X(bare_update16)
#define TS_LIBCU_KERNELS(X)                                                                        \
    X(libcu_mutex) X(libcu_barrier) X(libcu_semaphore_units) X(libcu_semaphore_switch) X(libcu_lock)

#define TS_KERNEL_ID(name) TS_KERNEL_##name,

typedef enum {
    TS_NO_KERNEL,
    TS_PORTABLE_KERNELS(TS_KERNEL_ID)
    TS_LOCAL_KERNELS(TS_KERNEL_ID)
    TS_HIP_KERNELS(TS_KERNEL_ID)
    TS_CUDA_KERNELS(TS_KERNEL_ID)
    TS_LIBCU_KERNELS(TS_KERNEL_ID)
    TS_KERNEL_COUNT
} ts_kernel;
// clang-format on
