// The primitives' state, which is the same in both models. It lives in device memory, never in a
// team's own, and zeroed state is ready to use. Every field is internal but ts_roll's `fit`,
// ts_doacross's `extent`, and ts_worklist's `round` and `size`.
#pragma once

#include "types.h"

typedef uint64_t tsi_wide;

// Up to 16 bytes, as the hardware's atomics take and return them. What is not used is zero.
typedef struct {
    tsi_wide low, high;
} tsi_quad;

// A word with a cache line to itself, at any alignment.
typedef struct {
    ts_word word;
    ts_word padding[31];
} tsi_line;

enum { TSI_FAR_WORDS = 33 * 32 };

// Neighbouring lines share an L2 slice, which serves one atomic at a time. These do not.
typedef struct {
    ts_word word;
    ts_word padding[TSI_FAR_WORDS - 1];
} tsi_far_line;

typedef struct {
    tsi_wide value;
    tsi_wide padding[15];
} tsi_wide_line;

typedef struct {
    tsi_wide_line arrived; // in the high half, how many had arrived when a team gave up waiting
    tsi_line left;
    ts_word fit; // for the host: how many teams the last roll call found resident
} ts_roll;

// The units of a semaphore that have ever been requested and released. Each total has a line to
// itself, so that a request does not disturb the polls, and is wide, so that it cannot wrap past a
// team that stalls.
typedef struct {
    tsi_wide requested, after_requested[15];
    tsi_wide released, after_released[15];
} tsi_units;

typedef struct {
    tsi_units units;
} ts_mutex;

typedef struct {
    tsi_units units;
    tsi_line next_writer, writers_turn; // a ticket lock in which writers queue first
} ts_semaphore;

enum { TSI_QUORUM_WORDS = 31, TSI_QUORUM_SIZE = 6, TSI_BARRIER_SHARDS = 16 };

typedef struct {
    tsi_far_line flat;
    ts_word quorums[(size_t)TSI_QUORUM_WORDS * TSI_FAR_WORDS]; // enough for any TSI_SLICE_STEP
    tsi_far_line arrivals[TSI_BARRIER_SHARDS];
    tsi_far_line departures[TSI_BARRIER_SHARDS];
} ts_barrier;

// Passes from ts_barrier_arrive to ts_barrier_wait.
typedef struct {
    ts_word before, latest; // a word's value before the arrival, and the last one seen since
} ts_barrier_token;

enum { TSI_OPERAND_WORDS = TS_REDUCE_MOST_BYTES / sizeof(tsi_wide), TSI_MOST_PARTS = 1024 };

// forms/reduce.h explains these. The same word of neighbouring teams' operands lies side by side.
typedef struct {
    ts_barrier barrier;
    tsi_wide_line first_teams_size[2];
    tsi_wide parts[(size_t)2 * TSI_OPERAND_WORDS * TSI_MOST_PARTS];
    tsi_wide mailboxes[(size_t)2 * TSI_OPERAND_WORDS * TS_REDUCE_MOST_TEAMS];
} ts_reduction;

enum { TSI_CRITICAL_SLOTS = 1024 };

typedef struct {
    uint64_t argument;
    uint32_t caller;
    ts_word posted; // the request's ticket plus one
} tsi_request;

typedef struct {
    tsi_far_line next, served;
    tsi_request requests[TSI_CRITICAL_SLOTS];
} ts_critical;

typedef struct {
    tsi_line sequence; // odd while a writer is inside
} ts_seqlock;

typedef struct {
    tsi_line held;
} ts_spin_mutex;

// The lowest bit says that it is held, and the others count its waiters.
typedef struct {
    ts_word word;
} ts_lock;

// Several locks for each thread that a GPU can run, so that different objects seldom share one.
enum { TSI_LOCK_TABLE_BITS = 19 };

typedef struct {
    ts_lock locks[1 << TSI_LOCK_TABLE_BITS];
} ts_lock_table;

typedef struct {
    tsi_line next, turn;
} ts_ticket_mutex;

enum { TSI_RING_SLOTS = 256 };

