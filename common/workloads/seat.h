// Which lock a team uses, in which role, and on which blocks.
#pragma once

#include "../group.h"
#include "frame.h"

typedef struct {
    uint32_t room;
    bool writer;
    uint32_t block;        // the first that it writes, or the one that it reads
    uint32_t blocks, step; // how many it writes, and how far apart
    uint32_t readers;      // in its room; 0 where that is not known
    uint32_t cu;
} ts_seat;

// Numbers the CUs in order of first use, and ranks each one's teams in order of arrival.
TS_FN ts_group ts_group_by_cu(ts_team team, ts_job job, uint32_t cu) {
    ts_placement *placement = (ts_placement *)((ts_room *)job.extra + job.groups) + job.launch;
    uint32_t rank = 0;
    uint32_t index = 0;
    if (ts_is_leader(team)) {
        ts_word *group_after = &placement->group_after[cu % TS_CU_IDS];
        rank = ts_word_fetch_add(team, &placement->seated[cu % TS_CU_IDS], 1, TS_RELAXED);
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
    first.id = ts_min(ts_team_share(team, index), job.groups) - 1;
    ts_group group = ts_group_of(first, job.groups);
    group.rank = ts_team_share(team, rank);
    return group;
}

TS_FN bool ts_uses_real_cus(ts_job job, ts_scope scope) {
    return scope == TS_SCOPE_TEAM && (job.flags & TS_REAL_CUS);
}

TS_FN ts_seat ts_take_seat(ts_team team, ts_job job, bool has_readers, ts_scope scope) {
    const bool real_cus = ts_uses_real_cus(job, scope);
    const bool grouped = job.flags & TS_GROUPED;
    const uint32_t cu = real_cus ? ts_hardware_cu() : 0;
    const ts_group group = real_cus ? ts_group_by_cu(team, job, cu) : ts_group_of(team, job.groups);
    const uint32_t room = grouped ? group.index : 0;
    ts_seat seat = {room, true, room, 1, 1, 0, cu};
    if (!has_readers) {
        return seat;
    }
    seat.writer = group.rank == (real_cus ? 0 : group.index % group.size);
    if (grouped) {
        seat.blocks = group.size;
        seat.step = group.count;
        seat.block = seat.writer ? room : ts_group_member(group, group.rank % group.size);
        seat.readers = real_cus ? 0 : group.size - 1;
    } else {
        seat.blocks = (team.count + group.count - 1) / group.count;
        seat.block = seat.writer ? 0 : group.rank;
        seat.readers = team.count - group.count;
    }
    return seat;
}

// A team that was preempted and moved has shared CU-local ordering with the wrong teams.
TS_FN void ts_leave_seat(ts_team team, ts_job job, ts_seat seat, ts_scope scope) {
    if (ts_uses_real_cus(job, scope)) {
        ts_require(team, job, ts_hardware_cu() == seat.cu, TS_FAULT_PLACEMENT);
    }
}
