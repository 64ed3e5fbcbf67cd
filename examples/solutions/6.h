// Solution 6: column j is finished once j + 1 cells are.

static inline void my_wait(unsigned *done, unsigned j) {
    unsigned seen;
    do {
        give_way();
#pragma omp atomic read
        seen = *done;
    } while (seen <= j);
#pragma omp flush // acquire: pairs with the post of the row above
}
