# The programs as users meet them. `teamsync` and its hip backend are the ones under the address and
# undefined-behaviour sanitizers, except where a test needs both models or plain timing.

set(offload_flags "")
teamsync_why_not(ompx gfx90a why_not)
if(NOT why_not)
  teamsync_offload_options(omp gfx90a offload_flags)
  list(REMOVE_ITEM offload_flags -fopenmp -foffload-lto) # the CMake targets must bring them
  list(JOIN offload_flags " " offload_flags)
endif()

add_executable(scripted_backend scripted_backend.c)
set_target_properties(scripted_backend PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(scripted_backend PRIVATE teamsync_core)

file(GLOB suites RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS test_*.py)
foreach(suite IN LISTS suites)
  string(REGEX REPLACE "^test_|[.]py$" "" name ${suite})
  teamsync_spinning_test(cli.${name} env "BUILD=${PROJECT_BINARY_DIR}" "CMAKE=${CMAKE_COMMAND}"
    "CC=${CMAKE_C_COMPILER}" "CUDA_COMPILER=${CMAKE_CUDA_COMPILER}"
    "OFFLOAD_FLAGS=${offload_flags}" "CXX=${CMAKE_CXX_COMPILER}"
    "${Python3_EXECUTABLE}" -B "${CMAKE_CURRENT_SOURCE_DIR}/${suite}" -v)
endforeach()
