// Copies between a lane's own variable and shared memory. Left to itself, memcpy moves single
// bytes on a GPU and keeps each in a register, since it cannot know the shared side's alignment.
#pragma once

#include <string.h>

#include "base.h"

#if defined(__CUDACC__)
#define TS_MEMCPY memcpy
#else
#define TS_MEMCPY __builtin_memcpy
#endif

typedef uint32_t __attribute__((may_alias)) ts_aliased_word;

TS_FN bool ts_is_aligned(const void *shared, size_t alignment) {
    return (uintptr_t)shared % alignment == 0;
}

// Volatile, or compilers fold the aligned copy into this one.
TS_FN uint32_t ts_gather_word(const volatile unsigned char *at) {
    const unsigned char bytes[] = {at[0], at[1], at[2], at[3]};
    uint32_t word;
    TS_MEMCPY(&word, bytes, sizeof word);
    return word;
}

TS_FN void ts_scatter_word(volatile unsigned char *at, uint32_t word) {
    unsigned char bytes[sizeof word];
    TS_MEMCPY(bytes, &word, sizeof word);
    for (size_t i = 0; i < sizeof word; i++) {
        at[i] = bytes[i];
    }
}

TS_FN void ts_words_from_shared(unsigned char *own, const unsigned char *shared, size_t bytes,
                                bool aligned) {
    for (size_t at = 0; at < bytes; at += sizeof(uint32_t)) {
        const uint32_t word =
            aligned ? *(const ts_aliased_word *)(shared + at) : ts_gather_word(shared + at);
        TS_MEMCPY(own + at, &word, sizeof word);
    }
}

TS_FN void ts_words_to_shared(unsigned char *shared, const unsigned char *own, size_t bytes,
                              bool aligned) {
    for (size_t at = 0; at < bytes; at += sizeof(uint32_t)) {
        uint32_t word;
        TS_MEMCPY(&word, own + at, sizeof word);
        if (aligned) {
            *(ts_aliased_word *)(shared + at) = word;
        } else {
            ts_scatter_word(shared + at, word);
        }
    }
}

TS_FN void ts_copy_from_shared(void *own, const void *shared, size_t bytes) {
    if (bytes % sizeof(uint32_t) != 0) {
        TS_MEMCPY(own, shared, bytes);
    } else if (ts_is_aligned(shared, sizeof(uint32_t))) {
        ts_words_from_shared((unsigned char *)own, (const unsigned char *)shared, bytes, true);
    } else {
        ts_words_from_shared((unsigned char *)own, (const unsigned char *)shared, bytes, false);
    }
}

TS_FN void ts_copy_to_shared(void *shared, const void *own, size_t bytes) {
    if (bytes % sizeof(uint32_t) != 0) {
        TS_MEMCPY(shared, own, bytes);
    } else if (ts_is_aligned(shared, sizeof(uint32_t))) {
        ts_words_to_shared((unsigned char *)shared, (const unsigned char *)own, bytes, true);
    } else {
        ts_words_to_shared((unsigned char *)shared, (const unsigned char *)own, bytes, false);
    }
}

TS_FN bool ts_same_bytes(const void *own, const void *shared, size_t bytes) {
    uint32_t difference = 0;
    const size_t step = bytes % sizeof(uint32_t) == 0 ? sizeof(uint32_t) : 1;
    for (size_t at = 0; at < bytes; at += step) {
        uint32_t mine = 0;
        uint32_t theirs = 0;
        TS_MEMCPY(&mine, (const unsigned char *)own + at, step);
        ts_copy_from_shared(&theirs, (const unsigned char *)shared + at, step);
        difference |= mine ^ theirs;
    }
    return difference == 0;
}
