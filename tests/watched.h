// Included first in the ThreadSanitizer builds, this stops a program whose acquire does not follow
// a TS_WATCH read of that word by that lane. On NVIDIA the read is all of the acquire, while the
// CPU and AMD would order without it, and so hide the fault.
#pragma once

#include <sanitizer/common_interface_defs.h>
#include <stdio.h>
#include <stdlib.h>
#include <threads.h>

#define ts_word_load unchecked_ts_word_load
#define ts_word_exchange unchecked_ts_word_exchange
#define ts_word_cas unchecked_ts_word_cas
#define ts_word_fetch_add unchecked_ts_word_fetch_add
#define ts_word_acquire unchecked_ts_word_acquire
#define ts_wide_load unchecked_ts_wide_load
#define ts_wide_exchange unchecked_ts_wide_exchange
#define ts_wide_cas unchecked_ts_wide_cas
#define ts_wide_fetch_add unchecked_ts_wide_fetch_add
#define ts_wide_acquire unchecked_ts_wide_acquire

#if defined(__cplusplus)
#include "../hip/platform.h"
#else
#include "../omp/platform.h"
#endif

#undef ts_word_load
#undef ts_word_exchange
#undef ts_word_cas
#undef ts_word_fetch_add
#undef ts_word_acquire
#undef ts_wide_load
#undef ts_wide_exchange
#undef ts_wide_cas
#undef ts_wide_fetch_add
#undef ts_wide_acquire

static thread_local const void *watched_word;

static inline ts_order note_read(const void *word, ts_order order) {
    if (order & TS_WATCH) {
        watched_word = word;
    } else if (watched_word == word) {
        watched_word = NULL;
    }
    return order;
}

static inline void require_watched(const void *word) {
    if (watched_word != word) {
        fputs("an acquire of a word that was not watched\n", stderr);
        __sanitizer_print_stack_trace();
        abort();
    }
}

#define DEFINE_WATCHED_ACCESS(type)                                                                \
    TS_FN type type##_load(ts_team team, const type *word, ts_order order) {                       \
        return unchecked_##type##_load(team, word, note_read(word, order));                        \
    }                                                                                              \
    TS_FN type type##_exchange(ts_team team, type *word, type value, ts_order order) {             \
        return unchecked_##type##_exchange(team, word, value, note_read(word, order));             \
    }                                                                                              \
    TS_FN type type##_cas(ts_team team, type *word, type expected, type value, ts_order order) {   \
        return unchecked_##type##_cas(team, word, expected, value, note_read(word, order));        \
    }                                                                                              \
    TS_FN type type##_fetch_add(ts_team team, type *word, type value, ts_order order) {            \
        return unchecked_##type##_fetch_add(team, word, value, note_read(word, order));            \
    }                                                                                              \
    TS_FN void type##_acquire(ts_team team, const type *word) {                                    \
        require_watched(word);                                                                     \
        unchecked_##type##_acquire(team, word);                                                    \
    }

DEFINE_WATCHED_ACCESS(ts_word)
DEFINE_WATCHED_ACCESS(ts_wide)
