#include "backends.h"

#include <string.h>

#include "gpu_lock.h"

static bool is_on(const ts_child *child, const ts_device *device) {
    const ts_device *own = &child->greeting.device;
    return own->is_gpu == device->is_gpu && strcmp(own->identity, device->identity) == 0;
}

// OpenMP ignores HIP_VISIBLE_DEVICES and orders GPUs by kind, so a GPU's number can differ.
static bool move_to(ts_child *child, const ts_device *device) {
    for (int index = 0; !is_on(child, device); index++) {
        ts_stop_child(child);
        child->device = index;
        if (!ts_spawn_child(child) || !ts_greet_child(child)) {
            child->greeting.verdict = (ts_verdict){TS_PASSED, ""}; // the caller says what is wrong
            return false;
        }
    }
    return true;
}

static bool add_backend(ts_backends *backends, ts_child *child, ts_verdict *verdict) {
    const ts_options *options = backends->options;
    const char *name = child->name;
    if (!ts_greet_child(child)) {
        const ts_verdict *why = &child->greeting.verdict;
        const bool only_lacks_a_gpu = why->status == TS_ABSENT && options->device < 0;
        return (only_lacks_a_gpu && !options->backends_chosen) ||
               ts_reject(verdict, why->status, "%s: %s", name, why->reason);
    }
    if (backends->count == 0) {
        backends->device = child->greeting.device;
    }
    if (!move_to(child, &backends->device)) {
        return ts_reject(verdict, TS_REFUSED,
                         "%s runs on %.60s (%s), which %s cannot use; see `teamsync devices`, and "
                         "choose another --device or one --backend",
                         backends->children[0].name, backends->device.name,
                         backends->device.identity, name);
    }
    backends->children[backends->count++] = *child;
    return true;
}

// Puts the widest team that every backend has in the place of `max`.
static void resolve_threads(const ts_backends *backends, ts_axis *threads) {
    uint32_t most = TS_MOST_THREADS;
    for (size_t i = 0; i < backends->count; i++) {
        most = tsi_min(most, backends->children[i].greeting.most_threads);
    }
    for (uint32_t i = 0; i < threads->count; i++) {
        threads->values[i] = threads->units[i] == TS_AS_MANY_AS_FIT ? most : threads->values[i];
    }
}

bool ts_start_backends(ts_options *options, ts_backends *backends, ts_verdict *verdict) {
    *backends = (ts_backends){.options = options};
    ts_catch_interrupts();
    // All are started before any is awaited, since a GPU runtime takes long to come up.
    ts_child started[TS_BACKENDS];
    size_t count = 0;
    for (size_t backend = 0; backend < TS_BACKENDS; backend++) {
        const char *name = ts_backend_names[backend];
        if (options->backends_chosen ? options->backends[backend] : ts_backend_is_built(name)) {
            started[count] =
                (ts_child){.options = options, .name = name, .device = options->device};
            ts_spawn_child(&started[count++]);
        }
    }
    bool complete = true;
    for (size_t i = 0; i < count; i++) {
        complete &= add_backend(backends, &started[i], verdict);
    }
    if (!complete) {
        ts_stop_backends(backends, verdict);
        return false;
    }
    resolve_threads(backends, &options->threads);
    ts_lock_gpu(&backends->device);
    return backends->count != 0 ||
           ts_reject(verdict, TS_REFUSED,
                     "no backend stands beside this program; build them with scripts/run");
}

void ts_stop_backends(ts_backends *backends, ts_verdict *verdict) {
    for (size_t i = 0; i < backends->count; i++) {
        ts_child *child = &backends->children[i];
        ts_stop_child(child);
        if (child->greeting.verdict.status != TS_PASSED) {
            ts_reject(verdict, TS_FAILED, "%s", child->greeting.verdict.reason);
        }
    }
}

void ts_restart_backends(ts_backends *backends, ts_verdict *verdict) {
    ts_stop_backends(backends, verdict);
    for (size_t i = 0; i < backends->count; i++) {
        ts_spawn_child(&backends->children[i]);
    }
    for (size_t i = 0; i < backends->count; i++) {
        ts_greet_child(&backends->children[i]);
    }
}

bool ts_child_offers(const ts_child *child, const ts_row *row, ts_grouping grouping) {
    return child->greeting.has[ts_kernel_of(row, grouping)];
}

// The occupancy calls overpromise and OpenMP has none, so launch too many teams and call the roll.
// A GPU that deals teams to its dies in turn may not fit the same number in a smaller launch, so
// this goes on until a launch fits whole.
bool ts_count_resident_teams(ts_child *child, ts_case *asked, ts_verdict *verdict) {
    const uint32_t most_per_cu = 64;
    ts_case roll_call = *asked;
    roll_call.iters = 0;
    asked->teams = asked->teams != 0 ? asked->teams : most_per_cu * child->greeting.device.cus;
    do {
        roll_call.teams = asked->teams;
        const ts_result result = ts_ask_child(child, &roll_call);
        if (result.verdict.status != TS_PASSED) {
            return ts_reject(verdict, result.verdict.status, "%s: %s", child->name,
                             result.verdict.reason);
        }
        asked->teams = result.fit;
    } while (asked->teams < roll_call.teams);
    return true;
}

bool ts_resolve_teams(ts_backends *backends, const ts_axis *axis, uint32_t choice, ts_case *asked,
                      ts_verdict *verdict) {
    asked->teams =
        axis->values[choice] * (axis->units[choice] == TS_TEAMS_PER_CU ? backends->device.cus : 1);
    for (size_t i = 0; axis->units[choice] == TS_AS_MANY_AS_FIT && i < backends->count; i++) {
        ts_child *child = &backends->children[i];
        if (ts_child_offers(child, ts_find_row(asked->benchmark), asked->grouping) &&
            !ts_count_resident_teams(child, asked, verdict)) {
            return false;
        }
    }
    asked->teams += (uint32_t)axis->offsets[choice];
    return asked->teams != 0 || ts_reject(verdict, TS_REFUSED, "--teams comes to 0 on this device");
}
