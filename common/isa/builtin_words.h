// Word operations over GCC-style atomic builtins. The includer defines TS_ATOMIC(team, name, ...),
// which calls a builtin at the team's scope; TS_RELEASING, the same as a release when it is given
// TS_RELEASING_ORDER; and TS_ACQUIRE(team, word).
#pragma once

#define TS_ORDERED(team, order, name, ...)                                                         \
    ((order) & TS_RELEASE ? TS_RELEASING(team, name, __VA_ARGS__, TS_RELEASING_ORDER)              \
                          : TS_ATOMIC(team, name, __VA_ARGS__, __ATOMIC_RELAXED))

#define TS_DEFINE_ACCESS(type)                                                                     \
    TS_FN type type##_load(ts_team team, const type *word, ts_order order) {                       \
        (void)order;                                                                               \
        return TS_ATOMIC(team, load_n, word, __ATOMIC_RELAXED);                                    \
    }                                                                                              \
    TS_FN void type##_store(ts_team team, type *word, type value, ts_order order) {                \
        TS_ORDERED(team, order, store_n, word, value);                                             \
    }                                                                                              \
    TS_FN type type##_exchange(ts_team team, type *word, type value, ts_order order) {             \
        return TS_ORDERED(team, order, exchange_n, word, value);                                   \
    }                                                                                              \
    TS_FN type type##_cas(ts_team team, type *word, type expected, type value, ts_order order) {   \
        if (order & TS_RELEASE) {                                                                  \
            TS_RELEASING(team, compare_exchange_n, word, &expected, value, false,                  \
                         TS_RELEASING_ORDER, __ATOMIC_RELAXED);                                    \
        } else {                                                                                   \
            TS_ATOMIC(team, compare_exchange_n, word, &expected, value, false, __ATOMIC_RELAXED,   \
                      __ATOMIC_RELAXED);                                                           \
        }                                                                                          \
        return expected;                                                                           \
    }                                                                                              \
    TS_FN type type##_fetch_add(ts_team team, type *word, type value, ts_order order) {            \
        return TS_ORDERED(team, order, fetch_add, word, value);                                    \
    }                                                                                              \
    TS_FN void type##_add(ts_team team, type *word, type value, ts_order order) {                  \
        type##_fetch_add(team, word, value, order);                                                \
    }                                                                                              \
    TS_FN void type##_acquire(ts_team team, const type *word) {                                    \
        TS_ACQUIRE(team, word);                                                                    \
    }

TS_DEFINE_ACCESS(ts_word)
TS_DEFINE_ACCESS(ts_wide)
