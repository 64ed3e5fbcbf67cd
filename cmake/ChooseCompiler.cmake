# Before project(): unless the user chose a compiler, prefer ROCm's, then a clang that can offload.

if(DEFINED ENV{ROCM_PATH})
  set(ROCM_PATH "$ENV{ROCM_PATH}" CACHE PATH "Where ROCm is installed")
else()
  set(ROCM_PATH /opt/rocm CACHE PATH "Where ROCm is installed")
endif()

if(NOT CMAKE_C_COMPILER AND NOT DEFINED ENV{CC})
  find_program(clang NAMES amdclang clang-19 clang-20 clang-21 clang-22 clang-18 clang NO_CACHE
    HINTS "${ROCM_PATH}/bin" "${ROCM_PATH}/llvm/bin" /opt/homebrew/opt/llvm/bin /usr/local/opt/llvm/bin)
  if(clang)
    set(CMAKE_C_COMPILER "${clang}" CACHE FILEPATH "C compiler")
  endif()
endif()

# HIP needs the clang++ that goes with that clang, whoever chose it.
set(c_compiler "$ENV{CC}")
if(CMAKE_C_COMPILER)
  set(c_compiler "${CMAKE_C_COMPILER}")
endif()
if(NOT CMAKE_CXX_COMPILER AND NOT DEFINED ENV{CXX} AND c_compiler MATCHES "^(.*clang)(-[0-9]+)?$")
  find_program(CMAKE_CXX_COMPILER "${CMAKE_MATCH_1}++${CMAKE_MATCH_2}" DOC "C++ compiler")
endif()

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type")
endif()
