// A bounded FIFO queue for many producers and consumers, after Scogland and Feng (ICPE 2015). A
// ticket names a slot and a lap, and each slot's turn word admits one ticket at a time.
#pragma once

#include "wait.h"

#include "../common/library/forms/pool.h"
#include "../common/library/forms/queue.h"

TS_FN void tsi_queue_rewind(ts_team team, ts_queue queue, tsi_side side, ts_word first,
                            uint32_t count) {
    if (tsi_queue_ends_period(queue, first, count)) {
        ts_word_add(team, &queue.tickets[side].word, 0U - tsi_queue_period(queue), TS_RELAXED);
    }
}

TS_FN ts_word tsi_queue_draw(ts_team team, ts_queue queue, tsi_side side, uint32_t count) {
    const ts_word first = ts_word_fetch_add(team, &queue.tickets[side].word, count, TS_RELAXED);
    tsi_queue_rewind(team, queue, side, first, count);
    return first;
}

TS_FN uint32_t tsi_queue_try_draw(ts_team team, ts_queue queue, tsi_side side, uint32_t count,
                                  ts_word *first) {
    ts_word *own = &queue.tickets[side].word;
    for (uint32_t delay = TS_BACKOFF;; delay = tsi_back_off(delay)) {
        *first = ts_word_load(team, own, TS_RELAXED);
        const ts_word other = ts_word_load(team, &queue.tickets[1 - side].word, TS_RELAXED);
        const uint32_t drawn = tsi_min(count, tsi_queue_available(queue, side, *first, other));
        if (drawn == 0) {
            return 0;
        }
        if (ts_word_cas(team, own, *first, *first + drawn, TS_RELAXED) == *first) {
            tsi_queue_rewind(team, queue, side, *first, drawn);
            return drawn;
        }
    }
}

// A lane passes the turn on inside the loop, since a lane of the same wave may be waiting for it.
TS_FN void tsi_queue_transfer(ts_team team, ts_queue queue, tsi_side side, ts_word ticket,
                              tsi_direction direction, void *own) {
    const uint32_t slot = tsi_queue_slot(queue, ticket);
    ts_word *turn = &queue.turns[slot];
    bool waiting = true;
    do {
        if (waiting && ts_word_load(team, turn, TS_WATCH) == tsi_queue_turn(queue, ticket, side)) {
            ts_word_acquire(team, turn); // pairs with the release of the slot's last user
            tsi_queue_copy(queue, slot, direction, own);
            // Pairs with the acquire of the slot's next user.
            ts_word_store(team, turn, tsi_queue_turn(queue, ticket, side + 1U), TS_RELEASE);
            waiting = false;
        } else {
            ts_pause(0);
        }
    } while (ts_lanes_any(waiting));
}
