// Copies between a lane's own variable and global memory. Left to itself, memcpy moves single
// bytes on a GPU and keeps each in a register, since it cannot know the global side's alignment.
#pragma once

#include <string.h>

#include "base.h"

#if defined(__CUDACC__)
#define TSI_MEMCPY memcpy
#else
#define TSI_MEMCPY __builtin_memcpy
#endif

typedef uint32_t __attribute__((may_alias)) tsi_aliased_word;

TS_FN bool tsi_is_aligned(const void *global, size_t alignment) {
    return (uintptr_t)global % alignment == 0;
}

// Volatile, or compilers fold the aligned copy into this one.
TS_FN uint32_t tsi_gather_word(const volatile unsigned char *at) {
    const unsigned char bytes[] = {at[0], at[1], at[2], at[3]};
    uint32_t word;
    TSI_MEMCPY(&word, bytes, sizeof word);
    return word;
}

TS_FN void tsi_scatter_word(volatile unsigned char *at, uint32_t word) {
    unsigned char bytes[sizeof word];
    TSI_MEMCPY(bytes, &word, sizeof word);
    for (size_t i = 0; i < sizeof word; i++) {
        at[i] = bytes[i];
    }
}

TS_FN void tsi_words_from_global(unsigned char *own, const unsigned char *global, size_t bytes,
                                 bool aligned) {
    for (size_t at = 0; at < bytes; at += sizeof(uint32_t)) {
        const uint32_t word =
            aligned ? *(const tsi_aliased_word *)(global + at) : tsi_gather_word(global + at);
        TSI_MEMCPY(own + at, &word, sizeof word);
    }
}

TS_FN void tsi_words_to_global(unsigned char *global, const unsigned char *own, size_t bytes,
                               bool aligned) {
    for (size_t at = 0; at < bytes; at += sizeof(uint32_t)) {
        uint32_t word;
        TSI_MEMCPY(&word, own + at, sizeof word);
        if (aligned) {
            *(tsi_aliased_word *)(global + at) = word;
        } else {
            tsi_scatter_word(global + at, word);
        }
    }
}

TS_FN void tsi_copy_from_global(void *own, const void *global, size_t bytes) {
    if (bytes % sizeof(uint32_t) != 0) {
        TSI_MEMCPY(own, global, bytes);
    } else if (tsi_is_aligned(global, sizeof(uint32_t))) {
        tsi_words_from_global((unsigned char *)own, (const unsigned char *)global, bytes, true);
    } else {
        tsi_words_from_global((unsigned char *)own, (const unsigned char *)global, bytes, false);
    }
}

TS_FN void tsi_copy_to_global(void *global, const void *own, size_t bytes) {
    if (bytes % sizeof(uint32_t) != 0) {
        TSI_MEMCPY(global, own, bytes);
    } else if (tsi_is_aligned(global, sizeof(uint32_t))) {
        tsi_words_to_global((unsigned char *)global, (const unsigned char *)own, bytes, true);
    } else {
        tsi_words_to_global((unsigned char *)global, (const unsigned char *)own, bytes, false);
    }
}

TS_FN bool tsi_same_bytes(const void *own, const void *global, size_t bytes) {
    uint32_t difference = 0;
    const size_t step = bytes % sizeof(uint32_t) == 0 ? sizeof(uint32_t) : 1;
    for (size_t at = 0; at < bytes; at += step) {
        uint32_t mine = 0;
        uint32_t theirs = 0;
        TSI_MEMCPY(&mine, (const unsigned char *)own + at, step);
        tsi_copy_from_global(&theirs, (const unsigned char *)global + at, step);
        difference |= mine ^ theirs;
    }
    return difference == 0;
}
