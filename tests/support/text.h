// The primitives exist in two texts, hip/ and omp/. The build chooses the first with HIP_TEXT.
#pragma once

#if defined(TS_OMPX)
#define HIP_TEXT
#endif

// clang-format off
#if defined(HIP_TEXT)
#define TEXT(header) TEXT_PATH(../../hip/header)
#else
#define TEXT(header) TEXT_PATH(../../omp/header)
#endif
#define TEXT_PATH(path) #path
// clang-format on
