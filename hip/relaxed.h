// The atomics of common/library/forms/relaxed.h.
#pragma once

#include "platform.h"

#include "../common/library/forms/relaxed.h"

TS_FN tsi_wide tsi_relaxed_read(ts_team team, const tsi_wide *word) {
    return tsi_wide_load(team, word, TS_RELAXED);
}

TS_FN void tsi_relaxed_write(ts_team team, tsi_wide *word, tsi_wide value) {
    tsi_wide_store(team, word, value, TS_RELAXED);
}

TS_FN tsi_wide tsi_relaxed_add(ts_team team, tsi_wide *word, tsi_wide amount) {
    return tsi_wide_fetch_add(team, word, amount, TS_RELAXED);
}
