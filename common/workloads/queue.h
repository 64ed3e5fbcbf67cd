// Queues: every producer pushes a parcel and pops whichever comes, and adds up what it got.
#pragma once

#include "../queue_layout.h"
#include "room.h"

typedef enum { TS_BY_LANE, TS_BY_TEAM, TS_TRY_BY_LEADER, TS_TRY_BY_TEAM } ts_queue_form;

// Lanes below `count` push or pop their parcel. Returns how many did.
TS_FN uint32_t ts_move_parcels(ts_team team, ts_queue queue, ts_queue_form form, bool push,
                               ts_parcel *parcel, uint32_t count) {
    uint32_t moved = count;
    if (form == TS_BY_LANE && team.lane < count) {
        push ? ts_queue_push(team, queue, parcel) : ts_queue_pop(team, queue, parcel);
    } else if (form == TS_BY_TEAM) {
        push ? ts_queue_push_team(team, queue, parcel, count)
             : ts_queue_pop_team(team, queue, parcel, count);
    } else if (form == TS_TRY_BY_LEADER) {
        moved = ts_team_share(team,
                              ts_is_leader(team) && (push ? ts_queue_try_push(team, queue, parcel)
                                                          : ts_queue_try_pop(team, queue, parcel)));
    } else if (form == TS_TRY_BY_TEAM) {
        moved = push ? ts_queue_try_push_team(team, queue, parcel, count)
                     : ts_queue_try_pop_team(team, queue, parcel, count);
    }
    if (moved == 0) {
        ts_sleep_through(1);
    }
    return moved;
}

// The witness: teams send numbered parcels through a queue that is mostly full, and team 0 logs
// them in order of arrival. Only the team forms order one call's lanes, so the others use one lane.
TS_FN void ts_funnel(ts_team team, ts_job job, ts_queue_form form) {
    const ts_queue funnel = ts_queue_at((char *)job.state + TS_FUNNEL_OFFSET(job.items),
                                        TS_FUNNEL_CAPACITY, sizeof(ts_parcel));
    const uint32_t width = form == TS_BY_TEAM || form == TS_TRY_BY_TEAM ? team.size : 1;
    const uint32_t senders = ts_min(team.count, TS_FUNNEL_TEAMS) - 1;
    const bool sends = team.id != 0;
    const uint32_t total = team.id > senders ? 0 : TS_FUNNEL_SERIALS * (sends ? 1 : senders);
    for (uint32_t done = 0; done < total;) {
        ts_parcel parcel = {team.id, done + team.lane};
        const uint32_t count = ts_min(width, total - done);
        ts_jitter(team, job, done);
        const uint32_t moved = sends ? ts_move_parcels(team, funnel, form, true, &parcel, count)
                                     : ts_move_parcels(team, funnel, form, false, &parcel, count);
        if (!sends && team.lane < moved) {
            ((ts_parcel *)job.extra)[done + team.lane] = parcel;
        }
        done += moved;
    }
}

// `count` producers from `first` on, a lane each.
TS_FN void ts_trade_parcels(ts_team team, ts_job job, ts_queue_form form, uint32_t first,
                            uint32_t count) {
    const ts_queue queue = ts_queue_at(job.state, job.items, sizeof(ts_parcel));
    ts_word sum = 0;
    for (uint32_t round = 0; round < job.iters; round++) {
        ts_jitter(team, job, round);
        for (uint32_t done = 0; done < count;) {
            ts_parcel parcel = {first + done + team.lane, round};
            done += ts_move_parcels(team, queue, form, true, &parcel, count - done);
        }
        for (uint32_t done = 0; done < count;) {
            ts_parcel parcel = {0, 0};
            const uint32_t moved = ts_move_parcels(team, queue, form, false, &parcel, count - done);
            if (team.lane < moved) {
                sum += (2 * parcel.producer * parcel.producer + 1) * (2 * parcel.serial + 1);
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
        ts_funnel(team, job, form);
    }
    const uint32_t producers = form == TS_TRY_BY_LEADER ? 1 : job.threads;
    for (uint32_t lane = 0; lane < producers; lane += team.size) {
        ts_trade_parcels(team, job, form, team.id * producers + lane,
                         ts_min(team.size, producers - lane));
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
            ts_witness_sole_writer(team, job, (ts_room *)job.extra + object, object);
            ts_shift_block(team, job, object);
        }
        ts_pool_give_team(team, pool, object);
    }
}
