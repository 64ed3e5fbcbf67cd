#include "verdict.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "utf8.h"

// A long path loses its middle, so that the cause after it is kept.
static void shorten(ts_verdict *verdict, const char *whole) {
    const int half = (int)(sizeof verdict->reason - sizeof "...") / 2;
    int head = half;
    const char *tail = whole + strlen(whole) - half;
    while (head > 0 && ts_continues_a_character(whole[head])) {
        head--;
    }
    while (ts_continues_a_character(*tail)) {
        tail++;
    }
    snprintf(verdict->reason, sizeof verdict->reason, "%.*s...%.*s", head, whole, half, tail);
}

bool ts_reject(ts_verdict *verdict, ts_status status, const char *format, ...) {
    if (verdict->status == TS_PASSED) {
        char whole[1 << 14];
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(whole, sizeof whole, format, arguments);
        va_end(arguments);
        if (strlen(whole) < sizeof verdict->reason) {
            memcpy(verdict->reason, whole, strlen(whole) + 1);
        } else {
            shorten(verdict, whole);
        }
        verdict->status = status;
    }
    return false;
}
