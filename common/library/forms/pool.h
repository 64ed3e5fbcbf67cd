// A pool of object indices on the queue, as in LLVM's OpenMP device runtime. It is full when
// zeroed: takers have the first turn at each slot, and a slot holds an index XOR its own number.
#pragma once

#include "queue.h"

TS_FN uint32_t tsi_pool_take_by_ticket(ts_team team, ts_pool pool, ts_word ticket) {
    uint32_t stored = 0;
    tsi_queue_transfer(team, pool.indices, TSI_FIRST_SIDE, ticket, TSI_FROM_SLOT, &stored);
    return stored ^ tsi_queue_slot(pool.indices, ticket);
}

TS_FN uint32_t ts_pool_take(ts_team team, ts_pool pool) {
    const ts_word ticket = tsi_queue_draw(team, pool.indices, TSI_FIRST_SIDE, 1);
    return tsi_pool_take_by_ticket(team, pool, ticket);
}

TS_FN bool ts_pool_try_take(ts_team team, ts_pool pool, uint32_t *object) {
    ts_word ticket;
    const bool drawn = tsi_queue_try_draw(team, pool.indices, TSI_FIRST_SIDE, 1, &ticket) != 0;
    if (drawn) {
        *object = tsi_pool_take_by_ticket(team, pool, ticket);
    }
    return drawn;
}

TS_FN void ts_pool_give(ts_team team, ts_pool pool, uint32_t object) {
    const ts_word ticket = tsi_queue_draw(team, pool.indices, TSI_SECOND_SIDE, 1);
    uint32_t stored = object ^ tsi_queue_slot(pool.indices, ticket);
    tsi_queue_transfer(team, pool.indices, TSI_SECOND_SIDE, ticket, TSI_TO_SLOT, &stored);
}

TS_FN uint32_t ts_pool_take_team(ts_team team, ts_pool pool) {
    return ts_team_share(team, ts_is_leader(team) ? ts_pool_take(team, pool) : 0);
}

TS_FN void ts_pool_give_team(ts_team team, ts_pool pool, uint32_t object) {
    ts_team_sync(team);
    if (ts_is_leader(team)) {
        ts_pool_give(team, pool, object);
    }
}
