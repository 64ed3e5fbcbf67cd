// lane_calls.h in a kernel whose last wave is not full.
#include "user_kernel.h"

#include "../../hip/all.h"

#include "lane_calls.h"

enum { THREADS = 200 };

__global__ void for_each_item(lane_state *state) {
    make_lane_calls(state, blockIdx.x * THREADS + threadIdx.x);
}

int main() {
    static lane_state found;
    const int status = run_on_gpu(
        &found, [](lane_state *state) { for_each_item<<<ITEMS / THREADS, THREADS>>>(state); });
    return report(status, lane_calls_were_right(&found));
}
