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

#define MUTANT_LACKS_RELEASE 0
#define MUTANT_LACKS_ACQUIRE 0
#if defined(MUTANT_NO_RELEASE)
#undef MUTANT_LACKS_RELEASE
#define MUTANT_LACKS_RELEASE 1
#elif defined(MUTANT_NO_ACQUIRE)
#undef MUTANT_LACKS_ACQUIRE
#define MUTANT_LACKS_ACQUIRE 1
#endif

#include "../mutants/orderings.h"

// clang-format off
#define TS_BUILT_KERNELS(X)                                                                        \
    X(mutex) X(semaphore) X(critical) X(barrier) X(queue_team) X(doacross) X(exchange24) X(seqlock)
// clang-format on
