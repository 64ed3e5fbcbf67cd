// The vendors' own primitives under the same workloads, each in its best form: one lane of a team
// calls them, at device scope.
#pragma once

#if defined(__CUDACC__)
#include <cooperative_groups.h>
#include <cuda/barrier>
#include <cuda/semaphore>
#include <new>
#else
#include <hip/hip_cooperative_groups.h>
#endif

// The runtime keeps this barrier's state.
TS_FN void ts_grid_sync(void *) {
    cooperative_groups::this_grid().sync();
}

TS_BARRIER_WORKLOAD(grid_sync, void, ts_grid_sync(barrier))

TS_FN void ts_work_replay(ts_team team, ts_job job) {
    ts_work_relaunch(team, job);
}

#if defined(__CUDACC__)
// Each object has a line and an L2 slice to itself, as ours have.
template <typename T> union ts_apart {
    T object;
    ts_far_line room;
};

struct ts_libcu {
    ts_far_line built;
    ts_apart<cuda::binary_semaphore<cuda::thread_scope_device>> mutex, guard;
    ts_apart<cuda::counting_semaphore<cuda::thread_scope_device, INT32_MAX>> units;
    ts_apart<cuda::barrier<cuda::thread_scope_device>> barrier;
    uint32_t readers;
};
static_assert(sizeof(ts_libcu) <= sizeof(ts_barrier), "the catalogue's PEER_STATE is too small");

TS_FN void ts_libcu_build(ts_team team, ts_job job) {
    ts_libcu *peer = (ts_libcu *)job.state;
    if (ts_is_leader(team)) {
        if (team.id == 0 && job.launch == 0) {
            new (&peer->mutex.object) decltype(peer->mutex.object)(1);
            new (&peer->guard.object) decltype(peer->guard.object)(1);
            new (&peer->units.object) decltype(peer->units.object)(job.param);
            new (&peer->barrier.object) decltype(peer->barrier.object)(team.count);
            ts_word_store(team, &peer->built.word, 1, TS_RELEASE);
        }
        ts_wait_equal(team, &peer->built.word, 1, TS_BACKOFF); // pairs with the store above
    }
}

// A writer gathers every unit, behind a mutex so that two writers cannot split them.
TS_FN void ts_units_enter(ts_libcu *peer, uint32_t readers, bool writer) {
    if (!writer) {
        peer->units.object.acquire();
        return;
    }
    peer->mutex.object.acquire();
    for (uint32_t unit = 0; unit < readers; unit++) {
        peer->units.object.acquire();
    }
    peer->mutex.object.release();
}

// Courtois, Heymans and Parnas (1971): the first reader takes the writers' mutex, and the last
// returns it. Writers can starve.
TS_FN void ts_switch_enter(ts_libcu *peer, bool writer) {
    if (writer) {
        peer->mutex.object.acquire();
        return;
    }
    peer->units.object.acquire();
    peer->guard.object.acquire();
    if (peer->readers++ == 0) {
        peer->mutex.object.acquire();
    }
    peer->guard.object.release();
}

TS_FN void ts_switch_leave(ts_libcu *peer, bool writer) {
    if (writer) {
        peer->mutex.object.release();
        return;
    }
    peer->guard.object.acquire();
    if (--peer->readers == 0) {
        peer->mutex.object.release();
    }
    peer->guard.object.release();
    peer->units.object.release();
}

// clang-format off
#define TS_LIBCU_LOCK(name, has_readers, enter, leave)                                             \
    TS_LOCK_WORKLOAD(name##_built, ts_libcu, has_readers, TS_SCOPE_DEVICE,                         \
                     if (ts_is_leader(team)) { enter; } ts_team_sync(team),                        \
                     ts_team_sync(team); if (ts_is_leader(team)) { leave; })

TS_LIBCU_LOCK(libcu_mutex, false, lock->mutex.object.acquire(), lock->mutex.object.release())
TS_LIBCU_LOCK(libcu_semaphore_units, true,
    ts_units_enter(lock, job.param, seat.writer),
    lock->units.object.release(seat.writer ? job.param : 1))
TS_LIBCU_LOCK(libcu_semaphore_switch, true,
    ts_switch_enter(lock, seat.writer),
    ts_switch_leave(lock, seat.writer))
TS_BARRIER_WORKLOAD(libcu_barrier_built, ts_libcu,
    ts_team_sync(team);
    if (ts_is_leader(team)) { barrier->barrier.object.arrive_and_wait(); }
    ts_team_sync(team))
// clang-format on

#define TS_LIBCU_WORKLOAD(name)                                                                    \
    TS_FN void ts_work_##name(ts_team team, ts_job job) {                                          \
        ts_libcu_build(team, job);                                                                 \
        ts_work_##name##_built(team, job);                                                         \
    }
TS_LIBCU_KERNELS(TS_LIBCU_WORKLOAD)

#define TS_PEER_KERNELS(X) TS_HIP_KERNELS(X) TS_LIBCU_KERNELS(X)
#else
#define TS_PEER_KERNELS(X) TS_HIP_KERNELS(X)
#endif
