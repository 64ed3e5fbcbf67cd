// Links if this compiler can build the `hip` backend for AMD.
#include "../../hip/backend/runtime.h"

#include "../../hip/all.h"

#include "../../common/workloads/all.h"

__global__ void probe(ts_job job) {
    __shared__ ts_scratch scratch;
    ts_work_queue_team(ts_team_here(&scratch), job);
}

int main() {
    probe<<<1, 1>>>(ts_job{});
    return hipDeviceSynchronize();
}
