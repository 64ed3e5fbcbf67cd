// Exercise 1: make this lose no update. Grade it with `scripts/grade 1`.
// It returns the value from before the addition.

static inline unsigned my_fetch_add(unsigned *word, unsigned amount) {
    const unsigned before = *word;
    give_way();
    *word = before + amount;
    return before;
}
