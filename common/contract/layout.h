// The buffers of each family of benchmarks, where the workload and the checker must agree on them.
#pragma once

#include "job.h"

// Blocks, as in HeteroSync: each lane owns a column of ldst + 1 cells, and the cells of this many
// neighbouring columns are interleaved. Word i starts as i.
enum { TS_STRIPE = 16 };

// Locks: `extra` is an occupancy for each lock, then with TS_REAL_CUS a placement for each launch.
typedef struct {
    ts_word inside, writes;    // units held now, and writes finished
    ts_word arrived, admitted; // readers in their first iteration
    ts_word padding[28];
} ts_occupancy;

enum { TS_CU_IDS = 4096 };

typedef struct {
    ts_word groups;
    ts_word team_counts[TS_CU_IDS];
    ts_word group_after[TS_CU_IDS]; // the CU's group, plus one
} ts_placement;

// Combining: `extra` is an occupancy, the sums of each lane, then the replies to each team.
typedef struct __attribute__((aligned(8))) {
    ts_word sections, total;
} ts_sums;

typedef struct {
    ts_sums result; // of the last request: its place in the order, and its argument
    ts_word places; // the sum of them all
} ts_replies;

// Reductions: `data` is blocks, as for a barrier, and `extra` has one of these for each lane. In
// each round a lane offers its input plus a carry. The carry starts as 0, and then gains the
// round's result and 1, modulo TS_CARRIES.
typedef struct {
    uint32_t input;
    uint32_t results; // each round triples it, and adds the result
} ts_contribution;

enum { TS_CARRIES = 251 };

// A round's result, modulo 2^32. The nth of the eight sums is of n times the offers, and their
// result is their total. That of argmin adds the lane's number to the least offer, and that of the
// range adds up the sum, the least and the greatest.
typedef enum {
    TS_REDUCED_SUM,
    TS_REDUCED_LEAST,
    TS_REDUCED_GREATEST,
    TS_REDUCED_ARGMIN,
    TS_REDUCED_SUMS,
    TS_REDUCED_RANGE
} ts_reduced;

// Stencil: `data` is two copies of a grid whose columns are rings, and step s reads copy s % 2.
// Each team has a strip of rows, and each lane a column for every 4 bytes that it sends. A step
// adds to a cell twice the one above and four times the one below. `state` is two channels for each
// team.
enum { TS_STRIP_ROWS = 4 };

// Stream: `state` is a channel into each team, and `data` a word for each column. In round r the
// first team makes (r + 1) times (2 * column + 1). Each team adds its own number, and the last
// triples the column's word and adds what it got.

// On a CPU a thread sends for several lanes, whose number is rounded up.
#define TS_CHANNELS_BYTES(channels, threads, bytes)                                                \
    ((channels) * TS_CHANNEL_BYTES((uint64_t)(threads) + 1, bytes))

// Work list: `data` counts how often each lane's item was taken, and `extra` how often it was
// refused.

// Conjugate gradient for the five-point Laplacian, with zeroes around the grid. It starts from x =
// 0 again after each TS_SOLVER_STEPS steps, before it has converged. `data` is one of these.
enum { TS_SOLVER_SIDE = 256, TS_SOLVER_STEPS = 32 };
enum {
    TS_SOLVER_PITCH = TS_SOLVER_SIDE + 32,
    TS_SOLVER_CELLS = (TS_SOLVER_SIDE + 2) * TS_SOLVER_PITCH
};

typedef struct {
    double b[TS_SOLVER_CELLS]; // the grid's first point is at TS_SOLVER_PITCH + 16
    double x[TS_SOLVER_CELLS], r[TS_SOLVER_CELLS], q[TS_SOLVER_CELLS], p[2][TS_SOLVER_CELLS];
    double b_squared;
} ts_system;

// Queues: `state` is the queue, then a small one through which the witness pass sends items to
// team 0. `extra` logs what arrived there.
typedef struct {
    uint32_t producer, serial;
} ts_item;

enum { TS_FAN_IN_CAPACITY = 5, TS_FAN_IN_SERIALS = 8, TS_FAN_IN_TEAMS = 128 };

#define TS_FAN_IN_OFFSET(capacity) ((TS_QUEUE_BYTES(capacity, sizeof(ts_item)) + 127) / 128 * 128)

// Doacross: `data` is a block for each column, and `extra` the wavefront's latest row.
enum { TS_WAVEFRONT_COLUMNS = 48 };

// Locks for lanes, and the pool for lanes: `data` is a record for each object.
typedef struct __attribute__((aligned(16))) {
    ts_lock lock; // starts and ends as job.param
    ts_word uses, balance;
} ts_record;

// Exchanges: `data` is the objects, and `extra` each lane's token. One that a lane has held carries
// this mark.
#define TS_MOVED 0x80000000U

// Updates: `data` is the objects, and with TS_WITH_COPIES as many copies. `extra` has for each lane
// the sum of the counts that it made.

typedef struct {
    tsi_line stop, dirty;
    ts_barrier barrier;
} ts_flags_state;

// Flags: `extra` has one for each team.
typedef struct {
    uint32_t rounds, bumps;
} ts_flags_tally;

// Roll calls: `state` has a ts_roll for each iteration, and `data` has for each iteration one of
// these for every team. It stays zero for a team that was left out.
typedef struct {
    uint32_t place, count; // the place counts from 1
} ts_roll_answer;

enum { TS_SHARERS = 8, TS_SEQLOCKS = 4, TS_SEQLOCK_WRITER_SPACING = 16, TS_COUNTERS_READ = 32 };

// Litmus tests: `extra` has this many words for each lane of each pair of teams.
enum { TS_LITMUS_WORDS = 6 };

// Tree search: `state` is a work list with space for every node. `data` has each node's first child
// or 0, and `extra` one of these for each node.
typedef struct {
    uint32_t depth, visits;
} ts_tree_node;

// Breadth-first search: `data` has each vertex's neighbours, itself for a missing edge. `extra` has
// each vertex's depth, then two frontiers.
enum { TS_GRAPH_DEGREE = 4 };
#define TS_UNREACHED UINT32_MAX

typedef struct {
    tsi_line sizes[3]; // of the frontiers being read, filled and cleared, in rotation
    ts_barrier barrier;
} ts_search_state;
