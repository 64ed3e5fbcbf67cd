// Which lock a team uses, in which role, and on which blocks.
#pragma once

#include "../library/internal/group.h"
#include "cu.h"
#include "frame.h"

typedef enum { TS_WRITERS_ONLY, TS_READERS_AND_WRITERS } ts_lock_users;

typedef struct {
    uint32_t lock;
    bool writer;
    uint32_t block;        // the first that it writes, or the one that it reads
    uint32_t blocks, step; // how many it writes, and how far apart
    uint32_t readers;      // of its lock; 0 where that is not known
    uint32_t cu;
} ts_role;

// Numbers the CUs in order of first use, and ranks each one's teams in order of arrival.
TS_FN ts_group ts_group_by_cu(ts_team team, ts_job job, uint32_t cu) {
    ts_placement *placement = (ts_placement *)((ts_occupancy *)job.extra + job.groups) + job.launch;
    uint32_t rank = 0;
    uint32_t index = 0;
    if (ts_is_leader(team)) {
        ts_word *group_after = &placement->group_after[cu % TS_CU_IDS];
        rank = ts_word_fetch_add(team, &placement->team_counts[cu % TS_CU_IDS], 1, TS_RELAXED);
        if (rank == 0) {
            index = ts_word_fetch_add(team, &placement->groups, 1, TS_RELAXED);
            ts_word_store(team, group_after, index + 1, TS_RELAXED);
        }
        while ((index = ts_word_load(team, group_after, TS_RELAXED)) == 0) {
            ts_pause(0);
        }
        ts_require(team, job, cu < TS_CU_IDS && index <= job.groups, TS_FAULT_PLACEMENT);
    }
    // The CU takes over the blocks of the group with its number, however many teams it has.
    ts_team first = team;
    first.id = tsi_min(ts_team_share(team, index), job.groups) - 1;
    ts_group group = ts_group_of(first, job.groups);
    group.rank = ts_team_share(team, rank);
    return group;
}

TS_FN bool ts_uses_real_cus(ts_job job, tsi_scope scope) {
    return scope == TSI_SCOPE_TEAM && (job.flags & TS_REAL_CUS);
}

TS_FN ts_role ts_role_of(ts_team team, ts_job job, ts_lock_users users, tsi_scope scope) {
    const bool real_cus = ts_uses_real_cus(job, scope);
    const bool grouped = job.flags & TS_GROUPED;
    const uint32_t cu = real_cus ? ts_hardware_cu() : 0;
    const ts_group group = real_cus ? ts_group_by_cu(team, job, cu) : ts_group_of(team, job.groups);
    const uint32_t lock = grouped ? group.index : 0;
    ts_role role;
    role.lock = role.block = lock;
    role.writer = true;
    role.blocks = role.step = 1;
    role.readers = 0;
    role.cu = cu;
    if (users == TS_WRITERS_ONLY) {
        return role;
    }
    role.writer = group.rank == (real_cus ? 0 : group.index % group.size);
    if (grouped) {
        role.blocks = group.size;
        role.step = group.count;
        role.block = role.writer ? lock : ts_group_member(group, group.rank % group.size);
        role.readers = real_cus ? 0 : group.size - 1;
    } else {
        role.blocks = (team.count + group.count - 1) / group.count;
        role.block = role.writer ? 0 : group.rank;
        role.readers = team.count - group.count;
    }
    return role;
}

// A team that was preempted and moved has shared CU-local ordering with the wrong teams.
TS_FN void ts_check_placement(ts_team team, ts_job job, ts_role role, tsi_scope scope) {
    if (ts_uses_real_cus(job, scope)) {
        ts_require(team, job, ts_hardware_cu() == role.cu, TS_FAULT_PLACEMENT);
    }
}
