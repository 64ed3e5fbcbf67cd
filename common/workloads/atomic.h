// Any-size atomics. Every word of a value is made from one token, so that a torn one shows.
#pragma once

#include "frame.h"

enum { TS_MOST_WORDS = 16 };

TS_FN void ts_encode_token(ts_word *value, uint32_t words, ts_word token) {
    for (uint32_t n = 0; n < words; n++) {
        value[n] = token * (2 * n + 1);
    }
}

TS_FN ts_word ts_decode_token(ts_team team, ts_job job, const ts_word *value, uint32_t words) {
    bool whole = true;
    for (uint32_t n = 1; n < words; n++) {
        whole &= value[n] == value[0] * (2 * n + 1);
    }
    ts_require(team, job, whole, TS_FAULT_TORN);
    return value[0];
}

typedef void ts_exchanger(ts_team team, ts_lock_table *table, void *object, const void *value,
                          void *old, size_t bytes);

// Returns the token that the object had.
TS_FN ts_word ts_trade_token(ts_team team, ts_job job, ts_exchanger *exchange, ts_word *object,
                             TSI_NOESCAPE ts_word *value, TSI_NOESCAPE ts_word *old,
                             uint32_t words) {
    exchange(team, (ts_lock_table *)job.state, object, value, old, words * sizeof(ts_word));
    return ts_decode_token(team, job, old, words);
}

// Every lane trades its token for that of an object picked at random. Lane 1 sits out the second
// round.
TS_FN void ts_exchange_tokens(ts_team team, ts_job job, uint32_t words, ts_exchanger *exchange) {
    TS_FOR_LANES (lane, team, job) {
        const uint32_t holder = team.id * job.threads + lane;
        ts_word token = job.items + holder;
        for (uint32_t round = 0; round < job.iters; round++) {
            ts_jitter(team, job, round);
            if (round != 1 || lane != 1) {
                ts_word value[TS_MOST_WORDS];
                ts_word old[TS_MOST_WORDS] = {0};
                ts_encode_token(value, words, token | TS_MOVED);
                ts_word *object = job.data + (size_t)ts_pick_object(job, holder, round) * words;
                token = ts_trade_token(team, job, exchange, object, value, old, words);
            }
        }
        ((ts_word *)job.extra)[holder] = token;
    }
}

// Adds one to the object's count, and leaves the result in `value`.
typedef void ts_counter(ts_team team, ts_job job, ts_word *object, ts_word *value, uint32_t words);

// Returns the count that it made.
TS_FN ts_word ts_count_once(ts_team team, ts_job job, ts_counter *count, ts_word *object,
                            TSI_NOESCAPE ts_word *value, uint32_t words) {
    count(team, job, object, value, words);
    return ts_decode_token(team, job, value, words);
}

// Every lane counts in objects picked at random.
TS_FN void ts_update_counts(ts_team team, ts_job job, uint32_t words, ts_counter *count) {
    TS_FOR_LANES (lane, team, job) {
        const uint32_t holder = team.id * job.threads + lane;
        ts_word sum = 0;
        for (uint32_t round = 0; round < job.iters; round++) {
            ts_word value[TS_MOST_WORDS] = {0};
            ts_jitter(team, job, round);
            ts_word *object = job.data + (size_t)ts_pick_object(job, holder, round) * words;
            sum += ts_count_once(team, job, count, object, value, words);
        }
        ((ts_word *)job.extra)[holder] = sum;
    }
}

// `words` points to the number of words.
TS_FN void ts_add_one(void *value, void *words) {
    for (uint32_t n = 0; n < *(const uint32_t *)words; n++) {
        ((ts_word *)value)[n] += 2 * n + 1;
    }
}

TS_FN void ts_count_by_update(ts_team team, ts_job job, ts_word *object, ts_word *value,
                              uint32_t words) {
    ts_atomic_update(team, (ts_lock_table *)job.state, object, value, words * sizeof(ts_word),
                     ts_add_one, &words);
}

// It also stores the count in the object's copy, and loads what is there.
TS_FN void ts_count_by_compare(ts_team team, ts_job job, ts_word *object, ts_word *value,
                               uint32_t words) {
    ts_lock_table *table = (ts_lock_table *)job.state;
    const size_t bytes = words * sizeof(ts_word);
    ts_word *copy = object + (size_t)job.items * words;
    ts_word seen[TS_MOST_WORDS] = {0};
    ts_atomic_load(team, table, object, seen, bytes);
    do {
        ts_encode_token(value, words, ts_decode_token(team, job, seen, words) + 1);
    } while (!ts_atomic_compare_exchange(team, table, object, seen, value, bytes));
    ts_atomic_store(team, table, copy, value, bytes);
    ts_atomic_load(team, table, copy, seen, bytes);
    ts_require(team, job, ts_decode_token(team, job, seen, words) != 0, TS_FAULT_STALE);
}

#define TS_SIZED_WORKLOAD(name, bytes, function, operation)                                        \
    TS_FN void ts_work_##name##bytes(ts_team team, ts_job job) {                                   \
        function(team, job, (bytes) / sizeof(ts_word), operation);                                 \
    }

TS_SIZED_WORKLOAD(exchange, 4, ts_exchange_tokens, ts_atomic_exchange)
TS_SIZED_WORKLOAD(exchange, 8, ts_exchange_tokens, ts_atomic_exchange)
TS_SIZED_WORKLOAD(exchange, 16, ts_exchange_tokens, ts_atomic_exchange)
TS_SIZED_WORKLOAD(exchange, 24, ts_exchange_tokens, ts_atomic_exchange)
TS_SIZED_WORKLOAD(exchange, 64, ts_exchange_tokens, ts_atomic_exchange)
TS_SIZED_WORKLOAD(update, 4, ts_update_counts, ts_count_by_update)
TS_SIZED_WORKLOAD(update, 8, ts_update_counts, ts_count_by_update)
TS_SIZED_WORKLOAD(update, 16, ts_update_counts, ts_count_by_update)
TS_SIZED_WORKLOAD(update, 24, ts_update_counts, ts_count_by_update)
TS_SIZED_WORKLOAD(compare, 8, ts_update_counts, ts_count_by_compare)
TS_SIZED_WORKLOAD(compare, 16, ts_update_counts, ts_count_by_compare)
