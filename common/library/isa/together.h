// What a GPU can tell at no cost in memory of whether lanes call a function together.
#pragma once

#include "../internal/base.h"

#if defined(TSI_NVIDIA)
// Whether this address, or that of another lane which is here, differs from the rest of the wave's.
TS_FN bool tsi_differs_in_wave(const void *address) {
    uint32_t differs;
    __asm__ volatile("{ .reg .pred same; .reg .b32 here; activemask.b32 here;\n"
                     "match.all.sync.b32 here|same, %1, here; selp.b32 %0, 0, 1, same; }"
                     : "=r"(differs)
                     : "r"((uint32_t)(uintptr_t)address));
    return differs != 0;
}

// A variable on a lane's stack has the same address in every lane.
TS_FN bool tsi_is_on_stack(const void *address) {
#if defined(__clang__)
    return __nvvm_isspacep_local(address);
#else
    return __isLocal(address);
#endif
}

#elif defined(TSI_AMD)
TS_FN bool tsi_differs_in_wave(const void *address) {
    const int low = (int)(uintptr_t)address;
    return (int)__builtin_amdgcn_readfirstlane(low) != low;
}

TS_FN bool tsi_is_on_stack(const void *address) {
    return __builtin_amdgcn_is_private((const __attribute__((address_space(0))) void *)address);
}

#else
// A CPU's wave is one lane. checks/arguments.h compares through the scratch there.
TS_FN bool tsi_differs_in_wave(const void *address) {
    (void)address;
    return false;
}

TS_FN bool tsi_is_on_stack(const void *address) {
    (void)address;
    return false;
}
#endif
