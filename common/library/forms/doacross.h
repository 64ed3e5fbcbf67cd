// A team's claim, and its wait and post as its leader's use of the forms for one lane in each
// model's doacross.h.
#pragma once

#include "../internal/doacross_layout.h"
#include "../isa/pause.h"
#include "relaxed.h"
#include "team.h"

// One run of a loop refuses each team once at most. A second run would be refused from its start.
TS_FN ts_word tsi_doacross_claim_lane(ts_team team, ts_doacross loop, uint32_t rows) {
    const tsi_wide first = tsi_relaxed_add(team, &loop.claims->next, rows);
    if (first < (tsi_wide)loop.extent.i) {
        return (ts_word)first;
    }
    const bool is_host_thread = team.count == 1 && team.size == 1; // any number may share a loop
    if (!is_host_thread && tsi_relaxed_add(team, &loop.claims->refusals, 1) >= team.count) {
        tsi_stop("a doacross loop's memory is zeroed before each run, and a team that finds no row "
                 "left does not claim again");
    }
    return (ts_word)loop.extent.i;
}

TS_FN int32_t ts_doacross_claim(ts_team team, ts_doacross loop, uint32_t rows) {
    return (int32_t)ts_team_share(
        team, ts_is_leader(team) ? tsi_doacross_claim_lane(team, loop, rows) : 0);
}

TS_FN void ts_doacross_wait(ts_team team, ts_doacross loop, ts_iteration at) {
    if (ts_is_leader(team)) {
        while (!ts_doacross_is_done(team, loop, at)) {
            tsi_check_wait(team);
            ts_pause(0);
        }
    }
    ts_team_sync(team);
}

TS_FN void ts_doacross_post(ts_team team, ts_doacross loop, ts_iteration at) {
    ts_team_sync(team);
    if (ts_is_leader(team)) {
        ts_doacross_post_lane(team, loop, at);
    }
}
