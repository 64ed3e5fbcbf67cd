// repeatable_sums.h in OpenMP, on one state: few teams, many, and more than are resident.
#include <stdio.h>

#include "../../omp/all.h"

#include "repeatable_sums.h"

int main(void) {
    static sums_state state;
    bool is_right = true;
    if (omp_get_num_devices() == 0) {
        puts("Skipped: there is no GPU");
        return 77;
    }
    for (int teams = 3; teams < 20000; teams *= 17) {
#pragma omp target teams num_teams(teams) thread_limit(96) map(state)
        {
            ts_scratch scratch;
#pragma omp parallel
            sum_repeatedly(ts_team_here(&scratch), &state);
        }
        is_right &= sums_were_right(&state);
    }
    puts(is_right ? "passed" : "wrong");
    return !is_right;
}
