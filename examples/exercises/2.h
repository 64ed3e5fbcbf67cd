// Exercise 2: make this a lock, with `omp atomic compare capture`. Grade it with `scripts/grade 2`.
// One thread of each team calls these. `*held` starts as 0. Keep the two flushes, which lesson 3
// explains.

static inline void my_lock(unsigned *held) {
    while (*(volatile unsigned *)held != 0) {
        give_way();
    }
    give_way();
    *held = 1;
#pragma omp flush
}

static inline void my_unlock(unsigned *held) {
#pragma omp flush
    *held = 0;
}
