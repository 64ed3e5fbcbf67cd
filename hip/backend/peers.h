// The vendors' own primitives under the same workloads, each in its best form: one lane of a team
// calls them, at device scope.
#pragma once

#if defined(__CUDACC__)
#include <cuda/barrier>
#include <cuda/semaphore>
#include <new>

TS_FN uint32_t ts_sync_threads(ts_team, uint32_t value) {
    __syncthreads();
    return value;
}

TS_FN uint32_t ts_share_with_threads(ts_team, uint32_t value) {
    __shared__ uint32_t word;
    if (threadIdx.x == 0) {
        word = value;
    }
    __syncthreads();
    value = word;
    __syncthreads();
    return value;
}

TS_FN void ts_work_cuda_team_sync(ts_team team, ts_job job) {
    ts_run_team_rounds(team, job, ts_sync_threads);
}

TS_FN void ts_work_cuda_team_share(ts_team team, ts_job job) {
    ts_run_team_rounds(team, job, ts_share_with_threads);
}

// Each object has a line and an L2 slice to itself, as ours have.
template <typename T> union ts_apart {
    T object;
    tsi_far_line padding;
};

struct ts_libcu {
    tsi_far_line built;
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
        tsi_wait_equal(team, &peer->built.word, 1, TS_BACKOFF); // pairs with the store above
    }
}

TS_FN void ts_mutex_enter(ts_libcu *peer, uint32_t, bool) {
    peer->mutex.object.acquire();
}

TS_FN void ts_mutex_leave(ts_libcu *peer, uint32_t, bool) {
    peer->mutex.object.release();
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

TS_FN void ts_units_leave(ts_libcu *peer, uint32_t readers, bool writer) {
    peer->units.object.release(writer ? readers : 1);
}

// Courtois, Heymans and Parnas (1971): the first reader takes the writers' mutex, and the last
// returns it. Writers can starve.
TS_FN void ts_switch_enter(ts_libcu *peer, uint32_t, bool writer) {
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

TS_FN void ts_switch_leave(ts_libcu *peer, uint32_t, bool writer) {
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

typedef void ts_libcu_call(ts_libcu *peer, uint32_t readers, bool writer);

template <ts_libcu_call enter>
TS_FN ts_word ts_enter_libcu(ts_team team, ts_job job, ts_role role) {
    if (ts_is_leader(team)) {
        enter((ts_libcu *)job.state + role.lock, job.param, role.writer);
    }
    ts_team_sync(team);
    return 0;
}

template <ts_libcu_call leave>
TS_FN void ts_leave_libcu(ts_team team, ts_job job, ts_role role, ts_word) {
    ts_team_sync(team);
    if (ts_is_leader(team)) {
        leave((ts_libcu *)job.state + role.lock, job.param, role.writer);
    }
}

template <ts_libcu_call enter, ts_libcu_call leave>
TS_FN void ts_run_libcu_lock(ts_team team, ts_job job, ts_lock_users users) {
    ts_libcu_build(team, job);
    ts_run_lock(team, job, users, TSI_SCOPE_DEVICE, ts_enter_libcu<enter>, ts_leave_libcu<leave>);
}

TS_FN void ts_work_libcu_mutex(ts_team team, ts_job job) {
    ts_run_libcu_lock<ts_mutex_enter, ts_mutex_leave>(team, job, TS_WRITERS_ONLY);
}

TS_FN void ts_work_libcu_semaphore_units(ts_team team, ts_job job) {
    ts_run_libcu_lock<ts_units_enter, ts_units_leave>(team, job, TS_READERS_AND_WRITERS);
}

TS_FN void ts_work_libcu_semaphore_switch(ts_team team, ts_job job) {
    ts_run_libcu_lock<ts_switch_enter, ts_switch_leave>(team, job, TS_READERS_AND_WRITERS);
}

TS_FN void ts_sync_libcu(ts_team team, ts_job job, ts_group) {
    ts_team_sync(team);
    if (ts_is_leader(team)) {
        ((ts_libcu *)job.state)->barrier.object.arrive_and_wait();
    }
    ts_team_sync(team);
}

TS_FN void ts_work_libcu_barrier(ts_team team, ts_job job) {
    ts_libcu_build(team, job);
    ts_run_barrier(team, job, ts_sync_libcu, NULL);
}

#define TS_PEER_KERNELS(X) TS_HIP_KERNELS(X) TS_CUDA_KERNELS(X) TS_LIBCU_KERNELS(X)
#else
#define TS_PEER_KERNELS(X) TS_HIP_KERNELS(X)
#endif
