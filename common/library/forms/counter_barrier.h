// HeteroSync's tree of two-counter barriers, over each model's counter_barrier.h.
#pragma once

#include "../internal/group.h"
#include "team.h"

// Each model defines this, for one lane of each member to call.
TS_FN void tsi_counter_barrier_lane(ts_team team, ts_counter_barrier *barrier, uint32_t members,
                                    ts_backoff backoff);

TS_FN void ts_counter_barrier_group(ts_team team, ts_counter_barrier *tree, ts_group group) {
    ts_team_sync(team);
    if (ts_is_leader(team)) {
        tsi_counter_barrier_lane(team, &tree[1 + group.index], group.size, TS_NO_BACKOFF);
    }
    ts_team_sync(team);
}

TS_FN void tsi_counter_barrier_local(ts_team team, ts_counter_barrier *tree, ts_group group) {
    if (group.size > 1) {
        ts_counter_barrier_group(team, tree, group);
    } else {
        ts_team_sync(team);
    }
}

// Each group synchronizes, then the first teams of all groups, then each group again.
TS_FN void ts_counter_barrier_tree(ts_team team, ts_counter_barrier *tree, ts_group group) {
    tsi_counter_barrier_local(team, tree, group);
    if (ts_is_leader(team) && group.rank == 0) {
        tsi_counter_barrier_lane(team, &tree[0], group.count, TS_BACKOFF);
    }
    tsi_counter_barrier_local(team, tree, group);
}
