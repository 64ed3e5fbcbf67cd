// Words and waves on CPU threads, where every scope is the whole machine and a wave is one lane.
#pragma once

#include "../base.h"

#define TS_ATOMIC(team, name, ...) ((void)(team), __atomic_##name(__VA_ARGS__))
#define TS_RELEASING TS_ATOMIC
#define TS_RELEASING_ORDER __ATOMIC_RELEASE

// A load and not a fence, because ThreadSanitizer does not model fences.
#define TS_ACQUIRE(team, word) (void)TS_ATOMIC(team, load_n, word, __ATOMIC_ACQUIRE)

#include "builtin_words.h"

TS_FN bool ts_lanes_any(bool mine) {
    return mine;
}

TS_FN uint32_t ts_hardware_cu(void) {
    return UINT32_MAX;
}
