# A small backend for each answer to an exercise, for scripts/grade. Its threads run under the
# scheduler, so the same answer always gets the same grade.

set(examples "${PROJECT_SOURCE_DIR}/examples")
set(grade "${CMAKE_CURRENT_BINARY_DIR}/grade")
set(faults "expected [0-9]|inside together|torn value|stale data|data race|before all|wait for ever")

function(plug_in number folder result)
  set(${result} -DEXERCISE=${number} "-DEXERCISE_FILE=\"${folder}/${number}.h\""
    "-include${CMAKE_CURRENT_SOURCE_DIR}/plug_in.h" PARENT_SCOPE)
endfunction()

# Makes KIND-NUMBER from FOLDER/NUMBER.h.
function(add_grader kind number folder scheduler)
  set(target ${kind}-${number})
  plug_in(${number} "${folder}" answer)
  teamsync_add_backend(${target} hip cpu "${CMAKE_CURRENT_BINARY_DIR}/${target}"
    OPTIONS -fopenmp -DHIP_TEXT ${scheduled} ${answer})
  teamsync_use_openmp(${target} omp cpu)
  teamsync_put_driver_beside(${target})
  target_link_libraries(${target}-cpu PUBLIC ${scheduler})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME teamsync-omp)
  if(NOT TEAMSYNC_DEVELOPER)
    set_target_properties(${target} ${target}-cpu PROPERTIES EXCLUDE_FROM_ALL ON)
  elseif(kind STREQUAL "solution")
    teamsync_dev_test(lesson.solution.${number} "${expect}" 0 passed "${grade}" ${target})
  else()
    teamsync_dev_test(lesson.${kind}.${number} "${expect}" 1 "${faults}" "${grade}" ${target})
  endif()
endfunction()

# The solution in a real target region.
function(test_solution_on_gpu number)
  set(target gpu-solution-${number})
  plug_in(${number} "${examples}/solutions" answer)
  teamsync_add_backend(${target} omp "${teamsync_omp_archs}" "${CMAKE_CURRENT_BINARY_DIR}/${target}"
    OPTIONS ${answer})
  teamsync_put_driver_beside(${target})
  add_test(NAME gpu.solution.${number} COMMAND "${CMAKE_CURRENT_BINARY_DIR}/${target}/teamsync" run
    ${gpu_options} --teams 2,2x --iters 20 --repeats 1 --seed 1)
  set_tests_properties(gpu.solution.${number} PROPERTIES ${gpu_properties})
endfunction()

foreach(lesson IN LISTS teamsync_lessons)
  string(SUBSTRING ${lesson} 0 1 number)
  # Only ThreadSanitizer shows a missing flush. The tests hold every solution to it.
  set(scheduler test_scheduler)
  if(number EQUAL 3)
    set(scheduler test_scheduler_tsan)
  endif()
  add_grader(exercise ${number} "${examples}/exercises" ${scheduler})
  if(TEAMSYNC_DEVELOPER)
    set(scheduler test_scheduler_tsan)
    test_solution_on_gpu(${number})
  endif()
  add_grader(solution ${number} "${examples}/solutions" ${scheduler})
endforeach()

if(TEAMSYNC_DEVELOPER)
  foreach(number 1 2)
    add_grader(wrong ${number} "${CMAKE_CURRENT_SOURCE_DIR}/wrong" test_scheduler)
  endforeach()
endif()

list(JOIN tsan_environment "' '" environment)
configure_file(grade.in grade @ONLY FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
