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
