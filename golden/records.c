// Locks for single lanes: no credit lost, and every lock left free.
#include "records.h"

void ts_plan_records(ts_trial *trial) {
    trial->plan.data_bytes = trial->plan.items * sizeof(ts_record);
    trial->plan.operations = ts_lanes_of(trial) * trial->job.iters;
}

void ts_prepare_records(ts_trial *trial) {
    ts_prepare_zeroes(trial);
    for (uint32_t object = 0; object < trial->job.items; object++) {
        ((ts_record *)trial->job.data)[object].lock.word = trial->job.param;
    }
}

// Lane n pays n + 1 each time, and in pairs takes that from another record.
void ts_check_records(ts_trial *trial) {
    const ts_job *job = &trial->job;
    const ts_record *records = (const ts_record *)job->data;
    const bool in_pairs = job->flags & TS_IN_PAIRS;
    const uint64_t lanes = ts_lanes_of(trial);
    ts_word totals[2] = {0, 0};
    for (uint32_t object = 0; object < job->items; object++) {
        ts_expect(trial, "lock of record", object, records[object].lock.word, job->param);
        totals[0] += records[object].uses;
        totals[1] += records[object].balance;
    }
    ts_expect(trial, "uses of records", 0, totals[0],
              (ts_word)(trial->plan.operations * (in_pairs ? 2 : 1)));
    ts_expect(trial, "sum of balances", 0, totals[1],
              in_pairs ? 0 : (ts_word)(lanes * (lanes + 1) / 2 * job->iters));
    ts_digest(trial, totals, sizeof totals);
}

static void check_lock(ts_trial *trial) {
    ts_check_records(trial);
    ts_digest(trial, trial->job.data, trial->plan.data_bytes);
}

const ts_golden ts_golden_lock = {.plan = ts_plan_records,
                                  .prepare = ts_prepare_records,
                                  .check = check_lock,
                                  .witness_iters = 2};
