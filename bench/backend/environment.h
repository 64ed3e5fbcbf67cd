// What the user's shell must not decide for an OpenMP backend.
#pragma once

#include <stdbool.h>

// Unsets the variables by which an OpenMP runtime would start fewer teams or threads than a case
// asks for, which hangs the case or times another one. Returns whether any was set.
bool ts_unset_openmp_limits(void);
