// One acquire, for the tests of clang 18.
#include "../../hip/isa/amdgcn.h"

void acquire(ts_team team) {
    team.scope = TSI_SCOPE_DEVICE;
    tsi_acquire_fence(team);
}
