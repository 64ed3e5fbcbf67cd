// Mutexes, semaphores and the combining section.
#include "blocks.h"

static bool has_readers(const ts_trial *trial) {
    return trial->row->family == TS_FAMILY_semaphore;
}

static uint64_t lock_count(const ts_job *job) {
    return job->flags & TS_GROUPED ? job->groups : 1;
}

static uint64_t block_count(const ts_trial *trial) {
    const ts_job *job = &trial->job;
    if (!has_readers(trial)) {
        return lock_count(job);
    }
    return job->flags & TS_GROUPED ? job->teams : ts_divide_up(job->teams, job->groups);
}

static void plan_lock(ts_trial *trial) {
    const ts_job *job = &trial->job;
    const uint64_t placements = job->flags & TS_REAL_CUS ? trial->passes : 0;
    trial->plan.state_bytes = lock_count(job) * trial->row->state_bytes;
    trial->plan.data_bytes = ts_blocks_bytes(job, block_count(trial));
    trial->plan.extra_bytes =
        lock_count(job) * sizeof(ts_occupancy) + placements * sizeof(ts_placement);
    trial->plan.operations = (uint64_t)job->teams * job->iters;
}

// The writing teams of a lock, summed over the passes, by the placement that was observed.
static uint64_t observed_writers(const ts_trial *trial, uint64_t lock) {
    const ts_placement *placements =
        (const ts_placement *)((const ts_occupancy *)trial->job.extra + trial->job.groups);
    uint64_t writers = 0;
    for (uint32_t pass = 0; pass < trial->passes; pass++) {
        for (size_t cu = 0; cu < TS_CU_IDS; cu++) {
            if (placements[pass].group_after[cu] == lock + 1) {
                writers += has_readers(trial) ? 1 : placements[pass].team_counts[cu];
            }
        }
    }
    return writers;
}

static uint64_t writers_of(const ts_trial *trial, uint64_t lock) {
    const ts_job *job = &trial->job;
    if (job->flags & TS_REAL_CUS) {
        return observed_writers(trial, lock);
    }
    if (job->flags & TS_GROUPED) {
        return trial->passes *
               (has_readers(trial) ? 1 : ts_divide_up(job->teams - lock, job->groups));
    }
    return (uint64_t)trial->passes * (has_readers(trial) ? job->groups : job->teams);
}

static void check_lock(ts_trial *trial) {
    const ts_job *job = &trial->job;
    const uint64_t blocks = block_count(trial);
    for (uint64_t lock = 0; lock < lock_count(job); lock++) {
        const uint64_t shifts = writers_of(trial, lock) * job->iters;
        for (uint64_t block = lock; block < blocks; block += lock_count(job)) {
            ts_check_block(trial, block, shifts);
        }
    }
    ts_check_padding(trial, blocks);
    ts_digest(trial, job->data, trial->plan.data_bytes);
}

const ts_golden ts_golden_mutex = {.plan = plan_lock,
                                   .prepare = ts_prepare_blocks,
                                   .check = check_lock,
                                   .witness_iters = 3,
                                   .accumulates = true};
const ts_golden ts_golden_semaphore = {.plan = plan_lock,
                                       .prepare = ts_prepare_blocks,
                                       .check = check_lock,
                                       .witness_iters = 3,
                                       .accumulates = true};

static void plan_critical(ts_trial *trial) {
    const ts_job *job = &trial->job;
    trial->plan.state_bytes = sizeof(ts_critical);
    trial->plan.data_bytes = ts_blocks_bytes(job, 1);
    trial->plan.extra_bytes =
        sizeof(ts_occupancy) + job->threads * sizeof(ts_sums) + job->teams * sizeof(ts_replies);
    trial->plan.operations = (uint64_t)job->teams * job->iters;
}

// 0 + 1 + ... + (n - 1), modulo 2^64.
static uint64_t sum_below(uint64_t n) {
    return n % 2 == 0 ? n / 2 * (n - 1) : (n - 1) / 2 * n;
}

static void check_critical(ts_trial *trial) {
    const ts_job *job = &trial->job;
    const uint64_t sections = trial->plan.operations;
    const ts_sums *sums = (const ts_sums *)((const ts_occupancy *)job->extra + 1);
    const ts_replies *replies = (const ts_replies *)(sums + job->threads);
    ts_word places = 0;
    for (uint32_t id = 0; id < job->teams; id++) {
        places += replies[id].places;
    }
    ts_expect(trial, "sum of results", 0, places, (ts_word)sum_below(sections + 1));
    // The arguments are the numbers below `sections`, each once.
    for (uint32_t lane = 0; lane < job->threads; lane++) {
        ts_expect(trial, "sections", lane, sums[lane].sections, (ts_word)sections);
        ts_expect(trial, "sum of arguments", lane, sums[lane].total, (ts_word)sum_below(sections));
    }
    ts_check_blocks(trial, 1, sections);
}

const ts_golden ts_golden_critical = {.plan = plan_critical,
                                      .prepare = ts_prepare_blocks,
                                      .check = check_critical,
                                      .witness_iters = 4};
