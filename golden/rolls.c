// Roll calls.
#include "golden.h"

static void plan_roll(ts_trial *trial) {
    const uint64_t rolls = trial->job.iters;
    trial->plan.state_bytes = rolls * sizeof(ts_roll);
    trial->plan.data_bytes = rolls * trial->job.teams * sizeof(ts_roll_answer);
    trial->plan.operations = rolls;
}

// How many teams are present depends on the schedule. Those that are must each have a place of
// their own, and all be told their number.
static void check_roll(ts_trial *trial) {
    const ts_job *job = &trial->job;
    for (uint64_t round = 0; round < job->iters; round++) {
        const ts_roll *roll = (const ts_roll *)job->state + round;
        const ts_roll_answer *answers = (const ts_roll_answer *)job->data + round * job->teams;
        const uint64_t fit = roll->fit;
        ts_expect(trial, "a possible count of teams", round, fit != 0 && fit <= job->teams, true);
        uint64_t present = 0, squares = 0;
        for (uint32_t id = 0; id < job->teams; id++) {
            const uint64_t place = answers[id].place;
            ts_expect(trial, "count told to team", id, answers[id].count, place == 0 ? 0 : fit);
            present += place != 0;
            squares += place * place;
        }
        ts_expect(trial, "teams that went on", round, present, fit);
        ts_expect(trial, "squares of places", round, squares, fit * (fit + 1) * (2 * fit + 1) / 6);
        ts_expect(trial, "state that was not reset", round, roll->arrived.value | roll->left.word,
                  0);
    }
}

const ts_golden ts_golden_roll = {
    .plan = plan_roll, .prepare = ts_prepare_zeroes, .check = check_roll, .witness_iters = 4};
