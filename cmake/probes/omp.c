// Links if this compiler can build the `omp` backend, or with TS_OMPX the `ompx` one.
#include "../../omp/all.h"

#include "../../common/workloads/all.h"

int main(void) {
    ts_job job = {0};
#if defined(TS_OMPX)
#pragma omp target teams ompx_bare num_teams(1) thread_limit(1) map(to : job)
    {
        TS_BARE_SCRATCH(scratch);
        ts_work_queue_team(ts_team_here(scratch), job);
    }
#else
#pragma omp target teams num_teams(1) map(to : job)
    {
        ts_scratch scratch;
#pragma omp parallel
        ts_work_queue_team(ts_team_here(&scratch), job);
    }
#endif
    return 0;
}
