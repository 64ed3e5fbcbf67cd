// One acquire in either text, for the tests of clang 18.
#if defined(_OPENMP)
#include "../../omp/platform.h"

void acquire(void) {
    ts_flush_acquire();
}
#pragma omp declare target(acquire)

#else
#include "../../hip/isa/amdgcn.h"

void acquire(ts_team team) {
    team.scope = TSI_SCOPE_DEVICE;
    tsi_acquire_fence(team);
}
#endif
