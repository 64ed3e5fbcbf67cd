// The steps of the roll call that common/library/forms/roll.h leaves to each model.
#pragma once

#include "relaxed.h"

#include "../common/library/forms/roll.h"

TS_FN void tsi_roll_close(ts_team team, ts_roll *roll, tsi_wide seen) {
    tsi_wide_cas(team, &roll->arrived.value, seen, tsi_roll_closed_at(seen), TS_RELAXED);
}

TS_FN void tsi_roll_leave(ts_team team, ts_roll *roll, uint32_t present) {
    // Pairs with the acquire of the last team to leave: our last look comes before its reset.
    if (ts_word_fetch_add(team, &roll->left.word, 1, TS_RELEASE_WATCH) == team.count - 1) {
        ts_word_acquire(team, &roll->left.word); // pairs with every team's add above
        ts_word_store(team, &roll->left.word, 0, TS_RELAXED);
        roll->arrived.value = 0; // needs no atomic, as every other team has finished with it
        roll->fit = present;
    }
}
