// HeteroSync's tree of flag barriers, over each model's flag_barrier.h. A coordinator's members are
// the `count` teams that lie `step` apart, from its own id on. It needs no flags for itself, so it
// can be a member one level up.
#pragma once

#include "../api.h"
#include "../internal/group.h"

// Each model defines these, for a whole team to call: the first by members, the others by their
// coordinator.
TS_FN void tsi_flag_barrier_join(ts_team team, ts_flag_barrier *flags);
TS_FN void tsi_flag_barrier_gather(ts_team team, ts_flag_barrier *flags, uint32_t step,
                                   uint32_t count);
TS_FN void tsi_flag_barrier_release(ts_team team, ts_flag_barrier *flags, uint32_t step,
                                    uint32_t count);

TS_FN void ts_flag_barrier_group(ts_team team, ts_flag_barrier *flags, ts_group group) {
    ts_team_sync(team);
    if (group.rank != 0) {
        tsi_flag_barrier_join(team, flags);
        return;
    }
    tsi_flag_barrier_gather(team, flags, group.count, group.size);
    tsi_flag_barrier_release(team, flags, group.count, group.size);
}

TS_FN void ts_flag_barrier_tree(ts_team team, ts_flag_barrier *flags, ts_group group) {
    ts_team_sync(team);
    if (group.rank == 0) {
        tsi_flag_barrier_gather(team, flags, group.count, group.size);
    }
    if (team.id == 0) {
        tsi_flag_barrier_gather(team, flags, 1, group.count);
        tsi_flag_barrier_release(team, flags, 1, group.count);
    } else {
        tsi_flag_barrier_join(team, flags);
    }
    if (group.rank == 0) {
        tsi_flag_barrier_release(team, flags, group.count, group.size);
    }
}
