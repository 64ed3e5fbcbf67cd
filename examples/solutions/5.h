// Solution 5: never reset the counter. A team's own arrival tells it which episode it is in.

static inline void my_barrier(unsigned *arrived, unsigned teams) {
    unsigned before;
#pragma omp flush // release: pairs with the other teams' acquires
#pragma omp atomic capture
    before = (*arrived)++;
    const unsigned episode = before / teams;
    for (unsigned seen = before + 1; seen / teams == episode; give_way()) {
#pragma omp atomic read
        seen = *arrived;
    }
#pragma omp flush // acquire: pairs with the other teams' releases
}
