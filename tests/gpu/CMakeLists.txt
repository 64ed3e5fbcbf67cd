# The library as a HIP program uses it.

if(teamsync_hip_archs MATCHES "^(gfx|sm_)")
  teamsync_add_hip_objects(team_here-gpu "${teamsync_hip_archs}" "${CMAKE_CURRENT_SOURCE_DIR}/team_here.cpp")
  add_executable(team_here)
  set_target_properties(team_here PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  target_link_libraries(team_here PRIVATE teamsync_core team_here-gpu)
  add_test(NAME gpu.team_here COMMAND ${gpu_launcher} $<TARGET_FILE:team_here>)
  set_tests_properties(gpu.team_here PROPERTIES ${gpu_properties})
endif()
