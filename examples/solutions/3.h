// Solution 3: the lock acquires what the last unlock released.

static inline void my_lock(unsigned *held) {
    for (unsigned found = 1; found != 0; give_way()) {
#pragma omp atomic capture acquire
        {
            found = *held;
            *held = 1;
        }
    }
}

static inline void my_unlock(unsigned *held) {
#pragma omp atomic write release
    *held = 0;
}
