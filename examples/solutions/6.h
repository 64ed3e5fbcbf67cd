// Solution 6: column j is finished once j + 1 cells are.

static inline void my_wait(unsigned *done, unsigned j) {
    unsigned seen;
    do {
        give_way();
#pragma omp atomic read acquire
        seen = *done;
    } while (seen <= j);
}
