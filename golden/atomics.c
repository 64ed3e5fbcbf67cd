// Any-size atomics: no value torn, lost or doubled.
#include "golden.h"

#include <stdlib.h>
#include <string.h>

static uint32_t words_of(const ts_job *job) {
    return job->param / (uint32_t)sizeof(ts_word);
}

// Word n of a value is its token times 2n + 1.
static ts_word token_of(ts_trial *trial, const ts_word *objects, uint64_t object) {
    const uint64_t first = object * words_of(&trial->job);
    for (uint32_t n = 1; n < words_of(&trial->job); n++) {
        ts_expect(trial, "word of a torn object", first + n, objects[first + n],
                  (ts_word)(objects[first + n - 1] + 2 * objects[first]));
    }
    return objects[first];
}

static void plan_exchange(ts_trial *trial) {
    const ts_job *job = &trial->job;
    const uint64_t sat_out = job->threads > 1 && job->iters > 1 ? job->teams : 0;
    trial->plan.state_bytes = sizeof(ts_lock_table);
    trial->plan.data_bytes = trial->plan.items * job->param;
    trial->plan.extra_bytes = ts_lanes_of(trial) * sizeof(ts_word);
    trial->plan.operations = ts_lanes_of(trial) * job->iters - sat_out;
}

static void prepare_exchange(ts_trial *trial) {
    const ts_job *job = &trial->job;
    for (uint32_t i = 0; i < job->items * words_of(job); i++) {
        job->data[i] = i / words_of(job) * (2 * (i % words_of(job)) + 1);
    }
    memset(job->extra, TS_POISON_BYTE, trial->plan.extra_bytes);
}

// The objects and the lanes began with one token each, and must end with a permutation of them.
static void check_exchange(ts_trial *trial) {
    const ts_job *job = &trial->job;
    const uint64_t tokens = job->items + ts_lanes_of(trial);
    ts_word exchanged[2] = {0, 0}; // the number of such objects, and the sum of their indices
    ts_word *copies = ts_new_counters(trial, tokens);
    if (copies == NULL) {
        return;
    }
    for (uint64_t holder = 0; holder < tokens; holder++) {
        const bool is_object = holder < job->items;
        const ts_word held = is_object ? token_of(trial, job->data, holder)
                                       : ((const ts_word *)job->extra)[holder - job->items];
        const ts_word moved = (held & TS_MOVED) != 0;
        if (is_object && (job->flags & TS_WITNESS) && holder < ts_lanes_of(trial)) {
            ts_expect(trial, "exchanged object", holder, moved, true);
        }
        if (is_object && moved) {
            exchanged[0]++;
            exchanged[1] += (ts_word)holder;
        }
        if ((held & ~TS_MOVED) < tokens) {
            copies[held & ~TS_MOVED]++;
        }
    }
    for (uint64_t token = 0; token < tokens; token++) {
        ts_expect(trial, "copies of token", token, copies[token], 1);
    }
    ts_expect(trial, "any exchanged object", 0, exchanged[0] != 0, true);
    ts_digest(trial, exchanged, sizeof exchanged);
    free(copies);
}

const ts_golden ts_golden_exchange = {.plan = plan_exchange,
                                      .prepare = prepare_exchange,
                                      .check = check_exchange,
                                      .witness_iters = 2};

static void plan_update(ts_trial *trial) {
    const ts_job *job = &trial->job;
    trial->plan.state_bytes = sizeof(ts_lock_table);
    trial->plan.data_bytes = trial->plan.items * job->param * (job->flags & TS_WITH_COPIES ? 2 : 1);
    trial->plan.extra_bytes = ts_lanes_of(trial) * sizeof(ts_word);
    trial->plan.operations = ts_lanes_of(trial) * job->iters;
}

// An object that counted to n gave each of 1 to n to one lane.
static void check_update(ts_trial *trial) {
    const ts_job *job = &trial->job;
    ts_word updates = 0;
    ts_word given = 0;
    ts_word received = 0;
    for (uint32_t object = 0; object < job->items; object++) {
        const uint64_t count = token_of(trial, job->data, object);
        updates += (ts_word)count;
        given += (ts_word)(count * (count + 1) / 2);
        const uint64_t copy =
            job->flags & TS_WITH_COPIES ? token_of(trial, job->data, job->items + object) : count;
        if (copy > count || (copy == 0 && count != 0)) {
            ts_reject(&trial->verdict, TS_FAILED, "the copy of object %u was never its count",
                      object);
        }
    }
    for (uint64_t lane = 0; lane < ts_lanes_of(trial); lane++) {
        received += ((const ts_word *)job->extra)[lane];
    }
    ts_expect(trial, "sum of counts", 0, updates, (ts_word)trial->plan.operations);
    ts_expect(trial, "sum of results", 0, received, given);
    ts_digest(trial, job->data, (uint64_t)job->items * job->param);
}

const ts_golden ts_golden_update = {
    .plan = plan_update, .prepare = ts_prepare_zeroes, .check = check_update, .witness_iters = 2};
