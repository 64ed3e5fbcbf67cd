// Where a queue's words lie, and the arithmetic of its tickets.
#pragma once

#include "base.h"

// Each slot is visited by the two sides in turn, the first side first.
typedef enum { TS_FIRST_SIDE, TS_SECOND_SIDE } ts_side;

typedef struct {
    ts_far_line *tickets; // by side
    ts_word *turns;       // by slot: twice the lap, plus the side that is due
    unsigned char *items;
    uint32_t capacity, item_bytes;
    uint32_t laps; // a power of two; tickets start again after this many laps
} ts_queue;

typedef struct {
    ts_queue indices;
} ts_pool;

#define TS_QUEUE_ITEMS_OFFSET(capacity)                                                            \
    (2 * sizeof(ts_far_line) + ((size_t)(capacity) + 31) / 32 * sizeof(ts_line))

// The zeroed memory that a queue or a pool needs. The capacity is from 1 to 2^27.
#define TS_QUEUE_BYTES(capacity, item_bytes)                                                       \
    (TS_QUEUE_ITEMS_OFFSET(capacity) + (size_t)(capacity) * (item_bytes))
#define TS_POOL_BYTES(objects) TS_QUEUE_BYTES(objects, sizeof(uint32_t))

TS_FN ts_queue ts_queue_at(void *memory, uint32_t capacity, uint32_t item_bytes) {
    ts_queue queue;
    queue.tickets = (ts_far_line *)memory;
    queue.turns = (ts_word *)(queue.tickets + 2);
    queue.items = (unsigned char *)memory + TS_QUEUE_ITEMS_OFFSET(capacity);
    queue.capacity = capacity;
    queue.item_bytes = item_bytes;
#if defined(__CUDACC__)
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
TS_FN uint32_t ts_queue_period(ts_queue queue) {
    return queue.capacity * queue.laps;
}

TS_FN uint32_t ts_queue_slot(ts_queue queue, ts_word ticket) {
    return ticket % queue.capacity; // NOLINT(clang-analyzer-core.DivideZero): it is at least 1
}

// The value of the slot's turn word that admits `ticket`, and with side + 1 the one that follows.
TS_FN ts_word ts_queue_turn(ts_queue queue, ts_word ticket, uint32_t side) {
    return (2 * (ticket / queue.capacity) + side) & (2 * queue.laps - 1);
}

// How many tickets `side` can draw without having to wait for a call that has not begun.
TS_FN uint32_t ts_queue_room(ts_queue queue, ts_side side, ts_word own, ts_word other) {
    const int32_t period = (int32_t)ts_queue_period(queue);
    int32_t room = (int32_t)(other - own);
    if (room > period / 2) {
        room -= period;
    } else if (room < -period / 2) {
        room += period;
    }
    room += side == TS_FIRST_SIDE ? (int32_t)queue.capacity : 0;
    return room > 0 ? (uint32_t)room : 0;
}
