# An `omp` backend in which half of the teams run each text, under the golden check.

teamsync_add_backend(mixed omp "${teamsync_omp_archs}" "${CMAKE_CURRENT_BINARY_DIR}")
teamsync_put_driver_beside(mixed)
target_sources(mixed PRIVATE hip_teams.c)
set_source_files_properties("${PROJECT_SOURCE_DIR}/omp/backend/regions.c" PROPERTIES
  COMPILE_OPTIONS "-include${CMAKE_CURRENT_SOURCE_DIR}/split.h")
if(teamsync_omp_archs MATCHES "^sm_")
  # Without it, clang compiles a device function in another file to nothing.
  target_compile_options(mixed PRIVATE -foffload-lto -Wno-unused-command-line-argument)
  target_link_options(mixed PRIVATE -foffload-lto)
endif()

set(run "${CMAKE_CURRENT_BINARY_DIR}/teamsync" run --ldst 0,13 --objects 100 --iters 8 --repeats 1 --seed 1)
teamsync_spinning_test(mixed.cpu ${run} --device cpu --teams 2,9,37 --threads 3)
teamsync_spinning_test(mutant.idle_hip_teams "${expect}" 1 "expected [0-9]"
  env MUTANT=idle ${run} mutex --device cpu --teams 2)
add_test(NAME gpu.mixed COMMAND ${run} ${gpu_options} --teams 2,1x+1,4x,max --threads 32,65)
set_tests_properties(gpu.mixed PROPERTIES ${gpu_properties})
