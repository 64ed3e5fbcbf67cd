#include "summary.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool refuse(const ts_summary *summary, const char *part, const char *cause,
                   ts_verdict *verdict) {
    return ts_reject(verdict, TS_REFUSED, "%s is not a whole teamsync result: in %s: %s",
                     summary->source, part, cause);
}

static bool read_context(ts_summary *summary, ts_verdict *verdict) {
    json_error_t error;
    json_t *context = NULL;
    double format = 0;
    if (json_unpack_ex(summary->document, &error, 0, "{s:o}", "context", &context) != 0 ||
        json_unpack_ex(context, &error, 0, "{s:F}", "format_version", &format) != 0) {
        return refuse(summary, "context", error.text, verdict);
    }
    if (format > (double)TS_FORMAT_VERSION) {
        return ts_reject(
            verdict, TS_REFUSED,
            "%s has format version %g, and this teamsync reads up to %d; use a newer one",
            summary->source, format, TS_FORMAT_VERSION);
    }
    const char *kind = NULL;
    int complete = 0;
    if (json_unpack_ex(
            context, &error, 0, "{s:s, s:s, s:s, s:s, s:o, s:o, s:b, s:{s:s, s:s, s:s, s:i}}",
            "label", &summary->label, "date", &summary->date, "host_name", &summary->host,
            "version", &summary->version, "command", &summary->command, "backends",
            &summary->backends, "complete", &complete, "device", "name", &summary->device, "arch",
            &summary->arch, "kind", &kind, "cus", &summary->cus) != 0) {
        return refuse(summary, "context", error.text, verdict);
    }
    summary->is_gpu = strcmp(kind, "GPU") == 0;
    summary->complete = complete;
    return true;
}

const char *ts_run_name(const ts_summary *summary) {
    return *summary->label != '\0' ? summary->label : summary->source;
}

const char *ts_backend_fact(const ts_summary *summary, int backend, const char *name) {
    const char *fact = json_string_value(
        json_object_get(json_object_get(summary->backends, ts_backend_names[backend]), name));
    return fact == NULL ? "" : fact;
}

bool ts_cell_ran(const ts_cell *cell) {
    return cell->repetitions != 0 || cell->failure != NULL;
}

bool ts_same_series(const ts_summary_case *a, const ts_summary_case *b) {
    return a->threads == b->threads && a->ldst == b->ldst && a->objects == b->objects &&
           strcmp(a->benchmark, b->benchmark) == 0 && strcmp(a->scope, b->scope) == 0;
}

// Searches from the end, where a document's next row nearly always belongs.
const ts_summary_case *ts_find_case(const ts_summary *summary, const ts_summary_case *like) {
    for (size_t i = summary->count; i-- > 0;) {
        const ts_summary_case *entry = &summary->cases[i];
        if (entry->teams == like->teams && ts_same_series(entry, like)) {
            return entry;
        }
    }
    return NULL;
}

// Finds or adds the row's case. NULL, with the cause in `error`, if the row is damaged.
static ts_cell *cell_of(ts_summary *summary, json_t *row, json_error_t *error) {
    ts_summary_case key = {0};
    const char *backend_name = NULL;
    if (json_unpack_ex(row, error, 0, "{s:s, s:s, s:s, s:s, s:i, s:i, s:i, s?i}", "benchmark",
                       &key.benchmark, "family", &key.family, "scope", &key.scope, "backend",
                       &backend_name, "teams", &key.teams, "threads", &key.threads, "ldst",
                       &key.ldst, "objects", &key.objects) != 0) {
        return NULL;
    }
    const int backend = ts_backend_index(backend_name);
    if (backend < 0 || ts_grouping_index(key.scope) < 0 || key.teams < 1 || key.threads < 1 ||
        key.ldst < 0 || key.objects < 0) {
        snprintf(error->text, sizeof error->text,
                 "the backend or scope is unknown, or a size is out of range");
        return NULL;
    }
    const ts_summary_case *found = ts_find_case(summary, &key);
    const size_t index = found != NULL ? (size_t)(found - summary->cases) : summary->count++;
    if (found == NULL) {
        summary->cases[index] = key;
    }
    summary->used[backend] = true;
    return &summary->cases[index].cells[backend];
}

typedef struct {
    ts_cell *cell;
    double ns, launch_ns;
} sample;

static bool read_sample(ts_summary *summary, json_t *row, sample *read, json_error_t *error) {
    const char *unit = NULL;
    int includes_launch = 0;
    json_int_t weak_outcomes = -1;
    ts_cell *cell = read->cell = cell_of(summary, row, error);
    if (cell == NULL || json_unpack_ex(row, error, 0, "{s:F, s:s, s:F, s:b, s:s, s?I}", "real_time",
                                       &read->ns, "time_unit", &unit, "launch_ns", &read->launch_ns,
                                       "includes_launch", &includes_launch, "digest", &cell->digest,
                                       "weak_outcomes", &weak_outcomes) != 0) {
        return false;
    }
    if (read->ns <= 0 || read->launch_ns < 0 || strcmp(unit, "ns") != 0) {
        snprintf(error->text, sizeof error->text, "a time is not a positive number of ns");
        return false;
    }
    summary->any_passed = true;
    const bool first = cell->repetitions++ == 0;
    cell->least_ns = first ? read->ns : fmin(cell->least_ns, read->ns);
    cell->most_ns = fmax(cell->most_ns, read->ns);
    cell->weak_outcomes =
        first || weak_outcomes < 0 ? weak_outcomes : cell->weak_outcomes + weak_outcomes;
    cell->includes_launch |= includes_launch;
    return true;
}

