// The checked build's view of every call that can hang: who makes it, and why it may wait for ever.
// Each model's all.h includes this last, so the names mean these macros only in the user's code.
#pragma once

#include "handshake.h"

TS_FN ts_team tsi_with_deadline(ts_team team, const char *complaint) {
    team.deadline = tsi_deadline_from_now(complaint);
    return team;
}

TS_FN ts_team tsi_after_handshake(ts_team team, const char *complaint) {
    tsi_handshake(team, complaint);
    return team;
}

#define TSI_NOT_ALL_LANES                                                                          \
    "Not all threads of the team called it, or they do not share one "                             \
    "ts_scratch" TSI_FOR_ONE_THREAD

#define TSI_BY_LANE(team, name, causes) tsi_with_deadline(team, TSI_COMPLAINT(name, causes))
#define TSI_BY_TEAM(team, name, causes)                                                            \
    TSI_BY_LANE(tsi_after_handshake(team, TSI_COMPLAINT(name, TSI_NOT_ALL_LANES)), name, causes)

// The barriers of HIP and of a bare kernel leave out the lanes that have returned.
#if defined(TSI_IN_HIP) || defined(TS_OMPX)
#define TSI_BY_LIVE_LANES TSI_BY_LANE
#else
#define TSI_BY_LIVE_LANES TSI_BY_TEAM
#endif

#define TSI_AT_NOTHING ""
#define TSI_AT_BARRIER                                                                             \
    "More teams were launched than are resident (use ts_roll_join), a team skipped the call, two " \
    "launches share the state, or it is too small or was not zeroed"
#define TSI_AT_LOCK                                                                                \
    "This team already holds it, a holder did not give it up, two are taken in opposite orders, "  \
    "or the state was not zeroed"
#define TSI_AT_CHANNEL                                                                             \
    "The other team is not resident (use ts_roll_join), sends and receives do not pair up, or "    \
    "the memory is too small or was not zeroed"
#define TSI_AT_QUEUE                                                                               \
    "It stays full or empty, a lane waits for another of its wave, or the memory was not zeroed"
#define TSI_AT_DOACROSS "The iteration is never posted, or is not an earlier one"

