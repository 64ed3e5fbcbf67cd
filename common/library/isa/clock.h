// The clock of the checked build.
#pragma once

#include "ticks.h"

#if defined(_OPENMP) && !defined(TSI_IN_HIP)
#include <omp.h>
#elif !TSI_ON_GPU
#include <time.h>
#endif

TS_FN double tsi_seconds(void) {
#if defined(TSI_AMD)
    // A HIP kernel cannot ask for the rate. It is 25 MHz on some GPUs, which then wait four times
    // longer.
    double tick = 1e-8;
#if defined(_OPENMP) && !defined(TSI_IN_HIP)
    // OpenMP's tick and time are infinite where HSA does not tell it the rate, as in ROCm 5.2.
    tick = omp_get_wtick() < 1 ? omp_get_wtick() : tick;
#endif
    return (double)tsi_ticks() * tick;
#elif defined(_OPENMP) && !defined(TSI_IN_HIP)
    return omp_get_wtime();
#elif defined(TSI_NVIDIA)
    return (double)tsi_ticks() * 1e-9;
#else
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
#endif
}
