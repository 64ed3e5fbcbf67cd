// How each side of a queue hands out its tickets. All of this is relaxed: a slot's turn word orders
// the data.
//
// Every call begins with an add to its side's `claims`. On a side that has seen no try, that add
// draws the tickets. But a ticket cannot be given back, so from the first try on it only asks for
// them, and a second add, to `tickets`, draws them. A try keeps as much of its claim as the other
// side's tickets cover, and takes the rest back. That is the admission of the Broker Queue (Kerbl
// et al., ICS 2018), with a counter for each side. A blocking call keeps all of its claim.
//
//                the low half                               the high half
//     claims     tickets drawn or asked for                 claims that tries have made
//     tickets    those drawn since the side's first try     those of them that are settled
//     bases      for each side, TSI_BASE_SET and the tickets drawn before its first try
//     blocked    blocking calls that wait for tries to settle
#pragma once

#include "../checks/deadline.h"
#include "../internal/backoff.h"
#include "../internal/queue_layout.h"
#include "relaxed.h"

// What a call has seen of the other side.
typedef struct {
    tsi_wide bases, tickets;
} tsi_queue_view;

#define TSI_ONE_TRY ((tsi_wide)1 << 32)
#define TSI_TRIES_PERIOD ((tsi_wide)1 << 30)
#define TSI_BASE_SET 0x80000000U
#define TSI_NOT_YET UINT32_MAX

// ---- The counters ----

TS_FN tsi_wide tsi_queue_add(ts_team team, tsi_far_wide *counter, tsi_wide amount) {
    return tsi_relaxed_add(team, &counter->value, amount);
}

TS_FN tsi_wide tsi_queue_read(ts_team team, const tsi_far_wide *counter) {
    return tsi_relaxed_read(team, &counter->value);
}

TS_FN void tsi_queue_subtract(ts_team team, tsi_far_wide *counter, tsi_wide amount) {
    tsi_queue_add(team, counter, 0 - amount);
}

// Winds a counter back if the tickets from `first` on include a period's last.
TS_FN void tsi_queue_rewind(ts_team team, ts_queue queue, tsi_far_wide *counter, tsi_wide first,
                            uint32_t count) {
    if (tsi_queue_ends_period(queue, (ts_word)first, count)) {
        tsi_queue_subtract(team, counter, tsi_queue_period(queue));
    }
}

// Returns `side`, since this bit of a value of `tickets` is 0. No compiler knows that, so a read
// from the side that it names comes after the read of that value, without the cost of an acquire.
TS_FN uint32_t tsi_side_after(uint32_t side, tsi_wide tickets) {
#if defined(TSI_AFTER_DEPENDENT_READ) // for a model checker
    TSI_AFTER_DEPENDENT_READ();
#endif
    return side ^ (ts_word)tickets >> 31;
}

// TSI_NOT_YET until the side's first try has set it.
TS_FN ts_word tsi_queue_base(tsi_queue_view view, uint32_t side) {
    const ts_word base = (ts_word)(view.bases >> 32 * side);
    return base & TSI_BASE_SET ? base - TSI_BASE_SET : TSI_NOT_YET;
}

TS_FN tsi_queue_view tsi_queue_look(ts_team team, ts_queue queue, uint32_t other) {
    const tsi_queue_view view = {tsi_queue_read(team, &queue.counters->bases),
                                 tsi_queue_read(team, &queue.counters->tickets[other])};
    return view;
}

// The other side's tickets so far, or TSI_NOT_YET while a base that is needed is being set.
TS_FN ts_word tsi_queue_limit(ts_team team, ts_queue queue, uint32_t other, tsi_queue_view view) {
    if (tsi_queue_base(view, 1 - other) == TSI_NOT_YET) {
        return TSI_NOT_YET;
    }
    if (tsi_queue_base(view, other) != TSI_NOT_YET) {
        return tsi_queue_base(view, other) + (ts_word)view.tickets;
    }
    const tsi_wide claims = tsi_queue_read(team, &queue.counters->claims[other]);
    return claims < TSI_ONE_TRY ? (ts_word)claims : TSI_NOT_YET;
}

// Draws from `tickets`, and returns its value before. `settled` is TSI_ONE_TRY or 0.
TS_FN tsi_wide tsi_queue_draw_claimed(ts_team team, ts_queue queue, tsi_side side, uint32_t count,
                                      tsi_wide settled) {
    const tsi_wide drawn = tsi_queue_add(team, &queue.counters->tickets[side], settled + count);
    tsi_queue_rewind(team, queue, &queue.counters->tickets[side], drawn, count);
    tsi_queue_rewind(team, queue, &queue.counters->claims[side], drawn, count);
    return drawn;
}

// ---- Blocking calls ----

TS_FN bool tsi_queue_tries_are_settled(ts_team team, ts_queue queue, tsi_side side) {
    const tsi_wide tickets = tsi_queue_read(team, &queue.counters->tickets[side]);
    const tsi_wide claims =
        tsi_queue_read(team, &queue.counters->claims[tsi_side_after(side, tickets)]);
    return (claims / TSI_ONE_TRY - tickets / TSI_ONE_TRY) % TSI_TRIES_PERIOD == 0;
}

// A claim that is not covered must not draw before an earlier try does. That try would get a later
// ticket than it was granted, and so wait for a call that has not begun.
TS_FN ts_word tsi_queue_draw_among_tries(ts_team team, ts_queue queue, tsi_side side,
                                         uint32_t count, ts_word claim) {
    tsi_far_wide *blocked = &queue.counters->blocked[side];
    ts_word first = 0;
    bool is_counted = false;
    bool waiting = true;
    do {
        const tsi_queue_view view = tsi_queue_look(team, queue, 1U - side);
        const ts_word limit = waiting ? tsi_queue_limit(team, queue, 1U - side, view) : TSI_NOT_YET;
        if (limit != TSI_NOT_YET && (tsi_queue_available(queue, side, claim, limit) >= count ||
                                     tsi_queue_tries_are_settled(team, queue, side))) {
            first = tsi_queue_base(view, side) +
                    (ts_word)tsi_queue_draw_claimed(team, queue, side, count, 0);
            waiting = false;
        }
        if (waiting != is_counted) {
            tsi_queue_add(team, blocked, waiting ? 1 : UINT64_MAX);
            is_counted = waiting;
        } else {
            tsi_check_wait(team);
            ts_pause(0);
        }
    } while (ts_lanes_any(waiting));
    return first;
}

// Draws `count` tickets in a row, and returns the first.
TS_FN ts_word tsi_queue_draw(ts_team team, ts_queue queue, tsi_side side, uint32_t count) {
    tsi_far_wide *claims = &queue.counters->claims[side];
    const tsi_wide claim = tsi_queue_add(team, claims, count);
    if (claim >= TSI_ONE_TRY) {
        return tsi_queue_draw_among_tries(team, queue, side, count, (ts_word)claim);
    }
    tsi_queue_rewind(team, queue, claims, claim, count);
    return (ts_word)claim;
}
