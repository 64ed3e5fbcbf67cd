// The queue's eight public forms, over its tickets and the turns of each model's queue.h.
#pragma once

#include "../internal/bytes.h"
#include "queue_tries.h"
#include "team.h"

// The last two are the pool's, whose slots hold an index XOR their own number.
typedef enum { TSI_PUSH, TSI_POP, TSI_TAKE, TSI_GIVE } tsi_queue_call;

// Each model defines this, for any lanes to call. It waits for a ticket's turn, calls
// tsi_queue_copy and passes the turn on.
TS_FN void tsi_queue_transfer(ts_team team, ts_queue queue, tsi_queue_call call, ts_word ticket,
                              void *own);

TS_FN void tsi_queue_copy(ts_queue queue, uint32_t slot, tsi_queue_call call, void *own) {
    unsigned char *item = queue.items + (size_t)slot * queue.item_bytes;
    if (call == TSI_PUSH) {
        tsi_copy_to_global(item, own, queue.item_bytes);
    } else if (call == TSI_POP) {
        tsi_copy_from_global(own, item, queue.item_bytes);
    } else if (call == TSI_TAKE) {
        *(uint32_t *)own = *(const uint32_t *)item ^ slot;
    } else {
        *(uint32_t *)item = *(const uint32_t *)own ^ slot;
    }
}

TS_FN tsi_side tsi_queue_side(tsi_queue_call call) {
    return call == TSI_PUSH || call == TSI_TAKE ? TSI_FIRST_SIDE : TSI_SECOND_SIDE;
}

TS_FN void tsi_queue_move(ts_team team, ts_queue queue, tsi_queue_call call, void *own) {
    const ts_word ticket = tsi_queue_draw(team, queue, tsi_queue_side(call), 1);
    tsi_queue_transfer(team, queue, call, ticket, own);
}

TS_FN bool tsi_queue_try_move(ts_team team, ts_queue queue, tsi_queue_call call, void *own) {
    const tsi_draw draw = tsi_queue_try_draw(team, queue, tsi_queue_side(call), 1);
    if (draw.count != 0) {
        tsi_queue_transfer(team, queue, call, draw.first, own);
    }
    return draw.count != 0;
}

// The leader draws for the lanes below `count`.
TS_FN void tsi_queue_move_team(ts_team team, ts_queue queue, tsi_queue_call call, void *own,
                               uint32_t count) {
    ts_word first = 0;
    count = tsi_min(count, team.size);
    if (ts_is_leader(team)) {
        first = tsi_queue_draw(team, queue, tsi_queue_side(call), count);
    }
    first = ts_team_share(team, first);
    if (team.lane < count) {
        tsi_queue_transfer(team, queue, call, first + team.lane, own);
    }
}

// Returns how many lanes got a ticket. It draws again only if others' claims kept some back.
TS_FN uint32_t tsi_queue_try_move_team(ts_team team, ts_queue queue, tsi_queue_call call, void *own,
                                       uint32_t count) {
    uint32_t done = 0;
    tsi_draw draw = {0, 0, false};
    count = tsi_min(count, team.size);
    do {
        if (ts_is_leader(team) && count != 0) {
            draw = tsi_queue_try_draw(team, queue, tsi_queue_side(call), count - done);
        }
        const tsi_wide packed =
            tsi_team_share_wide(team, (tsi_wide)(2 * draw.count + draw.is_last) << 32 | draw.first);
        draw.first = (ts_word)packed;
        draw.is_last = packed >> 32 & 1;
        draw.count = (uint32_t)(packed >> 33);
        if (team.lane - done < draw.count) {
            tsi_queue_transfer(team, queue, call, draw.first + team.lane - done, own);
        }
        done += draw.count;
    } while (done < count && !draw.is_last);
    return done;
}

TS_FN void ts_queue_push(ts_team team, ts_queue queue, const void *item) {
    tsi_queue_move(team, queue, TSI_PUSH, (void *)item);
}

TS_FN void ts_queue_pop(ts_team team, ts_queue queue, void *item) {
    tsi_queue_move(team, queue, TSI_POP, item);
}

TS_FN bool ts_queue_try_push(ts_team team, ts_queue queue, const void *item) {
    return tsi_queue_try_move(team, queue, TSI_PUSH, (void *)item);
}

TS_FN bool ts_queue_try_pop(ts_team team, ts_queue queue, void *item) {
    return tsi_queue_try_move(team, queue, TSI_POP, item);
}

TS_FN void ts_queue_push_team(ts_team team, ts_queue queue, const void *item, uint32_t count) {
    tsi_queue_move_team(team, queue, TSI_PUSH, (void *)item, count);
}

TS_FN void ts_queue_pop_team(ts_team team, ts_queue queue, void *item, uint32_t count) {
    tsi_queue_move_team(team, queue, TSI_POP, item, count);
}

TS_FN uint32_t ts_queue_try_push_team(ts_team team, ts_queue queue, const void *item,
                                      uint32_t count) {
    return tsi_queue_try_move_team(team, queue, TSI_PUSH, (void *)item, count);
}

TS_FN uint32_t ts_queue_try_pop_team(ts_team team, ts_queue queue, void *item, uint32_t count) {
    return tsi_queue_try_move_team(team, queue, TSI_POP, item, count);
}
