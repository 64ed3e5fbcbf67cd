// The atomics of the forms that need no ordering of their own. Each model's relaxed.h defines them,
// for any lanes to call.
#pragma once

#include "../api.h"

TS_FN tsi_wide tsi_relaxed_read(ts_team team, const tsi_wide *word);
TS_FN void tsi_relaxed_write(ts_team team, tsi_wide *word, tsi_wide value);

// Returns the value before.
TS_FN tsi_wide tsi_relaxed_add(ts_team team, tsi_wide *word, tsi_wide amount);
