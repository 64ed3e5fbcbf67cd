// The platform layer for OpenMP: standard directives, or with TS_OMPX clang's extensions.
#pragma once

#include "../common/isa/pause.h"

#define TS_PRAGMA(...) _Pragma(#__VA_ARGS__)

// Where clang 19's OpenMP optimizer can follow every use of a team's scratch, it gives each lane
// the value that the lane itself would have stored there. So the address must escape.
#if defined(TS_NVIDIA)
#define TS_LET_ESCAPE(pointer) __asm__ volatile("" ::"l"(pointer))
#elif defined(TS_AMD)
#define TS_LET_ESCAPE(pointer) __asm__ volatile("" ::"r"(pointer))
#else
#define TS_LET_ESCAPE(pointer) (void)(pointer)
#endif

#if defined(TS_OMPX) && TS_ON_GPU
#include "platform_bare.h"
#else
#include "platform_standard.h"
#endif
