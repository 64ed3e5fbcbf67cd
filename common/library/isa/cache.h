// What the cache that all CUs share can do, as far as the shapes of the barrier and the
// reduction depend on it.
#pragma once

#include "../state.h"

// TSI_SLICE_STEP is a distance in words that spreads a run of words evenly over the cache's slices.
// TSI_ATOMICS_PER_TRIP is how many atomics one word serves while a release travels to it.
// TSI_FEW_PARTS is how many teams can all read each other's parts in less time than a tree takes.
#if defined(TSI_NVIDIA)
enum { TSI_SLICE_STEP = 1024, TSI_ATOMICS_PER_TRIP = 280, TSI_FEW_PARTS = 560 };

#elif defined(TSI_AMD)
// Channels take turns by address, so a power of two would put every word in one. The counts
// are NVIDIA's, unmeasured here.
enum { TSI_SLICE_STEP = TSI_FAR_WORDS, TSI_ATOMICS_PER_TRIP = 280, TSI_FEW_PARTS = 560 };

#else
// Few, so that the teams that a CPU can hold reach more than one shape.
enum { TSI_SLICE_STEP = TSI_FAR_WORDS, TSI_ATOMICS_PER_TRIP = 32, TSI_FEW_PARTS = 16 };
#endif
