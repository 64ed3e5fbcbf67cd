// Counts keys in a hash table, in an ordinary loop. Each bucket has a lock and a short list.
#include <stdio.h>

#include <teamsync/omp/all.h>

enum { ITEMS = 200000, KEYS = 4096, BUCKETS = 509, SLOTS = KEYS / BUCKETS + 1 };

typedef struct {
    ts_lock lock; // zeroed state is ready to use
    unsigned used, keys[SLOTS], counts[SLOTS];
} bucket;

// Returns the key's count, which it adds to the bucket if need be.
static unsigned *count_of(bucket *home, unsigned key) {
    unsigned slot = 0;
    while (slot < home->used && home->keys[slot] != key) {
        slot++;
    }
    if (slot == home->used) {
        home->keys[home->used++] = key;
    }
    return &home->counts[slot];
}

static unsigned key_of(unsigned item) {
    return (item * item * 2654435761U >> 8) % KEYS;
}

int main(void) {
    static bucket table[BUCKETS];
#pragma omp target teams distribute parallel for map(table)
    for (unsigned item = 0; item < ITEMS; item++) {
        bucket *home = &table[key_of(item) % BUCKETS];
        TS_WITH_LOCK (&home->lock) {
            ++*count_of(home, key_of(item));
        }
    }

    static unsigned serial[KEYS];
    for (unsigned item = 0; item < ITEMS; item++) {
        serial[key_of(item)]++;
    }
    int wrong = 0;
    for (unsigned key = 0; key < KEYS; key++) {
        wrong += *count_of(&table[key % BUCKETS], key) != serial[key];
    }
    printf("%d keys differ from the serial result on the %s.\n", wrong,
           omp_get_num_devices() > 0 ? "GPU" : "CPU");
    return wrong != 0;
}
