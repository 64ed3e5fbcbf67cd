// Links if this compiler can build the `ompx` backend.
int main(void) {
    int word = 1;
#pragma omp target teams ompx_bare num_teams(1) thread_limit(1) map(tofrom : word)
    __scoped_atomic_store_n(&word, 0, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
    return word;
}
