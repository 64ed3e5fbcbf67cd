// A pool of object indices on the queue, as in LLVM's OpenMP device runtime. It is full when
// zeroed: takers have the first turn at each slot, and a slot holds an index XOR its own number.
#pragma once

#include "queue.h"

TS_FN uint32_t ts_pool_take(ts_team team, ts_pool pool) {
    uint32_t object = 0;
    tsi_queue_move(team, pool.indices, TSI_TAKE, &object);
    return object;
}

TS_FN bool ts_pool_try_take(ts_team team, ts_pool pool, uint32_t *object) {
    return tsi_queue_try_move(team, pool.indices, TSI_TAKE, object);
}

TS_FN void ts_pool_give(ts_team team, ts_pool pool, uint32_t object) {
    tsi_queue_move(team, pool.indices, TSI_GIVE, &object);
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
