// Families in which every block is shifted once in each round: barriers, and the work alone.
#include "blocks.h"

static uint64_t block_count(const ts_job *job) {
    return (uint64_t)job->teams * (job->flags & TS_PRIVATE_BLOCKS ? 2 : 1);
}

static void plan_rounds(ts_trial *trial) {
    const ts_job *job = &trial->job;
    uint64_t nodes = 1;
    if (job->flags & TS_STATE_PER_GROUP) {
        nodes += job->groups;
    } else if (job->flags & TS_STATE_PER_TEAM) {
        nodes = job->teams;
    }
    trial->plan.state_bytes = nodes * trial->row->state_bytes;
    trial->plan.data_bytes = ts_blocks_bytes(job, block_count(job));
    trial->plan.extra_bytes = sizeof(ts_word);
    trial->plan.operations = job->iters;
    trial->plan.launches = job->flags & TS_RELAUNCH ? job->iters : 1;
}

static void check_rounds(ts_trial *trial) {
    const ts_job *job = &trial->job;
    const bool exchanged = (job->flags & TS_EXCHANGE) && job->teams > job->groups;
    ts_check_blocks(trial, block_count(job),
                    (uint64_t)trial->passes * job->iters * (exchanged ? 2 : 1));
}

const ts_golden ts_golden_work = {.plan = plan_rounds,
                                  .prepare = ts_prepare_blocks,
                                  .check = check_rounds,
                                  .witness_iters = 4,
                                  .accumulates = true};
const ts_golden ts_golden_barrier = {.plan = plan_rounds,
                                     .prepare = ts_prepare_blocks,
                                     .check = check_rounds,
                                     .witness_iters = 8,
                                     .accumulates = true};
