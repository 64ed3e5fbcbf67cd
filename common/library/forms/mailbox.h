// The mailboxes in which teams post their parts of a reduction. Each word carries 4 bytes and the
// episode's stamp, so neither side needs a fence.
//
// A mailbox is the address of its first word, and its others lie TSI_MAILBOXES apart.
#pragma once

#include "../internal/operand.h"
#include "../isa/pause.h"
#include "relaxed.h"
#include "team.h"

// The bits of a stamp that the barrier leaves free hold the size of the team.
enum { TSI_STAMPED_SIZE = (1 << 12) - 1 };

TS_FN void tsi_mailbox_post(ts_team team, tsi_wide *box, ts_word stamp, const tsi_operand *value,
                            uint32_t bytes) {
    for (size_t n = 0; 4 * n < bytes; n++) {
        const uint32_t data = (uint32_t)(value[n / 2] >> n % 2 * 32);
        tsi_relaxed_write(team, box + n * TSI_MAILBOXES, (tsi_wide)stamp << 32 | data);
    }
}

// Returns 0 if every word had the stamp. A box that does not exist counts as having it.
TS_FN ts_word tsi_mailbox_poll(ts_team team, const tsi_wide *box, bool exists, ts_word stamp,
                               tsi_operand *value, uint32_t bytes) {
    ts_word lacking = 0;
    for (size_t n = 0; 4 * n < bytes; n++) {
        const tsi_wide word =
            exists ? tsi_relaxed_read(team, box + n * TSI_MAILBOXES) : (tsi_wide)stamp << 32;
        value[n / 2] = n % 2 == 0 ? (uint32_t)word : value[n / 2] | word << 32;
        lacking |= (ts_word)(word >> 32) ^ stamp;
    }
    return lacking;
}

// One lane combines the boxes `first`, `first + step` and so on below `count`, in that order. Small
// operands are read four at a time, so that each does not cost a trip to memory.
TS_FN void tsi_mailboxes_fold(ts_team team, const tsi_wide *boxes, uint32_t first, uint32_t step,
                              uint32_t count, ts_word stamp, tsi_operand *total, uint32_t bytes,
                              ts_combine *combine) {
    const uint32_t batch = bytes <= sizeof *total ? 4 : 1;
    TSI_NOT_UNROLLED
    for (uint32_t next = first; next < count; next += batch * step) {
        TSI_OPERAND(parts)
        for (;; ts_pause(0)) {
            ts_word lacking = 0;
            for (uint32_t n = 0; n < batch; n++) {
                const uint32_t box = next + n * step;
                lacking |=
                    tsi_mailbox_poll(team, boxes + box, box < count, stamp, parts + n, bytes);
            }
            if (lacking == 0) {
                break;
            }
            if (lacking <= TSI_STAMPED_SIZE) { // each would add in its own order
                tsi_stop("all teams of a reduction have the same number of threads");
            }
            tsi_check_wait(team);
        }
        for (uint32_t n = 0; n < batch; n++) {
            TSI_OPERAND(part)
            tsi_operand_copy(part, 1, parts + n, 1, bytes);
            if (n == 0 && next == first) {
                tsi_operand_copy(total, 1, part, 1, bytes);
            } else if (next + n * step < count) {
                combine(total, part);
            }
        }
    }
}

// Empties what lies beyond the first `bytes`.
TS_FN void tsi_mailbox_trim(ts_team team, tsi_wide *box, uint32_t bytes) {
    TSI_NOT_UNROLLED
    for (size_t n = (bytes + 3) / 4; n < TSI_MAILBOX_WORDS; n++) {
        tsi_relaxed_write(team, box + n * TSI_MAILBOXES, 0);
    }
}
