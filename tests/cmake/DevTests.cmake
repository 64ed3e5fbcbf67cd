# Ways to add a test with the label `dev`.

# teamsync_dev_test(NAME COMMAND...)
function(teamsync_dev_test name)
  add_test(NAME ${name} COMMAND ${ARGN})
  set_tests_properties(${name} PROPERTIES LABELS dev TIMEOUT 900 SKIP_RETURN_CODE 77)
endfunction()

# Spinning threads slow to a crawl beside other work.
function(teamsync_spinning_test name)
  teamsync_dev_test(${name} ${ARGN})
  set_tests_properties(${name} PROPERTIES RUN_SERIAL ON)
endfunction()

# `teamsync` runs the backends that are in its own folder.
function(teamsync_put_driver_beside backend)
  add_custom_target(${backend}-driver
    "${CMAKE_COMMAND}" -E make_directory "$<TARGET_PROPERTY:${backend},RUNTIME_OUTPUT_DIRECTORY>"
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different $<TARGET_FILE:teamsync>
      "$<TARGET_PROPERTY:${backend},RUNTIME_OUTPUT_DIRECTORY>")
  add_dependencies(${backend} ${backend}-driver)
endfunction()

function(teamsync_skipped_test name reason)
  teamsync_dev_test(${name} sh -c "echo \"$0\" && exit 77" "Skipped: ${reason}")
endfunction()
