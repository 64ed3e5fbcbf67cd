// Exercise 3: this lock excludes, but it does not order the data. Add the two flushes that it
// lacks. Grade it with `scripts/grade 3`, which uses ThreadSanitizer, since your CPU may hide the
// fault.

static inline void my_lock(unsigned *held) {
    for (unsigned found = 1; found != 0; give_way()) {
#pragma omp atomic capture
        {
            found = *held;
            *held = 1;
        }
    }
}

static inline void my_unlock(unsigned *held) {
#pragma omp atomic write
    *held = 0;
}
