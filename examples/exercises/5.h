// Exercise 5: this barrier works once. Make it work every time. Grade it with `scripts/grade 5`.
// One thread of each team calls it, and all teams are resident. `*arrived` starts as 0.

static inline void my_barrier(unsigned *arrived, unsigned teams) {
    unsigned seen;
#pragma omp flush // release: pairs with the other teams' acquires
#pragma omp atomic capture
    seen = ++*arrived;
    while (seen < teams) {
        give_way();
#pragma omp atomic read
        seen = *arrived;
    }
#pragma omp flush // acquire: pairs with the other teams' releases
}
