# The lessons, in build/examples.

if(NOT "omp" IN_LIST teamsync_models)
  return()
endif()

file(GLOB lessons RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" [1-9]_*.c)
list(TRANSFORM lessons REPLACE "[.]c$" "")
set(teamsync_lessons ${lessons} PARENT_SCOPE)
foreach(lesson IN LISTS lessons)
  add_executable(${lesson} ${lesson}.c)
  set_target_properties(${lesson} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  target_link_libraries(${lesson} PRIVATE teamsync_settings)
  teamsync_use_openmp(${lesson} omp "${teamsync_omp_archs}")
endforeach()
