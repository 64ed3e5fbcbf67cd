// The relaxed-atomics programs.
#include "blocks.h"

static void plan_flags(ts_trial *trial) {
    trial->plan.state_bytes = sizeof(ts_flags_state);
    trial->plan.data_bytes = ts_blocks_bytes(&trial->job, 1);
    trial->plan.extra_bytes = trial->job.teams * sizeof(ts_flags_tally);
    trial->plan.operations = trial->job.iters;
}

// How many rounds a team makes depends on the schedule. It marks every third, and after the barrier
// the last team must see all the marks.
static void check_flags(ts_trial *trial) {
    const ts_job *job = &trial->job;
    const ts_flags_tally *tallies = job->extra;
    ts_word marks = 0;
    for (uint32_t id = 0; id + 1 < job->teams; id++) {
        ts_expect(trial, "enough rounds by team", id, tallies[id].rounds >= job->iters, true);
        ts_expect(trial, "marks by team", id, tallies[id].bumps,
                  ts_divide_up((uint64_t)id + tallies[id].rounds, 3) - ts_divide_up(id, 3));
        marks += tallies[id].bumps;
    }
    ts_expect(trial, "marks seen", 0, tallies[job->teams - 1].bumps, marks);
    ts_check_blocks(trial, 1, job->iters);
}

const ts_golden ts_golden_flags = {
    .plan = plan_flags, .prepare = ts_prepare_blocks, .check = check_flags, .witness_iters = 8};

static void plan_references(ts_trial *trial) {
    const ts_job *job = &trial->job;
    trial->plan.data_bytes = ts_divide_up(job->teams, TS_SHARERS) * job->threads * sizeof(ts_word);
    trial->plan.extra_bytes = ts_lanes_of(trial) * sizeof(ts_word);
    trial->plan.operations = ts_lanes_of(trial) * job->iters;
}

// An object reclaimed early, twice or never has the wrong total in its first sharer's word.
static void check_references(ts_trial *trial) {
    const ts_job *job = &trial->job;
    const ts_word *uses = job->extra;
    for (uint64_t object = 0; object < trial->plan.data_bytes / sizeof(ts_word); object++) {
        const uint32_t first_sharer = (uint32_t)(object / job->threads) * TS_SHARERS;
        const uint32_t sharers = tsi_min(job->teams - first_sharer, TS_SHARERS);
        ts_expect(trial, "references left", object, (ts_word)(job->data[object] + sharers), 0);
        ts_expect(trial, "uses seen on reclaiming", object,
                  uses[(uint64_t)first_sharer * job->threads + object % job->threads],
                  (uint64_t)sharers * job->iters);
    }
    ts_digest(trial, uses, trial->plan.extra_bytes);
}

const ts_golden ts_golden_references = {.plan = plan_references,
                                        .prepare = ts_prepare_zeroes,
                                        .check = check_references,
                                        .witness_iters = 4};

static uint32_t seqlock_writers(const ts_job *job) {
    return (uint32_t)ts_divide_up(job->teams, TS_SEQLOCK_WRITER_SPACING);
}

static void plan_seqlock(ts_trial *trial) {
    const ts_job *job = &trial->job;
    trial->plan.items = tsi_min(seqlock_writers(job), TS_SEQLOCKS);
    trial->plan.state_bytes = trial->plan.items * sizeof(ts_seqlock);
    trial->plan.data_bytes = trial->plan.items * job->threads * (job->ldst + 1) * sizeof(ts_word);
    trial->plan.operations = (uint64_t)job->teams * job->iters;
}

static void check_seqlock(ts_trial *trial) {
    const ts_job *job = &trial->job;
    const uint64_t cells = (uint64_t)job->threads * (job->ldst + 1);
    for (uint32_t lock = 0; lock < job->items; lock++) {
        const ts_word writes =
            (ts_word)ts_divide_up(seqlock_writers(job) - lock, job->items) * job->iters;
        ts_expect(trial, "sequence", lock, ((const ts_seqlock *)job->state)[lock].sequence.word,
                  (ts_word)(job->age + 2 * writes));
        for (uint64_t i = lock * cells; i < (lock + 1) * cells; i++) {
            ts_expect(trial, "storage", i, job->data[i], writes);
        }
    }
    ts_digest(trial, job->data, trial->plan.data_bytes);
}

const ts_golden ts_golden_seqlock = {
    .plan = plan_seqlock, .prepare = ts_prepare_zeroes, .check = check_seqlock, .witness_iters = 8};

static void plan_counter(ts_trial *trial) {
    trial->plan.data_bytes = ts_lanes_of(trial) * sizeof(ts_word);
    trial->plan.operations = ts_lanes_of(trial) * trial->job.iters;
}

static void check_counter(ts_trial *trial) {
    for (uint64_t lane = 0; lane < ts_lanes_of(trial); lane++) {
        ts_expect(trial, "count", lane, trial->job.data[lane], trial->job.iters);
    }
    ts_digest(trial, trial->job.data, trial->plan.data_bytes);
}

const ts_golden ts_golden_counter = {
    .plan = plan_counter, .prepare = ts_prepare_zeroes, .check = check_counter, .witness_iters = 4};
