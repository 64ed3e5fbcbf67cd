// HIP's headers before version 7 need this macro, which clang 22 no longer defines.
#pragma once

#if defined(__HIP__) && __clang_major__ >= 22
#undef __AMDGCN_WAVEFRONT_SIZE // a vendor's clang may still have it
#if defined(__HIP_DEVICE_COMPILE__) && !defined(__GFX9__)
#define __AMDGCN_WAVEFRONT_SIZE 32 // NOLINT(bugprone-reserved-identifier)
#else
#define __AMDGCN_WAVEFRONT_SIZE 64 // NOLINT(bugprone-reserved-identifier)
#endif
#endif
