// Queues: every producer pushes an item and pops whichever comes, and adds up what it got.
#pragma once

#include "../library/internal/queue_layout.h"
#include "occupancy.h"
#include "records.h"

typedef enum { TS_PUSH, TS_POP } ts_queue_call;

// Lanes below `count` push or pop their item. Returns how many did.
typedef uint32_t ts_mover(ts_team team, ts_queue queue, ts_queue_call call, ts_item *item,
                          uint32_t count);

// Who calls. TS_BY_UNSURE_LANES is for a peer whose calls may fail without a cause.
typedef enum { TS_BY_LANES, TS_BY_TEAM, TS_BY_UNSURE_LANES } ts_queue_form;

TS_FN uint32_t ts_move_by_lane(ts_team team, ts_queue queue, ts_queue_call call, ts_item *item,
                               uint32_t count) {
    if (team.lane < count) {
        call == TS_PUSH ? ts_queue_push(team, queue, item) : ts_queue_pop(team, queue, item);
    }
    return count;
}

TS_FN uint32_t ts_move_by_team(ts_team team, ts_queue queue, ts_queue_call call, ts_item *item,
                               uint32_t count) {
    call == TS_PUSH ? ts_queue_push_team(team, queue, item, count)
                    : ts_queue_pop_team(team, queue, item, count);
    return count;
}

// In the forms for lanes that may fail, the result is each lane's own.
TS_FN uint32_t ts_try_by_lane(ts_team team, ts_queue queue, ts_queue_call call, ts_item *item,
                              uint32_t count) {
    const bool failed =
        team.lane < count && !(call == TS_PUSH ? ts_queue_try_push(team, queue, item)
                                               : ts_queue_try_pop(team, queue, item));
    return failed ? 0 : count;
}

TS_FN uint32_t ts_try_by_team(ts_team team, ts_queue queue, ts_queue_call call, ts_item *item,
                              uint32_t count) {
    return call == TS_PUSH ? ts_queue_try_push_team(team, queue, item, count)
                           : ts_queue_try_pop_team(team, queue, item, count);
}

// Moves `total` items of the witness below, through `item`, and logs those that it pops.
TS_FN void ts_move_numbered(ts_team team, ts_job job, ts_mover *move, ts_queue_form form,
                            ts_queue_call call, TSI_NOESCAPE ts_item *item, uint32_t total) {
    const ts_queue fan_in = ts_queue_at((char *)job.state + TS_FAN_IN_OFFSET(job.items),
                                        TS_FAN_IN_CAPACITY, sizeof(ts_item));
    const uint32_t width = form == TS_BY_TEAM ? team.size : 1;
    for (uint32_t done = 0; done < total;) {
        item->producer = team.id;
        item->serial = done + team.lane;
        ts_jitter(team, job, done);
        const uint32_t moved = move(team, fan_in, call, item, tsi_min(width, total - done));
        if (call == TS_POP && team.lane < moved) {
            ((ts_item *)job.extra)[done + team.lane] = *item;
        }
        tsi_sleep_through(moved == 0);
        done += moved;
    }
}

// The witness: teams send numbered items through a queue that is mostly full, and team 0 logs
// them in order of arrival. Only the team forms order one call's lanes, so the others use one lane.
TS_FN void ts_fan_in(ts_team team, ts_job job, ts_mover *move, ts_queue_form form) {
    const uint32_t senders = tsi_min(team.count, TS_FAN_IN_TEAMS) - 1;
    ts_item item;
    if (team.id == 0) {
        ts_move_numbered(team, job, move, form, TS_POP, &item, senders * TS_FAN_IN_SERIALS);
    } else if (team.id <= senders) {
        ts_move_numbered(team, job, move, form, TS_PUSH, &item, TS_FAN_IN_SERIALS);
    }
}

// The queue has space for every producer's item, and each pushes before it pops, so no try may
// fail.
TS_FN void ts_move_all(ts_team team, ts_job job, ts_queue queue, ts_mover *move, ts_queue_form form,
                       ts_queue_call call, TSI_NOESCAPE ts_item *item, uint32_t count) {
    bool moved;
    do {
        moved = move(team, queue, call, item, count) == count;
        ts_require(team, job, moved || form == TS_BY_UNSURE_LANES, TS_FAULT_RESULT);
    } while (!moved && form == TS_BY_UNSURE_LANES);
}

TS_FN void ts_use_queue(ts_team team, ts_job job, ts_mover *move, ts_queue_form form) {
    if (job.flags & TS_WITNESS) {
        ts_fan_in(team, job, move, form);
    }
    const ts_queue queue = ts_queue_at(job.state, job.items, sizeof(ts_item));
    for (uint32_t lanes = 0; lanes < job.threads; lanes += team.size) {
        const uint32_t producer = team.id * job.threads + lanes + team.lane;
        const uint32_t count = tsi_min(team.size, job.threads - lanes);
        ts_word sum = 0;
        for (uint32_t round = 0; round < job.iters; round++) {
            ts_item pushed = {producer, round};
            ts_item popped = {0, 0};
            ts_jitter(team, job, round);
            ts_move_all(team, job, queue, move, form, TS_PUSH, &pushed, count);
            ts_move_all(team, job, queue, move, form, TS_POP, &popped, count);
            sum += (2 * popped.producer * popped.producer + 1) * (2 * popped.serial + 1);
        }
        if (team.lane < count) {
            job.data[producer] = sum;
        }
    }
}

TS_FN void ts_work_queue_lane(ts_team team, ts_job job) {
    ts_use_queue(team, job, ts_move_by_lane, TS_BY_LANES);
}
TS_FN void ts_work_queue_team(ts_team team, ts_job job) {
    ts_use_queue(team, job, ts_move_by_team, TS_BY_TEAM);
}
TS_FN void ts_work_queue_try_lane(ts_team team, ts_job job) {
    ts_use_queue(team, job, ts_try_by_lane, TS_BY_LANES);
}
TS_FN void ts_work_queue_try_team(ts_team team, ts_job job) {
    ts_use_queue(team, job, ts_try_by_team, TS_BY_TEAM);
}

// The objects are records. Every lane takes one, credits it and gives it back.
TS_FN void ts_work_pool_lanes(ts_team team, ts_job job) {
    const ts_pool pool = ts_pool_at(job.state, job.items);
    TS_FOR_LANES (lane, team, job) {
        uint32_t round = 0;
        uint32_t delay = TS_BACKOFF;
        do {
            uint32_t object = 0;
            if (round < job.iters && ts_pool_try_take(team, pool, &object)) {
                ts_require(team, job, object < job.items, TS_FAULT_RESULT);
                ts_credit(job, (ts_record *)job.data + tsi_min(object, job.items - 1),
                          team.id * job.threads + lane + 1);
                ts_pool_give(team, pool, object);
                ts_jitter(team, job, round++);
                delay = TS_BACKOFF;
            } else {
                delay = tsi_back_off(delay);
            }
        } while (ts_lanes_any(round < job.iters));
    }
}

// The objects are blocks, and an owner shifts its block.
TS_FN void ts_work_pool(ts_team team, ts_job job) {
    const ts_pool pool = ts_pool_at(job.state, job.items);
    for (uint32_t round = 0; round < job.iters; round++) {
        ts_jitter(team, job, round);
        const uint32_t object = ts_pool_take_team(team, pool);
        ts_require(team, job, object < job.items, TS_FAULT_RESULT);
        if (object < job.items) {
            ts_witness_sole_writer(team, job, (ts_occupancy *)job.extra + object, object);
            ts_shift_block(team, job, object);
        }
        ts_pool_give_team(team, pool, object);
    }
}
