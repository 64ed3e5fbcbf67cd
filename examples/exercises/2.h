// Exercise 2: make this a lock, with `omp atomic compare capture`. Grade it with `scripts/grade 2`.
// One thread of each team calls these. `*held` starts as 0.

static inline void my_lock(unsigned *held) {
    while (*(volatile unsigned *)held != 0) {
        give_way();
    }
    give_way();
    *held = 1;
}

static inline void my_unlock(unsigned *held) {
    *held = 0;
}
