# The lessons, in build/examples, and a small backend for each exercise and solution.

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

  string(SUBSTRING ${lesson} 0 1 number)
  foreach(kind exercise solution)
    set(target ${kind}-${number})
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/${target}")
    teamsync_add_backend(${target} omp cpu "${folder}" OPTIONS -gline-tables-only -DEXERCISE=${number}
      "-DEXERCISE_FILE=\"${kind}s/${number}.h\"" "-include${CMAKE_CURRENT_SOURCE_DIR}/plug_in.h")
    if(NOT TEAMSYNC_DEVELOPER)
      set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
    if(number EQUAL 3)
      target_compile_options(${target} PRIVATE -fsanitize=thread)
      target_link_options(${target} PRIVATE -fsanitize=thread)
    endif()
    add_dependencies(${target} teamsync)
    add_custom_command(TARGET ${target} POST_BUILD
      COMMAND "${CMAKE_COMMAND}" -E copy $<TARGET_FILE:teamsync> "${folder}")
  endforeach()
endforeach()

list(JOIN tsan_environment "' '" environment)
configure_file(grade.in grade @ONLY FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
