#include "backends.h"

static bool is_same_device(const ts_device *a, const ts_device *b) {
    return a->is_gpu == b->is_gpu && a->pci_bus == b->pci_bus;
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
    backends->children[backends->count] = *child;
    if (backends->count++ == 0) {
        backends->device = child->greeting.device;
    }
    return is_same_device(&backends->device, &child->greeting.device) ||
           ts_reject(verdict, TS_REFUSED,
                     "%s and %s would run on different devices; hide GPUs with "
                     "ROCR_VISIBLE_DEVICES, not HIP_VISIBLE_DEVICES, or choose one --backend",
                     backends->children[0].name, name);
}

bool ts_start_backends(const ts_options *options, ts_backends *backends, ts_verdict *verdict) {
    *backends = (ts_backends){.options = options};
    // All are started before any is awaited, since a GPU runtime takes long to come up.
    ts_child started[TS_BACKENDS];
    size_t count = 0;
    for (size_t backend = 0; backend < TS_BACKENDS; backend++) {
        const char *name = ts_backend_names[backend];
        if (options->backends_chosen ? options->backends[backend]
                                     : ts_backend_is_built(options, name)) {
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

bool ts_child_offers(const ts_child *child, const ts_row *row, ts_grouping grouping) {
    return child->greeting.has[ts_kernel_of(row, grouping)];
}

// The occupancy calls overpromise and OpenMP has none, so launch too many teams and call the roll.
static bool count_resident_teams(ts_backends *backends, ts_case *asked, ts_verdict *verdict) {
    const uint32_t most_per_cu = 64;
    ts_case too_many = *asked;
    too_many.teams = asked->teams = most_per_cu * backends->device.cus;
    too_many.iters = 0;
    for (size_t i = 0; i < backends->count; i++) {
        if (ts_child_offers(&backends->children[i], ts_find_row(asked->benchmark),
                            asked->grouping)) {
            const ts_result result = ts_ask_child(&backends->children[i], &too_many);
            if (result.verdict.status != TS_PASSED) {
                return ts_reject(verdict, result.verdict.status, "%s: %s",
                                 backends->children[i].name, result.verdict.reason);
            }
            asked->teams = tsi_min(asked->teams, result.fit);
        }
    }
    return true;
}

bool ts_resolve_teams(ts_backends *backends, const ts_axis *axis, uint32_t choice, ts_case *asked,
                      ts_verdict *verdict) {
    asked->teams =
        axis->values[choice] * (axis->units[choice] == TS_TEAMS_PER_CU ? backends->device.cus : 1);
    if (axis->units[choice] == TS_TEAMS_THAT_FIT &&
        !count_resident_teams(backends, asked, verdict)) {
        return false;
    }
    asked->teams += (uint32_t)axis->offsets[choice];
    return asked->teams != 0 || ts_reject(verdict, TS_REFUSED, "--teams comes to 0 on this device");
}
