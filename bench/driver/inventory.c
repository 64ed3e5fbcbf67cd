// `teamsync list` and `teamsync devices`.
#include "child.h"
#include "commands.h"

void ts_list_command(ts_options *options, ts_verdict *verdict) {
    (void)options, (void)verdict;
    for (const ts_row *row = ts_catalogue; row < ts_catalogue + ts_catalogue_size; row++) {
        printf("%-39s %s\n", row->name, row->summary);
    }
}

// Returns whether the backend can use the device.
static bool print_device(const ts_options *options, const char *backend, int index) {
    ts_child child = {.options = options, .name = backend, .device = index};
    const bool usable = ts_spawn_child(&child) && ts_greet_child(&child);
    const ts_device *device = &child.greeting.device;
    if (usable && device->is_gpu) {
        printf("%-4s  %-3d  %s (%s, %u CUs, waves of %u)\n", backend, index, device->name,
               device->arch, device->cus, device->wave_size);
    } else if (usable) {
        printf("%-4s  cpu  %s (%s, standing in for %u CUs)\n", backend, device->name, device->arch,
               device->cus);
    } else if (child.greeting.verdict.status != TS_ABSENT) {
        printf("%-4s  -    %s\n", backend, child.greeting.verdict.reason);
    } else if (index == 0) {
        printf("%-4s  -    no GPU\n", backend);
    }
    ts_stop_child(&child);
    return usable;
}

void ts_devices_command(ts_options *options, ts_verdict *verdict) {
    (void)verdict;
    for (size_t backend = 0; backend < TS_BACKENDS; backend++) {
        const char *name = ts_backend_names[backend];
        for (int index = 0; print_device(options, name, index); index++) {
        }
        if (ts_backend_is_built(options, name)) {
            print_device(options, name, TS_DEVICE_CPU);
        }
    }
}
