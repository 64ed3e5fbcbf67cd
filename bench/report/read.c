#include "read.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "memory.h"
#include "repetitions.h"

// One object of the document. The readers below refuse a value by naming its place and key.
typedef struct {
    ts_summary *summary;
    const json_t *object;
    const char *name;
    long index; // in the array of that name, or -1
    ts_verdict *verdict;
} part;

static bool refuse(const part *self, const char *key, const char *expected) {
    char index[32] = "";
    if (self->index >= 0) {
        snprintf(index, sizeof index, "[%ld]", self->index);
    }
    return ts_reject(self->verdict, TS_REFUSED,
                     "%s is not a whole teamsync result: in %s%s, \"%s\" must be %s",
                     self->summary->source, self->name, index, key, expected);
}

static json_t *member(const part *self, const char *key) {
    return json_object_get(self->object, key);
}

static bool read_text(const part *self, const char *key, const char **text) {
    *text = json_string_value(member(self, key));
    if (*text == NULL) {
        refuse(self, key, "text");
    }
    return *text != NULL;
}

static bool read_flag(const part *self, const char *key, bool *flag) {
    *flag = json_is_true(member(self, key));
    return json_is_boolean(member(self, key)) || refuse(self, key, "true or false");
}

static bool read_number(const part *self, const char *key, double *number) {
    *number = json_number_value(member(self, key));
    return (json_is_number(member(self, key)) && *number >= 0) ||
           refuse(self, key, "a positive number");
}

// Some tools write every number with a point.
static bool read_count(const part *self, const char *key, int least, int *count) {
    const double number = json_number_value(member(self, key));
    if (json_is_number(member(self, key)) && number == trunc(number) && number >= least &&
        number <= INT_MAX) {
        *count = (int)number;
        return true;
    }
    char expected[64];
    snprintf(expected, sizeof expected, "a whole number from %d to %d", least, INT_MAX);
    return refuse(self, key, expected);
}

static bool read_optional_count(const part *self, const char *key, int *count) {
    return member(self, key) == NULL || read_count(self, key, 0, count);
}

static bool read_context(const part *top) {
    ts_summary *summary = top->summary;
    const part context = {summary, member(top, "context"), "context", -1, top->verdict};
    const part device = {summary, member(&context, "device"), "context.device", -1, top->verdict};
    double format = 0;
    if (!read_number(&context, "format_version", &format)) {
        return false;
    }
    if (format > (double)TS_FORMAT_VERSION) {
        return ts_reject(
            top->verdict, TS_REFUSED,
            "%s has format version %g, and this teamsync reads up to %d; use a newer one",
            summary->source, format, TS_FORMAT_VERSION);
    }
    summary->command = member(&context, "command");
    summary->backends = member(&context, "backends");
    const char *kind = NULL;
    const bool whole = read_text(&context, "label", &summary->label) &&
                       read_text(&context, "date", &summary->date) &&
                       read_text(&context, "host_name", &summary->host) &&
                       read_text(&context, "version", &summary->version) &&
                       read_flag(&context, "complete", &summary->complete) &&
                       read_text(&device, "name", &summary->device) &&
                       read_text(&device, "arch", &summary->arch) &&
                       read_text(&device, "kind", &kind) &&
                       read_count(&device, "cus", 0, &summary->cus);
    summary->is_gpu = whole && strcmp(kind, "GPU") == 0;
    return whole;
}

// Finds or adds the row's case, and gives the cell of its backend.
static ts_summary_case *read_case(const part *row, ts_cell **cell) {
    ts_summary_case key = {0};
    const char *backend_name = NULL;
    if (!read_text(row, "benchmark", &key.benchmark) || !read_text(row, "family", &key.family) ||
        !read_text(row, "scope", &key.scope) || !read_text(row, "backend", &backend_name) ||
        !read_count(row, "teams", 1, &key.teams) || !read_count(row, "threads", 1, &key.threads) ||
        !read_count(row, "ldst", 0, &key.ldst) ||
        !read_optional_count(row, "objects", &key.objects)) {
        return NULL;
    }
    const int backend = ts_backend_index(backend_name);
    if (backend < 0) {
        refuse(row, "backend", "hip, omp or ompx");
        return NULL;
    }
    if (ts_grouping_index(key.scope) < 0) {
        refuse(row, "scope", "device, cu or assumed");
        return NULL;
    }
    ts_summary_case *entry = ts_add_case(row->summary, &key);
    row->summary->used[backend] = true;
    *cell = &entry->cells[backend];
    return entry;
}

