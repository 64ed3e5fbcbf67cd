// The work list: every item that was offered was taken once or refused, and none was refused while
// there was space.
#include "golden.h"

static void plan_worklist(ts_trial *trial) {
    const uint64_t lanes = ts_lanes_of(trial);
    trial->plan.items = ts_divide_up(lanes, trial->job.param);
    trial->plan.state_bytes = TS_WORKLIST_BYTES(trial->plan.items, sizeof(uint32_t));
    trial->plan.data_bytes = trial->plan.extra_bytes = lanes * sizeof(ts_word);
    trial->plan.operations = lanes * trial->job.iters;
}

// Which items are refused depends on the schedule, so only their number is in the digest.
static void check_worklist(ts_trial *trial) {
    const ts_job *job = &trial->job;
    const ts_word *refusals = job->extra;
    uint64_t taken = 0;
    for (uint64_t lane = 0; lane < ts_lanes_of(trial); lane++) {
        ts_expect(trial, "takes and refusals", lane, (uint64_t)job->data[lane] + refusals[lane],
                  job->iters);
        taken += job->data[lane];
    }
    ts_expect(trial, "items taken", 0, taken, (uint64_t)job->items * job->iters);
    const ts_word total = (ts_word)taken;
    ts_digest(trial, &total, sizeof total);
}

const ts_golden ts_golden_worklist = {.plan = plan_worklist,
                                      .prepare = ts_prepare_zeroes,
                                      .check = check_worklist,
                                      .witness_iters = 8};