typedef struct {
    tsi_line next;
    tsi_line slots[TSI_RING_SLOTS]; // each holds the last ticket that it let in
} ts_ring_mutex;

typedef struct {
    ts_spin_mutex guard;
    tsi_line status; // the units taken, and TSI_WRITER_WAITING
    tsi_line leaving;
} ts_spin_semaphore;

typedef struct {
    tsi_line counters[2];
} ts_counter_barrier;

typedef struct {
    tsi_line arrived, sense;
} ts_sense_barrier;

typedef struct {
    tsi_line in, out;
} ts_flag_barrier;

typedef struct {
    tsi_wide value;
    tsi_wide padding[TSI_FAR_WORDS / 2 - 1];
} tsi_far_wide;

// forms/queue_tickets.h explains these. The arrays are by side.
typedef struct {
    tsi_far_wide claims[2], tickets[2], bases, blocked[2];
} tsi_queue_counters;

// The rest are handles. Each points into zeroed memory of the size that its macro gives, aligned to
// 8 bytes. The first three are passed by value.

typedef struct {
    tsi_queue_counters *counters;
    ts_word *turns; // by slot: twice the lap, plus the side that is due
    unsigned char *items;
    uint32_t capacity, item_bytes;
    uint32_t laps;       // a power of two; tickets start again after this many laps
    uint32_t reciprocal; // of the capacity, times 2^32 and rounded down
} ts_queue;

#define TSI_QUEUE_ITEMS_OFFSET(capacity)                                                           \
    (sizeof(tsi_queue_counters) + ((size_t)(capacity) + 31) / 32 * sizeof(tsi_line))
#define TS_QUEUE_BYTES(capacity, item_bytes)                                                       \
    (TSI_QUEUE_ITEMS_OFFSET(capacity) + (size_t)(capacity) * (item_bytes))

typedef struct {
    ts_queue indices;
} ts_pool;

#define TS_POOL_BYTES(objects) TS_QUEUE_BYTES(objects, sizeof(uint32_t))

typedef struct {
    tsi_wide next;     // the first row that no team has claimed
    tsi_wide refusals; // of claims that came after the last row's
} tsi_claims;

typedef struct {
    tsi_claims *claims;
    tsi_line *progress; // by row, which is a value of i: how many of its iterations are done
    ts_iteration extent;
} ts_doacross;

#define TS_DOACROSS_BYTES(rows) (((size_t)(rows) + 1) * sizeof(tsi_line))

// The last two change with use. Each lane keeps its own, and passes its address.

enum { TSI_CHANNEL_SLOTS = 4 };

typedef struct {
    tsi_wide_line sent, received;
} tsi_channel_counts;

typedef struct {
    tsi_channel_counts *counts;
    tsi_wide *words; // by slot, then by word of the item, then by lane
    uint32_t lanes, item_bytes;
    ts_word sent, received;
    ts_word acknowledged; // the receiver's count, as the sender last read it
} ts_channel;

#define TS_CHANNEL_BYTES(lanes, item_bytes)                                                        \
    (sizeof(tsi_channel_counts) +                                                                  \
     sizeof(tsi_wide) * TSI_CHANNEL_SLOTS * (lanes) * (((size_t)(item_bytes) + 3) / 4))

typedef struct {
    ts_barrier barrier;
    tsi_far_wide sizes[3]; // of the rounds that are being filled, cleared and taken, in rotation
    tsi_wide_line is_running;
} tsi_worklist_header;

typedef struct {
    tsi_worklist_header *header;
    unsigned char *items; // two arrays, which the rounds fill in turn
    uint32_t capacity, item_bytes;
    uint32_t round;   // counts from 1, and is 0 before the first round and after the last
    uint32_t size;    // the items of this round, in all teams
    uint32_t filling; // which of `sizes` counts the next round's items
    uint32_t place;   // of this lane's next item, among those of its team
} ts_worklist;

#define TS_WORKLIST_BYTES(capacity, item_bytes)                                                    \
    (sizeof(tsi_worklist_header) + 2 * (size_t)(capacity) * (item_bytes))
