# The lessons and the example programs, in build/examples.

if(NOT "omp" IN_LIST teamsync_models)
  return()
endif()

file(GLOB lessons RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" [1-9]_*.c)
list(TRANSFORM lessons REPLACE "[.]c$" "")
set(examples ${lessons} hash_table transfers heat conjugate_gradient shortest_paths smith_waterman)
set(teamsync_examples ${examples} PARENT_SCOPE)
set(teamsync_lessons ${lessons} PARENT_SCOPE)
foreach(example IN LISTS examples)
  add_executable(${example} ${example}.c)
  set_target_properties(${example} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  target_include_directories(${example} PRIVATE "${PROJECT_BINARY_DIR}/include")
  target_link_libraries(${example} PRIVATE teamsync_settings)
  teamsync_use_openmp(${example} omp "${teamsync_omp_archs}")
endforeach()
