// Solution 4: wait for equality, which is still right when the words wrap.

static inline void my_lock(unsigned *next, unsigned *turn) {
    unsigned ticket;
#pragma omp atomic capture
    ticket = (*next)++;
    for (unsigned now = ticket + 1; now != ticket; give_way()) {
#pragma omp atomic read acquire
        now = *turn;
    }
}

static inline void my_unlock(unsigned *turn) {
#pragma omp atomic update release
    *turn += 1;
}
