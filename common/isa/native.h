// The compile target's own instructions, under `hip` and `ompx` alike. Every platform offers:
//
//   ts_word_load, _store, _exchange, _cas, _fetch_add, _add   atomics that carry a ts_order; _cas
//                                                             returns the value that it found
//   ts_word_acquire    makes the last TS_WATCH read of the word an acquire
//   ts_wide_...        the same on 64 bits
//   ts_lanes_any       a loop condition that keeps finished lanes in the loop with the others, so
//                      that the compiler cannot postpone their work until after it
//   ts_team_sync       a barrier that orders memory among one team's lanes
//   ts_most_lanes      the most lanes that a team of this launch can have
//   ts_hardware_cu     the CU under this team, or UINT32_MAX
#pragma once

#include "pause.h"

#if defined(TS_NVIDIA)
#include "nvptx.h"
#elif defined(TS_AMD)
#include "amdgcn.h"
#else
#include "cpu.h"
#endif

TS_FN uint32_t ts_most_lanes(ts_team team) {
    return team.size;
}
