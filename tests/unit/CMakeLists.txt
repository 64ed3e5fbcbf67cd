find_library(CMOCKA_LIBRARY cmocka REQUIRED)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

add_executable(checker_test checker_test.c "${PROJECT_SOURCE_DIR}/bench/backend/no_gpu.c")
target_link_libraries(checker_test PRIVATE teamsync_backend-asan "${CMOCKA_LIBRARY}")
teamsync_dev_test(unit.checker checker_test)

add_executable(deadline_test deadline_test.c)
target_link_libraries(deadline_test PRIVATE teamsync_core-asan "${CMOCKA_LIBRARY}")
teamsync_dev_test(unit.deadline deadline_test)

add_executable(team_here_test team_here_test.c)
target_link_libraries(team_here_test PRIVATE teamsync_settings "${CMOCKA_LIBRARY}")
teamsync_dev_test(unit.team_here team_here_test)

foreach(model hip omp)
  add_executable(library_test_${model} library_test.c)
  target_link_libraries(library_test_${model} PRIVATE test_fences "${CMOCKA_LIBRARY}")
  target_compile_options(library_test_${model} PRIVATE ${orderings_${model}})
  teamsync_spinning_test(unit.library.${model} ${tsan_environment} $<TARGET_FILE:library_test_${model}>)
endforeach()
teamsync_use_openmp(library_test_omp omp cpu)
