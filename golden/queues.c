// The queue and the pool.
#include "blocks.h"

#include "../common/queue_layout.h"

static uint64_t producer_count(const ts_trial *trial) {
    return trial->job.param == 1 ? trial->job.teams : ts_lanes_of(trial);
}

static uint32_t funnel_parcels(const ts_job *job) {
    return (ts_min(job->teams, TS_FUNNEL_TEAMS) - 1) * TS_FUNNEL_SERIALS;
}

// Puts a fresh queue on its last lap, so that the witness pass takes its tickets through the wrap.
static void age_queue(const ts_job *job, void *memory, uint32_t capacity) {
    if (job->flags & TS_WITNESS) {
        const ts_queue queue = ts_queue_at(memory, capacity, 1);
        queue.tickets[0].word = queue.tickets[1].word = (queue.laps - 1) * capacity;
        for (uint32_t slot = 0; slot < capacity; slot++) {
            queue.turns[slot] = 2 * (queue.laps - 1);
        }
    }
}

// Every producer pushes before it pops, so each needs a slot; with two, pushes seldom wait.
// One more avoids powers of two.
static void plan_queue(ts_trial *trial) {
    const uint64_t producers = producer_count(trial);
    trial->plan.items = 2 * producers + 1;
    trial->plan.state_bytes =
        TS_FUNNEL_OFFSET(trial->plan.items) + TS_QUEUE_BYTES(TS_FUNNEL_CAPACITY, sizeof(ts_parcel));
    trial->plan.data_bytes = producers * sizeof(ts_word);
    trial->plan.extra_bytes = funnel_parcels(&trial->job) * sizeof(ts_parcel);
    trial->plan.operations = 2 * producers * trial->job.iters;
}

static void prepare_queue(ts_trial *trial) {
    const ts_job *job = &trial->job;
    age_queue(job, job->state, job->items);
    age_queue(job, (char *)job->state + TS_FUNNEL_OFFSET(job->items), TS_FUNNEL_CAPACITY);
}

// With no serial out of turn or out of range, a log of this length has each parcel exactly once.
static void check_funnel(ts_trial *trial) {
    const ts_parcel *log = trial->job.extra;
    uint32_t due[TS_FUNNEL_TEAMS] = {0};
    for (uint32_t i = 0; i < funnel_parcels(&trial->job); i++) {
        const ts_parcel parcel = log[i];
        if (parcel.producer == 0 || parcel.producer >= ts_min(trial->job.teams, TS_FUNNEL_TEAMS) ||
            parcel.serial >= TS_FUNNEL_SERIALS) {
            ts_reject(&trial->verdict, TS_FAILED, "item %u was never pushed", i);
            return;
        }
        ts_expect(trial, "next serial from team", parcel.producer, parcel.serial,
                  due[parcel.producer]++);
    }
}

// Parcel (p, s) weighs (2p^2 + 1)(2s + 1), and the first n odd numbers sum to n^2.
static void check_queue(ts_trial *trial) {
    const ts_job *job = &trial->job;
    ts_word received = 0;
    ts_word weights = 0;
    for (ts_word producer = 0; producer < producer_count(trial); producer++) {
        received += job->data[producer];
        weights += 2 * producer * producer + 1;
    }
    if (job->flags & TS_WITNESS) {
        check_funnel(trial);
    }
    ts_expect(trial, "checksum of items", 0, received,
              (ts_word)(weights * job->iters * job->iters));
    ts_digest(trial, &received, sizeof received);
}

const ts_golden ts_golden_queue = {plan_queue, prepare_queue, check_queue, 4, false};

static void plan_pool(ts_trial *trial) {
    const uint64_t objects = ts_divide_up(trial->job.teams, 4);
    trial->plan.items = objects;
    trial->plan.state_bytes = TS_POOL_BYTES(objects);
    trial->plan.data_bytes = ts_blocks_bytes(&trial->job, objects);
    trial->plan.extra_bytes = objects * sizeof(ts_room);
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

const ts_golden ts_golden_pool = {plan_pool, prepare_pool, check_pool, 4, false};
