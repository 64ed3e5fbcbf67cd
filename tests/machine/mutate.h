// Included first, this breaks every ordering of one kind in a GPU build, and cuts the build down to
// a kernel of each family. The build defines MUTANT as one of the enumerators.
#pragma once

enum { MUTANT_release, MUTANT_acquire, MUTANT_watch, MUTANT_scope };
#define IS_WEAKENED(kind) (MUTANT == MUTANT_##kind)

#include "../../common/library/api.h"

// For the function that makes a ts_team, but not for the platform layer, which tests a team's
// scope.
#define MUTATED_SCOPE (IS_WEAKENED(scope) ? TSI_SCOPE_TEAM : TSI_SCOPE_DEVICE)
#define TSI_SCOPE_DEVICE MUTATED_SCOPE
#include "../../common/library/checks/arguments.h"
#undef TSI_SCOPE_DEVICE

#include "../support/weaken.h"

#define TSI_SCOPE_DEVICE MUTATED_SCOPE

#if defined(TS_OMPX)
#include "../../omp/bare.h"
#endif

// clang-format off
#define TS_BUILT_KERNELS(X)                                                                        \
    X(mutex) X(semaphore) X(critical) X(barrier) X(queue_team) X(doacross) X(exchange24) X(seqlock)\
    X(lock_pair) X(reduce_sum) X(worklist)
// clang-format on
