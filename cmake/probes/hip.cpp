// Links if this compiler can build the `hip` backend for AMD.
#include <hip/hip_runtime.h>

__global__ void probe(unsigned *word) {
    __scoped_atomic_store_n(word, blockDim.x, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
}

int main() {
    probe<<<1, 1>>>(nullptr);
    return hipDeviceSynchronize();
}
