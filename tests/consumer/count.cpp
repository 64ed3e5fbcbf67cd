// Without link-time optimization, clang compiles this to nothing for NVIDIA.
#include "count.h"

void count_once(ts_scratch *scratch, ts_mutex *mutex, int *total) {
    const ts_team team = ts_team_here(scratch);
    ts_mutex_lock(team, mutex);
    if (team.lane == team.size - 1) {
        *total += 1;
    }
    ts_mutex_unlock(team, mutex);
}
