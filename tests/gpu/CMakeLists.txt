# The library as users' programs call it.

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

function(user_test device name)
  add_test(NAME ${device}.${name} COMMAND ${ARGN})
  set_tests_properties(${device}.${name} PROPERTIES ${${device}_properties})
endfunction()

if(teamsync_hip_archs MATCHES "^(gfx|sm_)")
  foreach(name team_here host_and_device)
    teamsync_add_hip_objects(${name}-gpu "${teamsync_hip_archs}" "${CMAKE_CURRENT_SOURCE_DIR}/${name}.cpp")
    target_compile_options(${name}-gpu PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:--extended-lambda>)
    add_executable(${name})
    target_link_libraries(${name} PRIVATE teamsync_core ${name}-gpu)
  endforeach()
  user_test(gpu team_here ${gpu_launcher} $<TARGET_FILE:team_here>)
  user_test(gpu host_and_device ${gpu_launcher} $<TARGET_FILE:host_and_device> gpu)
  user_test(cpu host_and_device host_and_device)
endif()

if(teamsync_omp_archs MATCHES "^(gfx|sm_)")
  add_executable(narrow_teams narrow_teams.c)
  target_link_libraries(narrow_teams PRIVATE teamsync_settings)
  teamsync_use_openmp(narrow_teams omp "${teamsync_omp_archs}")
  user_test(gpu narrow_teams ${gpu_launcher} $<TARGET_FILE:narrow_teams> 1 2 31 32 64 128)
endif()
if(teamsync_omp_archs MATCHES "^sm_")
  user_test(gpu narrow_teams.refused "${expect}" 0 "num_threads is below 32" sh -c
    "\"$@\" || [ $? -ne 77 ] || exit 77" sh ${gpu_launcher} $<TARGET_FILE:narrow_teams> 40)
endif()
