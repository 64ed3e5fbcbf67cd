// Roll calls.
#include "golden.h"

#include <stdlib.h>
#include <string.h>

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
    ts_word *holders = ts_new_counters(trial, job->teams); // of each place
    if (holders == NULL) {
        return;
    }
    for (uint64_t round = 0; round < job->iters; round++) {
        const ts_roll *roll = (const ts_roll *)job->state + round;
        const ts_roll_answer *answers = (const ts_roll_answer *)job->data + round * job->teams;
        const uint64_t fit = roll->fit;
        ts_expect(trial, "a possible count of teams", round, fit != 0 && fit <= job->teams, true);
        memset(holders, 0, job->teams * sizeof *holders);
        for (uint32_t id = 0; id < job->teams; id++) {
            const uint32_t place = answers[id].place;
            ts_expect(trial, "count told to team", id, answers[id].count, place == 0 ? 0 : fit);
            if (ts_expect(trial, "a possible place of team", id, place <= job->teams, true) &&
                place != 0) {
                holders[place - 1]++;
            }
        }
        for (uint32_t place = 0; place < job->teams; place++) {
            ts_expect(trial, "teams in place", place, holders[place], place < fit);
        }
        ts_expect(trial, "state that was not reset", round, roll->arrived.value | roll->left.word,
                  0);
    }
    free(holders);
}

const ts_golden ts_golden_roll = {
    .plan = plan_roll, .prepare = ts_prepare_zeroes, .check = check_roll, .witness_iters = 4};
