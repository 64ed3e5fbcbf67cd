// The command line of `teamsync`.
#pragma once

#include "../arguments.h"
#include "../report/results.h"

enum { TS_MOST_CHOICES = 32, TS_MOST_REPEATS = 1000, TS_MOST_ROUNDS = 100 };

typedef enum { TS_AS_GIVEN, TS_TEAMS_PER_CU, TS_AS_MANY_AS_FIT } ts_unit;

// The values along one axis of a sweep.
typedef struct {
    uint32_t count;
    uint32_t values[TS_MOST_CHOICES];
    ts_unit units[TS_MOST_CHOICES];
    int32_t offsets[TS_MOST_CHOICES]; // for teams only
} ts_axis;

typedef struct {
    char *const *words; // what is not an option: globs or files
    int word_count;
    char *const *argv;
    bool backends[TS_BACKENDS], backends_chosen;
    int device;
    ts_axis teams, threads, ldst, objects;
    uint32_t iters, repeats; // 0: decided for each case
    uint32_t rounds, seed;
    ts_grouping grouping;
    double timeout_s;
    double fail_above; // negative: not given
    const char *launcher, *label, *baseline;
    const char *outputs[TS_FORMATS];
    bool help;
} ts_options;

// Parses argv from `first` on. `allowed` names the command's options, each between spaces.
bool ts_parse_options(int argc, char **argv, int first, const char *allowed, ts_options *options,
                      ts_verdict *verdict);
