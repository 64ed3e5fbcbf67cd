// The reductions, against the totals of their inputs, and the blocks that they must order.
#include "blocks.h"

static void plan_reduce(ts_trial *trial) {
    trial->plan.state_bytes = sizeof(ts_reduction);
    trial->plan.data_bytes = ts_blocks_bytes(&trial->job, trial->job.teams);
    trial->plan.extra_bytes = ts_lanes_of(trial) * sizeof(ts_contribution);
    trial->plan.operations = trial->job.iters;
}

// A large launch has its least input in a few lanes, so argmin has ties to break.
static uint32_t next_input(uint64_t *random) {
    return ts_random_below(random, 1 << 14);
}

static void prepare_reduce(ts_trial *trial) {
    ts_contribution *lanes = trial->job.extra;
    uint64_t random = 1;
    ts_prepare_blocks(trial);
    for (uint64_t n = 0; n < ts_lanes_of(trial); n++) {
        lanes[n].input = next_input(&random);
    }
}

static uint32_t expected_results(const ts_trial *trial) {
    const uint32_t lanes = (uint32_t)ts_lanes_of(trial);
    uint64_t random = 1;
    uint32_t sum = 0, least = UINT32_MAX, greatest = 0, least_lane = 0;
    for (uint32_t n = 0; n < lanes; n++) {
        const uint32_t input = next_input(&random);
        sum += input;
        if (input < least) {
            least = input;
            least_lane = n;
        }
        greatest = input > greatest ? input : greatest;
    }
    // Each kind's result with no carry, and what it gains for each unit of carry.
    const uint32_t kinds[][2] = {[TS_REDUCED_SUM] = {sum, lanes},
                                 [TS_REDUCED_LEAST] = {least, 1},
                                 [TS_REDUCED_GREATEST] = {greatest, 1},
                                 [TS_REDUCED_ARGMIN] = {least + least_lane, 1},
                                 [TS_REDUCED_SUMS] = {36 * sum, 36 * lanes},
                                 [TS_REDUCED_RANGE] = {sum + least + greatest, lanes + 2}};
    const uint32_t *kind = kinds[trial->job.param];
    uint32_t results = 0;
    for (uint32_t round = 0, carry = 0; round < trial->job.iters; round++) {
        const uint32_t result = kind[0] + kind[1] * carry;
        results = 3 * results + result;
        carry = (carry + result + 1) % TS_CARRIES;
    }
    return results;
}

static void check_reduce(ts_trial *trial) {
    const ts_contribution *lanes = trial->job.extra;
    const uint32_t expected = expected_results(trial);
    for (uint64_t n = 0; n < ts_lanes_of(trial); n++) {
        ts_expect(trial, "results", n, lanes[n].results, expected);
    }
    ts_digest(trial, lanes, trial->plan.extra_bytes);
    ts_check_blocks(trial, trial->job.teams, trial->job.iters);
}

const ts_golden ts_golden_reduce = {
    .plan = plan_reduce, .prepare = prepare_reduce, .check = check_reduce, .witness_iters = 8};
