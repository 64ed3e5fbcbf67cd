// The clock of the checked build.
#pragma once

#include "ticks.h"

#if defined(_OPENMP) && !defined(TSI_IN_HIP)
#include <omp.h>
#elif !TSI_ON_GPU
#include <time.h>
#endif

TS_FN double tsi_seconds(void) {
#if defined(_OPENMP) && !defined(TSI_IN_HIP)
    return omp_get_wtime();
#elif defined(TSI_NVIDIA)
    return (double)tsi_ticks() * 1e-9;
#elif defined(TSI_AMD)
    // A kernel cannot ask for the rate. It is 25 MHz on some GPUs, which then wait four times
    // longer.
    return (double)tsi_ticks() * 1e-8;
#else
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
#endif
}
