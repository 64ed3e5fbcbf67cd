// Solution 5: never reset the counter. A team's own arrival tells it which episode it is in.

static inline void my_barrier(unsigned *arrived, unsigned teams) {
    unsigned before;
#pragma omp atomic capture acq_rel
    before = (*arrived)++;
    const unsigned episode = before / teams;
    for (unsigned seen = before + 1; seen / teams == episode; give_way()) {
#pragma omp atomic read acquire
        seen = *arrived;
    }
}
