// Included first in the builds that check orderings on a CPU. It makes the platform layer as weak
// as a GPU's, and lets sites.h weaken it further. The primitives' text stays as a GPU compiles it.
#pragma once

#include "text.h"

#if defined(HIP_TEXT)
#include "watched.h"
#else
// The host's `omp flush` is a full fence, which would hide an acquire in the place of a release.
#include "../../common/library/api.h"

#define ts_flush_release directive_flush_release
#define ts_flush_acquire directive_flush_acquire
#include "../../omp/platform.h"
#undef ts_flush_release
#undef ts_flush_acquire

TS_FN void ts_flush_release(void) {
    __atomic_thread_fence(__ATOMIC_RELEASE);
}

TS_FN void ts_flush_acquire(void) {
    __atomic_thread_fence(__ATOMIC_ACQUIRE);
}
#endif

#include "weaken.h"
