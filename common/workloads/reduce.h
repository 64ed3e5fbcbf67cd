// The work of any reduction: that of a barrier, and an offer that depends on the last result.
#pragma once

#include "block.h"

// What this thread offers for its logical lanes, before the carry.
typedef struct {
    uint32_t lanes, sum, least, greatest;
    uint32_t least_lane;
} ts_offer;

// One episode on the job's state, which returns what ts_reduced says.
typedef uint32_t ts_reduce_call(ts_team team, ts_job job, ts_offer offer, uint32_t round);

TS_FN ts_offer ts_offer_of(ts_team team, ts_job job) {
    ts_offer offer = {0, 0, UINT32_MAX, 0, 0};
    TS_FOR_LANES (lane, team, job) {
        const uint32_t number = team.id * job.threads + lane;
        const uint32_t input = ((const ts_contribution *)job.extra)[number].input;
        offer.lanes++;
        offer.sum += input;
        offer.least_lane = input < offer.least ? number : offer.least_lane;
        offer.least = tsi_min(input, offer.least);
        offer.greatest = input > offer.greatest ? input : offer.greatest;
    }
    return offer;
}

TS_FN void ts_run_reduction(ts_team team, ts_job job, ts_reduce_call *reduce) {
    const ts_offer inputs = ts_offer_of(team, job);
    uint32_t carry = 0;
    uint32_t results = 0;
    uint32_t block = team.id;
    for (uint32_t round = 0; round < job.iters; round++) {
        const ts_offer offer = {inputs.lanes, inputs.sum + inputs.lanes * carry,
                                inputs.least + carry, inputs.greatest + carry, inputs.least_lane};
        ts_jitter(team, job, round);
        ts_shift_block(team, job, block);
        const uint32_t result = reduce(team, job, offer, round);
        results = 3 * results + result;
        carry = (carry + result + 1) % TS_CARRIES;
        block = ts_following(block, team.count);
    }
    TS_FOR_LANES (lane, team, job) {
        ((ts_contribution *)job.extra)[team.id * job.threads + lane].results = results;
    }
}

TS_FN uint32_t ts_low_word_of(double whole) {
    return (uint32_t)(uint64_t)whole;
}

TS_FN uint32_t ts_find_sum(ts_team team, ts_job job, ts_offer offer, uint32_t round) {
    (void)round;
    return ts_low_word_of(ts_reduce_double(team, (ts_reduction *)job.state, TS_SUM, offer.sum));
}

TS_FN uint32_t ts_find_least(ts_team team, ts_job job, ts_offer offer, uint32_t round) {
    (void)round;
    return (uint32_t)ts_reduce_float(team, (ts_reduction *)job.state, TS_MIN, (float)offer.least);
}

TS_FN uint32_t ts_find_greatest(ts_team team, ts_job job, ts_offer offer, uint32_t round) {
    (void)round;
    return (uint32_t)ts_reduce_integer(team, (ts_reduction *)job.state, TS_MAX, offer.greatest);
}

TS_FN uint32_t ts_find_argmin(ts_team team, ts_job job, ts_offer offer, uint32_t round) {
    (void)round;
    const ts_argmin least =
        ts_reduce_argmin(team, (ts_reduction *)job.state, offer.least, offer.least_lane);
    return ts_low_word_of(least.value) + (uint32_t)least.index;
}

TS_FN uint32_t ts_find_sums(ts_team team, ts_job job, ts_offer offer, uint32_t round) {
    (void)round;
    enum { SUMS = TS_REDUCE_MOST_BYTES / sizeof(double) };
    double sums[SUMS];
    for (uint32_t n = 0; n < SUMS; n++) {
        sums[n] = (n + 1.0) * offer.sum;
    }
    ts_reduce_doubles(team, (ts_reduction *)job.state, TS_SUM, sums, SUMS);
    for (uint32_t n = 1; n < SUMS; n++) {
        sums[0] += sums[n];
    }
    return ts_low_word_of(sums[0]);
}

typedef struct {
    uint32_t sum, least, greatest;
} ts_range;

TS_FN void ts_widen_range(void *total, const void *part) {
    ts_range *range = (ts_range *)total;
    const ts_range *other = (const ts_range *)part;
    range->sum += other->sum;
    range->least = tsi_min(range->least, other->least);
    range->greatest = other->greatest > range->greatest ? other->greatest : range->greatest;
}

TS_FN uint32_t ts_find_range(ts_team team, ts_job job, ts_offer offer, uint32_t round) {
    (void)round;
    ts_range range = {offer.sum, offer.least, offer.greatest};
    ts_reduce(team, (ts_reduction *)job.state, &range, sizeof range, ts_widen_range);
    return range.sum + range.least + range.greatest;
}

#define TS_REDUCE_WORKLOAD(name, reduce)                                                           \
    TS_FN void ts_work_##name(ts_team team, ts_job job) {                                          \
        ts_run_reduction(team, job, reduce);                                                       \
    }

TS_REDUCE_WORKLOAD(reduce_sum, ts_find_sum)
TS_REDUCE_WORKLOAD(reduce_float, ts_find_least)
TS_REDUCE_WORKLOAD(reduce_integer, ts_find_greatest)
TS_REDUCE_WORKLOAD(reduce_argmin, ts_find_argmin)
TS_REDUCE_WORKLOAD(reduce_several, ts_find_sums)
TS_REDUCE_WORKLOAD(reduce_struct, ts_find_range)
