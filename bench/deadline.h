// A time limit that stands still while the job is suspended, since a backend may be too.
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t left_ns, asked_ns;
} ts_deadline;

ts_deadline ts_deadline_after(double seconds, uint64_t now_ns);

// Ask several times a second, since a longer gap is taken for a suspension.
uint64_t ts_ns_left(ts_deadline *deadline, uint64_t now_ns);
