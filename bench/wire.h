// How `teamsync` talks to a backend: structs as marked lines of hexadecimal on the standard
// streams, which pass through any launcher and stand out from whatever else it prints.
//
// The backend greets. Then each ts_case gets a ts_result, and a passed trace its times as well.
#pragma once

#include <stdio.h>

#include "case.h"

#define TS_WIRE_MARK "@teamsync "

typedef struct {
    ts_verdict verdict;
    char version[32];
    char compiler[128], flags[384];
    ts_device device;
    uint32_t most_threads;
    bool has[TS_KERNEL_COUNT];
} ts_greeting;

bool ts_wire_send(FILE *stream, const void *message, size_t bytes);

// The digits of the message that ends a line, or NULL. The line has no line feed.
const char *ts_wire_find(const char *line, size_t length);

// `hex` follows the mark. False unless it has exactly `bytes` bytes.
bool ts_wire_decode(const char *hex, void *message, size_t bytes);
