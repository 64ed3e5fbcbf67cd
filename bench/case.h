// One run of one benchmark: what is asked, how its memory is laid out, and what comes back.
#pragma once

#include "../common/contract/backend.h"
#include "../golden/golden.h"

enum {
    TS_MOST_TEAMS = 1 << 20,
    TS_MOST_THREADS = 1024,
    TS_MOST_LDST = 1 << 20,
    TS_MOST_ITERS = 100 * 1000 * 1000
};
enum { TS_DEFAULT_THREADS = 64, TS_DEFAULT_OBJECTS = 1 << 14, TS_MOST_OBJECTS = 1 << 24 };
#define TS_MOST_BYTES ((uint64_t)2 << 30)

typedef enum { TS_ON_DEVICE, TS_ON_REAL_CU, TS_ON_ASSUMED_CU, TS_GROUPINGS } ts_grouping;
extern const char *const ts_grouping_names[TS_GROUPINGS];

// -1 for any other name.
int ts_grouping_index(const char *name);

typedef struct {
    char benchmark[64];
    uint32_t teams, threads, ldst, iters; // no iterations: only count the teams that stay resident
    uint32_t objects;                     // 0 for a benchmark that has none, or for the default
    uint32_t cus;
    ts_grouping grouping;
    uint32_t flags; // TS_WITNESS or TS_TRACE
    uint32_t seed;
    uint32_t placing; // moves the buffers, since a word's latency depends on its address
} ts_case;

typedef struct {
    ts_verdict verdict;
    uint64_t ns, launch_ns, operations, digest;
    uint32_t fit, lanes, observed;
} ts_result;

typedef enum { TS_REPORT, TS_RECORDS, TS_STATE, TS_DATA, TS_EXTRA, TS_TIMES, TS_REGIONS } ts_region;

// One allocation holds every region, with poisoned guard bytes on both sides of each.
typedef struct {
    uint64_t offset[TS_REGIONS], bytes[TS_REGIONS];
    uint64_t total;
} ts_layout;

ts_kernel ts_kernel_of(const ts_row *row, ts_grouping grouping);

// Fills in all of `trial` but the job's pointers. Refuses a case that is too large.
bool ts_plan_case(const ts_case *asked, uint32_t passes, ts_trial *trial, ts_layout *layout);

ts_job ts_job_at(ts_job job, const ts_layout *layout, unsigned char *memory);
