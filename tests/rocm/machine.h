// A stand-in for a ROCm machine, which answers as the sources of ROCm's runtimes do. Kernels run on
// CPU threads. STAND_IN_MACHINE in the environment names the machine: see machine.c.
#pragma once

#include "../../common/contract/backend.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    const char *arch, *product;
    uint32_t domain, bdf, cus, wave_size;
    uint64_t clock_hz;
    uint32_t dies; // a launch that is not too large fits only in multiples of this
    bool cooperates;
} stand_in_gpu;

// Every GPU holds this many teams, and HIP's estimate for a CU is lower than that comes to.
enum { STAND_IN_RESIDENT = 30, STAND_IN_ESTIMATE_PER_CU = 5 };

// In HSA's order. NULL after the last.
const stand_in_gpu *stand_in_gpu_at(int index);

// Memory that remembers its GPU, as hsa_amd_pointer_info needs.
void *stand_in_allocate(int index, size_t bytes);
void stand_in_release(void *memory);

// Runs one launch on `launcher`, and makes it look like one on that GPU.
bool stand_in_launch(const ts_launcher *launcher, int index, ts_kernel kernel, ts_job job);

#ifdef __cplusplus
}
#endif
