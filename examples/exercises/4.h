// Exercise 4: finish the ticket lock. Grade it with `scripts/grade 4`, which also draws who held
// it. One thread of each team calls these. Both words start equal, and they may wrap.

static inline void my_lock(unsigned *next, unsigned *turn) {
    unsigned ticket;
#pragma omp atomic capture
    ticket = (*next)++;
    // Wait here, and remember the flushes.
    (void)ticket, (void)turn;
}

static inline void my_unlock(unsigned *turn) {
    (void)turn;
}
