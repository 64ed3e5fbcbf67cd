// A batch of combined sections, as a list in the team's scratch. Each model's critical.h fills it.
#pragma once

#include "team.h"

#define TSI_NO_CALLER UINT32_MAX

// What came of posting a request. A team whose turn came at once has no one to wait behind it yet,
// as a rule, and saves itself the look.
typedef enum { TSI_WAS_RUN, TSI_TURN_AT_ONCE, TSI_TURN_AFTER_WAIT } tsi_posting;

// Gives every lane the leader's posting and ticket.
TS_FN tsi_posting tsi_share_posting(ts_team team, tsi_posting posting, ts_word *ticket) {
    const tsi_wide both = tsi_team_share_wide(team, (tsi_wide)posting << 32 | *ticket);
    *ticket = (ts_word)both;
    return (tsi_posting)(both >> 32);
}

// A combined section is several times quicker than a hand-off.
enum { TSI_CRITICAL_PACE = 8 };

// The batch begins with this team's own request.
TS_FN void tsi_batch_begin(ts_team team, tsi_posting posting, uint64_t argument) {
    if (ts_is_leader(team)) {
        team.scratch->callers[0] = team.id;
        team.scratch->cells[0] = argument;
        team.scratch->callers[posting == TSI_TURN_AT_ONCE ? 1 : TSI_CRITICAL_BATCH] = TSI_NO_CALLER;
    }
}

// Runs the requests up to the first that was not posted, and returns how many those were.
TS_FN uint32_t tsi_batch_run(ts_team team, ts_section *section, void *data) {
    uint32_t done = 0;
    ts_team_sync(team); // the list is complete
    do {
        section(team, data, team.scratch->callers[done], team.scratch->cells[done]);
        ts_team_sync(team); // the next section sees what every lane wrote in this one
    } while (team.scratch->callers[++done] != TSI_NO_CALLER);
    return done;
}
