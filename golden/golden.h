// The checker. For each family it sizes the buffers, writes the input and judges the output, on
// the host and with none of the workloads' arithmetic.
#pragma once

#include "../common/contract/catalogue.h"
#include "../common/contract/layout.h"
#include "../common/contract/verdict.h"

typedef struct {
    uint64_t state_bytes, data_bytes, extra_bytes;
    uint64_t items;      // becomes job.items; it starts as the number of objects asked for
    uint64_t operations; // in one pass
    uint64_t launches;   // in one pass
} ts_plan;

// A run as the checker sees it: `job` points to host memory.
typedef struct {
    const ts_row *row;
    ts_job job;
    ts_plan plan;
    uint32_t passes; // over the same buffers
    uint64_t digest;
    ts_verdict verdict;
} ts_trial;

typedef struct {
    // Sets the plan, from the job's numbers alone. It may drop teams that would have no work.
    void (*plan)(ts_trial *trial);
    // Finds `state` zeroed or aged, `data` poisoned and `extra` zeroed. It may refine the plan's
    // operations and launches.
    void (*prepare)(ts_trial *trial);
    // Sets the verdict, and adds the schedule-independent result to the digest.
    void (*check)(ts_trial *trial);
    uint32_t witness_iters;
    bool accumulates; // a pass can follow another with no new preparation
} ts_golden;

#define TS_DECLARE_GOLDEN(name) extern const ts_golden ts_golden_##name;
TS_FAMILIES(TS_DECLARE_GOLDEN)

enum { TS_POISON_BYTE = 0xA5 };

const ts_golden *ts_golden_of(const ts_row *row);

// The whole judgement: records, the witnesses' reports, then the family's check.
void ts_judge(ts_trial *trial, bool on_gpu);

// For the families.
void ts_prepare_zeroes(ts_trial *trial);
void ts_digest(ts_trial *trial, const void *words, uint64_t bytes);
ts_word *ts_new_counters(ts_trial *trial, uint64_t count); // zeroed, or NULL with a refusal
bool ts_expect(ts_trial *trial, const char *what, uint64_t index, uint64_t found,
               uint64_t expected);

static inline uint64_t ts_divide_up(uint64_t total, uint64_t part) {
    return (total + part - 1) / part;
}

// Knuth's MMIX generator: the same input on every machine.
static inline uint32_t ts_random_below(uint64_t *random, uint32_t limit) {
    *random = *random * 6364136223846793005 + 1442695040888963407;
    return (uint32_t)(*random >> 33) % limit;
}

static inline uint64_t ts_lanes_of(const ts_trial *trial) {
    return (uint64_t)trial->job.teams * trial->job.threads;
}
