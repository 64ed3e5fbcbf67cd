// Solution 2: compare and swap.

static inline void my_lock(unsigned *held) {
    for (unsigned found = 1; found != 0; give_way()) {
#pragma omp atomic compare capture
        {
            found = *held;
            if (*held == 0) {
                *held = 1;
            }
        }
    }
#pragma omp flush // acquire: pairs with the last unlock
}

static inline void my_unlock(unsigned *held) {
#pragma omp flush // release: pairs with the next lock
#pragma omp atomic write
    *held = 0;
}
