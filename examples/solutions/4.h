// Solution 4: wait for equality, which is still right when the words wrap.

static inline void my_lock(unsigned *next, unsigned *turn) {
    unsigned ticket;
#pragma omp atomic capture
    ticket = (*next)++;
    for (unsigned now = ticket + 1; now != ticket; give_way()) {
#pragma omp atomic read
        now = *turn;
    }
#pragma omp flush // acquire: pairs with the last unlock
}

static inline void my_unlock(unsigned *turn) {
#pragma omp flush // release: pairs with the next lock
#pragma omp atomic update
    *turn += 1;
}
