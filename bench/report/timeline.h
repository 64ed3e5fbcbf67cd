// Who waited and who held a lock, over time.
#pragma once

#include <stdint.h>
#include <stdio.h>

typedef struct {
    char title[256];
    uint32_t teams, iters;
    uint64_t *times; // TS_TRACE_EVENTS for each team and iteration
} ts_timeline;

void ts_print_timeline(FILE *file, const ts_timeline *timeline);

// `content` is an array of ts_timeline, which ends with one that has no times.
void ts_write_timeline_page(FILE *file, const void *content);
