// The mailbox in which a team posts its part of a reduction. Each word carries 4 bytes and a flag
// that says it is full, so neither side needs a fence. The reduction's barrier comes between the
// collector's emptying of a mailbox and the next post.
//
// A mailbox is the address of its first word, and its others lie TS_REDUCE_MOST_TEAMS apart.
#pragma once

#include "../checks/deadline.h"
#include "../internal/operand.h"
#include "../isa/pause.h"
#include "relaxed.h"

#define TSI_FULL ((tsi_wide)1 << 32)

TS_FN void tsi_mailbox_post(ts_team team, tsi_wide *box, const tsi_operand *value, uint32_t bytes) {
    for (size_t n = 0; 4 * n < bytes; n++) {
        const uint32_t data = (uint32_t)(value[n / 2] >> n % 2 * 32);
        tsi_relaxed_write(team, box + n * TS_REDUCE_MOST_TEAMS, TSI_FULL | data);
    }
}

TS_FN void tsi_mailbox_collect(ts_team team, tsi_wide *box, tsi_operand *value, uint32_t bytes) {
    for (;; ts_pause(0)) {
        tsi_wide all = TSI_FULL;
        for (size_t n = 0; 4 * n < bytes; n++) {
            const tsi_wide word = tsi_relaxed_read(team, box + n * TS_REDUCE_MOST_TEAMS);
            value[n / 2] = n % 2 == 0 ? (uint32_t)word : value[n / 2] | word << 32;
            all &= word;
        }
        if (all != 0) {
            break;
        }
        tsi_check_wait(team);
    }
    for (size_t n = 0; 4 * n < bytes; n++) {
        tsi_relaxed_write(team, box + n * TS_REDUCE_MOST_TEAMS, 0);
    }
}

// Each lane of a team combines its share of `count` mailboxes.
TS_FN void tsi_mailboxes_fold(ts_team team, tsi_wide *boxes, uint32_t count, tsi_operand *total,
                              uint32_t bytes, ts_combine *combine) {
    const uint32_t first = team.lane;
    TSI_NOT_UNROLLED
    for (uint32_t n = first; n < count; n += team.size) {
        TSI_OPERAND(part)
        tsi_mailbox_collect(team, boxes + n, part, bytes);
        if (n != first) {
            combine(part, total);
        }
        tsi_operand_copy(total, 1, part, 1, bytes);
    }
}
