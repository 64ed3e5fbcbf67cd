// A batch of combined sections, as a list in the team's scratch. Each model's critical.h fills it.
#pragma once

#include "team.h"

#define TSI_NO_CALLER UINT32_MAX

// A combined section is several times quicker than a hand-off.
enum { TSI_CRITICAL_PACE = 8 };

// The batch begins with this team's own request.
TS_FN void tsi_batch_begin(ts_team team, uint64_t argument) {
    if (ts_is_leader(team)) {
        team.scratch->callers[0] = team.id;
        team.scratch->arguments[0] = argument;
        team.scratch->callers[TSI_CRITICAL_BATCH] = TSI_NO_CALLER;
    }
}

// Runs the requests up to the first that was not posted, and returns how many those were.
TS_FN uint32_t tsi_batch_run(ts_team team, ts_section *section, void *data) {
    uint32_t done = 0;
    ts_team_sync(team); // the list is complete
    do {
        section(team, data, team.scratch->callers[done], team.scratch->arguments[done]);
        ts_team_sync(team); // the next section sees what every lane wrote in this one
    } while (team.scratch->callers[++done] != TSI_NO_CALLER);
    return done;
}
