// Stops a program whose acquire does not follow a TS_WATCH read of that word by that lane. On
// NVIDIA the read is all of the acquire, while the CPU and AMD would order without it, and hide the
// fault.
#pragma once

#include <stdio.h>
#include <stdlib.h>

#include "../../common/library/api.h"
#include "thread_state.h"

#define ts_word_acquire unchecked_word_acquire
#define tsi_wide_acquire unchecked_wide_acquire
#include "../../hip/platform.h"
#undef ts_word_acquire
#undef tsi_wide_acquire

// The scheduler gives one thread's state to all its threads in turn, which is no race.
#define UNINSTRUMENTED static __attribute__((unused, noinline, no_sanitize("thread", "coverage")))

UNINSTRUMENTED ts_order note_read(const void *word, ts_order order) {
    if (order & TS_WATCH) {
        this_thread.watched_word = word;
    } else if (this_thread.watched_word == word) {
        this_thread.watched_word = NULL;
    }
    return order;
}

UNINSTRUMENTED void require_watched(const void *word) {
    if (this_thread.watched_word != word) {
        fputs("an acquire of a word that was not watched\n", stderr);
        abort();
    }
}

TS_FN void ts_word_acquire(ts_team team, const ts_word *word) {
    require_watched(word);
    unchecked_word_acquire(team, word);
}

TS_FN void tsi_wide_acquire(ts_team team, const tsi_wide *word) {
    require_watched(word);
    unchecked_wide_acquire(team, word);
}

#define ts_word_load(team, word, order) ts_word_load(team, word, note_read(word, order))
#define tsi_wide_load(team, word, order) tsi_wide_load(team, word, note_read(word, order))
#define NOTED(function, team, word, order, ...)                                                    \
    function(team, word, __VA_ARGS__, note_read(word, order))
#define ts_word_exchange(team, word, value, order) NOTED(ts_word_exchange, team, word, order, value)
#define tsi_wide_exchange(team, word, value, order)                                                \
    NOTED(tsi_wide_exchange, team, word, order, value)
#define ts_word_fetch_add(team, word, value, order)                                                \
    NOTED(ts_word_fetch_add, team, word, order, value)
#define tsi_wide_fetch_add(team, word, value, order)                                               \
    NOTED(tsi_wide_fetch_add, team, word, order, value)
#define tsi_word_fetch_or(team, word, bits, order) NOTED(tsi_word_fetch_or, team, word, order, bits)
#define ts_word_cas(team, word, old, value, order) NOTED(ts_word_cas, team, word, order, old, value)
#define tsi_wide_cas(team, word, old, value, order)                                                \
    NOTED(tsi_wide_cas, team, word, order, old, value)