static int by_cell(const void *left, const void *right) {
    const ts_cell *a = ((const sample *)left)->cell;
    const ts_cell *b = ((const sample *)right)->cell;
    return (a > b) - (a < b);
}

static void take_medians(sample *samples, size_t count, double *values) {
    qsort(samples, count, sizeof *samples, by_cell);
    for (size_t first = 0; first < count; first += samples[first].cell->repetitions) {
        ts_cell *cell = samples[first].cell;
        for (size_t i = 0; i < cell->repetitions; i++) {
            values[i] = samples[first + i].ns;
        }
        cell->time = ts_spread_of(values, cell->repetitions);
        for (size_t i = 0; i < cell->repetitions; i++) {
            values[i] = samples[first + i].launch_ns;
        }
        cell->launch_ns = ts_spread_of(values, cell->repetitions).median;
    }
}

static bool refuse_row(const ts_summary *summary, const char *array, size_t index,
                       const json_error_t *error, ts_verdict *verdict) {
    char part[48];
    snprintf(part, sizeof part, "%s[%zu]", array, index);
    return refuse(summary, part, error->text, verdict);
}

static bool read_samples(ts_summary *summary, const json_t *rows, ts_verdict *verdict) {
    const size_t count = json_array_size(rows);
    sample *samples = calloc(count + 1, sizeof *samples);
    double *values = calloc(count + 1, sizeof *values);
    bool whole = samples != NULL && values != NULL;
    if (!whole) {
        ts_reject(verdict, TS_FAILED, "out of memory");
    }
    for (size_t i = 0; whole && i < count; i++) {
        json_error_t error;
        whole = read_sample(summary, json_array_get(rows, i), &samples[i], &error) ||
                refuse_row(summary, "benchmarks", i, &error, verdict);
    }
    if (whole) {
        take_medians(samples, count, values);
    }
    free(samples);
    free(values);
    return whole;
}

static bool read_failures(ts_summary *summary, const json_t *rows, ts_verdict *verdict) {
    for (size_t i = 0; i < json_array_size(rows); i++) {
        json_error_t error;
        json_t *row = json_array_get(rows, i);
        ts_cell *cell = cell_of(summary, row, &error);
        const char *name = NULL;
        int refused = 0;
        if (cell == NULL ||
            json_unpack_ex(row, &error, 0, "{s:s, s:s, s:s, s:b}", "name", &name, "reason",
                           &cell->failure, "command", &cell->command, "refused", &refused) != 0) {
            return refuse_row(summary, "failures", i, &error, verdict);
        }
        cell->repetitions = 0;
        cell->refused = refused;
        summary->refusals += cell->refused;
        if (summary->failures++ == 0) {
            summary->first_failed = name;
            summary->first_reason = cell->failure;
        }
    }
    return true;
}

bool ts_summarize(json_t *document, const char *source, ts_summary *summary, ts_verdict *verdict) {
    *summary = (ts_summary){.document = document, .source = source};
    if (!read_context(summary, verdict)) {
        return false;
    }
    const json_t *rows = json_object_get(document, "benchmarks");
    const json_t *failures = json_object_get(document, "failures");
    if (!json_is_array(rows) || !json_is_array(failures)) {
        return refuse(summary, "the top level", "benchmarks and failures must be arrays", verdict);
    }
    summary->cases =
        calloc(json_array_size(rows) + json_array_size(failures) + 1, sizeof *summary->cases);
    if (summary->cases == NULL) {
        return ts_reject(verdict, TS_FAILED, "out of memory");
    }
    return read_samples(summary, rows, verdict) && read_failures(summary, failures, verdict);
}

void ts_free_summary(ts_summary *summary) {
    free(summary->cases);
    json_decref(summary->document);
}

double ts_ratio_to_hip(const ts_summary_case *entry, int backend) {
    const ts_cell *hip = &entry->cells[TS_HIP];
    const ts_cell *other = &entry->cells[backend];
    return hip->repetitions != 0 && other->repetitions != 0 ? other->time.median / hip->time.median
                                                            : 0;
}

double ts_mean_ratio(const ts_summary *summary, int backend, size_t *cases) {
    double logarithms = 0;
    *cases = 0;
    for (const ts_summary_case *entry = summary->cases; entry < summary->cases + summary->count;
         entry++) {
        const double ratio = ts_ratio_to_hip(entry, backend);
        if (ratio > 0 && strncmp(entry->benchmark, "peer", strlen("peer")) != 0) {
            logarithms += log(ratio);
            ++*cases;
        }
    }
    return *cases == 0 ? 0 : exp(logarithms / (double)*cases);
}

double ts_launch_cost(const ts_summary *summary, int backend) {
    double *costs = calloc(summary->count + 1, sizeof *costs);
    size_t count = 0;
    for (size_t i = 0; costs != NULL && i < summary->count; i++) {
        if (summary->cases[i].cells[backend].repetitions != 0) {
            costs[count++] = summary->cases[i].cells[backend].launch_ns;
        }
    }
    const double cost = count == 0 ? 0 : ts_spread_of(costs, count).median;
    free(costs);
    return cost;
}
