// The ts_word_* functions, for programs that are written once for both models. The primitives in
// this folder do not use them. OpenMP has no cheaper acquire than the flush, so here TS_WATCH is
// the same as TS_RELAXED.
#pragma once

#include "platform.h"

TS_FN void tsi_flush_if_release(ts_order order) {
    if (order & TS_RELEASE) {
        ts_flush_release(); // pairs with the ts_word_acquire of whoever reads the value
    }
}

TS_FN void ts_word_acquire(ts_team team, const ts_word *word) {
    ts_flush_acquire(); // pairs with the release of whoever wrote the value
}

TS_FN ts_word ts_word_load(ts_team team, const ts_word *word, ts_order order) {
    ts_word found;
#pragma omp atomic read relaxed
    found = *word;
    return found;
}

TS_FN void ts_word_store(ts_team team, ts_word *word, ts_word value, ts_order order) {
    tsi_flush_if_release(order);
#pragma omp atomic write relaxed
    *word = value;
}

TS_FN void ts_word_add(ts_team team, ts_word *word, ts_word value, ts_order order) {
    tsi_flush_if_release(order);
#pragma omp atomic update relaxed
    *word += value;
}

TS_FN ts_word ts_word_fetch_add(ts_team team, ts_word *word, ts_word value, ts_order order) {
    ts_word found;
    tsi_flush_if_release(order);
#pragma omp atomic capture relaxed
    {
        found = *word;
        *word += value;
    }
    return found;
}

TS_FN ts_word ts_word_exchange(ts_team team, ts_word *word, ts_word value, ts_order order) {
    ts_word found;
    tsi_flush_if_release(order);
#pragma omp atomic capture relaxed
    {
        found = *word;
        *word = value;
    }
    return found;
}

TS_FN ts_word ts_word_cas(ts_team team, ts_word *word, ts_word expected, ts_word value,
                          ts_order order) {
    ts_word found;
    tsi_flush_if_release(order);
#pragma omp atomic compare capture relaxed
    {
        found = *word;
        if (*word == expected) {
            *word = value;
        }
    }
    return found;
}
