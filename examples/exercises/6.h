// Exercise 6: this waits for too little. Fix it, and grade it with `scripts/grade 6`.
// `*done` counts the finished cells of the row above, and the caller is about to compute column
// `j`.

static inline void my_wait(unsigned *done, unsigned j) {
    unsigned seen;
    do {
        give_way();
#pragma omp atomic read
        seen = *done;
    } while (seen < j);
#pragma omp flush // acquire: pairs with the post of the row above
}
