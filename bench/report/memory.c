#include "memory.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

#include "../../common/contract/verdict.h"

static void *checked(void *memory) {
    if (memory == NULL) {
        fputs("teamsync: out of memory\n", stderr);
        exit(TS_FAILED);
    }
    return memory;
}

void *ts_allocate(size_t count, size_t size) {
    return checked(calloc(count != 0 ? count : 1, size));
}

void *ts_reallocate(void *memory, size_t bytes) {
    return checked(realloc(memory, bytes != 0 ? bytes : 1));
}

static void *allocate_bytes(size_t bytes) {
    return ts_reallocate(NULL, bytes);
}

void ts_check_json_allocations(void) {
    json_set_alloc_funcs(allocate_bytes, free);
}
