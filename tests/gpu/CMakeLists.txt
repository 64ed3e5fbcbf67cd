# The library as users' programs call it.

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

function(user_test device name)
  add_test(NAME ${device}.${name} COMMAND ${ARGN})
  set_tests_properties(${device}.${name} PROPERTIES ${${device}_properties})
endfunction()

if(teamsync_hip_archs MATCHES "^(gfx|sm_)")
  foreach(name team_here host_and_device lane_calls_hip)
    teamsync_add_hip_objects(${name}-gpu "${teamsync_hip_archs}" "${CMAKE_CURRENT_SOURCE_DIR}/${name}.cpp")
    target_compile_options(${name}-gpu PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:--extended-lambda>)
    add_executable(${name})
    target_link_libraries(${name} PRIVATE teamsync_core ${name}-gpu)
  endforeach()
  user_test(gpu team_here ${gpu_launcher} $<TARGET_FILE:team_here>)
  user_test(gpu lane_calls.hip ${gpu_launcher} $<TARGET_FILE:lane_calls_hip>)
  user_test(gpu host_and_device ${gpu_launcher} $<TARGET_FILE:host_and_device> gpu)
  user_test(cpu host_and_device host_and_device)
endif()

if("omp" IN_LIST teamsync_models)
  foreach(name lane_calls narrow_teams)
    add_executable(${name} ${name}.c)
    target_link_libraries(${name} PRIVATE teamsync_settings)
    teamsync_use_openmp(${name} omp "${teamsync_omp_archs}")
  endforeach()
  user_test(cpu lane_calls.omp lane_calls cpu)
  user_test(cpu lane_calls.return "${expect}" 0 "no return or goto leaves the block" sh -c
    "! \"$0\" return" $<TARGET_FILE:lane_calls>)
  user_test(gpu lane_calls.omp ${gpu_launcher} $<TARGET_FILE:lane_calls> gpu)
  user_test(gpu narrow_teams.generic ${gpu_launcher} $<TARGET_FILE:narrow_teams> generic 1 2 40 64 128)
  user_test(gpu narrow_teams.spmd ${gpu_launcher} $<TARGET_FILE:narrow_teams> spmd 32 64 128)
endif()
if(teamsync_omp_archs MATCHES "^sm_")
  user_test(gpu narrow_teams.refused "${expect}" 0 "num_threads is a multiple of 32" sh -c
    "\"$@\" || [ $? -ne 77 ] || exit 77" sh ${gpu_launcher} $<TARGET_FILE:narrow_teams> spmd 2)
endif()
