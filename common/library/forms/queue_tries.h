// How a try draws its tickets. queue_tickets.h explains the counters.
#pragma once

#include "queue_tickets.h"

typedef struct {
    ts_word first;
    uint32_t count;
    uint32_t is_last; // whether the queue was then full or empty
} tsi_draw;

// The first try sets the side's base. The count of tries is wound back, so that it is never 0
// again.
TS_FN ts_word tsi_queue_claim(ts_team team, ts_queue queue, tsi_side side, uint32_t count) {
    tsi_far_wide *claims = &queue.counters->claims[side];
    const tsi_wide claim = tsi_queue_add(team, claims, TSI_ONE_TRY + count);
    if (claim < TSI_ONE_TRY) {
        const tsi_wide base = TSI_BASE_SET | tsi_queue_within_period(queue, (ts_word)claim);
        tsi_queue_add(team, &queue.counters->bases, base << 32 * side);
    } else if (claim / TSI_ONE_TRY == 2 * TSI_TRIES_PERIOD) {
        tsi_queue_subtract(team, claims, TSI_TRIES_PERIOD * TSI_ONE_TRY);
    }
    return (ts_word)claim;
}

// Keeps `granted` of a claim of `count`, and returns the value of `tickets` before. A lane's
// amounts are constants, so that the compiler merges a wave's adds into one.
TS_FN tsi_wide tsi_queue_settle(ts_team team, ts_queue queue, tsi_side side, uint32_t count,
                                uint32_t granted) {
    tsi_far_wide *claims = &queue.counters->claims[side];
    if (granted == 0) {
        tsi_queue_subtract(team, claims, count);
        return tsi_queue_add(team, &queue.counters->tickets[side], TSI_ONE_TRY);
    }
    if (count != 1 && granted != count) {
        tsi_queue_subtract(team, claims, count - granted);
    }
    return tsi_queue_draw_claimed(team, queue, side, count == 1 ? 1 : granted, TSI_ONE_TRY);
}

// Tries that fail and start again at once could keep a blocking call waiting for ever, so they wait
// for it. `seen` starts as 0. Returns false when none is blocked, or their number has changed.
TS_FN bool tsi_queue_gives_way(ts_team team, ts_queue queue, tsi_side side, ts_word *seen) {
    const ts_word before = *seen;
    *seen = (ts_word)tsi_queue_read(team, &queue.counters->blocked[side]);
    return *seen != 0 && (before == 0 || before == *seen);
}

// A claim can be refused because of others that are about to be taken back. So a try gives up only
// when its side's tickets have caught up with the other's, and else claims again once there is
// hope.
//
// Lanes of a wave wait here for each other's claims, so each round is one step.
TS_FN tsi_draw tsi_queue_admit(ts_team team, ts_queue queue, tsi_side side, uint32_t count,
                               ts_word claim, tsi_queue_view view, bool waiting) {
    tsi_draw draw = {0, 0, false};
    uint32_t other = 1U - side;
    tsi_wide drawn = 0;
    ts_word blocked = 0;
    bool has_claim = true;
    do {
        const ts_word limit = waiting ? tsi_queue_limit(team, queue, other, view) : TSI_NOT_YET;
        const ts_word base = tsi_queue_base(view, side);
        if (limit != TSI_NOT_YET && has_claim) {
            draw.count = tsi_min(count, tsi_queue_available(queue, side, claim, limit));
            drawn = tsi_queue_settle(team, queue, side, count, draw.count);
            draw.first = base + (ts_word)drawn;
            drawn += draw.count;
            has_claim = false;
            waiting = draw.count != count;
        } else if (limit != TSI_NOT_YET) {
            draw.is_last = tsi_queue_available(queue, side, base + (ts_word)drawn, limit) == 0;
            waiting = draw.count == 0 &&
                      (!draw.is_last || tsi_queue_gives_way(team, queue, side, &blocked));
            if (waiting) {
                drawn = tsi_queue_read(team, &queue.counters->tickets[side]);
                claim = (ts_word)tsi_queue_read(team, &queue.counters->claims[side]);
                has_claim = tsi_queue_available(queue, side, claim, limit) != 0;
                claim = has_claim ? tsi_queue_claim(team, queue, side, count) : 0;
            }
        }
        if (waiting) {
            ts_pause(0);
            other = tsi_side_after(1U - side, drawn);
            view = tsi_queue_look(team, queue, other);
        }
    } while (ts_lanes_any(waiting));
    return draw;
}

// A quick test for the usual case, in which both sides try and no counter is near its wrap.
TS_FN bool tsi_queue_surely_covers(ts_queue queue, tsi_side side, uint32_t count, ts_word claim,
                                   tsi_queue_view view) {
    const tsi_wide both_set = (tsi_wide)TSI_BASE_SET << 32 | TSI_BASE_SET;
    const ts_word limit = (ts_word)(view.bases >> 32 * (1 - side)) - TSI_BASE_SET +
                          (ts_word)view.tickets + (side == TSI_FIRST_SIDE ? queue.capacity : 0);
    return (view.bases & both_set) == both_set && limit - claim - count <= queue.capacity;
}

// Draws up to `count` tickets in a row, which is not 0, as far as they need not wait.
TS_FN tsi_draw tsi_queue_try_draw(ts_team team, ts_queue queue, tsi_side side, uint32_t count) {
    const tsi_queue_view view = tsi_queue_look(team, queue, 1U - side); // travels with the claim
    const ts_word claim = tsi_queue_claim(team, queue, side, count);
    const bool is_covered = tsi_queue_surely_covers(queue, side, count, claim, view);
    tsi_draw draw = {0, count, false};
    // These lanes settle before any other of their wave begins to wait for that.
    if (is_covered) {
        draw.first =
            tsi_queue_base(view, side) + (ts_word)tsi_queue_settle(team, queue, side, count, count);
    }
    if (ts_lanes_any(!is_covered)) {
        const tsi_draw later = tsi_queue_admit(team, queue, side, count, claim, view, !is_covered);
        draw = is_covered ? draw : later;
    }
    return draw;
}
