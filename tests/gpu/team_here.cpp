// ts_team_here in a launch of three dimensions: every thread has its own pair of numbers.
#include "../../hip/backend/runtime.h"

#include <stdio.h>

#include "../../hip/all.h"

enum { TEAMS = 2 * 3 * 4, LANES = 5 * 7 * 3 };

struct tally {
    ts_mutex mutex;
    uint32_t visits[TEAMS][LANES];
};

__global__ void visit(tally *shared) {
    __shared__ ts_scratch scratch;
    const ts_team team = ts_team_here(&scratch);
    ts_mutex_lock(team, &shared->mutex);
    if (team.size == LANES && team.count == TEAMS && team.lane < LANES && team.id < TEAMS) {
        shared->visits[team.id][team.lane]++;
    }
    ts_mutex_unlock(team, &shared->mutex);
}

int main() {
    static tally found;
    int devices = 0;
    if (TS_HIP(GetDeviceCount)(&devices) != TS_HIP(Success) || devices == 0) {
        puts("Skipped: there is no GPU");
        return TS_ABSENT;
    }
    ts_verdict verdict = {TS_PASSED, ""};
    tally *shared = NULL;
    if (TS_HIP_CALL(&verdict, Malloc, &shared, sizeof found) &&
        TS_HIP_CALL(&verdict, Memset, shared, 0, sizeof found)) {
        visit<<<dim3(2, 3, 4), dim3(5, 7, 3)>>>(shared);
        TS_HIP_CALL(&verdict, Memcpy, &found, shared, sizeof found, TS_HIP(MemcpyDeviceToHost));
    }
    for (uint32_t n = 0; n < TEAMS * LANES; n++) {
        if (found.visits[n / LANES][n % LANES] != 1) {
            ts_reject(&verdict, TS_FAILED, "lane %u of team %u did not come once", n % LANES,
                      n / LANES);
        }
    }
    puts(verdict.status == TS_PASSED ? "passed" : verdict.reason);
    return verdict.status;
}
