// A bounded FIFO queue for many producers and consumers, after Scogland and Feng (ICPE 2015). A
// ticket names a slot and a lap, and each slot's turn word admits one ticket at a time.
#pragma once

#include "wait.h"

#include "../common/bytes.h"
#include "../common/queue_layout.h"

// Whoever draws a period's last ticket winds the counter back. Tickets drawn meanwhile are a period
// too high, which names the same slot and turn.
TS_FN void ts_queue_rewind(ts_team team, ts_queue queue, ts_side side, ts_word first,
                           uint32_t count) {
    const uint32_t period = ts_queue_period(queue);
    if (first < period && first + count >= period) {
        ts_word_add(team, &queue.tickets[side].word, 0U - period, TS_RELAXED);
    }
}

TS_FN ts_word ts_queue_draw(ts_team team, ts_queue queue, ts_side side, uint32_t count) {
    const ts_word first = ts_word_fetch_add(team, &queue.tickets[side].word, count, TS_RELAXED);
    ts_queue_rewind(team, queue, side, first, count);
    return first;
}

// Draws as many of `count` tickets as there is room for, and returns how many.
TS_FN uint32_t ts_queue_try_draw(ts_team team, ts_queue queue, ts_side side, uint32_t count,
                                 ts_word *first) {
    ts_word *own = &queue.tickets[side].word;
    for (uint32_t delay = TS_BACKOFF;; delay = ts_back_off(delay)) {
        *first = ts_word_load(team, own, TS_RELAXED);
        const ts_word other = ts_word_load(team, &queue.tickets[1 - side].word, TS_RELAXED);
        const uint32_t drawn = ts_min(count, ts_queue_room(queue, side, *first, other));
        if (drawn == 0) {
            return 0;
        }
        if (ts_word_cas(team, own, *first, *first + drawn, TS_RELAXED) == *first) {
            ts_queue_rewind(team, queue, side, *first, drawn);
            return drawn;
        }
    }
}

// Waits for the ticket's turn, then copies `own` to its slot or back. A lane passes the
// turn on inside the loop, since a lane of the same wave may be waiting for it.
TS_FN void ts_queue_visit(ts_team team, ts_queue queue, ts_side side, ts_word ticket, bool writes,
                          void *own) {
    const uint32_t slot = ts_queue_slot(queue, ticket);
    unsigned char *item = queue.items + (size_t)slot * queue.item_bytes;
    ts_word *turn = &queue.turns[slot];
    bool waiting = true;
    do {
        if (waiting && ts_word_load(team, turn, TS_WATCH) == ts_queue_turn(queue, ticket, side)) {
            ts_word_acquire(team, turn); // pairs with the release of the slot's last visitor
            if (writes) {
                ts_copy_to_shared(item, own, queue.item_bytes);
            } else {
                ts_copy_from_shared(own, item, queue.item_bytes);
            }
            ts_word_store(team, turn, ts_queue_turn(queue, ticket, side + 1U), TS_RELEASE);
            waiting = false;
        } else {
            ts_pause(0);
        }
    } while (ts_lanes_any(waiting));
}

TS_FN bool ts_queue_try_visit(ts_team team, ts_queue queue, ts_side side, bool writes, void *own) {
    ts_word ticket;
    const bool drawn = ts_queue_try_draw(team, queue, side, 1, &ticket) != 0;
    if (drawn) {
        ts_queue_visit(team, queue, side, ticket, writes, own);
    }
    return drawn;
}

// The leader draws for lanes 0 to count - 1. Returns how many of them had a ticket.
TS_FN uint32_t ts_queue_visit_team(ts_team team, ts_queue queue, ts_side side, uint32_t count,
                                   bool blocking, bool writes, void *own) {
    ts_word first = 0;
    count = ts_min(count, team.size);
    if (ts_is_leader(team)) {
        if (blocking) {
            first = ts_queue_draw(team, queue, side, count);
        } else {
            count = ts_queue_try_draw(team, queue, side, count, &first);
        }
    }
    if (!blocking) {
        count = ts_team_share(team, count);
    }
    first = ts_team_share(team, first);
    if (team.lane < count) {
        ts_queue_visit(team, queue, side, first + team.lane, writes, own);
    }
    return count;
}

// Any lanes may call these four. The first two wait while the queue is full or empty, and a wave's
// lanes return together: they must not wait for a later call of their own wave. Use the tries
// there.
TS_FN void ts_queue_push(ts_team team, ts_queue queue, const void *item) {
    ts_queue_visit(team, queue, TS_FIRST_SIDE, ts_queue_draw(team, queue, TS_FIRST_SIDE, 1), true,
                   (void *)item);
}

TS_FN void ts_queue_pop(ts_team team, ts_queue queue, void *item) {
    ts_queue_visit(team, queue, TS_SECOND_SIDE, ts_queue_draw(team, queue, TS_SECOND_SIDE, 1),
                   false, item);
}

TS_FN bool ts_queue_try_push(ts_team team, ts_queue queue, const void *item) {
    return ts_queue_try_visit(team, queue, TS_FIRST_SIDE, true, (void *)item);
}

TS_FN bool ts_queue_try_pop(ts_team team, ts_queue queue, void *item) {
    return ts_queue_try_visit(team, queue, TS_SECOND_SIDE, false, item);
}

// The whole team calls these four, and lanes 0 to count - 1 each move their own item, in lane
// order, for one atomic. The try forms return how many of those lanes did.
TS_FN void ts_queue_push_team(ts_team team, ts_queue queue, const void *item, uint32_t count) {
    ts_queue_visit_team(team, queue, TS_FIRST_SIDE, count, true, true, (void *)item);
}

TS_FN void ts_queue_pop_team(ts_team team, ts_queue queue, void *item, uint32_t count) {
    ts_queue_visit_team(team, queue, TS_SECOND_SIDE, count, true, false, item);
}

TS_FN uint32_t ts_queue_try_push_team(ts_team team, ts_queue queue, const void *item,
                                      uint32_t count) {
    return ts_queue_visit_team(team, queue, TS_FIRST_SIDE, count, false, true, (void *)item);
}

TS_FN uint32_t ts_queue_try_pop_team(ts_team team, ts_queue queue, void *item, uint32_t count) {
    return ts_queue_visit_team(team, queue, TS_SECOND_SIDE, count, false, false, item);
}
