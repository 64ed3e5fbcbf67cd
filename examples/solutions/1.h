// Solution 1: `capture` makes the read and the update one step.

static inline unsigned my_fetch_add(unsigned *word, unsigned amount) {
    unsigned before;
#pragma omp atomic capture
    {
        before = *word;
        *word += amount;
    }
    return before;
}
