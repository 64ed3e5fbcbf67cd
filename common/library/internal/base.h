// What the compile target is, and the few things that every header needs.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Not __HIP__, which amdclang's <math.h> defines in OpenMP too.
#if defined(__CUDACC__) || defined(__HIPCC__)
#define TSI_IN_HIP 1
#endif

// HIP compiles a file for the host too, and there the library is the one for a CPU. Clang 18
// defines __CUDA_ARCH__ in OpenMP for AMD.
#if defined(TSI_IN_HIP) ? defined(__CUDA_ARCH__) : defined(__NVPTX__)
#define TSI_NVIDIA 1
#elif defined(__HIP_DEVICE_COMPILE__) || (defined(__AMDGCN__) && !defined(TSI_IN_HIP))
#define TSI_AMD 1
#endif

#if defined(TSI_NVIDIA) || defined(TSI_AMD)
#define TSI_ON_GPU 1
#else
#define TSI_ON_GPU 0
#endif

#if defined(_OPENMP) && !defined(__clang__) && !defined(TSI_IN_HIP)
#define TSI_GCC_OPENMP 1
#endif

// Always inlined, so that orderings, scopes and sizes reach the platform layer as constants.
#if defined(TSI_IN_HIP)
#define TS_FN static inline __attribute__((host, device, always_inline))
#else
#define TS_FN static inline __attribute__((always_inline))
#endif

// For a function that is called through a pointer, where GCC may refuse to promise that.
#if defined(TSI_IN_HIP)
#define TSI_CALLBACK static inline __attribute__((host, device))
#else
#define TSI_CALLBACK static inline
#endif

// For a pointer parameter that clang's OpenMP cannot follow, as through a function pointer. It
// would otherwise move the caller's variable to slow memory, in case another thread got its
// address.
#if defined(__clang__) && defined(_OPENMP) && TSI_ON_GPU
#define TSI_NOESCAPE __attribute__((noescape))
#else
#define TSI_NOESCAPE
#endif

// After the declaration of such a variable of the library's own.
#if defined(__clang__) && defined(_OPENMP) && TSI_ON_GPU && !defined(TSI_IN_HIP)
#include <omp.h>
#define TSI_PRAGMA(text) _Pragma(#text)
#define TSI_NOT_SHARED(name) TSI_PRAGMA(omp allocate(name) allocator(omp_thread_mem_alloc))
#else
#define TSI_NOT_SHARED(name)
#endif

// Before a rare loop, which unrolled would cost the whole kernel registers.
#if TSI_ON_GPU
#define TSI_NOT_UNROLLED _Pragma("unroll 1")
#else
#define TSI_NOT_UNROLLED
#endif

// Keeps what is computed from `value` inside the caller's loop. NVIDIA's compiler would hoist it,
// and then spill it to make room for the caller's work.
TS_FN uint32_t tsi_not_hoisted(uint32_t value) {
#if defined(TSI_NVIDIA)
    __asm__ volatile("" : "+r"(value));
#endif
    return value;
}

// The same address, which AMD's compiler then knows to be in device memory. Only there does it
// merge the atomics of a wave.
TS_FN void *tsi_in_device_memory(void *address) {
#if defined(TSI_AMD) && !defined(TSI_IN_HIP)
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a cast of the pointer itself would be dropped
    return (void *)(__attribute__((address_space(1))) void *)(uintptr_t)address;
#else
    return address;
#endif
}

TS_FN uint32_t tsi_min(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}
