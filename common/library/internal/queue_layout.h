// Where a queue's words lie, and the arithmetic of its tickets.
#pragma once

#include "../state.h"

// The two sides use each slot in turn, the first side first. In a queue the first side pushes, and
// in a pool, which starts full, it takes.
typedef enum { TSI_FIRST_SIDE, TSI_SECOND_SIDE } tsi_side;

TS_FN ts_queue ts_queue_at(void *memory, uint32_t capacity, uint32_t item_bytes) {
    ts_queue queue;
    queue.counters = (tsi_queue_counters *)memory;
    queue.turns = (ts_word *)(queue.counters + 1);
    queue.items = (unsigned char *)memory + TSI_QUEUE_ITEMS_OFFSET(capacity);
    queue.capacity = capacity;
    queue.item_bytes = item_bytes;
    queue.reciprocal = UINT32_MAX / capacity; // NOLINT(clang-analyzer-core.DivideZero): at least 1
#if defined(__CUDACC__) && TSI_ON_GPU
    queue.laps = 1U << (__clz((int)capacity) - 2);
#else
    queue.laps = 1U << (__builtin_clz(capacity) - 2);
#endif
    return queue;
}

TS_FN ts_pool ts_pool_at(void *memory, uint32_t objects) {
    const ts_pool pool = {ts_queue_at(memory, objects, sizeof(uint32_t))};
    return pool;
}

// Tickets count modulo this, from 2^29 to 2^30: a whole number of laps, which 2^32 need not be.
TS_FN uint32_t tsi_queue_period(ts_queue queue) {
    return queue.capacity * queue.laps;
}

// A GPU has no instruction to divide. The product is the quotient, or one less.
TS_FN uint32_t tsi_queue_lap(ts_queue queue, ts_word ticket) {
    const uint32_t lap = (uint32_t)((uint64_t)ticket * queue.reciprocal >> 32);
    return lap + (ticket - lap * queue.capacity >= queue.capacity);
}

TS_FN uint32_t tsi_queue_slot(ts_queue queue, ts_word ticket) {
    return ticket - tsi_queue_lap(queue, ticket) * queue.capacity;
}

// The value of the slot's turn word that admits `ticket`, and with side + 1 the one that follows.
TS_FN ts_word tsi_queue_turn(ts_queue queue, ts_word ticket, uint32_t side) {
    return (2 * tsi_queue_lap(queue, ticket) + side) & (2 * queue.laps - 1);
}

// Whoever draws a period's last ticket winds the counter back by a period. Tickets drawn meanwhile
// are a period too high, which names the same slot and turn.
TS_FN bool tsi_queue_ends_period(ts_queue queue, ts_word first, uint32_t count) {
    return first < tsi_queue_period(queue) && first + count >= tsi_queue_period(queue);
}

// No ticket is more than two periods too high.
TS_FN ts_word tsi_queue_within_period(ts_queue queue, ts_word ticket) {
    ticket = tsi_min(ticket, ticket - tsi_queue_period(queue));
    return tsi_min(ticket, ticket - tsi_queue_period(queue));
}

// How many tickets `side` can draw without having to wait for a call that has not begun.
TS_FN uint32_t tsi_queue_available(ts_queue queue, tsi_side side, ts_word own, ts_word other) {
    const int32_t period = (int32_t)tsi_queue_period(queue);
    int32_t lead =
        (int32_t)(tsi_queue_within_period(queue, other) - tsi_queue_within_period(queue, own));
    if (lead > period / 2) {
        lead -= period;
    } else if (lead < -period / 2) {
        lead += period;
    }
    lead += side == TSI_FIRST_SIDE ? (int32_t)queue.capacity : 0;
    return lead > 0 ? (uint32_t)lead : 0;
}