// clang-format off
#define TSI_CHECKED(name, by, at, team, ...)                                                       \
    name(TSI_BY_##by(team, #name, TSI_AT_##at), __VA_ARGS__)

#define ts_team_sync(team) ts_team_sync(TSI_BY_LIVE_LANES(team, "ts_team_sync", ""))
#define ts_team_share(...) TSI_CHECKED(ts_team_share, LIVE_LANES, NOTHING, __VA_ARGS__)
#define ts_roll_call(...) TSI_CHECKED(ts_roll_call, LIVE_LANES, NOTHING, __VA_ARGS__)
#define ts_roll_join(team, roll) ((void)TSI_BY_LIVE_LANES(*(team), "ts_roll_join", ""), ts_roll_join(team, roll))
#define ts_barrier_sync(...) TSI_CHECKED(ts_barrier_sync, LIVE_LANES, BARRIER, __VA_ARGS__)
#define ts_barrier_arrive(...) TSI_CHECKED(ts_barrier_arrive, LIVE_LANES, BARRIER, __VA_ARGS__)
#define ts_barrier_wait(...) TSI_CHECKED(ts_barrier_wait, LIVE_LANES, BARRIER, __VA_ARGS__)
#define ts_reduce(...) TSI_CHECKED(ts_reduce, TEAM, BARRIER, __VA_ARGS__)
#define ts_reduce_double(...) TSI_CHECKED(ts_reduce_double, TEAM, BARRIER, __VA_ARGS__)
#define ts_reduce_float(...) TSI_CHECKED(ts_reduce_float, TEAM, BARRIER, __VA_ARGS__)
#define ts_reduce_integer(...) TSI_CHECKED(ts_reduce_integer, TEAM, BARRIER, __VA_ARGS__)
#define ts_reduce_doubles(...) TSI_CHECKED(ts_reduce_doubles, TEAM, BARRIER, __VA_ARGS__)
#define ts_reduce_argmin(...) TSI_CHECKED(ts_reduce_argmin, TEAM, BARRIER, __VA_ARGS__)
#define ts_worklist_next_round(...) TSI_CHECKED(ts_worklist_next_round, TEAM, BARRIER, __VA_ARGS__)
#define ts_counter_barrier_tree(...) TSI_CHECKED(ts_counter_barrier_tree, TEAM, BARRIER, __VA_ARGS__)
#define ts_counter_barrier_group(...) TSI_CHECKED(ts_counter_barrier_group, TEAM, BARRIER, __VA_ARGS__)
#define ts_flag_barrier_tree(...) TSI_CHECKED(ts_flag_barrier_tree, TEAM, BARRIER, __VA_ARGS__)
#define ts_flag_barrier_group(...) TSI_CHECKED(ts_flag_barrier_group, TEAM, BARRIER, __VA_ARGS__)
#define ts_sense_barrier_tree(...) TSI_CHECKED(ts_sense_barrier_tree, TEAM, BARRIER, __VA_ARGS__)
#define ts_sense_barrier_group(...) TSI_CHECKED(ts_sense_barrier_group, TEAM, BARRIER, __VA_ARGS__)
#define ts_sense_barrier_flat(...) TSI_CHECKED(ts_sense_barrier_flat, TEAM, BARRIER, __VA_ARGS__)
#define ts_sense_barrier_all_lanes(...) TSI_CHECKED(ts_sense_barrier_all_lanes, TEAM, BARRIER, __VA_ARGS__)
#define ts_mutex_lock(...) TSI_CHECKED(ts_mutex_lock, TEAM, LOCK, __VA_ARGS__)
#define ts_mutex_unlock(...) TSI_CHECKED(ts_mutex_unlock, TEAM, LOCK, __VA_ARGS__)
#define ts_critical_run(...) TSI_CHECKED(ts_critical_run, TEAM, LOCK, __VA_ARGS__)
#define ts_semaphore_acquire(...) TSI_CHECKED(ts_semaphore_acquire, TEAM, LOCK, __VA_ARGS__)
#define ts_semaphore_release(...) TSI_CHECKED(ts_semaphore_release, TEAM, LOCK, __VA_ARGS__)
#define ts_semaphore_enter(...) TSI_CHECKED(ts_semaphore_enter, TEAM, LOCK, __VA_ARGS__)
#define ts_semaphore_leave(...) TSI_CHECKED(ts_semaphore_leave, TEAM, LOCK, __VA_ARGS__)
#define ts_seqlock_write_begin(...) TSI_CHECKED(ts_seqlock_write_begin, TEAM, LOCK, __VA_ARGS__)
#define ts_seqlock_write_end(...) TSI_CHECKED(ts_seqlock_write_end, TEAM, LOCK, __VA_ARGS__)
#define ts_seqlock_read_begin(...) TSI_CHECKED(ts_seqlock_read_begin, TEAM, LOCK, __VA_ARGS__)
#define ts_seqlock_read_is_valid(...) TSI_CHECKED(ts_seqlock_read_is_valid, TEAM, LOCK, __VA_ARGS__)
#define ts_spin_mutex_lock(...) TSI_CHECKED(ts_spin_mutex_lock, TEAM, LOCK, __VA_ARGS__)
#define ts_spin_mutex_unlock(...) TSI_CHECKED(ts_spin_mutex_unlock, TEAM, LOCK, __VA_ARGS__)
#define ts_ticket_mutex_lock(...) TSI_CHECKED(ts_ticket_mutex_lock, TEAM, LOCK, __VA_ARGS__)
#define ts_ticket_mutex_unlock(...) TSI_CHECKED(ts_ticket_mutex_unlock, TEAM, LOCK, __VA_ARGS__)
#define ts_ring_mutex_lock(...) TSI_CHECKED(ts_ring_mutex_lock, TEAM, LOCK, __VA_ARGS__)
#define ts_ring_mutex_unlock(...) TSI_CHECKED(ts_ring_mutex_unlock, TEAM, LOCK, __VA_ARGS__)
#define ts_spin_semaphore_enter(...) TSI_CHECKED(ts_spin_semaphore_enter, TEAM, LOCK, __VA_ARGS__)
#define ts_spin_semaphore_leave(...) TSI_CHECKED(ts_spin_semaphore_leave, TEAM, LOCK, __VA_ARGS__)
#define ts_channel_open(...) TSI_CHECKED(ts_channel_open, TEAM, CHANNEL, __VA_ARGS__)
#define ts_channel_send(...) TSI_CHECKED(ts_channel_send, TEAM, CHANNEL, __VA_ARGS__)
#define ts_channel_receive(...) TSI_CHECKED(ts_channel_receive, TEAM, CHANNEL, __VA_ARGS__)
#define ts_channel_receive_each(...) TSI_CHECKED(ts_channel_receive_each, TEAM, CHANNEL, __VA_ARGS__)
#define ts_queue_push_team(...) TSI_CHECKED(ts_queue_push_team, TEAM, QUEUE, __VA_ARGS__)
#define ts_queue_pop_team(...) TSI_CHECKED(ts_queue_pop_team, TEAM, QUEUE, __VA_ARGS__)
#define ts_queue_try_push_team(...) TSI_CHECKED(ts_queue_try_push_team, TEAM, QUEUE, __VA_ARGS__)
#define ts_queue_try_pop_team(...) TSI_CHECKED(ts_queue_try_pop_team, TEAM, QUEUE, __VA_ARGS__)
#define ts_pool_take_team(...) TSI_CHECKED(ts_pool_take_team, TEAM, QUEUE, __VA_ARGS__)
#define ts_pool_give_team(...) TSI_CHECKED(ts_pool_give_team, TEAM, QUEUE, __VA_ARGS__)
#define ts_queue_push(...) TSI_CHECKED(ts_queue_push, LANE, QUEUE, __VA_ARGS__)
#define ts_queue_pop(...) TSI_CHECKED(ts_queue_pop, LANE, QUEUE, __VA_ARGS__)
#define ts_pool_take(...) TSI_CHECKED(ts_pool_take, LANE, QUEUE, __VA_ARGS__)
#define ts_pool_give(...) TSI_CHECKED(ts_pool_give, LANE, QUEUE, __VA_ARGS__)
#define ts_doacross_claim(...) TSI_CHECKED(ts_doacross_claim, TEAM, DOACROSS, __VA_ARGS__)
#define ts_doacross_wait(...) TSI_CHECKED(ts_doacross_wait, TEAM, DOACROSS, __VA_ARGS__)
#define ts_doacross_post(...) TSI_CHECKED(ts_doacross_post, TEAM, DOACROSS, __VA_ARGS__)
// clang-format on
