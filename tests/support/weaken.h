// Comes between a text's platform layer and its primitives, and takes out each ordering for which
// IS_WEAKENED holds. A macro that names itself means the original.
#pragma once

#include "sites.h"
#include "text.h"

#include TEXT(platform.h)

#if defined(HIP_TEXT)
#define TS_RELEASE (IS_WEAKENED(release) ? TS_RELAXED : TS_RELEASE)
#define TS_WATCH (IS_WEAKENED(watch) ? TS_RELAXED : TS_WATCH)
#define TS_RELEASE_WATCH ((ts_order)(TS_RELEASE | TS_WATCH))
#define ts_word_acquire(team, word) (IS_WEAKENED(acquire) ? (void)0 : ts_word_acquire(team, word))
#define tsi_wide_acquire(team, word) (IS_WEAKENED(acquire) ? (void)0 : tsi_wide_acquire(team, word))
#else
#define ts_flush_release() (IS_WEAKENED(release) ? (void)0 : ts_flush_release())
#define ts_flush_acquire() (IS_WEAKENED(acquire) ? (void)0 : ts_flush_acquire())
#endif
