// A backend with its device open.
#pragma once

#include "../case.h"

typedef struct {
    ts_device device;
    const ts_runtime *runtime;
    const ts_launcher *launcher;
    unsigned char *on_host, *on_device; // kept from case to case
    uint64_t capacity;
    uint32_t most_threads; // of a team
} ts_session;

// `device` is as ts_parse_device gives it.
bool ts_open_session(int device, ts_session *session, ts_verdict *verdict);
bool ts_reserve(ts_session *session, uint64_t bytes, ts_verdict *verdict);
void ts_close_session(ts_session *session);
