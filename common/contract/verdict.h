// How something went, in the programs' exit statuses.
#pragma once

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum { TS_PASSED = 0, TS_FAILED = 1, TS_REFUSED = 2, TS_ABSENT = 77 } ts_status;

typedef struct {
    ts_status status;
    char reason[316];
} ts_verdict;

// Keeps the first fault only. Returns false, for `return ts_reject(...)`.
bool ts_reject(ts_verdict *verdict, ts_status status, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

#ifdef __cplusplus
}
#endif
