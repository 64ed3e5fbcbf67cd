// Every team counts once, through a function in another file.
#include <stdio.h>

#include "count.h"

static ts_mutex mutex;

int main(void) {
    int total = 0;
    int teams = 0;
#pragma omp target teams num_teams(20) thread_limit(64) map(mutex, total, teams)
    {
        ts_scratch scratch;
#pragma omp parallel
        {
            count_once(&scratch, &mutex, &total);
            if (omp_get_team_num() == 0 && omp_get_thread_num() == 0) {
                teams = omp_get_num_teams();
            }
        }
    }
    printf("%d of %d teams counted\n", total, teams);
    return total != teams || teams == 0;
}
