// What the cache that all CUs share can do, as far as the barrier's shape depends on it.
#pragma once

#include "../base.h"

// TS_SLICE_STEP is a distance in words that spreads a run of words evenly over the cache's slices.
// TS_ATOMICS_PER_TRIP is how many atomics one word serves while a release travels to it.
#if defined(TS_NVIDIA)
enum { TS_SLICE_STEP = 1024, TS_ATOMICS_PER_TRIP = 280 };

#elif defined(TS_AMD)
// Channels take turns by address, so a power of two would put every word in one. The count
// is NVIDIA's, unmeasured here.
enum { TS_SLICE_STEP = TS_FAR_WORDS, TS_ATOMICS_PER_TRIP = 280 };

#else
// Few, so that the teams that a CPU can hold reach more than one shape.
enum { TS_SLICE_STEP = TS_FAR_WORDS, TS_ATOMICS_PER_TRIP = 32 };
#endif
