// Solution 2: compare and swap.

static inline void my_lock(unsigned *held) {
    for (unsigned found = 1; found != 0; give_way()) {
#pragma omp atomic compare capture acquire
        {
            found = *held;
            if (*held == 0) {
                *held = 1;
            }
        }
    }
}

static inline void my_unlock(unsigned *held) {
#pragma omp atomic write release
    *held = 0;
}
