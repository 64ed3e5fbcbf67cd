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

// Every lane trades its token for an object's, and there is an object for each team. Sixteen
// neighbouring lanes pick the same one, and lane 1 sits out the first round.
TS_FN void ts_exchange_tokens(ts_team team, ts_job job, uint32_t words) {
    TS_FOR_LANES (lane, team, job) {
        const uint32_t holder = team.id * job.threads + lane;
        ts_word token = team.count + holder;
        uint32_t object = (team.id + lane / 16) % team.count;
        for (uint32_t round = 0; round < job.iters; round++) {
            ts_jitter(team, job, round);
            if (round != 0 || lane != 1) {
                ts_word value[TS_MOST_WORDS];
                ts_word old[TS_MOST_WORDS] = {0};
                ts_encode_token(value, words, token | TS_MOVED);
                ts_atomic_exchange(team, (ts_lock_table *)job.state,
                                   job.data + (size_t)object * words, value, old,
                                   words * sizeof(ts_word));
                token = ts_decode_token(team, job, old, words);
            }
            object = ts_following(object, team.count);
        }
        ((ts_word *)job.extra)[holder] = token;
    }
}

// Some lanes count in an object by load and compare-exchange, then store the count in a second
// object and load what is there.
TS_FN void ts_update_counts(ts_team team, ts_job job, uint32_t words) {
    ts_lock_table *table = (ts_lock_table *)job.state;
    const size_t bytes = words * sizeof(ts_word);
    TS_FOR_LANES (lane, team, job) {
        uint32_t object = team.id;
        for (uint32_t round = 0; lane % TS_UPDATER_SPACING == 0 && round < job.iters; round++) {
            ts_word *counter = job.data + (size_t)object * words;
            ts_word *copy = (ts_word *)job.extra + (size_t)object * words;
            ts_word seen[TS_MOST_WORDS] = {0};
            ts_word value[TS_MOST_WORDS];
            ts_jitter(team, job, round);
            ts_atomic_load(team, table, counter, seen, bytes);
            do {
                ts_encode_token(value, words, ts_decode_token(team, job, seen, words) + 1);
            } while (!ts_atomic_compare_exchange(team, table, counter, seen, value, bytes));
            ts_atomic_store(team, table, copy, value, bytes);
            ts_atomic_load(team, table, copy, seen, bytes);
            ts_require(team, job, ts_decode_token(team, job, seen, words) != 0, TS_FAULT_STALE);
            object = ts_following(object, team.count);
        }
    }
}

#define TS_SIZED_WORKLOAD(name, function, bytes)                                                   \
    TS_FN void ts_work_##name##bytes(ts_team team, ts_job job) {                                   \
        function(team, job, (bytes) / sizeof(ts_word));                                            \
    }

TS_SIZED_WORKLOAD(exchange, ts_exchange_tokens, 4)
TS_SIZED_WORKLOAD(exchange, ts_exchange_tokens, 8)
TS_SIZED_WORKLOAD(exchange, ts_exchange_tokens, 16)
TS_SIZED_WORKLOAD(exchange, ts_exchange_tokens, 24)
TS_SIZED_WORKLOAD(exchange, ts_exchange_tokens, 64)
TS_SIZED_WORKLOAD(update, ts_update_counts, 4)
TS_SIZED_WORKLOAD(update, ts_update_counts, 8)
TS_SIZED_WORKLOAD(update, ts_update_counts, 24)
