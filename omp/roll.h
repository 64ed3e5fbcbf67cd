// The steps of the roll call that common/library/forms/roll.h leaves to each model.
#pragma once

#include "relaxed.h"

#include "../common/library/forms/roll.h"

TS_FN void tsi_roll_close(ts_team team, ts_roll *roll, tsi_wide seen) {
    const tsi_wide closed = tsi_roll_closed_at(seen);
#pragma omp atomic compare relaxed
    if (roll->arrived.value == seen) {
        roll->arrived.value = closed;
    }
}

TS_FN void tsi_roll_leave(ts_team team, ts_roll *roll, uint32_t present) {
    ts_word left;
    ts_flush_release(); // pairs with the acquire below: our last look comes before the reset
#pragma omp atomic capture relaxed
    left = ++roll->left.word;
    if (left == team.count) {
        ts_flush_acquire();      // pairs with every team's release above
        roll->arrived.value = 0; // needs no atomic, as every other team has finished with it
        roll->fit = present;
#pragma omp atomic write relaxed
        roll->left.word = 0;
    }
}
