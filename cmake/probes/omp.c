// Links if this compiler can build the `omp` backend.
#include <omp.h>

int main(void) {
    int teams = 0;
#pragma omp target teams num_teams(1) map(from : teams)
    teams = omp_get_num_teams();
    return teams != 1;
}
