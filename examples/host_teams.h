// For the lessons on a CPU, where LLVM's OpenMP runtime allows only one team for each core.
#pragma once

#include <omp.h>

// `count` is a number in digits. Other runtimes have no such setting.
#if defined(KMP_VERSION_MAJOR)
#define ALLOW_HOST_TEAMS(count) kmp_set_defaults("KMP_WARNINGS=0|KMP_TEAMS_THREAD_LIMIT=" #count)
#else
#define ALLOW_HOST_TEAMS(count) ((void)0)
#endif
