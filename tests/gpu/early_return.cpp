// `if (i >= n) return;` before a barrier leaves the last team with fewer lanes than a quorum has
// words. The team counts are on either side of the barrier's change of shape.
#include "user_kernel.h"

#include "../../hip/all.h"

enum { LANES = 64, MOST_TEAMS = 300, ROUNDS = 20 };

struct ring {
    ts_roll roll;
    ts_barrier barrier;
    uint32_t cells[2][MOST_TEAMS * LANES];
};

__global__ void count_up(ring *shared, uint32_t cells) {
    __shared__ ts_scratch scratch;
    const ts_team team = ts_team_here(&scratch);
    const uint32_t i = team.id * team.size + team.lane;
    if (i >= cells || !ts_roll_call(team, &shared->roll)) {
        return;
    }
    for (uint32_t round = 0; round < ROUNDS; round++) {
        shared->cells[(round + 1) % 2][i] = shared->cells[round % 2][(i + LANES) % cells] + 1;
        ts_barrier_sync(team, &shared->barrier);
    }
}

int main() {
    static ring found;
    bool is_right = true;
    for (uint32_t teams = 280; teams <= MOST_TEAMS; teams += 20) {
        for (uint32_t lanes_left = 1; lanes_left <= 7; lanes_left += 2) {
            const uint32_t cells = (teams - 1) * LANES + lanes_left;
            const int status = run_on_gpu(
                &found, [=](ring *shared) { count_up<<<teams, LANES>>>(shared, cells); });
            if (status != 0) {
                return status;
            }
            if (found.roll.fit != teams) {
                puts("Skipped: this GPU holds too few teams");
                return TS_ABSENT;
            }
            for (uint32_t i = 0; i < cells; i++) {
                is_right &= found.cells[ROUNDS % 2][i] == ROUNDS;
            }
        }
    }
    return report(0, is_right);
}
