// The hand-off and the litmus tests. The teams themselves report a forbidden outcome.
#include "blocks.h"

static void plan_handoff(ts_trial *trial) {
    trial->plan.state_bytes = sizeof(tsi_line);
    trial->plan.data_bytes = ts_blocks_bytes(&trial->job, 1);
    trial->plan.operations = 2 * (uint64_t)trial->job.iters;
}

static void check_handoff(ts_trial *trial) {
    const ts_word *flag = trial->job.state;
    ts_expect(trial, "passes", 0, *flag, trial->plan.operations);
    ts_digest(trial, flag, sizeof *flag);
    ts_check_blocks(trial, 1, trial->job.flags & TS_WITH_WORK ? trial->plan.operations : 0);
}

const ts_golden ts_golden_handoff = {.plan = plan_handoff,
                                     .prepare = ts_prepare_blocks,
                                     .check = check_handoff,
                                     .witness_iters = 16};

static void plan_litmus(ts_trial *trial) {
    const ts_job *job = &trial->job;
    const uint64_t pairs = job->teams / 2;
    trial->plan.state_bytes = pairs * sizeof(tsi_line);
    trial->plan.data_bytes = ts_blocks_bytes(job, job->teams);
    trial->plan.extra_bytes = pairs * TS_LITMUS_WORDS * job->threads * sizeof(ts_word);
    trial->plan.operations = job->iters;
}

// Both locations of every test must have been written in the last round.
static void check_litmus(ts_trial *trial) {
    const ts_job *job = &trial->job;
    const ts_word *words = job->extra;
    for (uint64_t pair = 0; pair < job->teams / 2; pair++) {
        const uint64_t first = pair * TS_LITMUS_WORDS * job->threads;
        for (uint64_t i = first; i < first + 2 * (uint64_t)job->threads; i++) {
            ts_expect(trial, "location", i, words[i], job->iters);
        }
    }
    ts_check_blocks(trial, job->teams, (uint64_t)job->iters + 1);
}

const ts_golden ts_golden_litmus = {
    .plan = plan_litmus, .prepare = ts_prepare_blocks, .check = check_litmus, .witness_iters = 16};
