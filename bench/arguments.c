#include "arguments.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool ts_parse_count(const char *text, const char *name, uint32_t least, uint32_t most,
                    uint32_t *value, ts_verdict *verdict) {
    char *end = NULL;
    const unsigned long long parsed = strtoull(text, &end, 10);
    if (!isdigit((unsigned char)text[0]) || *end != '\0' || parsed < least || parsed > most) {
        return ts_reject(verdict, TS_REFUSED, "%s must be a whole number from %u to %u, not '%s'",
                         name, least, most, text);
    }
    *value = (uint32_t)parsed;
    return true;
}

bool ts_parse_device(const char *text, int *device, ts_verdict *verdict) {
    uint32_t index = 0;
    if (strcmp(text, "cpu") == 0) {
        *device = TS_DEVICE_CPU;
        return true;
    }
    if (strcmp(text, "gpu") != 0 &&
        !ts_parse_count(text, "--device, if not gpu or cpu,", 0, 1023, &index, verdict)) {
        return false;
    }
    *device = (int)index;
    return true;
}

bool ts_parse_grouping(const char *text, ts_grouping *grouping, ts_verdict *verdict) {
    const int index = ts_grouping_index(text);
    if (index < 0) {
        return ts_reject(verdict, TS_REFUSED, "--scope must be device, cu or assumed, not '%s'",
                         text);
    }
    *grouping = (ts_grouping)index;
    return true;
}

// Levenshtein's, ignoring case.
static uint32_t edit_distance(const char *typed, const char *name) {
    uint32_t costs[sizeof((ts_case *)NULL)->benchmark + 1] = {0};
    const size_t length = strlen(name);
    for (size_t j = 0; j <= length; j++) {
        costs[j] = (uint32_t)j;
    }
    for (; *typed != '\0'; typed++) {
        uint32_t diagonal = costs[0]++;
        for (size_t j = 1; j <= length; j++) {
            const uint32_t replaced =
                diagonal + (tolower((unsigned char)*typed) != tolower(name[j - 1]));
            diagonal = costs[j];
            costs[j] = tsi_min(replaced, 1 + tsi_min(costs[j], costs[j - 1]));
        }
    }
    return costs[length];
}

bool ts_reject_benchmark(const char *name, ts_verdict *verdict) {
    const char *nearest = ts_catalogue[0].name;
    for (size_t i = 1; i < ts_catalogue_size; i++) {
        if (edit_distance(name, ts_catalogue[i].name) < edit_distance(name, nearest)) {
            nearest = ts_catalogue[i].name;
        }
    }
    return ts_reject(
        verdict, TS_REFUSED,
        "no benchmark matches '%.100s'; did you mean %s? `teamsync list` shows them all", name,
        nearest);
}
