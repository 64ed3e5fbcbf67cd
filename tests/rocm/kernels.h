// Cuts the stand-in's HIP build down to the kernels that the tests launch.
#pragma once

#define TS_BUILT_KERNELS(X) X(unsynchronized) X(mutex) X(barrier) X(spin_mutex_local) X(grid_sync)
