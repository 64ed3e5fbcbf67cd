// Included first, this breaks the platform layer of a GPU build in one way, and cuts the build down
// to a kernel of each family.
#pragma once

#if defined(__cplusplus)
#include "../../hip/platform.h"
#else
#include "../../omp/platform.h"
#endif

#if defined(MUTANT_TEAM_SCOPE)
#define MUTANT_TEAM(team) ts_team_with_scope(team, TS_SCOPE_TEAM)
#else
#define MUTANT_TEAM(team) (team)
#endif

#if defined(MUTANT_NO_RELEASE)
#define MUTANT_LOST_ORDER TS_RELEASE
#elif defined(MUTANT_NO_WATCH)
#define MUTANT_LOST_ORDER TS_WATCH
#else
#define MUTANT_LOST_ORDER TS_RELAXED
#endif

#if defined(MUTANT_NO_ACQUIRE)
#define MUTANT_LACKS_ACQUIRE 1
#else
#define MUTANT_LACKS_ACQUIRE 0
#endif

#include "../mutants/orderings.h"

// clang-format off
#define TS_BUILT_KERNELS(X)                                                                        \
    X(mutex) X(semaphore) X(critical) X(barrier) X(queue_team) X(doacross) X(exchange24) X(seqlock)
// clang-format on
