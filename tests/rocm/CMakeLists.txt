# The backends' real host code over a stand-in for ROCm's runtimes. cli/test_rocm.py runs them.

teamsync_why_not(hip gfx90a why_not)
if(why_not)
  return()
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/stand-in")

add_library(stand-in-hsa OBJECT machine.c)
target_link_options(stand-in-hsa INTERFACE -rdynamic LINKER:--wrap=dlopen)
target_include_directories(stand-in-hsa SYSTEM PRIVATE "${TEAMSYNC_HIP_ROOT}/include")
target_link_libraries(stand-in-hsa PRIVATE teamsync_settings)

teamsync_add_backend(stand-in-hip hip gfx90a "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
  CPU_HALF teamsync-hip-cpu OPTIONS "-include${CMAKE_CURRENT_SOURCE_DIR}/kernels.h")
target_sources(stand-in-hip-gpu PRIVATE hip.cpp)
target_link_libraries(stand-in-hip PRIVATE stand-in-hsa)
teamsync_put_driver_beside(stand-in-hip)

add_executable(stand-in-omp omp.c "${PROJECT_SOURCE_DIR}/bench/backend/main.c"
  "${PROJECT_SOURCE_DIR}/omp/backend/device.c")
set_target_properties(stand-in-omp PROPERTIES OUTPUT_NAME teamsync-omp)
target_compile_definitions(stand-in-omp PRIVATE TS_ARCHS="stand-in")
target_compile_options(stand-in-omp PRIVATE -fopenmp)
target_link_libraries(stand-in-omp PRIVATE teamsync_backend teamsync-hip-cpu stand-in-hsa)
