// A bounded FIFO queue for many producers and consumers, after Scogland and Feng (ICPE 2015). A
// ticket names a slot and a lap, and each slot's turn word admits one ticket at a time.
#pragma once

#include "relaxed.h"
#include "wait.h"

#include "../common/library/forms/pool.h"
#include "../common/library/forms/queue.h"

// A lane passes the turn on inside the loop, since a lane of the same wave may be waiting for it.
TS_FN void tsi_queue_transfer(ts_team team, ts_queue queue, tsi_queue_call call, ts_word ticket,
                              void *own) {
    const tsi_side side = tsi_queue_side(call);
    const uint32_t slot = tsi_queue_slot(queue, ticket);
    ts_word *turn = &queue.turns[slot];
    bool waiting = true;
    do {
        if (waiting && ts_word_load(team, turn, TS_WATCH) == tsi_queue_turn(queue, ticket, side)) {
            ts_word_acquire(team, turn); // pairs with the release of the slot's last user
            tsi_queue_copy(queue, slot, call, own);
            // Pairs with the acquire of the slot's next user.
            ts_word_store(team, turn, tsi_queue_turn(queue, ticket, side + 1U), TS_RELEASE);
            waiting = false;
        } else {
            tsi_check_wait(team);
            ts_pause(0);
        }
    } while (ts_lanes_any(waiting));
}
