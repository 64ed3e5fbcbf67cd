// The benchmarks: each row binds a name to a kernel, its settings and the family that checks it.
#pragma once

#include "job.h"
#include "kernels.h"

// Family `name` is planned and checked by ts_golden_name.
// clang-format off
#define TS_FAMILIES(X)                                                                             \
    X(work) X(mutex) X(semaphore) X(critical) X(barrier) X(queue) X(pool) X(lane_pool) X(lock)     \
    X(doacross) X(exchange) X(update) X(flags) X(references) X(seqlock) X(counter) X(tree)         \
    X(graph) X(handoff) X(litmus) X(reduce) X(stencil) X(stream) X(worklist) X(solver) X(roll)
// clang-format on

#define TS_FAMILY_ID(name) TS_FAMILY_##name,
typedef enum { TS_FAMILIES(TS_FAMILY_ID) TS_FAMILY_COUNT } ts_family;

typedef struct {
    const char *name;
    const char *label; // in HeteroSync's output; NULL for the name itself
    const char *summary;
    ts_family family;
    ts_kernel kernel;
    ts_kernel local_kernel; // for --scope cu and assumed, if the row has one
    // A lock's capacity, an object's bytes, what a record's lock starts as, 1 if lanes, not
    // teams, take the rows of a wavefront, a ts_reduced, or the lanes for each place in a work
    // list.
    uint32_t param;
    uint32_t flags;
    bool has_objects;     // whose number --objects sets
    uint32_t state_bytes; // of one lock or barrier
    ts_word age;          // fills the state in the witness pass, so that its counters wrap
} ts_row;

extern const ts_row ts_catalogue[];
extern const size_t ts_catalogue_size;

// NULL if there is none of that name.
const ts_row *ts_find_row(const char *name);

const char *ts_family_name(ts_family family);
