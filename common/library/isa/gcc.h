// Sleeping and waiting under GCC's OpenMP offload, for pause.h and drain.h. GCC preprocesses a file
// once for the host and every GPU. So its optimizer chooses the processor here, through a builtin,
// and the assembler chooses AMD's generation. `declare variant` crashes GCC 14.
#pragma once

#include "../internal/base.h"

enum { TSI_GCC_HOST = 2, TSI_GCC_AMD = 8 }; // acc_device_host and acc_device_radeon

// Optimized in a debug build too, which would otherwise keep the branches for other processors.
#define TSI_GCC_FN static __attribute__((optimize("O2"), noinline, unused))

// GCC's flush does not wait for earlier stores, and lacks the write-back of gfx942 and gfx950.
TSI_GCC_FN void tsi_gcc_drain(void) {
    if (__builtin_acc_on_device(TSI_GCC_AMD)) {
        __asm__ volatile(".if .amdgcn.gfx_generation_number > 11 || (.amdgcn.gfx_generation_number "
                         "== 9 && .amdgcn.gfx_generation_minor != 0)\n"
                         ".error \"teamsync would lose data under GCC on this GPU: use clang\"\n"
                         ".endif\n"
                         "s_waitcnt vmcnt(0) lgkmcnt(0)\n"
                         ".if .amdgcn.gfx_generation_number >= 10\n"
                         "s_waitcnt_vscnt null, 0\n"
                         ".endif" ::
                             : "memory");
    }
}

// GCC reads an atomic with a load that a cache may serve for ever, on NVIDIA and in GCC 14 on
// RDNA 2, and the flush sends the next poll to memory. On NVIDIA it also takes the microsecond.
TS_FN void tsi_gcc_pause_on_gpu(uint32_t ns) {
    for (uint32_t microseconds = ns / 1000;; microseconds--) {
#pragma omp flush
        if (microseconds == 0) {
            return;
        }
        if (__builtin_acc_on_device(TSI_GCC_AMD)) {
            __asm__ volatile("s_sleep 32");
        }
    }
}
