# Finds the GPU's architecture and the vendors' tools, and tries whether each model links.

# scripts/setup puts here what Debian lacks.
set(local_tools "${PROJECT_SOURCE_DIR}/.toolchain")

teamsync_find_llvm_libraries("${CMAKE_C_COMPILER}" teamsync_llvm_libraries)
teamsync_find_wide_teams_option("${CMAKE_C_COMPILER}" teamsync_wide_teams_option)
get_filename_component(teamsync_llvm_tools "${teamsync_llvm_libraries}/../bin" ABSOLUTE)

# Archer tells ThreadSanitizer of OpenMP's own barriers. Its advice to ignore uninstrumented
# modules would hide every memcpy of ours too.
set(tsan_environment env
  "TSAN_OPTIONS=halt_on_error=1:atexit_sleep_ms=0:suppressions=\"${PROJECT_SOURCE_DIR}/cmake/openmp_runtime.supp\""
  "OMP_TOOL_LIBRARIES=${teamsync_llvm_libraries}/libarcher.so")

# ROCm and Debian 13 keep them with the clang that built them, and no older clang can read them.
file(GLOB own_clang "${teamsync_llvm_libraries}/clang/*")
file(GLOB other_clangs /usr/lib/llvm-*/lib/clang/*)
find_path(TEAMSYNC_DEVICE_LIBS ockl.bc
  HINTS ${own_clang} "${ROCM_PATH}" "${local_tools}/rocm/lib"
    "/usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}" /usr/lib64 ${other_clangs}
  PATH_SUFFIXES amdgcn/bitcode lib/amdgcn/bitcode DOC "ROCm's device libraries")
find_path(TEAMSYNC_HIP_ROOT include/hip/hip_runtime.h HINTS "${ROCM_PATH}" /usr DOC "HIP for AMD")
find_library(TEAMSYNC_HIP_LIBRARY amdhip64 HINTS "${TEAMSYNC_HIP_ROOT}/lib")
find_program(TEAMSYNC_PTXAS ptxas HINTS "${local_tools}/cuda/bin" /usr/local/cuda/bin
  DOC "The ptxas of the CUDA that OpenMP offload uses")

# For a login node, which has no GPU: the usual cluster cards, as far as the toolchain knows them.
function(teamsync_default_archs result)
  set(archs gfx90a)
  foreach(version 942 950)
    execute_process(COMMAND "${CMAKE_C_COMPILER}" --target=amdgcn-amd-amdhsa -mcpu=gfx${version}
      -nogpulib -fsyntax-only -xc /dev/null RESULT_VARIABLE unknown OUTPUT_QUIET ERROR_QUIET)
    if(NOT unknown AND EXISTS "${TEAMSYNC_DEVICE_LIBS}/oclc_isa_version_${version}.bc")
      list(APPEND archs gfx${version})
    else()
      message(STATUS "Leaving gfx${version} out: the compiler or its device libraries do not know it")
    endif()
  endforeach()
  set(${result} "${archs}" PARENT_SCOPE)
endfunction()

function(teamsync_detect_archs result)
  execute_process(COMMAND "${teamsync_llvm_tools}/amdgpu-arch" OUTPUT_VARIABLE amd ERROR_QUIET)
  execute_process(COMMAND nvidia-smi --query-gpu=compute_cap --format=csv,noheader
    OUTPUT_VARIABLE nvidia RESULT_VARIABLE nvidia_failed ERROR_QUIET)
  string(REGEX MATCHALL "gfx[0-9a-f]+" archs "${amd}")
  if(NOT archs AND NOT nvidia_failed)
    string(REGEX MATCHALL "[0-9]+\\.[0-9]" archs "${nvidia}")
    list(TRANSFORM archs REPLACE "([0-9]+)\\.([0-9])" "sm_\\1\\2")
  endif()
  if(NOT archs)
    teamsync_default_archs(archs)
  endif()
  list(REMOVE_DUPLICATES archs)
  set(${result} "${archs}" PARENT_SCOPE)
endfunction()

if(TEAMSYNC_GPU_ARCHS)
  string(REPLACE "," ";" teamsync_archs "${TEAMSYNC_GPU_ARCHS}")
else()
  teamsync_detect_archs(teamsync_archs)
endif()
if(NOT teamsync_archs MATCHES "^((gfx[0-9a-z:+-]+;?)+|(sm_[0-9]+;?)+)$")
  message(FATAL_ERROR "TEAMSYNC_GPU_ARCHS is '${TEAMSYNC_GPU_ARCHS}'. "
    "Give one vendor's architectures, such as gfx90a;gfx942 or sm_90.")
endif()

if(teamsync_archs MATCHES "^sm_" OR TEAMSYNC_DEVELOPER)
  find_program(CMAKE_CUDA_COMPILER nvcc HINTS ENV CUDA_PATH /usr/local/cuda PATH_SUFFIXES bin)
  if(CMAKE_CUDA_COMPILER)
    set(CMAKE_CUDA_ARCHITECTURES 80) # only for CMake's own test; each target sets its own
    enable_language(CUDA)
  endif()
endif()

# The options that compile `model` for `archs` with clang. OpenMP's are needed to link too.
function(teamsync_offload_options model archs result)
  list(TRANSFORM archs PREPEND --offload-arch= OUTPUT_VARIABLE options)
  if(archs MATCHES "^sm_")
    get_filename_component(cuda "${TEAMSYNC_PTXAS}/../.." ABSOLUTE)
    list(APPEND options "--cuda-path=${cuda}" -Wno-unknown-cuda-version)
  elseif(TEAMSYNC_DEVICE_LIBS)
    list(APPEND options "--rocm-device-lib-path=${TEAMSYNC_DEVICE_LIBS}")
  endif()
  if(model STREQUAL "hip")
    list(PREPEND options -xhip "--rocm-path=${TEAMSYNC_HIP_ROOT}")
    # Clang looks there last, and would take a distribution's older HIP headers for ROCm's library.
    if(NOT TEAMSYNC_HIP_ROOT STREQUAL "/usr")
      list(APPEND options "-isystem${TEAMSYNC_HIP_ROOT}/include")
    endif()
  else()
    # As teamsync::omp does, so that what is timed and inspected here is what users get.
    list(PREPEND options -fopenmp -foffload-lto ${teamsync_wide_teams_option})
  endif()
  if(model STREQUAL "ompx")
    list(APPEND options ${teamsync_ompx_options})
  endif()
  set(${result} "${options}" PARENT_SCOPE)
endfunction()

# Gives an empty `reason` if the file builds into a program, else the compiler's first complaint.
function(teamsync_try_build language file reason)
  set(compiler "${CMAKE_${language}_COMPILER}")
  separate_arguments(flags UNIX_COMMAND "${CMAKE_${language}_FLAGS} ${CMAKE_EXE_LINKER_FLAGS}")
  execute_process(
    COMMAND "${compiler}" ${flags} -O2 ${ARGN} "${PROJECT_SOURCE_DIR}/cmake/probes/${file}"
      -o "${PROJECT_BINARY_DIR}/CMakeFiles/probe"
    RESULT_VARIABLE failed OUTPUT_VARIABLE output ERROR_VARIABLE output)
  string(REGEX MATCH "[^\n]*(error|fatal)[^\n]*" complaint "${output}")
  if(failed)
    set(${reason} "${compiler} fails: ${complaint}" PARENT_SCOPE)
  else()
    set(${reason} "" PARENT_SCOPE)
  endif()
endfunction()

# Gives an empty `reason` if `model` can be built for `archs`, which may be `cpu`.
function(teamsync_why_not model archs reason)
  set(why "")
  teamsync_offload_options(${model} "${archs}" options)
  if(model STREQUAL "hip")
    if(archs MATCHES "^sm_" AND NOT CMAKE_CUDA_COMPILER)
      set(why "nvcc was not found")
    elseif(archs MATCHES "^gfx" AND NOT (TEAMSYNC_HIP_ROOT AND TEAMSYNC_HIP_LIBRARY))
      set(why "HIP was not found in ROCM_PATH (${ROCM_PATH}) or /usr")
    elseif(archs MATCHES "^gfx")
      teamsync_try_build(CXX hip.cpp why ${options} "-Wl,${TEAMSYNC_HIP_LIBRARY}")
    endif()
  elseif(NOT CMAKE_C_COMPILER_ID MATCHES "^Clang$|LLVM" OR CMAKE_C_COMPILER_VERSION VERSION_LESS 18)
    set(why "it needs clang 18 or later, or amdclang (GCC runs host teams one after another)")
  elseif(archs STREQUAL "cpu")
    teamsync_try_build(C omp.c why -fopenmp "-L${teamsync_llvm_libraries}")
  else()
    execute_process(COMMAND "${TEAMSYNC_PTXAS}" --version OUTPUT_VARIABLE ptxas ERROR_QUIET)
    if(archs MATCHES "^sm_" AND NOT ptxas MATCHES "release 1[12]\\." AND CMAKE_C_COMPILER_VERSION VERSION_LESS 22)
      set(why "this clang's runtime needs CUDA 12's ptxas: set TEAMSYNC_PTXAS")
    else()
      teamsync_try_build(C omp.c why ${options} "-L${teamsync_llvm_libraries}")
    endif()
  endif()
  set(${reason} "${why}" PARENT_SCOPE)
endfunction()
