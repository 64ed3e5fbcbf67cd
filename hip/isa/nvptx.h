// Words and teams on NVIDIA (sm_70 and later), in PTX.
#pragma once

#include "../../common/library/api.h"

// An acquiring read only drops L1, while an acquire fence also waits for a trip to L2. So TS_WATCH
// acquires at once and ts_word_acquire has nothing left to do.
#define TSI_PTX_SCOPED(team, opcode, rest, ...)                                                    \
    if ((team).scope == TSI_SCOPE_DEVICE) {                                                        \
        __asm__ volatile(opcode ".gpu.global" rest : __VA_ARGS__ : "memory");                      \
    } else {                                                                                       \
        __asm__ volatile(opcode ".cta.global" rest : __VA_ARGS__ : "memory");                      \
    }

#define TSI_PTX_READ(team, order, opcode, rest, ...)                                               \
    tsi_ptx_release(team, order);                                                                  \
    if ((order) & TS_WATCH) {                                                                      \
        TSI_PTX_SCOPED(team, opcode ".acquire", rest, __VA_ARGS__)                                 \
    } else {                                                                                       \
        TSI_PTX_SCOPED(team, opcode ".relaxed", rest, __VA_ARGS__)                                 \
    }

TS_FN void tsi_ptx_release(ts_team team, ts_order order) {
    if ((order & TS_RELEASE) && team.scope == TSI_SCOPE_DEVICE) {
        __asm__ volatile("fence.acq_rel.gpu;" ::: "memory");
    } else if (order & TS_RELEASE) {
        __asm__ volatile("fence.acq_rel.cta;" ::: "memory");
    }
}

// clang-format off
#define TSI_DEFINE_ACCESS(type, width, reg)                                                         \
    TS_FN type type##_load(ts_team team, const type *word, ts_order order) {                       \
        type seen;                                                                                 \
        TSI_PTX_READ(team, order, "ld", ".b" width " %0, [%1];", "=" reg(seen) : "l"(word))         \
        return seen;                                                                               \
    }                                                                                              \
    TS_FN void type##_store(ts_team team, type *word, type value, ts_order order) {                \
        tsi_ptx_release(team, order);                                                               \
        TSI_PTX_SCOPED(team, "st.relaxed", ".b" width " [%0], %1;", : "l"(word), reg(value))        \
    }                                                                                              \
    TS_FN type type##_exchange(ts_team team, type *word, type value, ts_order order) {             \
        type seen;                                                                                 \
        TSI_PTX_READ(team, order, "atom", ".exch.b" width " %0, [%1], %2;",                         \
                    "=" reg(seen) : "l"(word), reg(value))                                         \
        return seen;                                                                               \
    }                                                                                              \
    TS_FN type type##_cas(ts_team team, type *word, type expected, type value, ts_order order) {   \
        type seen;                                                                                 \
        TSI_PTX_READ(team, order, "atom", ".cas.b" width " %0, [%1], %2, %3;",                      \
                    "=" reg(seen) : "l"(word), reg(expected), reg(value))                          \
        return seen;                                                                               \
    }                                                                                              \
    TS_FN type type##_fetch_add(ts_team team, type *word, type value, ts_order order) {            \
        type seen;                                                                                 \
        TSI_PTX_READ(team, order, "atom", ".add.u" width " %0, [%1], %2;",                          \
                    "=" reg(seen) : "l"(word), reg(value))                                         \
        return seen;                                                                               \
    }                                                                                              \
    TS_FN void type##_add(ts_team team, type *word, type value, ts_order order) {                  \
        tsi_ptx_release(team, order);                                                               \
        TSI_PTX_SCOPED(team, "red.relaxed", ".add.u" width " [%0], %1;", : "l"(word), reg(value))   \
    }                                                                                              \
    TS_FN void type##_acquire(ts_team team, const type *word) {                                    \
        (void)team;                                                                                \
        (void)word;                                                                                \
    }

TSI_DEFINE_ACCESS(ts_word, "32", "r")
TSI_DEFINE_ACCESS(tsi_wide, "64", "l")

TS_FN ts_word tsi_word_fetch_or(ts_team team, ts_word *word, ts_word bits, ts_order order) {
    ts_word seen;
    TSI_PTX_READ(team, order, "atom", ".or.b32 %0, [%1], %2;", "=r"(seen) : "l"(word), "r"(bits))
    return seen;
}

#if __CUDA_ARCH__ >= 900
#define TSI_WIDEST_ATOMIC 16

// The operands are what is found (%0, %1), the address (%2), and up to two values (%3 to %6).
#define TSI_QUAD_OPEN "{\n.reg .b128 seen, a, b;\n"
#define TSI_QUAD_CLOSE "\nmov.b128 {%0, %1}, seen;\n}"
#define TSI_QUAD_FOUND(seen, word) "=l"((seen).low), "=l"((seen).high) : "l"(word)
#define TSI_QUAD_VALUE(value) "l"((value).low), "l"((value).high)

TS_FN tsi_quad tsi_quad_load(ts_team team, const tsi_quad *word, ts_order order) {
    tsi_quad seen;
    TSI_PTX_READ(team, order, TSI_QUAD_OPEN "ld", ".b128 seen, [%2];" TSI_QUAD_CLOSE,
                 TSI_QUAD_FOUND(seen, word))
    return seen;
}

TS_FN void tsi_quad_store(ts_team team, tsi_quad *word, tsi_quad value, ts_order order) {
    tsi_ptx_release(team, order);
    TSI_PTX_SCOPED(team, TSI_QUAD_OPEN "mov.b128 a, {%1, %2};\nst.relaxed", ".b128 [%0], a;\n}",
                   : "l"(word), TSI_QUAD_VALUE(value))
}

TS_FN tsi_quad tsi_quad_exchange(ts_team team, tsi_quad *word, tsi_quad value, ts_order order) {
    tsi_quad seen;
    TSI_PTX_READ(team, order, TSI_QUAD_OPEN "mov.b128 a, {%3, %4};\natom",
                 ".exch.b128 seen, [%2], a;" TSI_QUAD_CLOSE,
                 TSI_QUAD_FOUND(seen, word), TSI_QUAD_VALUE(value))
    return seen;
}

TS_FN tsi_quad tsi_quad_cas(ts_team team, tsi_quad *word, tsi_quad expected, tsi_quad value,
                            ts_order order) {
    tsi_quad seen;
    TSI_PTX_READ(team, order, TSI_QUAD_OPEN "mov.b128 a, {%3, %4};\nmov.b128 b, {%5, %6};\natom",
                 ".cas.b128 seen, [%2], a, b;" TSI_QUAD_CLOSE,
                 TSI_QUAD_FOUND(seen, word), TSI_QUAD_VALUE(expected), TSI_QUAD_VALUE(value))
    return seen;
}
#else
#define TSI_WIDEST_ATOMIC 8
#endif
// clang-format on

#include "nvptx_wave.h"

TS_FN void ts_team_sync(ts_team team) {
    (void)team;
    __syncthreads();
}
