// ts_team_here in a launch of three dimensions: every thread has its own pair of numbers.
#include "user_kernel.h"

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
    const int status =
        run_on_gpu(&found, [](tally *shared) { visit<<<dim3(2, 3, 4), dim3(5, 7, 3)>>>(shared); });
    bool each_came_once = true;
    for (uint32_t n = 0; n < TEAMS * LANES; n++) {
        each_came_once &= found.visits[n / LANES][n % LANES] == 1;
    }
    return report(status, each_came_once);
}
