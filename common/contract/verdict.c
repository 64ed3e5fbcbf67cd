#include "verdict.h"

#include <stdarg.h>
#include <stdio.h>

bool ts_reject(ts_verdict *verdict, ts_status status, const char *format, ...) {
    if (verdict->status == TS_PASSED) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(verdict->reason, sizeof verdict->reason, format, arguments);
        va_end(arguments);
        verdict->status = status;
    }
    return false;
}
