// Where clang's OpenMP optimizer can follow every use of a team's scratch, it gives each lane
// the value that the lane itself would have stored there. So the address must escape.
#pragma once

#include "../common/library/types.h"

TS_FN ts_scratch *tsi_let_escape(ts_scratch *scratch) {
#if defined(TSI_NVIDIA)
    __asm__ volatile("" ::"l"(scratch));
#elif defined(TSI_AMD)
    __asm__ volatile("" ::"r"(scratch));
#endif
    return scratch;
}
