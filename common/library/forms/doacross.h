// A team's wait and post, as its leader's use of the forms for one lane in each model's doacross.h.
#pragma once

#include "../internal/doacross_layout.h"
#include "../isa/pause.h"
#include "team.h"

TS_FN void ts_doacross_wait(ts_team team, ts_doacross loop, ts_iteration at) {
    if (ts_is_leader(team)) {
        while (!ts_doacross_is_done(team, loop, at)) {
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
