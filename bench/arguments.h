// The values that both command lines take. Each parser refuses with the cause and the remedy.
#pragma once

#include "case.h"

// A GPU's index, or one of these.
enum { TS_DEVICE_DEFAULT = -1, TS_DEVICE_CPU = -2 };

bool ts_parse_count(const char *text, const char *name, uint32_t least, uint32_t most,
                    uint32_t *value, ts_verdict *verdict);
bool ts_parse_device(const char *text, int *device, ts_verdict *verdict);
bool ts_parse_grouping(const char *text, ts_grouping *grouping, ts_verdict *verdict);

// Refuses `name`, suggesting the benchmark that is spelled most like it.
bool ts_reject_benchmark(const char *name, ts_verdict *verdict);
