// HeteroSync's uses of relaxed atomics, after Sinclair, Alsop and Adve (ISCA 2017).
#pragma once

#include "block.h"

// Flags need no ordering when a barrier follows. The last team works and then raises `stop`; the
// others mark `dirty` now and then until they have seen that.
TS_FN void ts_work_flags(ts_team team, ts_job job) {
    ts_flags_state *state = (ts_flags_state *)job.state;
    ts_flags_tally tally = {0, 0};
    const bool is_last = team.id == team.count - 1;
    if (is_last) {
        ts_team worker = team;
        worker.id = 0;
        ts_work_unsynchronized(worker, job);
        ts_word_store(team, &state->stop.word, 1, TS_RELAXED);
    } else if (ts_is_leader(team)) {
        uint32_t delay = TS_BACKOFF;
        for (; ts_word_load(team, &state->stop.word, TS_RELAXED) == 0 || tally.rounds < job.iters;
             tally.rounds++) {
            if ((team.id + tally.rounds) % 3 == 0) {
                ts_word_add(team, &state->dirty.word, 1, TS_RELAXED);
                tally.bumps++;
            } else {
                delay = tsi_back_off(delay);
            }
        }
    }
    ts_barrier_sync(team, &state->barrier);
    if (ts_is_leader(team)) {
        tally.bumps = is_last ? ts_word_load(team, &state->dirty.word, TS_RELAXED) : tally.bumps;
        ((ts_flags_tally *)job.extra)[team.id] = tally;
    }
}

// Taking a reference can be relaxed, dropping one must release, and only the last drop acquires.
// Each sharer starts with one reference, so a count of n is stored as n minus the sharers.
TS_FN void ts_work_reference_counter(ts_team team, ts_job job) {
    const uint32_t first_sharer = team.id / TS_SHARERS * TS_SHARERS;
    const uint32_t sharers = tsi_min(TS_SHARERS, team.count - first_sharer);
    TS_FOR_LANES (lane, team, job) {
        ts_word *count = job.data + (size_t)(team.id / TS_SHARERS) * job.threads + lane;
        ts_word *uses = (ts_word *)job.extra + (size_t)first_sharer * job.threads + lane;
        for (uint32_t round = 0; round <= job.iters; round++) {
            ts_jitter(team, job, round);
            if (round < job.iters) {
                ts_word_add(team, count, 1, TS_RELAXED);
                uses[(size_t)(team.id - first_sharer) * job.threads]++;
            }
            // Pairs with the acquire of the last drop.
            if (ts_word_fetch_add(team, count, 0U - 1, TS_RELEASE_WATCH) == 1 - sharers) {
                ts_word_acquire(team, count);
                // Reclaims the object: the first sharer's word takes the uses of all.
                for (size_t sharer = 1; sharer < sharers; sharer++) {
                    uses[0] += uses[sharer * job.threads];
                }
            }
        }
    }
}

// Every cell under a lock holds the number of writes so far, which the sequence also tells.
TS_FN void ts_work_seqlock(ts_team team, ts_job job) {
    const bool writer = team.id % TS_SEQLOCK_WRITER_SPACING == 0;
    const uint32_t index = (writer ? team.id / TS_SEQLOCK_WRITER_SPACING : team.id) % job.items;
    const uint32_t cell_count = job.threads * (job.ldst + 1);
    ts_seqlock *lock = (ts_seqlock *)job.state + index;
    ts_word *cells = job.data + (size_t)index * cell_count;
    for (uint32_t round = 0; round < job.iters;) {
        ts_jitter(team, job, round);
        if (writer) {
            ts_seqlock_write_begin(team, lock);
            const ts_word writes = ts_word_load(team, &cells[team.lane], TS_RELAXED);
            ts_pause(job.flags & TS_WITNESS ? 1000 : 0);
            for (uint32_t n = team.lane; n < cell_count; n += team.size) {
                ts_word_store(team, &cells[n], writes + 1, TS_RELAXED);
            }
            ts_seqlock_write_end(team, lock);
            round++;
            continue;
        }
        const ts_word begun = ts_seqlock_read_begin(team, lock);
        ts_pause(job.flags & TS_WITNESS ? 1000 : 0);
        ts_word difference = 0;
#pragma unroll 1
        for (uint32_t n = team.lane; n < cell_count; n += TS_CELL_BATCH * team.size) {
            ts_word batch[TS_CELL_BATCH];
            for (uint32_t k = 0; k < TS_CELL_BATCH; k++) {
                const uint32_t cell = n + k * team.size;
                batch[k] = ts_word_load(team, &cells[cell < cell_count ? cell : n], TS_RELAXED);
            }
            for (uint32_t k = 0; k < TS_CELL_BATCH; k++) {
                difference |= (job.age + 2 * batch[k]) ^ begun;
            }
        }
        if (ts_seqlock_read_is_valid(team, lock, begun)) {
            ts_require(team, job, difference == 0, TS_FAULT_TORN);
            round++;
        }
    }
}

// Each lane counts in a word of its own and sums some teams' words with no ordering. The total is
// approximate, but it never falls, includes the lane's own part, and stays below the final one.
TS_FN void ts_work_split_counter(ts_team team, ts_job job) {
    TS_FOR_LANES (lane, team, job) {
        ts_word last_total = 0;
        for (uint32_t round = 0; round < job.iters; round++) {
            ts_word_add(team, &job.data[(size_t)team.id * job.threads + lane], 1, TS_RELAXED);
            ts_word total = 0;
#pragma unroll 8
            for (uint32_t part = 0, owner = team.id; part < TS_COUNTERS_READ;
                 part++, owner = ts_following(owner, team.count)) {
                total +=
                    ts_word_load(team, &job.data[(size_t)owner * job.threads + lane], TS_RELAXED);
            }
            ts_require(team, job, total > last_total && total <= TS_COUNTERS_READ * job.iters,
                       TS_FAULT_RESULT);
            last_total = total;
        }
    }
}
