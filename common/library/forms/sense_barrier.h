// The shapes of HeteroSync's sense-reversing barrier, over each model's sense_barrier.h.
#pragma once

#include "../internal/group.h"
#include "team.h"

// Each model defines these, for one lane to call. A member reads the sense before it arrives,
// when it cannot change, and passes it to the second, which returns once it has.
TS_FN ts_word tsi_sense_barrier_read(ts_team team, const ts_sense_barrier *barrier);
TS_FN void tsi_sense_barrier_lane(ts_team team, ts_sense_barrier *barrier, ts_word sense,
                                  uint32_t members, ts_backoff backoff);
TS_FN void tsi_wait_equal(ts_team team, const ts_word *word, ts_word value, ts_backoff backoff);

TS_FN void tsi_sense_barrier_pass(ts_team team, ts_sense_barrier *barrier, uint32_t members,
                                  ts_backoff backoff) {
    tsi_sense_barrier_lane(team, barrier, tsi_sense_barrier_read(team, barrier), members, backoff);
}

TS_FN void tsi_sense_barrier_teams(ts_team team, ts_sense_barrier *barrier, uint32_t members,
                                   ts_backoff backoff) {
    ts_team_sync(team);
    if (ts_is_leader(team)) {
        tsi_sense_barrier_pass(team, barrier, members, backoff);
    }
    ts_team_sync(team);
}

TS_FN void ts_sense_barrier_flat(ts_team team, ts_sense_barrier *barrier) {
    tsi_sense_barrier_teams(team, barrier, team.count, TS_BACKOFF);
}

TS_FN void ts_sense_barrier_all_lanes(ts_team team, ts_sense_barrier *barrier) {
    tsi_sense_barrier_pass(team, barrier, team.count * team.size, TS_BACKOFF);
}

TS_FN void ts_sense_barrier_group(ts_team team, ts_sense_barrier *tree, ts_group group) {
    tsi_sense_barrier_teams(team, &tree[1 + group.index], group.size, TS_NO_BACKOFF);
}

// Flat with up to four teams in a group. With more, only each group's first team goes on to the
// root, and the others watch the root's sense.
TS_FN void ts_sense_barrier_tree(ts_team team, ts_sense_barrier *tree, ts_group group) {
    const bool is_flat = team.count <= 4 * group.count;
    ts_team_sync(team);
    if (ts_is_leader(team)) {
        const ts_word sense = tsi_sense_barrier_read(team, tree);
        if (!is_flat) {
            tsi_sense_barrier_pass(team, &tree[1 + group.index], group.size, TS_NO_BACKOFF);
        }
        if (is_flat || group.rank == 0) {
            tsi_sense_barrier_lane(team, tree, sense, is_flat ? team.count : group.count,
                                   TS_BACKOFF);
        } else {
            // Pairs with the release that reverses the root's sense.
            tsi_wait_equal(team, &tree->sense.word, sense ^ 1, TS_BACKOFF);
        }
    }
    ts_team_sync(team);
}
