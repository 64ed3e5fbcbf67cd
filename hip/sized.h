// A word's operations on an object of 4, 8 or 16 bytes.
#pragma once

#include "platform.h"

#include "../common/library/internal/quad.h"

#if TSI_WIDEST_ATOMIC == 16
#define TSI_IF_QUAD(bytes, statement)                                                              \
    if ((bytes) == sizeof(tsi_quad)) {                                                             \
        statement;                                                                                 \
    }
#else
#define TSI_IF_QUAD(bytes, statement)
#endif

TS_FN tsi_quad tsi_sized_load(ts_team team, const void *object, size_t bytes, ts_order order) {
    TSI_IF_QUAD(bytes, return tsi_quad_load(team, (const tsi_quad *)object, order))
    return tsi_quad_of(bytes == sizeof(ts_word)
                           ? ts_word_load(team, (const ts_word *)object, order)
                           : tsi_wide_load(team, (const tsi_wide *)object, order));
}

TS_FN void tsi_sized_store(ts_team team, void *object, size_t bytes, tsi_quad value,
                           ts_order order) {
    TSI_IF_QUAD(bytes, tsi_quad_store(team, (tsi_quad *)object, value, order))
    if (bytes == sizeof(ts_word)) {
        ts_word_store(team, (ts_word *)object, (ts_word)value.low, order);
    } else if (bytes == sizeof(tsi_wide)) {
        tsi_wide_store(team, (tsi_wide *)object, value.low, order);
    }
}

TS_FN tsi_quad tsi_sized_exchange(ts_team team, void *object, size_t bytes, tsi_quad value,
                                  ts_order order) {
    TSI_IF_QUAD(bytes, return tsi_quad_exchange(team, (tsi_quad *)object, value, order))
    return tsi_quad_of(bytes == sizeof(ts_word)
                           ? ts_word_exchange(team, (ts_word *)object, (ts_word)value.low, order)
                           : tsi_wide_exchange(team, (tsi_wide *)object, value.low, order));
}

TS_FN tsi_quad tsi_sized_cas(ts_team team, void *object, size_t bytes, tsi_quad expected,
                             tsi_quad value, ts_order order) {
    TSI_IF_QUAD(bytes, return tsi_quad_cas(team, (tsi_quad *)object, expected, value, order))
    return tsi_quad_of(
        bytes == sizeof(ts_word)
            ? ts_word_cas(team, (ts_word *)object, (ts_word)expected.low, (ts_word)value.low, order)
            : tsi_wide_cas(team, (tsi_wide *)object, expected.low, value.low, order));
}

TS_FN tsi_wide tsi_wave_read_wide(tsi_lanes wave, tsi_wide value, uint32_t lane) {
    return tsi_wave_read(wave, (uint32_t)value, lane) |
           (tsi_wide)tsi_wave_read(wave, (uint32_t)(value >> 32), lane) << 32;
}

// It takes no size, since that may differ between lanes, which must all make the same reads.
TS_FN tsi_quad tsi_wave_read_quad(tsi_lanes wave, tsi_quad value, uint32_t lane) {
    value.low = tsi_wave_read_wide(wave, value.low, lane);
    if (TSI_WIDEST_ATOMIC == sizeof value) {
        value.high = tsi_wave_read_wide(wave, value.high, lane);
    }
    return value;
}
