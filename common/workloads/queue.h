// Queues: every producer pushes an item and pops whichever comes, and adds up what it got.
#pragma once

#include "../library/internal/queue_layout.h"
#include "occupancy.h"

typedef enum { TS_PUSH, TS_POP } ts_queue_call;
typedef enum { TS_BY_LANE, TS_BY_TEAM, TS_TRY_BY_LEADER, TS_TRY_BY_TEAM } ts_queue_form;

// Lanes below `count` push or pop their item. Returns how many did.
TS_FN uint32_t ts_move_items(ts_team team, ts_queue queue, ts_queue_form form, ts_queue_call call,
                             ts_item *item, uint32_t count) {
    const bool push = call == TS_PUSH;
    uint32_t moved = count;
    if (form == TS_BY_LANE && team.lane < count) {
        push ? ts_queue_push(team, queue, item) : ts_queue_pop(team, queue, item);
    } else if (form == TS_BY_TEAM) {
        push ? ts_queue_push_team(team, queue, item, count)
             : ts_queue_pop_team(team, queue, item, count);
    } else if (form == TS_TRY_BY_LEADER) {
        moved =
            ts_team_share(team, ts_is_leader(team) && (push ? ts_queue_try_push(team, queue, item)
                                                            : ts_queue_try_pop(team, queue, item)));
    } else if (form == TS_TRY_BY_TEAM) {
        moved = push ? ts_queue_try_push_team(team, queue, item, count)
                     : ts_queue_try_pop_team(team, queue, item, count);
    }
    if (moved == 0) {
        tsi_sleep_through(1);
    }
    return moved;
}

// The witness: teams send numbered items through a queue that is mostly full, and team 0 logs
// them in order of arrival. Only the team forms order one call's lanes, so the others use one lane.
TS_FN void ts_fan_in(ts_team team, ts_job job, ts_queue_form form) {
    const ts_queue fan_in = ts_queue_at((char *)job.state + TS_FAN_IN_OFFSET(job.items),
                                        TS_FAN_IN_CAPACITY, sizeof(ts_item));
    const uint32_t width = form == TS_BY_TEAM || form == TS_TRY_BY_TEAM ? team.size : 1;
    const uint32_t senders = tsi_min(team.count, TS_FAN_IN_TEAMS) - 1;
    const bool sends = team.id != 0;
    const uint32_t total = team.id > senders ? 0 : TS_FAN_IN_SERIALS * (sends ? 1 : senders);
    for (uint32_t done = 0; done < total;) {
        ts_item item = {team.id, done + team.lane};
        const uint32_t count = tsi_min(width, total - done);
        ts_jitter(team, job, done);
        const uint32_t moved = sends ? ts_move_items(team, fan_in, form, TS_PUSH, &item, count)
                                     : ts_move_items(team, fan_in, form, TS_POP, &item, count);
        if (!sends && team.lane < moved) {
            ((ts_item *)job.extra)[done + team.lane] = item;
        }
        done += moved;
    }
}

// `count` producers from `first` on, a lane each.
TS_FN void ts_push_and_pop(ts_team team, ts_job job, ts_queue_form form, uint32_t first,
                           uint32_t count) {
    const ts_queue queue = ts_queue_at(job.state, job.items, sizeof(ts_item));
    ts_word sum = 0;
    for (uint32_t round = 0; round < job.iters; round++) {
        ts_jitter(team, job, round);
        for (uint32_t done = 0; done < count;) {
            ts_item item = {first + done + team.lane, round};
            done += ts_move_items(team, queue, form, TS_PUSH, &item, count - done);
        }
        for (uint32_t done = 0; done < count;) {
            ts_item item = {0, 0};
            const uint32_t moved = ts_move_items(team, queue, form, TS_POP, &item, count - done);
            if (team.lane < moved) {
                sum += (2 * item.producer * item.producer + 1) * (2 * item.serial + 1);
            }
            done += moved;
        }
    }
    if (team.lane < count) {
        job.data[first + team.lane] = sum;
    }
}

TS_FN void ts_use_queue(ts_team team, ts_job job, ts_queue_form form) {
    if (job.flags & TS_WITNESS) {
        ts_fan_in(team, job, form);
    }
    const uint32_t producers = form == TS_TRY_BY_LEADER ? 1 : job.threads;
    for (uint32_t lane = 0; lane < producers; lane += team.size) {
        ts_push_and_pop(team, job, form, team.id * producers + lane,
                        tsi_min(team.size, producers - lane));
    }
}

TS_FN void ts_work_queue_lane(ts_team team, ts_job job) {
    ts_use_queue(team, job, TS_BY_LANE);
}
TS_FN void ts_work_queue_team(ts_team team, ts_job job) {
    ts_use_queue(team, job, TS_BY_TEAM);
}
TS_FN void ts_work_queue_try_lane(ts_team team, ts_job job) {
    ts_use_queue(team, job, TS_TRY_BY_LEADER);
}
TS_FN void ts_work_queue_try_team(ts_team team, ts_job job) {
    ts_use_queue(team, job, TS_TRY_BY_TEAM);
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
