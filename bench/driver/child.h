// A backend's process. It is restarted for the next case after a hang or a crash.
#pragma once

#include <sys/types.h>

#include "../wire.h"
#include "interrupts.h"
#include "options.h"

typedef struct {
    const ts_options *options;
    const char *name;
    int device;
    pid_t pid; // 0 while it is not running
    FILE *requests;
    int replies;
    char *pending; // read, but not yet a whole line
    size_t pending_bytes;
    ts_greeting greeting;
} ts_child;

// Whether the backend's program stands beside this one.
bool ts_backend_is_built(const char *name);

// Starting is spawning, then greeting. On failure the greeting's verdict says why.
bool ts_spawn_child(ts_child *child);
bool ts_greet_child(ts_child *child);

ts_result ts_ask_child(ts_child *child, const ts_case *asked);
bool ts_receive_from_child(ts_child *child, void *message, size_t bytes, double timeout_s,
                           ts_verdict *verdict);
void ts_stop_child(ts_child *child);
