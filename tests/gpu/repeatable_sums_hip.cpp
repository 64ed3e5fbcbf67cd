// repeatable_sums.h in HIP: few teams, many, and more than are resident.
#include "user_kernel.h"

#include "../../hip/all.h"

#include "repeatable_sums.h"

__global__ void sum(sums_state *state) {
    __shared__ ts_scratch scratch;
    sum_repeatedly(ts_team_here(&scratch), state);
}

int main() {
    static sums_state found;
    int status = 0;
    bool is_right = true;
    for (uint32_t teams = 3; status == 0 && teams < 20000; teams *= 17) {
        status = run_on_gpu(&found, [=](sums_state *state) { sum<<<teams, 77>>>(state); });
        is_right &= sums_were_right(&found);
    }
    return report(status, is_right);
}
