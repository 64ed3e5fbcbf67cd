// The atomics of common/library/forms/relaxed.h. No flush goes with them, so they cost the same in
// OpenMP as in HIP.
#pragma once

#include "platform.h"

#include "../common/library/forms/relaxed.h"

TS_FN tsi_wide tsi_relaxed_read(ts_team team, const tsi_wide *word) {
    tsi_wide value;
#pragma omp atomic read relaxed
    value = *word;
    return value;
}

TS_FN void tsi_relaxed_write(ts_team team, tsi_wide *word, tsi_wide value) {
#pragma omp atomic write relaxed
    *word = value;
}

TS_FN tsi_wide tsi_relaxed_add(ts_team team, tsi_wide *word, tsi_wide amount) {
    tsi_wide before;
#pragma omp atomic capture relaxed
    {
        before = *word;
        *word += amount;
    }
    return before;
}
