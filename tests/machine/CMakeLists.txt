# Every backend for every target, in build/targets/ARCH, and the tests of their machine code.

# Debian's pyelftools serves only Debian's Python, which need not be the first on the path.
set(python "${Python3_EXECUTABLE}")
execute_process(COMMAND "${python}" -c "import elftools" RESULT_VARIABLE lacks_pyelftools ERROR_QUIET)
if(lacks_pyelftools AND EXISTS /usr/bin/python3)
  set(python /usr/bin/python3)
endif()

# Line tables tell the test which instruction is which release or acquire.
set(line_tables "$<IF:$<COMPILE_LANGUAGE:CUDA>,-lineinfo$<SEMICOLON>--no-compress,-gline-tables-only>")
set(inspect_with "${python}" -B "${CMAKE_CURRENT_SOURCE_DIR}/inspect_kernels.py")
set(inspect ${inspect_with} "${teamsync_llvm_tools}")

# The checked build needs a clock and a way to print, which AMD's runtimes do not all have.
function(checked_build_test model arch)
  set(name machine.${arch}.${model}.checked)
  teamsync_offload_options(${model} ${arch} options)
  if(model STREQUAL "hip")
    teamsync_dev_test(${name} sh -c "\"$@\" | grep -iq realtime" sh "${CMAKE_CXX_COMPILER}" ${options}
      -DTS_CHECK -std=c++17 -O2 --offload-device-only -S -o - "${CMAKE_CURRENT_SOURCE_DIR}/user_loops.cpp")
  else()
    teamsync_dev_test(${name} "${CMAKE_C_COMPILER}" ${options} -DTS_CHECK -O2 -shared -fPIC
      "-L${teamsync_llvm_libraries}" "${CMAKE_CURRENT_SOURCE_DIR}/user_loops.c" -o ${name}.so)
  endif()
endfunction()

foreach(arch gfx908 gfx90a gfx942 gfx950 gfx1030 gfx1100 gfx1201 gfx902 sm_90)
  set(folder "${PROJECT_BINARY_DIR}/targets/${arch}")
  foreach(model hip omp ompx)
    if(arch STREQUAL "gfx902" AND NOT model STREQUAL "hip")
      continue() # gem5 has no OpenMP
    endif()
    teamsync_why_not(${model} ${arch} why_not)
    if(why_not)
      teamsync_skipped_test(machine.${arch}.${model} "${why_not}")
      continue()
    endif()
    teamsync_add_backend(${model}-${arch} ${model} ${arch} "${folder}"
      CPU_HALF teamsync-hip-cpu OPTIONS "${line_tables}")
    if(arch MATCHES "^gfx" AND model STREQUAL "hip")
      target_sources(hip-${arch}-gpu PRIVATE user_loops.cpp)
    elseif(arch MATCHES "^gfx")
      target_sources(${model}-${arch} PRIVATE user_loops.c)
    endif()
    if(model STREQUAL "hip")
      teamsync_put_driver_beside(hip-${arch})
    endif()
    teamsync_dev_test(machine.${arch}.${model} ${inspect} ${arch} $<TARGET_FILE:${model}-${arch}>)
    if(arch MATCHES "^gfx(942|1100)$")
      checked_build_test(${model} ${arch})
    endif()
    if(arch MATCHES "^gfx" AND model STREQUAL "hip")
      teamsync_dev_test(machine.${arch}.rules_can_fail "${python}" -B
        "${CMAKE_CURRENT_SOURCE_DIR}/erase_each.py" "${teamsync_llvm_tools}" ${arch} $<TARGET_FILE:hip-${arch}>)
    elseif(arch MATCHES "^sm_")
      teamsync_dev_test(machine.${arch}.${model}.rules_can_fail "${python}" -B
        "${CMAKE_CURRENT_SOURCE_DIR}/erase_each_ptx.py" $<TARGET_FILE:${model}-${arch}>)
    endif()
  endforeach()
endforeach()

# These print the GPU code of one C file, and need none of a vendor's libraries.
set(freestanding -nogpulib -ffreestanding -O2 -S -o -)
set(for_amd --target=amdgcn-amd-amdhsa ${freestanding})
set(amd_options ${for_amd} -mcpu=gfx942)
set(nvidia_options --target=nvptx64-nvidia-cuda ${freestanding} -march=sm_90)
foreach(vendor amd nvidia)
  teamsync_dev_test(machine.leader_branches.${vendor} "${expect}" 0 "^2$" sh -c
    "\"$@\" | grep -c 'br i1'" sh
    "${CMAKE_C_COMPILER}" ${${vendor}_options} -emit-llvm "${CMAKE_CURRENT_SOURCE_DIR}/leader_branches.c")
endforeach()

teamsync_dev_test(machine.unknown_generation "${expect}" 1 "does not know this AMD GPU"
  "${CMAKE_C_COMPILER}" ${for_amd} -mcpu=gfx803 -xc "${PROJECT_SOURCE_DIR}/common/library/isa/drain.h")

set(conda_options --no-default-config --sysroot=/ "--target=${CMAKE_LIBRARY_ARCHITECTURE}"
  --offload-device-only)

