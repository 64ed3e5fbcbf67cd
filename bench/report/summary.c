#include "summary.h"

#include <stdlib.h>

#include "memory.h"

static json_t *key_of(const ts_summary_case *entry) {
    return json_sprintf("%d %d %d %d %s %s", entry->teams, entry->threads, entry->ldst,
                        entry->objects, entry->scope, entry->benchmark);
}

const ts_summary_case *ts_find_case(const ts_summary *summary, const ts_summary_case *like) {
    json_t *key = key_of(like);
    const json_t *place = json_object_get(summary->places, json_string_value(key));
    json_decref(key);
    return place == NULL ? NULL : &summary->cases[json_integer_value(place)];
}

ts_summary_case *ts_add_case(ts_summary *summary, const ts_summary_case *like) {
    const ts_summary_case *found = ts_find_case(summary, like);
    if (found != NULL) {
        return &summary->cases[found - summary->cases];
    }
    json_t *key = key_of(like);
    json_object_set_new(summary->places, json_string_value(key),
                        json_integer((json_int_t)summary->count));
    json_decref(key);
    ts_summary_case *entry = &summary->cases[summary->count++];
    *entry = *like;
    entry->row = ts_find_row(entry->benchmark);
    entry->family_index = ts_family_index(entry->family);
    entry->first_rival = ts_first_rival(entry->row);
    summary->threads_vary |= entry->threads != summary->cases->threads;
    summary->ldst_varies |= entry->ldst != summary->cases->ldst;
    summary->objects = summary->objects != 0 ? summary->objects : entry->objects;
    summary->objects_vary |= entry->objects != 0 && entry->objects != summary->objects;
    return entry;
}

void ts_free_summary(ts_summary *summary) {
    free(summary->cases);
    json_decref(summary->places);
    json_decref(summary->document);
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

bool ts_is_comparable(const ts_cell *cell) {
    return cell->repetitions != 0 && !cell->includes_launch && cell->unsound == NULL;
}

double ts_ratio_to_hip(const ts_summary_case *entry, int backend) {
    const ts_cell *hip = &entry->cells[TS_HIP];
    const ts_cell *other = &entry->cells[backend];
    return ts_is_comparable(hip) && ts_is_comparable(other) ? other->time.median / hip->time.median
                                                            : 0;
}

double ts_launch_cost(const ts_summary *summary, int backend) {
    double *costs = ts_allocate(summary->count, sizeof *costs);
    size_t count = 0;
    for (size_t i = 0; i < summary->count; i++) {
        const ts_cell *cell = &summary->cases[i].cells[backend];
        if (cell->repetitions != 0 && cell->unsound == NULL) {
            costs[count++] = cell->launch_ns;
        }
    }
    const double cost = count == 0 ? 0 : ts_spread_of(costs, count).median;
    free(costs);
    return cost;
}
