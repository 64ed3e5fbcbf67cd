# A test for each benchmark and device. The names come from `teamsync list`, when ctest starts.

set(gpu_options --device gpu --launcher "${TEAMSYNC_LAUNCHER}")
if(NOT TEAMSYNC_LAUNCHER)
  set(gpu_options --device gpu)
endif()
set(gpu_properties LABELS gpu RESOURCE_LOCK gpu TIMEOUT 1800 FIXTURES_REQUIRED machine)
if(NOT TEAMSYNC_REQUIRE_GPU)
  list(APPEND gpu_properties SKIP_RETURN_CODE 77)
endif()
set(cpu_options --device cpu)
set(cpu_properties LABELS cpu RUN_SERIAL ON TIMEOUT 900)

set(teamsync "${PROJECT_BINARY_DIR}/bin/teamsync")

# Runs before any GPU test, so that ctest's log is all that a bug report needs.
add_test(NAME gpu.describe_machine COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/describe_machine"
  "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}" "${ROCM_PATH}" "${teamsync_summary}" "${TEAMSYNC_LAUNCHER}")
set_tests_properties(gpu.describe_machine PROPERTIES
  LABELS gpu RESOURCE_LOCK gpu TIMEOUT 1800 FIXTURES_SETUP machine)

configure_file(cmake/catalogue_tests.cmake.in catalogue_tests.cmake @ONLY)
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES
  "${CMAKE_CURRENT_BINARY_DIR}/catalogue_tests.cmake")