// Where teams are placed differs from launch to launch, and with it the right result.
static void compare_digest(ts_summary_case *entry, const char *digest) {
    for (const ts_cell *cell = entry->cells; cell < entry->cells + TS_BACKENDS; cell++) {
        entry->digests_differ |= cell->digest != NULL && strcmp(cell->digest, digest) != 0 &&
                                 ts_grouping_index(entry->scope) != TS_ON_REAL_CU;
    }
}

static bool read_repetition(const part *row, ts_repetition *read) {
    const char *unit = NULL;
    const char *digest = NULL;
    double weak_outcomes = -1;
    ts_summary_case *entry = read_case(row, &read->cell);
    ts_cell *cell = read->cell;
    if (entry == NULL || !read_number(row, "real_time", &read->ns) ||
        !(read->ns > 0 || refuse(row, "real_time", "a positive number")) ||
        !read_text(row, "time_unit", &unit) ||
        !(strcmp(unit, "ns") == 0 || refuse(row, "time_unit", "ns")) ||
        !read_number(row, "launch_ns", &read->launch_ns) ||
        !read_flag(row, "includes_launch", &read->includes_launch) ||
        !read_text(row, "digest", &digest) || !read_optional_count(row, "round", &read->round) ||
        !read_optional_count(row, "iters", &cell->iters) ||
        (member(row, "unsound") != NULL && !read_text(row, "unsound", &read->unsound)) ||
        (member(row, "weak_outcomes") != NULL &&
         !read_number(row, "weak_outcomes", &weak_outcomes))) {
        return false;
    }
    const double sample_ns = read->ns * json_number_value(member(row, "iterations"));
    read->launch_share = sample_ns > 0 ? read->launch_ns / sample_ns : 0;
    cell->weak_outcomes = cell->digest == NULL || weak_outcomes < 0
                              ? weak_outcomes
                              : cell->weak_outcomes + weak_outcomes;
    compare_digest(entry, digest);
    cell->digest = digest;
    return true;
}

static bool read_repetitions(const part *top, const json_t *rows) {
    const size_t count = json_array_size(rows);
    ts_repetition *repetitions = ts_allocate(count, sizeof *repetitions);
    bool whole = true;
    for (size_t i = 0; whole && i < count; i++) {
        const part row = {top->summary, json_array_get(rows, i), "benchmarks", (long)i,
                          top->verdict};
        whole = read_repetition(&row, &repetitions[i]);
    }
    if (whole) {
        ts_fill_cells(repetitions, count);
    }
    free(repetitions);
    return whole;
}

static bool read_failures(const part *top, const json_t *rows) {
    ts_summary *summary = top->summary;
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const part row = {summary, json_array_get(rows, i), "failures", (long)i, top->verdict};
        ts_cell *cell = NULL;
        const char *name = NULL;
        if (read_case(&row, &cell) == NULL || !read_text(&row, "name", &name) ||
            !read_text(&row, "reason", &cell->failure) ||
            !read_text(&row, "command", &cell->command) ||
            !read_flag(&row, "refused", &cell->refused)) {
            return false;
        }
        cell->repetitions = 0;
        summary->refusals += cell->refused;
        if (summary->failures++ == 0) {
            summary->first_failed = name;
            summary->first_reason = cell->failure;
        }
    }
    return true;
}

static void count_marks(ts_summary *summary, ts_summary_case *entry) {
    for (ts_cell *cell = entry->cells; cell < entry->cells + TS_BACKENDS; cell++) {
        if (cell->repetitions == 0) {
            continue;
        }
        cell->unsound = entry->digests_differ ? "the digests differ" : cell->unsound;
        summary->any_passed = true;
        summary->with_launch += cell->includes_launch && cell->unsound == NULL;
        if (cell->unsound != NULL && summary->unsound++ == 0) {
            summary->first_unsound = cell->unsound;
        }
    }
}

bool ts_summarize(json_t *document, const char *source, ts_summary *summary, ts_verdict *verdict) {
    *summary = (ts_summary){.document = document, .source = source, .places = json_object()};
    const part top = {summary, document, "the top level", -1, verdict};
    const json_t *rows = member(&top, "benchmarks");
    const json_t *failures = member(&top, "failures");
    if (!read_context(&top) || !(json_is_array(rows) || refuse(&top, "benchmarks", "an array")) ||
        !(json_is_array(failures) || refuse(&top, "failures", "an array"))) {
        return false;
    }
    summary->cases =
        ts_allocate(json_array_size(rows) + json_array_size(failures), sizeof *summary->cases);
    if (!read_repetitions(&top, rows) || !read_failures(&top, failures)) {
        return false;
    }
    for (size_t i = 0; i < summary->count; i++) {
        count_marks(summary, &summary->cases[i]);
    }
    return true;
}
