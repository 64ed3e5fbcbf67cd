// A pool of object indices on the queue, as in LLVM's OpenMP device runtime. It is full when
// zeroed: takers visit each slot first, and a slot holds an index XOR its own number.
#pragma once

#include "queue.h"

TS_FN uint32_t ts_pool_redeem(ts_team team, ts_pool pool, ts_word ticket) {
    uint32_t stored = 0;
    ts_queue_visit(team, pool.indices, TS_FIRST_SIDE, ticket, false, &stored);
    return stored ^ ts_queue_slot(pool.indices, ticket);
}

// One lane of a wave takes an object, waiting for one if need be, and sees what its last owner
// wrote.
TS_FN uint32_t ts_pool_take(ts_team team, ts_pool pool) {
    return ts_pool_redeem(team, pool, ts_queue_draw(team, pool.indices, TS_FIRST_SIDE, 1));
}

// The same for any lanes: false if the pool is empty. Retry in a loop whose condition is
// ts_lanes_any, and give the object back inside that loop.
TS_FN bool ts_pool_try_take(ts_team team, ts_pool pool, uint32_t *object) {
    ts_word ticket;
    const bool drawn = ts_queue_try_draw(team, pool.indices, TS_FIRST_SIDE, 1, &ticket) != 0;
    if (drawn) {
        *object = ts_pool_redeem(team, pool, ticket);
    }
    return drawn;
}

TS_FN void ts_pool_give(ts_team team, ts_pool pool, uint32_t object) {
    const ts_word ticket = ts_queue_draw(team, pool.indices, TS_SECOND_SIDE, 1);
    uint32_t stored = object ^ ts_queue_slot(pool.indices, ticket);
    ts_queue_visit(team, pool.indices, TS_SECOND_SIDE, ticket, true, &stored);
}

// The same for a whole team, which owns the object together.
TS_FN uint32_t ts_pool_take_team(ts_team team, ts_pool pool) {
    return ts_team_share(team, ts_is_leader(team) ? ts_pool_take(team, pool) : 0);
}

TS_FN void ts_pool_give_team(ts_team team, ts_pool pool, uint32_t object) {
    ts_team_sync(team);
    if (ts_is_leader(team)) {
        ts_pool_give(team, pool, object);
    }
}
