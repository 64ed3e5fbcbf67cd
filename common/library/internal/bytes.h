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

// Where a size is known only at run time, GCC warns of the branches that it will never take.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Warray-bounds"
#pragma GCC diagnostic ignored "-Wstringop-overflow"
#if __GNUC__ >= 11
#pragma GCC diagnostic ignored "-Wstringop-overread"
#endif
#endif

// Defines the two copies for an object that is a whole number of aligned pieces of `type`.
#define TSI_DEFINE_COPIES(name, type)                                                              \
    __extension__ typedef type __attribute__((may_alias)) name;                                    \
    TS_FN void name##s_from_global(unsigned char *own, const void *global, size_t bytes) {         \
        for (size_t n = 0; n < bytes / sizeof(name); n++) {                                        \
            const name piece = ((const name *)global)[n];                                          \
            TSI_MEMCPY(own + n * sizeof piece, &piece, sizeof piece);                              \
        }                                                                                          \
    }                                                                                              \
    TS_FN void name##s_to_global(void *global, const unsigned char *own, size_t bytes) {           \
        for (size_t n = 0; n < bytes / sizeof(name); n++) {                                        \
            name piece;                                                                            \
            TSI_MEMCPY(&piece, own + n * sizeof piece, sizeof piece);                              \
            ((name *)global)[n] = piece;                                                           \
        }                                                                                          \
    }

TSI_DEFINE_COPIES(tsi_small_piece, uint32_t)
TSI_DEFINE_COPIES(tsi_medium_piece, uint64_t)
TSI_DEFINE_COPIES(tsi_large_piece, unsigned __int128)

#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif

TS_FN bool tsi_is_made_of(const void *global, size_t bytes, size_t piece_bytes) {
    return bytes % piece_bytes == 0 && tsi_is_aligned(global, piece_bytes);
}

// Each access of a lane costs the same whatever its width, so both copies use the widest.
TS_FN void tsi_copy_from_global(void *to, const void *global, size_t bytes) {
    unsigned char *own = (unsigned char *)to;
    if (tsi_is_made_of(global, bytes, sizeof(tsi_large_piece))) {
        tsi_large_pieces_from_global(own, global, bytes);
    } else if (tsi_is_made_of(global, bytes, sizeof(tsi_medium_piece))) {
        tsi_medium_pieces_from_global(own, global, bytes);
    } else if (tsi_is_made_of(global, bytes, sizeof(tsi_small_piece))) {
        tsi_small_pieces_from_global(own, global, bytes);
    } else if (bytes % sizeof(uint32_t) == 0) {
        for (size_t at = 0; at < bytes; at += sizeof(uint32_t)) {
            const uint32_t word = tsi_gather_word((const unsigned char *)global + at);
            TSI_MEMCPY(own + at, &word, sizeof word);
        }
    } else {
        TSI_MEMCPY(own, global, bytes);
    }
}

TS_FN void tsi_copy_to_global(void *global, const void *from, size_t bytes) {
    const unsigned char *own = (const unsigned char *)from;
    if (tsi_is_made_of(global, bytes, sizeof(tsi_large_piece))) {
        tsi_large_pieces_to_global(global, own, bytes);
    } else if (tsi_is_made_of(global, bytes, sizeof(tsi_medium_piece))) {
        tsi_medium_pieces_to_global(global, own, bytes);
    } else if (tsi_is_made_of(global, bytes, sizeof(tsi_small_piece))) {
        tsi_small_pieces_to_global(global, own, bytes);
    } else if (bytes % sizeof(uint32_t) == 0) {
        for (size_t at = 0; at < bytes; at += sizeof(uint32_t)) {
            uint32_t word;
            TSI_MEMCPY(&word, own + at, sizeof word);
            tsi_scatter_word((unsigned char *)global + at, word);
        }
    } else {
        TSI_MEMCPY(global, own, bytes);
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

// Copies 4 bytes, or those that are left, between a lane's own variables. To keep them in
// registers, nvcc must not see a memcpy, and clang must not see a test of an address.
TS_FN void tsi_copy_word(void *to, const void *from, uint32_t bytes_left) {
#if defined(__CUDACC__)
    if (bytes_left >= 4 && tsi_is_aligned(to, 4) && tsi_is_aligned(from, 4)) {
        *(tsi_small_piece *)to = *(const tsi_small_piece *)from;
        return;
    }
    for (uint32_t n = 0; n < 4; n++) {
        if (n < bytes_left) {
            ((unsigned char *)to)[n] = ((const unsigned char *)from)[n];
        }
    }
#else
    if (bytes_left >= 4) {
        TSI_MEMCPY(to, from, 4);
    } else {
        TSI_MEMCPY(to, from, bytes_left);
    }
#endif
}