# The newest clang that we support. Only the kernels are linked.
find_program(newest_clang clang-22 HINTS "${local_tools}/newest-clang/bin" NO_CACHE)
get_filename_component(newest_tools "${newest_clang}" REALPATH)
get_filename_component(newest_tools "${newest_tools}" DIRECTORY)
foreach(arch gfx90a gfx950 gfx1100 gfx1201)
  teamsync_why_not(hip gfx1100 why_not)
  if(why_not OR NOT newest_clang)
    teamsync_skipped_test(machine.clang22.${arch} "it needs clang-22, HIP and its device libraries")
    continue()
  endif()
  teamsync_offload_options(hip ${arch} options)
  list(JOIN inspect_with "\" \"" inspector)
  teamsync_dev_test(machine.clang22.${arch} sh -c
    "\"$@\" -o $0 && \"${inspector}\" \"${newest_tools}\" ${arch} $0" clang22-${arch}.hsaco
    "${newest_clang}" ${conda_options} ${options} -std=c++17 --no-gpu-bundle-output -O3 -gline-tables-only
    -include "${PROJECT_SOURCE_DIR}/hip/backend/gpu.cpp" "${CMAKE_CURRENT_SOURCE_DIR}/user_loops.cpp")
endforeach()

# ROCm 6.2 and 6.3 have clang 18, which lacks some of clang 19's builtins. It cannot read
# newer device libraries, so this stops at the assembly.
find_program(oldest_clang clang-18 HINTS "${local_tools}/oldest-clang/bin" NO_CACHE)
foreach(arch gfx942 gfx1100)
  teamsync_why_not(hip ${arch} why_not)
  if(why_not OR NOT oldest_clang)
    teamsync_skipped_test(machine.clang18.${arch} "it needs clang-18, and HIP for ${arch}")
    continue()
  endif()
  teamsync_offload_options(hip ${arch} options)
  teamsync_dev_test(machine.clang18.${arch} "${oldest_clang}" ${conda_options} ${options} -nogpulib
    -std=c++17 -O2 -S "${PROJECT_SOURCE_DIR}/hip/backend/gpu.cpp" -o clang18-${arch}.s)
endforeach()
if(oldest_clang)
  set(acquire "${CMAKE_CURRENT_SOURCE_DIR}/acquire.c")
  set(in_hip "${oldest_clang}" --no-default-config ${for_amd})
  # OpenMP stops at LLVM's IR, where a flush is still a call. Conda's clang comes without omp.h.
  list(TRANSFORM own_clang REPLACE ".+" "-idirafter\\0/include" OUTPUT_VARIABLE own_headers)
  set(in_omp "${oldest_clang}" ${conda_options} ${freestanding} ${own_headers} -fopenmp --offload-arch=gfx1100)
  set(ends_with_l0 "${expect}" 0 "buffer_gl0_inv" sh -c "\"$@\" | grep -E 'buffer_gl|call.*flush' | tail -n 1" sh)
  teamsync_dev_test(machine.clang18.invalidate.hip ${ends_with_l0} ${in_hip} -mcpu=gfx1100 "${acquire}")
  teamsync_dev_test(machine.clang18.invalidate.omp ${ends_with_l0} ${in_omp} "${acquire}")
  teamsync_dev_test(machine.clang18.stop "${expect}" 0 "s_sethalt" ${in_hip} -mcpu=gfx1100
    "${CMAKE_CURRENT_SOURCE_DIR}/stop.c")
  teamsync_dev_test(machine.clang18.gfx1201 "${expect}" 1 "needs clang 19 or later"
    ${in_hip} -mcpu=gfx1201 "${acquire}")
else()
  foreach(name invalidate.hip invalidate.omp stop gfx1201)
    teamsync_skipped_test(machine.clang18.${name} "it needs clang-18")
  endforeach()
endif()

# Mutants that only the machine code shows. The test passes if every kernel draws the complaint.
function(machine_mutant kind arch model complaint)
  set(name mutant.no_${kind}.${arch}.${model})
  teamsync_why_not(${model} ${arch} why_not)
  if(why_not)
    teamsync_skipped_test(${name} "${why_not}")
    return()
  endif()
  set(text "")
  if(model STREQUAL "hip")
    set(text -DHIP_TEXT)
  endif()
  teamsync_add_backend(${name} ${model} ${arch} "${CMAKE_CURRENT_BINARY_DIR}/${name}"
    CPU_HALF teamsync-hip-cpu
    OPTIONS "${line_tables}" ${text} -DMUTANT=MUTANT_${kind} "-include${CMAKE_CURRENT_SOURCE_DIR}/mutate.h")
  teamsync_dev_test(${name} ${inspect} ${arch} $<TARGET_FILE:${name}> --expect "${complaint}")
endfunction()

foreach(model hip ompx)
  machine_mutant(scope gfx942 ${model} "no write-back")
endforeach()
foreach(model hip omp)
  machine_mutant(release gfx942 ${model} "no write-back")
  machine_mutant(acquire gfx942 ${model} "no invalidate")
endforeach()
machine_mutant(scope sm_90 ompx "no release")
machine_mutant(watch sm_90 ompx "no acquire")
machine_mutant(acquire sm_90 omp "no acquire")
