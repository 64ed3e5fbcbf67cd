// Wraps a platform layer's operations, after it and before the primitives. The includer defines
// MUTANT_TEAM(team), MUTANT_LACKS_ACQUIRE, and MUTANT_LOST_ORDER, the bits taken from each order.
#pragma once

#define MUTANT_CALL(function, team, order, ...)                                                    \
    function(MUTANT_TEAM(team), __VA_ARGS__, (ts_order)((order) & ~MUTANT_LOST_ORDER))
#define MUTANT_ACQUIRE(function, team, word)                                                       \
    (MUTANT_LACKS_ACQUIRE ? (void)0 : function(MUTANT_TEAM(team), word))

#define ts_word_load(team, word, order) MUTANT_CALL(ts_word_load, team, order, word)
#define ts_word_store(team, word, value, order) MUTANT_CALL(ts_word_store, team, order, word, value)
#define ts_word_add(team, word, value, order) MUTANT_CALL(ts_word_add, team, order, word, value)
#define ts_word_fetch_add(team, word, value, order)                                                \
    MUTANT_CALL(ts_word_fetch_add, team, order, word, value)
#define ts_word_cas(team, word, old, value, order)                                                 \
    MUTANT_CALL(ts_word_cas, team, order, word, old, value)
#define ts_word_acquire(team, word) MUTANT_ACQUIRE(ts_word_acquire, team, word)
#define ts_wide_load(team, word, order) MUTANT_CALL(ts_wide_load, team, order, word)
#define ts_wide_add(team, word, value, order) MUTANT_CALL(ts_wide_add, team, order, word, value)
#define ts_wide_fetch_add(team, word, value, order)                                                \
    MUTANT_CALL(ts_wide_fetch_add, team, order, word, value)
#define ts_wide_acquire(team, word) MUTANT_ACQUIRE(ts_wide_acquire, team, word)
