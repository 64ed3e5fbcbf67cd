#include "crew.h"

static bool is_same_device(const ts_device *a, const ts_device *b) {
    return a->is_gpu == b->is_gpu && a->pci_bus == b->pci_bus;
}

static bool enlist(ts_crew *crew, ts_child *child, ts_verdict *verdict) {
    const ts_options *options = crew->options;
    const char *name = child->name;
    if (!ts_greet_child(child)) {
        const ts_verdict *why = &child->greeting.verdict;
        const bool only_lacks_a_gpu = why->status == TS_ABSENT && options->device < 0;
        return (only_lacks_a_gpu && !options->backends_chosen) ||
               ts_reject(verdict, why->status, "%s: %s", name, why->reason);
    }
    crew->children[crew->count] = *child;
    if (crew->count++ == 0) {
        crew->device = child->greeting.device;
    }
    return is_same_device(&crew->device, &child->greeting.device) ||
           ts_reject(verdict, TS_REFUSED,
                     "%s and %s would run on different devices; hide GPUs with "
                     "ROCR_VISIBLE_DEVICES, not HIP_VISIBLE_DEVICES, or choose one --backend",
                     crew->children[0].name, name);
}

bool ts_start_crew(const ts_options *options, ts_crew *crew, ts_verdict *verdict) {
    *crew = (ts_crew){.options = options};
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
        complete &= enlist(crew, &started[i], verdict);
    }
    if (!complete) {
        ts_stop_crew(crew, verdict);
        return false;
    }
    return crew->count != 0 ||
           ts_reject(verdict, TS_REFUSED,
                     "no backend stands beside this program; build them with scripts/run");
}

void ts_stop_crew(ts_crew *crew, ts_verdict *verdict) {
    for (size_t i = 0; i < crew->count; i++) {
        ts_child *child = &crew->children[i];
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
static bool count_resident_teams(ts_crew *crew, ts_case *asked, ts_verdict *verdict) {
    const uint32_t most_per_cu = 64;
    ts_case crowd = *asked;
    crowd.teams = asked->teams = most_per_cu * crew->device.cus;
    crowd.iters = 0;
    for (size_t i = 0; i < crew->count; i++) {
        if (ts_child_offers(&crew->children[i], ts_find_row(asked->benchmark), asked->grouping)) {
            const ts_result result = ts_ask_child(&crew->children[i], &crowd);
            if (result.verdict.status != TS_PASSED) {
                return ts_reject(verdict, result.verdict.status, "%s: %s", crew->children[i].name,
                                 result.verdict.reason);
            }
            asked->teams = ts_min(asked->teams, result.fit);
        }
    }
    return true;
}

bool ts_resolve_teams(ts_crew *crew, const ts_axis *axis, uint32_t choice, ts_case *asked,
                      ts_verdict *verdict) {
    asked->teams =
        axis->values[choice] * (axis->units[choice] == TS_TEAMS_PER_CU ? crew->device.cus : 1);
    if (axis->units[choice] == TS_TEAMS_THAT_FIT && !count_resident_teams(crew, asked, verdict)) {
        return false;
    }
    asked->teams += (uint32_t)axis->offsets[choice];
    return asked->teams != 0 || ts_reject(verdict, TS_REFUSED, "--teams comes to 0 on this device");
}
