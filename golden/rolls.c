// Roll calls.
#include "golden.h"

static void plan_roll(ts_trial *trial) {
    const uint64_t rolls = trial->job.iters;
    trial->plan.state_bytes = rolls * sizeof(ts_roll);
    trial->plan.data_bytes = rolls * TS_ROLL_WORDS * sizeof(ts_word);
    trial->plan.operations = rolls;
}

// How many teams are present depends on the schedule. Those that are must each have a place of
// their own, and all be told their number.
static void check_roll(ts_trial *trial) {
    const ts_job *job = &trial->job;
    for (uint64_t round = 0; round < job->iters; round++) {
        const ts_roll *roll = (const ts_roll *)job->state + round;
        const ts_word *sums = job->data + round * TS_ROLL_WORDS;
        const uint64_t fit = roll->fit;
        ts_expect(trial, "a possible count of teams", round, fit != 0 && fit <= job->teams, true);
        ts_expect(trial, "squares of places", round, sums[TS_ROLL_PLACES],
                  (ts_word)(fit * (fit + 1) * (2 * fit + 1) / 6));
        ts_expect(trial, "counts of teams", round, sums[TS_ROLL_COUNTS], (ts_word)(fit * fit));
        ts_expect(trial, "state that was not reset", round, roll->arrived.value | roll->left.word,
                  0);
    }
}

const ts_golden ts_golden_roll = {
    .plan = plan_roll, .prepare = ts_prepare_zeroes, .check = check_roll, .witness_iters = 4};
