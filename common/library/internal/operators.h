// The ts_combine functions of the built-in reductions.
#pragma once

#include "operand.h"

// Their operands are arrays of another type.
typedef double __attribute__((may_alias)) tsi_double;
typedef float __attribute__((may_alias)) tsi_float;
typedef int64_t __attribute__((may_alias)) tsi_integer;

// `result` is an expression of the total `a` and the part `b`, for each of `count` numbers.
#define TSI_DEFINE_OPERATOR(name, type, count, result)                                             \
    TSI_CALLBACK void name(void *total, const void *part) {                                        \
        for (uint32_t n = 0; n < (count); n++) {                                                   \
            const type a = ((type *)total)[n], b = ((const type *)part)[n];                        \
            ((type *)total)[n] = (result);                                                         \
        }                                                                                          \
    }

// Defines `name`, which gives the function for an operator. Only a NaN differs from itself.
#define TSI_DEFINE_OPERATORS(name, type, count, sum, a_is_nan)                                     \
    TSI_DEFINE_OPERATOR(name##_sum, type, count, sum)                                              \
    TSI_DEFINE_OPERATOR(name##_min, type, count, ((b < a) | (a_is_nan)) ? b : a)                   \
    TSI_DEFINE_OPERATOR(name##_max, type, count, ((b > a) | (a_is_nan)) ? b : a)                   \
    TS_FN ts_combine *name(ts_operator op) {                                                       \
        return op == TS_SUM ? name##_sum : op == TS_MIN ? name##_min : name##_max;                 \
    }

TSI_DEFINE_OPERATORS(tsi_on_float, tsi_float, 1, a + b, a != a)
TSI_DEFINE_OPERATORS(tsi_on_double, tsi_double, 1, a + b, a != a)
TSI_DEFINE_OPERATORS(tsi_on_integer, tsi_integer, 1, (int64_t)((uint64_t)a + (uint64_t)b), false)

// The compiler drops the work on those that are not in use.
TSI_DEFINE_OPERATORS(tsi_on_doubles, tsi_double, TSI_OPERAND_WORDS, a + b, a != a)

TSI_CALLBACK void tsi_on_argmin(void *total, const void *part) {
    tsi_double *value = (tsi_double *)total;
    tsi_operand *index = (tsi_operand *)total + 1;
    const double other_value = *(const tsi_double *)part;
    const uint64_t other_index = ((const tsi_operand *)part)[1];
    const bool replaces = (other_value < *value) | (*value != *value) |
                          ((other_value == *value) & (other_index < *index));
    *value = replaces ? other_value : *value;
    *index = replaces ? other_index : *index;
}
