// Which CU a team runs on, for --scope cu. It is UINT32_MAX where there is no id that we trust, and
// the host refuses that scope there.
#pragma once

#include "../library/internal/base.h"

#if defined(TSI_NVIDIA)
TS_FN uint32_t ts_hardware_cu(void) {
    uint32_t id;
    __asm__ volatile("mov.u32 %0, %%smid;" : "=r"(id));
    return id;
}

#else
#define TS_AMD_REGISTER(id, offset, bits)                                                          \
    __builtin_amdgcn_s_getreg((id) | (offset) << 6 | ((bits) - 1) << 11)

// Bits 8 to 15 of HW_ID are the CU, array and engine; gfx942 and gfx950 have those once per die.
TS_FN uint32_t ts_hardware_cu(void) {
#if defined(__gfx942__) || defined(__gfx950__)
    return TS_AMD_REGISTER(4, 8, 8) | TS_AMD_REGISTER(20, 0, 4) << 8;
#elif defined(__gfx90a__)
    return TS_AMD_REGISTER(4, 8, 8);
#else
    return UINT32_MAX;
#endif
}
#endif
