// The platform layer for OpenMP: standard directives, or with TS_OMPX clang's extensions.
#pragma once

#include "../common/isa/pause.h"

#if defined(TS_OMPX) && TS_ON_GPU
#include "platform_bare.h"
#else
#include "platform_standard.h"
#endif
