#include "results.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "memory.h"

const char *const ts_backend_names[TS_BACKENDS] = {"hip", "omp", "ompx"};

int ts_backend_index(const char *name) {
    for (int backend = 0; backend < TS_BACKENDS; backend++) {
        if (strcmp(name, ts_backend_names[backend]) == 0) {
            return backend;
        }
    }
    return -1;
}

// The difference would be mostly noise, so such a time stays an upper bound.
static bool is_too_short(const ts_result *sample) {
    return sample->ns < 2 * sample->launch_ns;
}

double ts_ns_per_operation(const ts_result *sample) {
    return (double)(sample->ns - (is_too_short(sample) ? 0 : sample->launch_ns)) /
           (double)sample->operations;
}

// JSON holds only UTF-8, which an argument or a device's name need not be.
static json_t *text_of(const char *text) {
    json_t *string = json_string(text);
    if (string != NULL) {
        return string;
    }
    char *ascii = ts_allocate(strlen(text) + 1, 1);
    for (size_t i = 0; text[i] != '\0'; i++) {
        ascii[i] = (char)(text[i] & 0x80 ? '?' : text[i]);
    }
    string = json_string(ascii);
    free(ascii);
    return string;
}

// json_object_update_new, which Jansson has only from 2.13 on.
static void add_members(json_t *object, json_t *members) {
    json_object_update(object, members);
    json_decref(members);
}

json_t *ts_new_results(const ts_device *device, const char *label, char *const *argv) {
    char date[32];
    char host[256] = "";
    const time_t now = time(NULL);
    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", gmtime(&now));
    gethostname(host, sizeof host - 1);
    json_t *command = json_array();
    for (; *argv != NULL; argv++) {
        json_array_append_new(command, text_of(*argv));
    }
    return json_pack(
        "{s:{s:i, s:s, s:s, s:o, s:o, s:o, s:{s:o, s:s, s:o, s:i, s:i}, s:{}}, s:[], s:[]}",
        "context", "format_version", TS_FORMAT_VERSION, "version", TS_VERSION, "date", date,
        "host_name", text_of(host), "label", text_of(label == NULL ? "" : label), "command",
        command, "device", "name", text_of(device->name), "kind", device->is_gpu ? "GPU" : "CPU",
        "arch", text_of(device->arch), "cus", device->cus, "wave_size", device->wave_size,
        "backends", "benchmarks", "failures");
}

void ts_record_backend(json_t *results, const char *backend, const ts_greeting *greeting) {
    json_object_set_new(json_object_get(json_object_get(results, "context"), "backends"), backend,
                        json_pack("{s:o, s:o, s:o, s:o}", "compiler", text_of(greeting->compiler),
                                  "flags", text_of(greeting->flags), "driver",
                                  text_of(greeting->device.driver), "runtime",
                                  text_of(greeting->device.runtime)));
}

static json_t *new_row(const ts_case *asked, const char *backend) {
    const char *scope = ts_grouping_names[asked->grouping];
    const bool local = asked->grouping != TS_ON_DEVICE;
    char objects[32] = "";
    if (asked->objects != 0) {
        snprintf(objects, sizeof objects, "/objects:%u", asked->objects);
    }
    json_t *name = json_sprintf("%s/%s/teams:%u/threads:%u/ldst:%u%s%s%s", asked->benchmark,
                                backend, asked->teams, asked->threads, asked->ldst, objects,
                                local ? "/scope:" : "", local ? scope : "");
    return json_pack("{s:o, s:s, s:s, s:s, s:i, s:i, s:i, s:i, s:s}", "name", name, "benchmark",
                     asked->benchmark, "family",
                     ts_family_name(ts_find_row(asked->benchmark)->family), "backend", backend,
                     "teams", asked->teams, "threads", asked->threads, "ldst", asked->ldst,
                     "objects", asked->objects, "scope", scope);
}

// Empty for a value of 0.
static json_t *option_text(const char *name, uint32_t value) {
    return value == 0 ? json_string("") : json_sprintf(" --%s %u", name, value);
}

void ts_record_samples(json_t *results, const ts_case *asked, const char *backend,
                       const ts_sample *samples, uint32_t count, uint64_t digest) {
    for (uint32_t i = 0; i < count; i++) {
        const ts_result *sample = &samples[i].result;
        const double ns = ts_ns_per_operation(sample);
        json_t *row = new_row(asked, backend);
        add_members(
            row, json_pack("{s:O, s:s, s:i, s:i, s:I, s:f, s:f, s:s, s:i, s:i, s:I, s:b, s:o}",
                           "run_name", json_object_get(row, "name"), "run_type", "iteration",
                           "repetitions", count, "repetition_index", i, "iterations",
                           (json_int_t)sample->operations, "real_time", ns, "cpu_time", ns,
                           "time_unit", "ns", "iters", asked->iters, "real_threads", sample->lanes,
                           "launch_ns", (json_int_t)sample->launch_ns, "includes_launch",
                           is_too_short(sample), "digest", json_sprintf("0x%016" PRIx64, digest)));
        json_object_set_new(row, "round", json_integer(samples[i].round));
        if (samples[i].unsound != NULL) {
            json_object_set_new(row, "unsound", json_string(samples[i].unsound));
        }
        if (ts_find_row(asked->benchmark)->flags & TS_UNORDERED) {
            json_object_set_new(row, "weak_outcomes", json_integer(sample->observed));
        }
        json_array_append_new(json_object_get(results, "benchmarks"), row);
    }
}

void ts_record_failure(json_t *results, const ts_case *asked, const char *backend,
                       const char *device, const ts_verdict *verdict) {
    json_t *row = new_row(asked, backend);
    json_t *objects = option_text("objects", asked->objects);
    json_t *iters = option_text("iters", asked->iters);
    json_t *command = json_sprintf(
        "teamsync run %s --backend %s --teams %u --threads %u --ldst %u%s%s --scope %s --seed %u "
        "--device %s",
        asked->benchmark, backend, asked->teams, asked->threads, asked->ldst,
        json_string_value(objects), json_string_value(iters), ts_grouping_names[asked->grouping],
        asked->seed, device);
    add_members(row, json_pack("{s:o, s:b, s:o}", "reason", text_of(verdict->reason), "refused",
                               verdict->status == TS_REFUSED, "command", command));
    json_array_append_new(json_object_get(results, "failures"), row);
    json_decref(objects);
    json_decref(iters);
}

void ts_record_completion(json_t *results, bool complete) {
    json_object_set_new(json_object_get(results, "context"), "complete", json_boolean(complete));
}
