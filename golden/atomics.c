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
    const uint64_t sat_out = job->threads > 1 ? job->teams : 0;
    trial->plan.state_bytes = sizeof(ts_lock_table);
    trial->plan.data_bytes = (uint64_t)job->teams * job->param;
    trial->plan.extra_bytes = ts_lanes_of(trial) * sizeof(ts_word);
    trial->plan.operations = ts_lanes_of(trial) * job->iters - sat_out;
}

static void prepare_exchange(ts_trial *trial) {
    const ts_job *job = &trial->job;
    for (uint32_t i = 0; i < job->teams * words_of(job); i++) {
        job->data[i] = i / words_of(job) * (2 * (i % words_of(job)) + 1);
    }
    memset(job->extra, TS_POISON_BYTE, trial->plan.extra_bytes);
}

// The objects and the lanes began with one token each, and must end with a permutation of them.
static void check_exchange(ts_trial *trial) {
    const ts_job *job = &trial->job;
    const uint64_t tokens = job->teams + ts_lanes_of(trial);
    ts_word *copies = calloc(tokens, sizeof *copies);
    if (copies == NULL) {
        ts_reject(&trial->verdict, TS_REFUSED, "the host is out of memory");
        return;
    }
    for (uint64_t holder = 0; holder < tokens; holder++) {
        const bool is_object = holder < job->teams;
        const ts_word held = is_object ? token_of(trial, job->data, holder)
                                       : ((const ts_word *)job->extra)[holder - job->teams];
        if (is_object) {
            ts_expect(trial, "exchanged object", holder, (held & TS_MOVED) != 0, true);
        }
        if ((held & ~TS_MOVED) < tokens) {
            copies[held & ~TS_MOVED]++;
        }
    }
    for (uint64_t token = 0; token < tokens; token++) {
        ts_expect(trial, "copies of token", token, copies[token], 1);
    }
    ts_digest(trial, copies, tokens * sizeof *copies);
    free(copies);
}

const ts_golden ts_golden_exchange = {.plan = plan_exchange,
                                      .prepare = prepare_exchange,
                                      .check = check_exchange,
                                      .witness_iters = 4};

static uint64_t updates_per_object(const ts_job *job) {
    return ts_divide_up(job->threads, TS_UPDATER_SPACING) * job->iters;
}

static void plan_update(ts_trial *trial) {
    const ts_job *job = &trial->job;
    trial->plan.state_bytes = sizeof(ts_lock_table);
    trial->plan.data_bytes = trial->plan.extra_bytes = (uint64_t)job->teams * job->param;
    trial->plan.operations = job->teams * updates_per_object(job);
}

static void check_update(ts_trial *trial) {
    const ts_job *job = &trial->job;
    for (uint32_t object = 0; object < job->teams; object++) {
        const ts_word stored = token_of(trial, job->extra, object);
        ts_expect(trial, "count", object, token_of(trial, job->data, object),
                  updates_per_object(job));
        if (stored == 0 || stored > updates_per_object(job)) {
            ts_reject(&trial->verdict, TS_FAILED, "object %u holds %u, which no one stored", object,
                      stored);
        }
    }
    ts_digest(trial, job->data, trial->plan.data_bytes);
}

const ts_golden ts_golden_update = {
    .plan = plan_update, .prepare = ts_prepare_zeroes, .check = check_update, .witness_iters = 4};
