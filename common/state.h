// The primitives' state, the same in both models. It lives in device memory, never in a team's own,
// and zeroed state is ready to use.
#pragma once

#include "base.h"

typedef struct {
    ts_line arrived, left;
    ts_word fit; // for the host: how many teams the last roll found resident
} ts_roll;

// Totals, each with a line to itself, so that drawing a ticket does not disturb the polls. Wide,
// so that they cannot lap a team that stalls.
typedef struct {
    ts_wide asked, after_asked[15];
    ts_wide given, after_given[15];
} ts_units;

typedef struct {
    ts_units units;
} ts_mutex;

typedef struct {
    ts_units units;
    ts_line writers_came, writers_entered;
} ts_semaphore;

enum { TS_QUORUM_WORDS = 31, TS_BARRIER_SHARDS = 16 };

typedef struct {
    ts_far_line flat;
    ts_word quorums[(size_t)TS_QUORUM_WORDS * TS_FAR_WORDS]; // room for any target's TS_SLICE_STEP
    ts_far_line arrivals[TS_BARRIER_SHARDS];
    ts_far_line gates[TS_BARRIER_SHARDS];
} ts_barrier;

// From ts_barrier_arrive to ts_barrier_wait.
typedef struct {
    ts_word before, latest;
} ts_barrier_token;

enum { TS_CRITICAL_SLOTS = 1024 };

typedef struct {
    uint64_t argument;
    uint32_t caller;
    ts_word posted; // the request's ticket plus one
} ts_request;

typedef struct {
    ts_far_line next, served;
    ts_request requests[TS_CRITICAL_SLOTS];
} ts_critical;

// Run by a whole team, perhaps not the caller's.
typedef void ts_section(ts_team team, void *data, uint32_t caller, uint64_t argument);

typedef struct {
    ts_line sequence; // odd while a writer is inside
} ts_seqlock;

typedef struct {
    ts_line held;
} ts_spin_mutex;

enum { TS_LOCK_TABLE_BITS = 11 };

typedef struct {
    ts_spin_mutex locks[1 << TS_LOCK_TABLE_BITS];
} ts_lock_table;

typedef struct {
    ts_line next, turn;
} ts_ticket_mutex;

enum { TS_RING_SLOTS = 256 };

typedef struct {
    ts_line next;
    ts_line slots[TS_RING_SLOTS]; // each holds the last ticket that it let in
} ts_ring_mutex;

typedef struct {
    ts_spin_mutex guard;
    ts_line status; // the units taken, and TS_WRITER_WAITING
    ts_line leaving;
} ts_spin_semaphore;

typedef struct {
    uint32_t readers; // the most admitted at once
    bool backoff;
    bool linear_readers;   // readers back off by adding, not doubling
    bool leavers_go_first; // HeteroSync's priority semaphore
} ts_spin_semaphore_policy;

// A tree over n groups takes n + 1 of these.
typedef struct {
    ts_line counters[2];
} ts_counter_barrier;

// The same.
typedef struct {
    ts_line arrived, sense;
} ts_sense_barrier;

// A barrier takes one of these per team.
typedef struct {
    ts_line in, out;
} ts_flag_barrier;
