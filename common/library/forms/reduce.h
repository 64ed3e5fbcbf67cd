// A reduction across the launch. Each team reduces its own lanes' values to a part, posts that in
// its mailbox, and arrives at a ts_barrier. While the arrivals travel, every team collects all the
// parts and reduces them, each in the same order.
//
// With many teams, that would be too much to read. They then form groups, whose first team collects
// its members' parts and posts one for all.
#pragma once

#include "../internal/operators.h"
#include "barrier.h"
#include "mailbox.h"
#include "team_reduce.h"

// A group's part is posted in several boxes, to spread its readers over the cache's slices.
enum { TSI_MOST_GROUPS = TSI_GROUP_MAILBOXES / 8 };

// A group has 2^bits teams. Only a CPU makes groups of so few that it gets pairs.
TS_FN uint32_t tsi_group_bits(uint32_t teams) {
    if (!TSI_ON_GPU && teams <= 2 * TSI_MOST_GROUPS) {
        return 1;
    }
    return teams > 64 * TSI_MOST_GROUPS ? 7 : teams > 1024 ? 6 : 5;
}

TS_FN uint32_t tsi_group_count(uint32_t teams) {
    return teams > TSI_FEW_PARTS ? ((teams - 1) >> tsi_group_bits(teams)) + 1 : 0;
}

// Episodes use two arrays in turn, since a quick team posts its next part while others still read.
// The episode in between orders those reads before the next use.
TS_FN tsi_wide *tsi_mailboxes_of(ts_reduction *reduction, ts_word stamp) {
    tsi_wide *boxes = reduction->mailboxes;
    return boxes + (size_t)(stamp / TSI_BARRIER_EPISODE % 2 * TSI_MAILBOX_WORDS * TSI_MAILBOXES);
}

// Stamps repeat after 65,536 episodes. So twice in that time, each array is rid of the words that
// its episode does not overwrite, which a larger launch or operand may have left.
TS_FN void tsi_empty_unused_mailboxes(ts_team team, tsi_wide *boxes, ts_word stamp,
                                      uint32_t bytes) {
    if (stamp / TSI_BARRIER_EPISODE % 32768 >= 32766) {
        TSI_NOT_UNROLLED
        for (uint32_t n = tsi_not_hoisted(team.id); n < TSI_MAILBOXES; n += team.count) {
            const bool is_used = n < TS_REDUCE_MOST_TEAMS
                                     ? n < team.count
                                     : n % TSI_MOST_GROUPS < tsi_group_count(team.count);
            tsi_mailbox_trim(team, boxes + n, is_used ? bytes : 0);
        }
    }
}

// The whole team reduces `count` mailboxes, and every lane gets the result. The first wave is busy
// with the barrier's release, so it leaves them to the others if there are any.
TS_FN void tsi_collect(ts_team team, const tsi_wide *boxes, uint32_t count, ts_word stamp,
                       tsi_operand *value, uint32_t bytes, ts_combine *combine) {
    const uint32_t busy = team.size >= 2 * TSI_WIDEST_WAVE ? (uint32_t)TSI_WIDEST_WAVE : 0;
    const uint32_t collectors = team.size - busy;
    if (team.lane >= busy) {
        tsi_mailboxes_fold(team, boxes, team.lane - busy, collectors, count, stamp, value, bytes,
                           combine);
    }
    const uint32_t few =
        tsi_team_reduce(team, value, bytes, combine, busy, tsi_min(count, collectors));
    tsi_team_total(team.scratch, value, bytes, combine, few);
}

// A group's first team goes round twice: for its members' parts, and then for the groups'.
TS_FN void tsi_collect_all(ts_team team, tsi_wide *boxes, ts_word stamp, tsi_operand *value,
                           uint32_t bytes, ts_combine *combine) {
    const uint32_t bits = tsi_group_bits(team.count), groups = tsi_group_count(team.count);
    const uint32_t copy = TS_REDUCE_MOST_TEAMS + team.id * TSI_MOST_GROUPS % TSI_GROUP_MAILBOXES;
    TSI_NOT_UNROLLED
    for (bool for_group = groups != 0 && team.id % (1U << bits) == 0;; for_group = false) {
        const uint32_t first = for_group ? team.id : groups != 0 ? copy : 0;
        const uint32_t count = for_group     ? tsi_min(1U << bits, team.count - team.id)
                               : groups != 0 ? groups
                                             : team.count;
        tsi_collect(team, boxes + first, count, stamp, value, bytes, combine);
        if (!for_group) {
            return;
        }
        TSI_NOT_UNROLLED
        for (uint32_t n = team.lane * TSI_MOST_GROUPS + (team.id >> bits); n < TSI_GROUP_MAILBOXES;
             n += team.size * TSI_MOST_GROUPS) {
            tsi_mailbox_post(team, boxes + TS_REDUCE_MOST_TEAMS + n, stamp, value, bytes);
        }
        ts_team_sync(team); // every lane has finished with the scratch
    }
}

TS_FN void ts_reduce(ts_team team, ts_reduction *reduction, TSI_NOESCAPE void *value, size_t bytes,
                     ts_combine *combine) {
    if (bytes == 0 || bytes > TS_REDUCE_MOST_BYTES || team.count > TS_REDUCE_MOST_TEAMS) {
        tsi_stop("a reduction has at most 16,384 teams, and 1 to 64 bytes, or up to 8 doubles");
    }
    const uint32_t size = (uint32_t)bytes;
    // Nothing waits for this read until the team has its part.
    const ts_word progress =
        ts_is_leader(team) ? tsi_barrier_progress(team, &reduction->barrier) : 0;
    TSI_OPERAND(own)
    TSI_MEMCPY(own, value, bytes);
    tsi_mark_last_lane(team);
    const uint32_t few = tsi_team_reduce(team, own, size, combine, 0, team.size);
    if (ts_is_leader(team)) {
        const ts_word stamp = tsi_barrier_stamp(team, progress) | team.size;
        tsi_team_total(team.scratch, own, size, combine, few);
        tsi_mailbox_post(team, tsi_mailboxes_of(reduction, stamp) + team.id, stamp, own, size);
        team.scratch->shared_low = stamp;
        tsi_require_last_lane(team);
        tsi_empty_unused_mailboxes(team, tsi_mailboxes_of(reduction, stamp), stamp, size);
    }
    tsi_barrier_arrive(team, &reduction->barrier, TSI_SIGNAL);
    const ts_word stamp = team.scratch->shared_low;
    const ts_barrier_token token = {stamp, stamp}; // only the episode in its high half counts
    tsi_collect_all(team, tsi_mailboxes_of(reduction, stamp), stamp, own, size, combine);
    ts_barrier_wait(team, &reduction->barrier, token);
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
