// A result document, checked and grouped into cases. Every report is made from this.
#pragma once

#include "results.h"
#include "statistics.h"

// One backend's part in a case.
typedef struct {
    size_t repetitions; // 0 if it failed or did not run
    ts_spread time;
    double least_ns, most_ns, launch_ns;
    bool includes_launch;
    json_int_t weak_outcomes; // negative where they are not counted
    const char *digest;
    const char *failure, *command; // NULL unless it failed
    bool refused;
} ts_cell;

typedef struct {
    const char *benchmark, *family, *scope;
    int teams, threads, ldst;
    int objects; // 0 if the benchmark has none to choose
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
    size_t failures, refusals; // refusals are among the failures
    const char *first_failed, *first_reason;
} ts_summary;

// Takes over the document, even if it refuses it. Free the summary either way.
bool ts_summarize(json_t *document, const char *source, ts_summary *summary, ts_verdict *verdict);
bool ts_load_summary(const char *path, ts_summary *summary, ts_verdict *verdict);
void ts_free_summary(ts_summary *summary);

// Its label, or else its file's name.
const char *ts_run_name(const ts_summary *summary);

// Such as "compiler"; empty if the document does not say.
const char *ts_backend_fact(const ts_summary *summary, int backend, const char *name);

bool ts_cell_ran(const ts_cell *cell);

// Whether two cases differ in their teams at most.
bool ts_same_series(const ts_summary_case *a, const ts_summary_case *b);

// The case with the same name and sizes, or NULL.
const ts_summary_case *ts_find_case(const ts_summary *summary, const ts_summary_case *like);

// A backend's time over hip's; 0 unless both passed.
double ts_ratio_to_hip(const ts_summary_case *entry, int backend);

// The geometric mean of those ratios, without the peers; 0 if there are none.
double ts_mean_ratio(const ts_summary *summary, int backend, size_t *cases);

// The median cost of the backend's empty launches; 0 if it has none.
double ts_launch_cost(const ts_summary *summary, int backend);
