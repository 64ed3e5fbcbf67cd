// A result document, checked and grouped into cases. Every report is made from this.
#pragma once

#include "results.h"
#include "rivals.h"
#include "statistics.h"

// One backend's part in a case.
typedef struct {
    size_t repetitions; // 0 if it failed or did not run
    ts_spread time;
    size_t rounds;
    ts_spread round_time; // over the medians of the rounds
    double launch_ns;
    double launch_share; // an empty launch over a whole sample; 0 if that is not known
    bool includes_launch;
    const char *unsound;  // why the time is not the case's own, or NULL
    int iters;            // 0 if the document does not say
    double weak_outcomes; // negative where they are not counted
    const char *digest;
    const char *failure, *command; // NULL unless it failed
    bool refused;
} ts_cell;

typedef struct {
    const char *benchmark, *family, *scope;
    int teams, threads, ldst;
    int objects; // 0 if the benchmark has none to choose
    // These three are as in rivals.h.
    const ts_row *row;
    int family_index, first_rival;
    bool digests_differ;
    ts_cell cells[TS_BACKENDS];
} ts_summary_case;

// The strings belong to the document.
typedef struct {
    json_t *document;
    const char *source; // the file's name
    const char *label, *date, *host, *version, *device, *arch;
    bool is_gpu, complete, any_passed;
    int cus;
    json_t *command, *backends;
    bool used[TS_BACKENDS];
    ts_summary_case *cases;
    size_t count;
    json_t *places; // of the cases, by name and sizes
    bool threads_vary, ldst_varies, objects_vary;
    int objects;               // of the first case that has any
    size_t failures, refusals; // refusals are among the failures
    const char *first_failed, *first_reason;
    size_t unsound, with_launch; // cells that are marked so
    const char *first_unsound;
} ts_summary;

// Finds the case with the name and sizes of `like`, or adds it. `cases` must have room.
ts_summary_case *ts_add_case(ts_summary *summary, const ts_summary_case *like);

// The case with the same name and sizes, or NULL.
const ts_summary_case *ts_find_case(const ts_summary *summary, const ts_summary_case *like);

void ts_free_summary(ts_summary *summary);

// Its label, or else its file's name.
const char *ts_run_name(const ts_summary *summary);

// Such as "compiler"; empty if the document does not say.
const char *ts_backend_fact(const ts_summary *summary, int backend, const char *name);

bool ts_cell_ran(const ts_cell *cell);

// Whether it has a time that is sound and leaves the launch out. No other enters a ratio.
bool ts_is_comparable(const ts_cell *cell);

// A backend's time over hip's; 0 unless both are comparable.
double ts_ratio_to_hip(const ts_summary_case *entry, int backend);

// The median cost of the backend's empty launches; 0 if it has no sound ones.
double ts_launch_cost(const ts_summary *summary, int backend);
