// Who waited and who held a lock, over time.
#pragma once

#include <stdint.h>
#include <stdio.h>

typedef struct {
    const char *title;
    uint32_t teams, iters;
    const uint64_t *times; // TS_TRACE_EVENTS for each team and iteration
} ts_timeline;

void ts_print_timeline(FILE *file, const ts_timeline *timeline);

// `content` is a ts_timeline.
void ts_write_timeline_page(FILE *file, const void *content);
