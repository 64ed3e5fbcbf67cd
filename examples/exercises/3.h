// Exercise 3: this lock excludes, but it does not order the data. Change two words so that it does.
// Grade it with `scripts/grade 3`, which uses ThreadSanitizer, since a CPU hides the fault. That
// tool does not understand `omp flush`, so put the orderings on the atomics.

static inline void my_lock(unsigned *held) {
    for (unsigned found = 1; found != 0; give_way()) {
#pragma omp atomic capture relaxed
        {
            found = *held;
            *held = 1;
        }
    }
}

static inline void my_unlock(unsigned *held) {
#pragma omp atomic write relaxed
    *held = 0;
}
