// The queue and the pool.
#include "blocks.h"
#include "records.h"

#include "../common/library/internal/queue_layout.h"

static uint32_t fan_in_items(const ts_job *job) {
    return (tsi_min(job->teams, TS_FAN_IN_TEAMS) - 1) * TS_FAN_IN_SERIALS;
}

// Puts a fresh queue on its last lap, so that the witness pass takes its tickets through the wrap.
static void age_queue(const ts_job *job, void *memory, uint32_t capacity) {
    if (job->flags & TS_WITNESS) {
        const ts_queue queue = ts_queue_at(memory, capacity, 1);
        queue.counters->claims[0].value = queue.counters->claims[1].value =
            (uint64_t)(queue.laps - 1) * capacity;
        for (uint32_t slot = 0; slot < capacity; slot++) {
            queue.turns[slot] = 2 * (queue.laps - 1);
        }
    }
}

// Every producer pushes before it pops, so each needs a slot; with two, pushes seldom wait.
// One more avoids powers of two.
static void plan_queue(ts_trial *trial) {
    const uint64_t producers = ts_lanes_of(trial);
    trial->plan.items = 2 * producers + 1;
    trial->plan.state_bytes =
        TS_FAN_IN_OFFSET(trial->plan.items) + TS_QUEUE_BYTES(TS_FAN_IN_CAPACITY, sizeof(ts_item));
    trial->plan.data_bytes = producers * sizeof(ts_word);
    trial->plan.extra_bytes = fan_in_items(&trial->job) * sizeof(ts_item);
    trial->plan.operations = 2 * producers * trial->job.iters;
}

static void prepare_queue(ts_trial *trial) {
    const ts_job *job = &trial->job;
    age_queue(job, job->state, job->items);
    age_queue(job, (char *)job->state + TS_FAN_IN_OFFSET(job->items), TS_FAN_IN_CAPACITY);
}

// With no serial out of turn or out of range, a log of this length has each item exactly once.
static void check_fan_in(ts_trial *trial) {
    const ts_item *log = trial->job.extra;
    uint32_t due[TS_FAN_IN_TEAMS] = {0};
    for (uint32_t i = 0; i < fan_in_items(&trial->job); i++) {
        const ts_item item = log[i];
        if (item.producer == 0 || item.producer >= tsi_min(trial->job.teams, TS_FAN_IN_TEAMS) ||
            item.serial >= TS_FAN_IN_SERIALS) {
            ts_reject(&trial->verdict, TS_FAILED, "item %u was never pushed", i);
            return;
        }
        ts_expect(trial, "next serial from team", item.producer, item.serial, due[item.producer]++);
    }
}

// Item (p, s) weighs (2p^2 + 1)(2s + 1), and the first n odd numbers sum to n^2.
static void check_queue(ts_trial *trial) {
    const ts_job *job = &trial->job;
    ts_word received = 0;
    ts_word weights = 0;
    for (ts_word producer = 0; producer < ts_lanes_of(trial); producer++) {
        received += job->data[producer];
        weights += 2 * producer * producer + 1;
    }
    if (job->flags & TS_WITNESS) {
        check_fan_in(trial);
    }
    ts_expect(trial, "checksum of items", 0, received,
              (ts_word)(weights * job->iters * job->iters));
    ts_digest(trial, &received, sizeof received);
}

const ts_golden ts_golden_queue = {
    .plan = plan_queue, .prepare = prepare_queue, .check = check_queue, .witness_iters = 4};

static void plan_pool(ts_trial *trial) {
    const uint64_t objects = ts_divide_up(trial->job.teams, 4);
    trial->plan.items = objects;
    trial->plan.state_bytes = TS_POOL_BYTES(objects);
    trial->plan.data_bytes = ts_blocks_bytes(&trial->job, objects);
    trial->plan.extra_bytes = objects * sizeof(ts_occupancy);
    trial->plan.operations = (uint64_t)trial->job.teams * trial->job.iters;
}

static void prepare_pool(ts_trial *trial) {
    ts_prepare_blocks(trial);
    age_queue(&trial->job, trial->job.state, trial->job.items);
}

// Which object a team gets depends on the schedule; the total of their uses does not.
static void check_pool(ts_trial *trial) {
    uint64_t uses = 0;
    for (uint32_t object = 0; object < trial->job.items; object++) {
        const uint32_t shifts = ts_implied_shifts(&trial->job, object);
        if (shifts == 0) {
            ts_reject(&trial->verdict, TS_FAILED, "object %u was never handed out", object);
        }
        ts_check_block(trial, object, shifts);
        uses += shifts;
    }
    ts_check_padding(trial, trial->job.items);
    ts_expect(trial, "uses of objects", 0, uses, trial->plan.operations);
    const ts_word halves[] = {(ts_word)uses, (ts_word)(uses >> 32)};
    ts_digest(trial, halves, sizeof halves);
}

const ts_golden ts_golden_pool = {
    .plan = plan_pool, .prepare = prepare_pool, .check = check_pool, .witness_iters = 4};

static void plan_lane_pool(ts_trial *trial) {
    ts_plan_records(trial);
    trial->plan.state_bytes = TS_POOL_BYTES(trial->plan.items);
}

static void prepare_lane_pool(ts_trial *trial) {
    ts_prepare_records(trial);
    age_queue(&trial->job, trial->job.state, trial->job.items);
}

const ts_golden ts_golden_lane_pool = {.plan = plan_lane_pool,
                                       .prepare = prepare_lane_pool,
                                       .check = ts_check_records,
                                       .witness_iters = 2};
