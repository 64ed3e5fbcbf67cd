// Included first, this cuts a backend down to one kernel.
#define TS_BUILT_KERNELS(X) X(unsynchronized)
