// Words, waves and teams on NVIDIA (sm_70 and later), in PTX.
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
// clang-format on

TS_FN bool ts_lanes_any(bool mine) {
    uint32_t any;
    __asm__ volatile("{ .reg .pred p; .reg .b32 lanes; activemask.b32 lanes; setp.ne.u32 p, %1, 0;"
                     " vote.sync.any.pred p, p, lanes; selp.u32 %0, 1, 0, p; }"
                     : "=r"(any)
                     : "r"((uint32_t)mine));
    return any != 0;
}

TS_FN void ts_team_sync(ts_team team) {
    (void)team;
    __syncthreads();
}
