// `teamsync list` and `teamsync devices`.
#include "backends.h"
#include "commands.h"

void ts_list_command(ts_options *options, ts_verdict *verdict) {
    (void)options, (void)verdict;
    for (const ts_row *row = ts_catalogue; row < ts_catalogue + ts_catalogue_size; row++) {
        printf("%-39s %s\n", row->name, row->summary);
    }
}

static void print_limits(ts_child *child) {
    const ts_greeting *greeting = &child->greeting;
    printf("%11sbuilt by %s; runtime %s%s%s\n", "", greeting->compiler, greeting->device.runtime,
           *greeting->device.driver != '\0' ? ", driver " : "", greeting->device.driver);
    printf("%11sat most %u threads in a team\n", "", greeting->most_threads);
    for (uint32_t threads = TS_DEFAULT_THREADS; threads <= 256; threads *= 4) {
        ts_case barrier = {.benchmark = "barrier", .threads = threads, .cus = greeting->device.cus};
        ts_verdict verdict = {TS_PASSED, ""};
        if (ts_count_resident_teams(child, &barrier, &verdict)) {
            printf("%11s%u teams of %u threads stay resident in the barrier benchmark\n", "",
                   barrier.teams, threads);
        } else {
            printf("%11sno count of resident teams: %s\n", "", verdict.reason);
        }
    }
}

// Returns whether the backend can use the device.
static bool print_device(const ts_options *options, const char *backend, int index) {
    ts_child child = {.options = options, .name = backend, .device = index};
    const bool usable = ts_spawn_child(&child) && ts_greet_child(&child);
    const ts_device *device = &child.greeting.device;
    if (usable && device->is_gpu) {
        printf("%-4s  %-3d  %s (%s, %u CUs, waves of %u) at %s\n", backend, index, device->name,
               device->arch, device->cus, device->wave_size,
               *device->identity != '\0' ? device->identity : "an unknown address");
        print_limits(&child);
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
    ts_catch_interrupts();
    for (size_t backend = 0; backend < TS_BACKENDS; backend++) {
        const char *name = ts_backend_names[backend];
        for (int index = 0; print_device(options, name, index); index++) {
        }
        if (ts_backend_is_built(name)) {
            print_device(options, name, TS_DEVICE_CPU);
        }
    }
}
