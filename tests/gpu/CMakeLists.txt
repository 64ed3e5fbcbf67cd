# The library as users' programs call it.

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

function(user_test device name)
  add_test(NAME ${device}.${name} COMMAND ${ARGN})
  set_tests_properties(${device}.${name} PROPERTIES ${${device}_properties})
endfunction()

# user_program(NAME SOURCE [DEFINITION...]), in HIP if the source is C++.
function(user_program name source)
  if(source MATCHES "cpp$")
    teamsync_add_hip_objects(${name}-gpu "${teamsync_hip_archs}" "${CMAKE_CURRENT_SOURCE_DIR}/${source}")
    target_compile_options(${name}-gpu PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:--extended-lambda>)
    target_compile_definitions(${name}-gpu PRIVATE ${ARGN})
    add_executable(${name})
    target_link_libraries(${name} PRIVATE teamsync_core ${name}-gpu)
  else()
    add_executable(${name} ${source})
    target_compile_definitions(${name} PRIVATE ${ARGN})
    target_link_libraries(${name} PRIVATE teamsync_settings)
    teamsync_use_openmp(${name} omp "${teamsync_omp_archs}")
  endif()
endfunction()

set(impatient TS_CHECK TS_CHECK_SECONDS=1)
set(patient TS_CHECK TS_CHECK_SECONDS=900)

if(teamsync_hip_archs MATCHES "^(gfx|sm_)")
  foreach(name team_here host_and_device lane_calls_hip early_return repeatable_sums_hip mistakes_hip)
    user_program(${name} ${name}.cpp)
  endforeach()
  user_program(mistakes_hip_checked mistakes_hip.cpp ${impatient})
  user_program(early_return_checked early_return.cpp ${patient})
  user_test(gpu team_here ${gpu_launcher} $<TARGET_FILE:team_here>)
  user_test(gpu lane_calls.hip ${gpu_launcher} $<TARGET_FILE:lane_calls_hip>)
  user_test(gpu early_return ${gpu_launcher} $<TARGET_FILE:early_return>)
  user_test(gpu early_return.checked ${gpu_launcher} $<TARGET_FILE:early_return_checked>)
  user_test(gpu repeatable_sums.hip ${gpu_launcher} $<TARGET_FILE:repeatable_sums_hip>)
  user_test(gpu host_and_device ${gpu_launcher} $<TARGET_FILE:host_and_device> gpu)
  user_test(cpu host_and_device host_and_device)
endif()

if("omp" IN_LIST teamsync_models)
  foreach(name lane_calls narrow_teams short_loop repeatable_sums mistakes)
    user_program(${name} ${name}.c)
  endforeach()
  user_program(mistakes_checked mistakes.c ${impatient})
  user_test(cpu lane_calls.omp lane_calls cpu)
  user_test(cpu lane_calls.return "${expect}" failure "no return or goto leaves the block"
    $<TARGET_FILE:lane_calls> return)
  user_test(gpu lane_calls.omp ${gpu_launcher} $<TARGET_FILE:lane_calls> gpu)
  user_test(gpu short_loop ${gpu_launcher} $<TARGET_FILE:short_loop>)
  user_test(gpu repeatable_sums.omp ${gpu_launcher} $<TARGET_FILE:repeatable_sums>)
  user_test(gpu narrow_teams.generic ${gpu_launcher} $<TARGET_FILE:narrow_teams> generic 1 2 40 64 128)
  user_test(gpu narrow_teams.spmd ${gpu_launcher} $<TARGET_FILE:narrow_teams> spmd 32 64 128)

  # The checked build must leave a right program alone.
  foreach(example heat conjugate_gradient transfers)
    user_program(${example}_checked "${PROJECT_SOURCE_DIR}/examples/${example}.c" ${patient})
    target_include_directories(${example}_checked PRIVATE "${PROJECT_BINARY_DIR}/include")
    user_test(cpu checked.${example} env OMP_TARGET_OFFLOAD=disabled OMP_NUM_THREADS=2
      $<TARGET_FILE:${example}_checked>)
    teamsync_gpu_example_test(checked.${example} ${example}_checked)
  endforeach()
endif()
if(teamsync_omp_archs MATCHES "^sm_")
  user_test(gpu narrow_teams.refused "${expect}" failure "num_threads is a multiple of 32"
    ${gpu_launcher} $<TARGET_FILE:narrow_teams> spmd 2)
endif()

# mistake(NAME BUILD CPU_THREADS MESSAGE). On a busy CPU any wait can outlast the deadline, so most
# hangs have teams of one thread there, where every wait that can run out has the same message.
function(mistake name build cpu_threads message)
  set(in_hip "${message}")
  set(in_omp "${message}")
  # On AMD only the checked build prints, and in OpenMP only with amdclang.
  if(teamsync_archs MATCHES "^gfx")
    set(in_omp ".")
    if(build STREQUAL "")
      set(in_hip ".")
    endif()
  endif()
  if(TARGET mistakes)
    user_test(cpu mistake.${name} "${expect}" failure "${message}"
      env OMP_NUM_THREADS=${cpu_threads} $<TARGET_FILE:mistakes${build}> cpu ${name} ${cpu_threads})
    user_test(gpu mistake.${name}.omp "${expect}" failure "${in_omp}"
      ${gpu_launcher} $<TARGET_FILE:mistakes${build}> gpu ${name} 64)
  endif()
  if(TARGET mistakes_hip AND NOT name STREQUAL "lock_in_a_loop")
    user_test(gpu mistake.${name}.hip "${expect}" failure "${in_hip}"
      ${gpu_launcher} $<TARGET_FILE:mistakes_hip${build}> ${name})
  endif()
endfunction()

mistake(lock_in_a_loop "" 2 "ts_scratch.*use ts_lock")
mistake(mutex_without_scratch "" 2 "a whole team takes a mutex.*use ts_lock")
mistake(mutex_of_each_thread "" 2 "a whole team takes a mutex.*use ts_lock")
mistake(scratch_of_each_thread "" 2 "a team has one ts_scratch")
mistake(doacross_twice "" 2 "zeroed before each run")
mistake(items_not_taken "" 2 "calls ts_worklist_take until")
mistake(too_many_doubles "" 2 "up to 8 doubles")
mistake(teams_of_two_sizes "" 4 "the same number of threads")
mistake(one_lane_locks _checked 2 "mistakes.h:[0-9]+: ts_mutex_lock waited 1 s. Not all threads")
mistake(too_many_teams _checked 1 "ts_barrier_sync waited 1 s. More teams were launched")
mistake(barrier_of_another_launch _checked 1 "ts_barrier_sync waited 1 s.*two launches share")
mistake(mutex_twice _checked 1 "ts_mutex_lock waited 1 s. This team already holds it")
mistake(lock_twice _checked 1 "TS_WITH_LOCK waited 1 s. This thread already holds it")
mistake(nobody_sends _checked 1 "ts_channel_receive waited 1 s.*do not pair up")
