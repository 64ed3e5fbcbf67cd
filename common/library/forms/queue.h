// The queue's eight public forms, over the tickets and turns of each model's queue.h.
#pragma once

#include "../internal/bytes.h"
#include "../internal/queue_layout.h"
#include "team.h"

typedef enum { TSI_TO_SLOT, TSI_FROM_SLOT } tsi_direction;
typedef enum { TSI_BLOCKING, TSI_TRYING } tsi_queue_mode;

// Each model defines these, for any lanes to call. The first draws `count` tickets and returns the
// lowest. The second draws only as many as need not wait, and returns how many. The third waits for
// a ticket's turn, calls tsi_queue_copy and passes the turn on.
TS_FN ts_word tsi_queue_draw(ts_team team, ts_queue queue, tsi_side side, uint32_t count);
TS_FN uint32_t tsi_queue_try_draw(ts_team team, ts_queue queue, tsi_side side, uint32_t count,
                                  ts_word *first);
TS_FN void tsi_queue_transfer(ts_team team, ts_queue queue, tsi_side side, ts_word ticket,
                              tsi_direction direction, void *own);

TS_FN void tsi_queue_copy(ts_queue queue, uint32_t slot, tsi_direction direction, void *own) {
    unsigned char *item = queue.items + (size_t)slot * queue.item_bytes;
    if (direction == TSI_TO_SLOT) {
        tsi_copy_to_global(item, own, queue.item_bytes);
    } else {
        tsi_copy_from_global(own, item, queue.item_bytes);
    }
}

TS_FN tsi_side tsi_queue_side(tsi_direction direction) {
    return direction == TSI_TO_SLOT ? TSI_FIRST_SIDE : TSI_SECOND_SIDE;
}

// Returns how many of `count` tickets it drew.
TS_FN uint32_t tsi_queue_draw_by_mode(ts_team team, ts_queue queue, tsi_side side,
                                      tsi_queue_mode mode, uint32_t count, ts_word *first) {
    if (mode == TSI_TRYING) {
        return tsi_queue_try_draw(team, queue, side, count, first);
    }
    *first = tsi_queue_draw(team, queue, side, count);
    return count;
}

TS_FN bool tsi_queue_move(ts_team team, ts_queue queue, tsi_direction direction,
                          tsi_queue_mode mode, void *own) {
    const tsi_side side = tsi_queue_side(direction);
    ts_word ticket;
    const bool drawn = tsi_queue_draw_by_mode(team, queue, side, mode, 1, &ticket) != 0;
    if (drawn) {
        tsi_queue_transfer(team, queue, side, ticket, direction, own);
    }
    return drawn;
}

// The leader draws for the lanes below `count`, with one atomic. Returns how many got a ticket.
TS_FN uint32_t tsi_queue_move_team(ts_team team, ts_queue queue, tsi_direction direction,
                                   tsi_queue_mode mode, void *own, uint32_t count) {
    const tsi_side side = tsi_queue_side(direction);
    ts_word first = 0;
    count = tsi_min(count, team.size);
    if (ts_is_leader(team)) {
        count = tsi_queue_draw_by_mode(team, queue, side, mode, count, &first);
    }
    if (mode == TSI_TRYING) {
        count = ts_team_share(team, count);
    }
    first = ts_team_share(team, first);
    if (team.lane < count) {
        tsi_queue_transfer(team, queue, side, first + team.lane, direction, own);
    }
    return count;
}

TS_FN void ts_queue_push(ts_team team, ts_queue queue, const void *item) {
    tsi_queue_move(team, queue, TSI_TO_SLOT, TSI_BLOCKING, (void *)item);
}

TS_FN void ts_queue_pop(ts_team team, ts_queue queue, void *item) {
    tsi_queue_move(team, queue, TSI_FROM_SLOT, TSI_BLOCKING, item);
}

TS_FN bool ts_queue_try_push(ts_team team, ts_queue queue, const void *item) {
    return tsi_queue_move(team, queue, TSI_TO_SLOT, TSI_TRYING, (void *)item);
}

TS_FN bool ts_queue_try_pop(ts_team team, ts_queue queue, void *item) {
    return tsi_queue_move(team, queue, TSI_FROM_SLOT, TSI_TRYING, item);
}

TS_FN void ts_queue_push_team(ts_team team, ts_queue queue, const void *item, uint32_t count) {
    tsi_queue_move_team(team, queue, TSI_TO_SLOT, TSI_BLOCKING, (void *)item, count);
}

TS_FN void ts_queue_pop_team(ts_team team, ts_queue queue, void *item, uint32_t count) {
    tsi_queue_move_team(team, queue, TSI_FROM_SLOT, TSI_BLOCKING, item, count);
}

TS_FN uint32_t ts_queue_try_push_team(ts_team team, ts_queue queue, const void *item,
                                      uint32_t count) {
    return tsi_queue_move_team(team, queue, TSI_TO_SLOT, TSI_TRYING, (void *)item, count);
}

TS_FN uint32_t ts_queue_try_pop_team(ts_team team, ts_queue queue, void *item, uint32_t count) {
    return tsi_queue_move_team(team, queue, TSI_FROM_SLOT, TSI_TRYING, item, count);
}
