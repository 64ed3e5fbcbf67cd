// The values of a reduction. Inlining makes `bytes` and `combine` constants, after which the words
// in use are registers.
//
// Clang's OpenMP optimizer runs before that, in a time that grows with the square of the inlined
// code. So the reduction's functions pass pointers and numbers, not structs, and have few branches.
#pragma once

#include "../state.h"
#include "bytes.h"

// It may hold any type.
typedef tsi_medium_piece tsi_operand;

// Declares a lane's own operand.
#define TSI_OPERAND(name)                                                                          \
    __attribute__((aligned(16))) tsi_operand name[TSI_OPERAND_WORDS] = {0};                        \
    TSI_NOT_SHARED(name)

#define TSI_WORDS_OF(bytes) (((bytes) + 7) / 8)

// In an array of operands the words of one lie `pitch` apart, so that a wave reads neighbours.
TS_FN void tsi_operand_copy(tsi_operand *to, uint32_t to_pitch, const tsi_operand *from,
                            uint32_t from_pitch, uint32_t bytes) {
    for (size_t w = 0; w < TSI_WORDS_OF(bytes); w++) {
        to[w * to_pitch] = from[w * from_pitch];
    }
}

// One lane combines an array's operands `first`, `first + step` and so on below `count`, in that
// order. Small ones are loaded four at a time, so that each does not cost a trip to memory.
TS_FN void tsi_fold(tsi_operand *total, uint32_t bytes, ts_combine *combine,
                    const tsi_operand *array, uint32_t pitch, uint32_t first, uint32_t step,
                    uint32_t count) {
    const bool is_small = bytes <= 16;
    tsi_operand_copy(total, 1, array + first, pitch, bytes);
    TSI_NOT_UNROLLED
    for (uint32_t n = first + step; n < count; n += is_small ? 4 * step : step) {
        TSI_OPERAND(a)
        TSI_OPERAND(b)
        TSI_OPERAND(c)
        TSI_OPERAND(d)
        const uint32_t at_b = n + step, at_c = at_b + step, at_d = at_c + step;
        for (size_t w = 0; w < TSI_WORDS_OF(bytes); w++) {
            const tsi_operand *words = array + w * pitch;
            a[w] = words[n];
            b[w] = words[at_b < count ? at_b : n];
            c[w] = words[at_c < count ? at_c : n];
            d[w] = words[at_d < count ? at_d : n];
        }
        combine(total, a);
        if (is_small & (at_b < count)) {
            combine(total, b);
        }
        if (is_small & (at_c < count)) {
            combine(total, c);
        }
        if (is_small & (at_d < count)) {
            combine(total, d);
        }
    }
}
