// A bounded FIFO queue for many producers and consumers, after Scogland and Feng (ICPE 2015).
//
// Producers draw tickets from one counter and consumers from another, and the nth of each meet in
// the same slot. The slot's turn word lets them in one at a time: the producer, then its consumer,
// then the producer of the next lap.
#pragma once

#include "wait.h"

#include "../common/library/forms/pool.h"
#include "../common/library/forms/queue.h"

TS_FN void tsi_queue_rewind(ts_queue queue, tsi_side side, ts_word first, uint32_t count) {
    if (tsi_queue_ends_period(queue, first, count)) {
        const uint32_t period = tsi_queue_period(queue);
#pragma omp atomic update relaxed
        queue.tickets[side].word -= period;
    }
}

TS_FN ts_word tsi_queue_draw(ts_team team, ts_queue queue, tsi_side side, uint32_t count) {
    ts_word first;
#pragma omp atomic capture relaxed
    {
        first = queue.tickets[side].word;
        queue.tickets[side].word += count;
    }
    tsi_queue_rewind(queue, side, first, count);
    return first;
}

// A ticket cannot be given back. So a try looks at both counters first, and draws only if its own
// has not moved since.
TS_FN uint32_t tsi_queue_try_draw(ts_team team, ts_queue queue, tsi_side side, uint32_t count,
                                  ts_word *first) {
    ts_word *counter = &queue.tickets[side].word;
    for (uint32_t delay = TS_BACKOFF;; delay = tsi_back_off(delay)) {
        ts_word own, other, found;
#pragma omp atomic read relaxed
        own = *counter;
#pragma omp atomic read relaxed
        other = queue.tickets[1 - side].word;
        const uint32_t drawn = tsi_min(count, tsi_queue_available(queue, side, own, other));
        *first = own;
        if (drawn == 0) {
            return 0;
        }
#pragma omp atomic compare capture relaxed
        {
            found = *counter;
            if (*counter == own) {
                *counter = own + drawn;
            }
        }
        if (found == own) {
            tsi_queue_rewind(queue, side, own, drawn);
            return drawn;
        }
    }
}

TS_FN ts_word tsi_queue_current_turn(ts_queue queue, uint32_t slot) {
    ts_word turn;
#pragma omp atomic read relaxed
    turn = queue.turns[slot];
    return turn;
}

// A lane passes the turn on inside the loop, since a lane of the same wave may be waiting for it.
TS_FN void tsi_queue_transfer(ts_team team, ts_queue queue, tsi_side side, ts_word ticket,
                              tsi_direction direction, void *own) {
    const uint32_t slot = tsi_queue_slot(queue, ticket);
    bool waiting = true;
    do {
        if (waiting && tsi_queue_current_turn(queue, slot) == tsi_queue_turn(queue, ticket, side)) {
            ts_flush_acquire(); // pairs with the release of the slot's last user
            tsi_queue_copy(queue, slot, direction, own);
            const ts_word next_turn = tsi_queue_turn(queue, ticket, side + 1U);
            ts_flush_release(); // pairs with the acquire of the slot's next user
#pragma omp atomic write relaxed
            queue.turns[slot] = next_turn;
            waiting = false;
        } else {
            ts_pause(0);
        }
    } while (ts_lanes_any(waiting));
}
