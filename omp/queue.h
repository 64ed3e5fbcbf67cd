// A bounded FIFO queue for many producers and consumers, after Scogland and Feng (ICPE 2015).
//
// Producers draw tickets from one counter and consumers from another, and the nth of each meet in
// the same slot. The slot's turn word lets them in one at a time: the producer, then its consumer,
// then the producer of the next lap.
#pragma once

#include "relaxed.h"
#include "wait.h"

#include "../common/library/forms/pool.h"
#include "../common/library/forms/queue.h"

TS_FN ts_word tsi_queue_current_turn(ts_queue queue, uint32_t slot) {
    ts_word turn;
#pragma omp atomic read relaxed
    turn = queue.turns[slot];
    return turn;
}

// A lane passes the turn on inside the loop, since a lane of the same wave may be waiting for it.
TS_FN void tsi_queue_transfer(ts_team team, ts_queue queue, tsi_queue_call call, ts_word ticket,
                              void *own) {
    const tsi_side side = tsi_queue_side(call);
    const uint32_t slot = tsi_queue_slot(queue, ticket);
    bool waiting = true;
    do {
        if (waiting && tsi_queue_current_turn(queue, slot) == tsi_queue_turn(queue, ticket, side)) {
            ts_flush_acquire(); // pairs with the release of the slot's last user
            tsi_queue_copy(queue, slot, call, own);
            const ts_word next_turn = tsi_queue_turn(queue, ticket, side + 1U);
            ts_flush_release(); // pairs with the acquire of the slot's next user
#pragma omp atomic write relaxed
            queue.turns[slot] = next_turn;
            waiting = false;
        } else {
            tsi_check_wait(team);
            ts_pause(0);
        }
    } while (ts_lanes_any(waiting));
}
