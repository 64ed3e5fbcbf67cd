// A reduction across the launch. Each team reduces its own lanes' values to a part, and writes that
// before a ts_barrier. After it, every team reduces all the parts, and each in the same order.
//
// With many teams, that would be too much to read. They then form groups, whose first team collects
// the others' parts from their mailboxes and writes one for all. That goes on while the others'
// arrivals at the barrier travel.
#pragma once

#include "../internal/operators.h"
#include "barrier.h"
#include "mailbox.h"
#include "team_reduce.h"

// The groups' parts are written several times, to spread their readers over the cache's slices.
enum { TSI_MOST_GROUPS = 128, TSI_PART_COPIES = TSI_MOST_PARTS / TSI_MOST_GROUPS };

static_assert((int)TSI_FEW_PARTS <= TSI_MOST_PARTS, "each of a few teams has a part");

// Episodes use two arrays in turn, since a quick team writes its next part while others still read.
TS_FN tsi_operand *tsi_parts_of(ts_reduction *reduction, ts_word progress) {
    tsi_operand *parts = reduction->parts;
    return parts +
           (size_t)(progress / TSI_BARRIER_EPISODE % 2 * TSI_OPERAND_WORDS * TSI_MOST_PARTS);
}

// Teams of different sizes would add in different orders, and so could disagree on the result.
TS_FN tsi_wide *tsi_first_teams_size(ts_reduction *reduction, ts_word progress) {
    return &reduction->first_teams_size[progress / TSI_BARRIER_EPISODE % 2].value;
}

// Passes the leader's `value` on through its group, and returns the number of groups.
TS_FN uint32_t tsi_write_part_in_group(ts_team team, ts_reduction *reduction, ts_word progress,
                                       tsi_operand *value, uint32_t bytes, ts_combine *combine) {
    if (team.count > TS_REDUCE_MOST_TEAMS) {
        tsi_stop("a reduction has at most 16,384 teams");
    }
    team.id = tsi_not_hoisted(team.id);
    team.lane = tsi_not_hoisted(team.lane);
    const uint32_t bits = team.count > 64 * TSI_MOST_GROUPS ? 7
                          : team.count > TSI_MOST_GROUPS    ? 6
                                                            : 2;
    const uint32_t group = team.id >> bits;
    tsi_wide *boxes = reduction->mailboxes;
    if (ts_is_leader(team)) {
        tsi_mailbox_post(team, boxes + team.id, value, bytes);
    }
    if (group << bits == team.id) {
        const uint32_t members = tsi_min(1U << bits, team.count - team.id);
        ts_team_sync(team); // the leader has finished with the scratch
        tsi_mailboxes_fold(team, boxes + team.id, members, value, bytes, combine);
        const uint32_t few =
            tsi_team_reduce(team, value, bytes, combine, tsi_min(members, team.size));
        if (ts_is_leader(team)) {
            tsi_team_total(team.scratch, value, bytes, combine, few);
            for (uint32_t n = 0; n < TSI_MOST_PARTS; n += TSI_MOST_GROUPS) {
                tsi_operand_copy(tsi_parts_of(reduction, progress) + group + n, TSI_MOST_PARTS,
                                 value, 1, bytes);
            }
        }
    }
    return ((team.count - 1) >> bits) + 1;
}

TS_FN void ts_reduce(ts_team team, ts_reduction *reduction, TSI_NOESCAPE void *value, size_t bytes,
                     ts_combine *combine) {
    if (bytes == 0 || bytes > TS_REDUCE_MOST_BYTES) {
        tsi_stop("a reduction has from 1 to 64 bytes, which is up to 8 doubles");
    }
    const uint32_t size = (uint32_t)bytes;
    const bool is_grouped = team.count > TSI_FEW_PARTS;
    // Nothing waits for this read until the team has its part.
    const ts_word progress =
        ts_is_leader(team) ? tsi_barrier_progress(team, &reduction->barrier) : 0;
    TSI_OPERAND(own)
    TSI_MEMCPY(own, value, bytes);
    tsi_mark_last_lane(team);
    uint32_t few = tsi_team_reduce(team, own, size, combine, team.size);
    if (ts_is_leader(team)) {
        tsi_team_total(team.scratch, own, size, combine, few);
        if (!is_grouped) {
            tsi_operand_copy(tsi_parts_of(reduction, progress) + team.id, TSI_MOST_PARTS, own, 1,
                             size);
        }
        if (team.id == 0) {
            *tsi_first_teams_size(reduction, progress) = team.size;
        }
        team.scratch->shared_low = progress;
        tsi_require_last_lane(team);
    }
    uint32_t first = 0, parts = team.count;
    if (is_grouped) {
        first = team.id % TSI_PART_COPIES * TSI_MOST_GROUPS;
        parts = tsi_write_part_in_group(team, reduction, progress, own, size, combine);
    }
    ts_barrier_sync(team, &reduction->barrier);
    const tsi_wide first_teams_size = *tsi_first_teams_size(reduction, team.scratch->shared_low);
    if (team.lane < parts) {
        tsi_fold(own, size, combine, tsi_parts_of(reduction, team.scratch->shared_low) + first,
                 TSI_MOST_PARTS, team.lane, team.size, parts);
    }
    few = tsi_team_reduce(team, own, size, combine, tsi_min(parts, team.size));
    tsi_team_total(team.scratch, own, size, combine, few);
    ts_team_sync(team); // the scratch is free
    if (first_teams_size != team.size) {
        tsi_stop("all teams of a reduction have the same number of threads");
    }
    TSI_MEMCPY(value, own, bytes);
}

TS_FN double ts_reduce_double(ts_team team, ts_reduction *reduction, ts_operator op, double value) {
    ts_reduce(team, reduction, &value, sizeof value, tsi_on_double(op));
    return value;
}

TS_FN float ts_reduce_float(ts_team team, ts_reduction *reduction, ts_operator op, float value) {
    ts_reduce(team, reduction, &value, sizeof value, tsi_on_float(op));
    return value;
}

TS_FN int64_t ts_reduce_integer(ts_team team, ts_reduction *reduction, ts_operator op,
                                int64_t value) {
    ts_reduce(team, reduction, &value, sizeof value, tsi_on_integer(op));
    return value;
}

TS_FN void ts_reduce_doubles(ts_team team, ts_reduction *reduction, ts_operator op,
                             TSI_NOESCAPE double *values, uint32_t count) {
    ts_reduce(team, reduction, values, count * sizeof *values, tsi_on_doubles(op));
}

TS_FN ts_argmin ts_reduce_argmin(ts_team team, ts_reduction *reduction, double value,
                                 uint64_t index) {
    ts_argmin least = {value, index};
    ts_reduce(team, reduction, &least, sizeof least, tsi_on_argmin);
    return least;
}
