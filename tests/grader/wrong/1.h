// Each step is atomic, but the two together are not.

static inline unsigned my_fetch_add(unsigned *word, unsigned amount) {
    unsigned before;
#pragma omp atomic read
    before = *word;
#pragma omp atomic write
    *word = before + amount;
    return before;
}
