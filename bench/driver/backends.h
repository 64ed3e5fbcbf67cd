// The backends of one run, all on one device.
#pragma once

#include "child.h"

typedef struct {
    const ts_options *options;
    ts_child children[TS_BACKENDS];
    size_t count;
    ts_device device;
} ts_backends;

// Starts the backends that were asked for, or else all that are built and suit the device. It
// also turns `--threads max` into a number, catches interrupts, and waits for its turn on a GPU.
bool ts_start_backends(ts_options *options, ts_backends *backends, ts_verdict *verdict);
void ts_stop_backends(ts_backends *backends, ts_verdict *verdict);

// Gives each backend a fresh process. One that does not come up is tried again for the next case.
void ts_restart_backends(ts_backends *backends, ts_verdict *verdict);

bool ts_child_offers(const ts_child *child, const ts_row *row, ts_grouping grouping);

// Lowers `asked->teams`, or with 0 sets it, to the most that stay resident on one backend.
bool ts_count_resident_teams(ts_child *child, ts_case *asked, ts_verdict *verdict);

// Turns one value of --teams into a number for `asked`, whose other fields are set.
bool ts_resolve_teams(ts_backends *backends, const ts_axis *axis, uint32_t choice, ts_case *asked,
                      ts_verdict *verdict);
