// Word operations as fences around GCC-style atomic builtins. Polls stay relaxed, and the acquire
// fences once. The includer defines tsi_release_fence, tsi_acquire_fence and TSI_ATOMIC(team, name,
// ...), which calls the builtin of that name, relaxed, at the team's scope.
#pragma once

TS_FN void tsi_fence_if_release(ts_team team, ts_order order) {
    if (order & TS_RELEASE) {
        tsi_release_fence(team);
    }
}

#define TSI_DEFINE_ACCESS(type)                                                                    \
    TS_FN type type##_load(ts_team team, const type *word, ts_order order) {                       \
        tsi_fence_if_release(team, order);                                                         \
        return TSI_ATOMIC(team, load_n, word);                                                     \
    }                                                                                              \
    TS_FN void type##_store(ts_team team, type *word, type value, ts_order order) {                \
        tsi_fence_if_release(team, order);                                                         \
        TSI_ATOMIC(team, store_n, word, value);                                                    \
    }                                                                                              \
    TS_FN type type##_exchange(ts_team team, type *word, type value, ts_order order) {             \
        tsi_fence_if_release(team, order);                                                         \
        return TSI_ATOMIC(team, exchange_n, word, value);                                          \
    }                                                                                              \
    TS_FN type type##_cas(ts_team team, type *word, type expected, type value, ts_order order) {   \
        tsi_fence_if_release(team, order);                                                         \
        TSI_ATOMIC(team, compare_exchange_n, word, &expected, value, false, __ATOMIC_RELAXED);     \
        return expected;                                                                           \
    }                                                                                              \
    TS_FN type type##_fetch_add(ts_team team, type *word, type value, ts_order order) {            \
        tsi_fence_if_release(team, order);                                                         \
        return TSI_ATOMIC(team, fetch_add, word, value);                                           \
    }                                                                                              \
    TS_FN void type##_add(ts_team team, type *word, type value, ts_order order) {                  \
        type##_fetch_add(team, word, value, order);                                                \
    }                                                                                              \
    TS_FN void type##_acquire(ts_team team, const type *word) {                                    \
        (void)word;                                                                                \
        tsi_acquire_fence(team);                                                                   \
    }

TSI_DEFINE_ACCESS(ts_word)
TSI_DEFINE_ACCESS(tsi_wide)

TS_FN ts_word tsi_word_fetch_or(ts_team team, ts_word *word, ts_word bits, ts_order order) {
    tsi_fence_if_release(team, order);
    return TSI_ATOMIC(team, fetch_or, word, bits);
}

#define TSI_WIDEST_ATOMIC 8
