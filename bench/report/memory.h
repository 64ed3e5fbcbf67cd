// Allocation for `teamsync`, which ends with a message if memory runs out.
#pragma once

#include <stddef.h>

// Puts Jansson's allocations under the same rule.
void ts_check_json_allocations(void);

// Zeroed, and never NULL, even for a count of 0.
void *ts_allocate(size_t count, size_t size) __attribute__((returns_nonnull));

void *ts_reallocate(void *memory, size_t bytes) __attribute__((returns_nonnull));
