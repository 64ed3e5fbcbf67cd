// An exchange with no directive, and no pause between its two steps.

static inline void my_lock(unsigned *held) {
    for (unsigned found = 1; found != 0; give_way()) {
        found = *held;
        *held = 1;
    }
#pragma omp flush
}

static inline void my_unlock(unsigned *held) {
#pragma omp flush
    *held = 0;
}
