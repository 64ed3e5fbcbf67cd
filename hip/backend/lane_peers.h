// The peers of the calls for single lanes, each written from its description, in its best form.
#pragma once

#if defined(__CUDACC__)
#include <cuda/semaphore>
#endif

// Kokkos's atomics (desul): 2^17 locks, chosen by the low bits of the address, and lanes that retry
// together. Kokkos has two full fences in the place of this acquire and release.
TS_FN void ts_exchange_as_kokkos(ts_team team, ts_lock_table *table, void *object,
                                 const void *value, void *old, size_t bytes) {
    ts_word *lock = &table->locks[(uintptr_t)object / 4 % (1 << 17)].word;
    bool waiting = true;
    do {
        if (waiting && ts_word_exchange(team, lock, 1, TS_WATCH) == 0) {
            ts_word_acquire(team, lock); // pairs with the last holder's store
            tsi_copy_from_global(old, object, bytes);
            tsi_copy_to_global(object, value, bytes);
            ts_word_store(team, lock, 0, TS_RELEASE);
            waiting = false;
        }
    } while (ts_lanes_any(waiting));
}

TS_SIZED_WORKLOAD(kokkos_exchange, 24, ts_exchange_tokens, ts_exchange_as_kokkos)
TS_SIZED_WORKLOAD(kokkos_exchange, 64, ts_exchange_tokens, ts_exchange_as_kokkos)

// The faster form of the Broker Queue (Kerbl et al., ICS 2018). A count of the items admits a call,
// which then draws a ticket and takes its turn at a slot, just as ours does.
TS_FN uint32_t ts_try_as_broker(ts_team team, ts_queue queue, ts_queue_call call, ts_item *item,
                                uint32_t count) {
    ts_word *items = (ts_word *)&queue.counters->bases;
    const bool push = call == TS_PUSH;
    const ts_word step = push ? 1 : UINT32_MAX;
    const auto admits = [=](ts_word seen) {
        return push ? (int32_t)seen < (int32_t)queue.capacity : (int32_t)seen > 0;
    };
    if (team.lane >= count) {
        return count;
    }
    for (ts_word seen = ts_word_load(team, items, TS_RELAXED);;) {
        if (!admits(seen)) {
            return 0;
        }
        if (admits(ts_word_fetch_add(team, items, step, TS_RELAXED))) {
            break;
        }
        seen = ts_word_fetch_add(team, items, 0 - step, TS_RELAXED) - step;
    }
    tsi_far_wide *tickets = &queue.counters->claims[!push];
    const tsi_wide ticket = tsi_queue_add(team, tickets, 1);
    tsi_queue_rewind(team, queue, tickets, ticket, 1);
    tsi_queue_transfer(team, queue, push ? TSI_PUSH : TSI_POP, (ts_word)ticket, item);
    return count;
}

TS_FN void ts_work_broker_queue(ts_team team, ts_job job) {
    ts_use_queue(team, job, ts_try_as_broker, TS_BY_UNSURE_LANES);
}

#if defined(__CUDACC__)
// A record's lock starts as 1, which is what this type's constructor would make it.
TS_FN void ts_pay_with_libcu(ts_team, ts_job job, ts_record *, ts_record *to, ts_word amount) {
    using semaphore = cuda::binary_semaphore<cuda::thread_scope_device>;
    static_assert(sizeof(semaphore) == sizeof to->lock, "a semaphore is its count");
    ((semaphore *)&to->lock)->acquire();
    ts_credit(job, to, amount);
    ((semaphore *)&to->lock)->release();
}

TS_PAYMENT_WORKLOAD(libcu_lock, ts_pay_with_libcu)

// The bare instructions on 16 bytes, which order nothing. The host offers them from sm_90 on.
TS_FN void ts_exchange_bare(ts_team team, ts_lock_table *, void *object, const void *value,
                            void *old, size_t bytes) {
    tsi_quad_to(old, bytes,
                tsi_sized_exchange(team, object, bytes, tsi_quad_from(value, bytes), TS_RELAXED));
}

TS_FN void ts_count_bare(ts_team team, ts_job, ts_word *object, ts_word *value, uint32_t words) {
    const tsi_updater updater = {ts_add_one, value, &words, sizeof(tsi_quad)};
    tsi_quad found = tsi_sized_load(team, object, updater.bytes, TS_RELAXED);
    tsi_quad expected;
    do {
        expected = found;
        found = tsi_sized_cas(team, object, updater.bytes, expected, tsi_apply(updater, expected),
                              TS_RELAXED);
    } while (!tsi_quads_equal(found, expected));
}

TS_SIZED_WORKLOAD(bare_exchange, 16, ts_exchange_tokens, ts_exchange_bare)
TS_SIZED_WORKLOAD(bare_update, 16, ts_update_counts, ts_count_bare)
#endif
