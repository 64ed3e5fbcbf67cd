# Each lesson's fix must hold, and each example program match its serial result, on the CPU and on a GPU.

# The first command is there for its status 77: an example itself would go on without a GPU.
function(teamsync_gpu_example_test name target)
  add_test(NAME gpu.${name} COMMAND "${expect}" 0 "on the GPU" sh -c
    "${TEAMSYNC_LAUNCHER} \"$0\" noSync 0 1 1 --device gpu >/dev/null && ${TEAMSYNC_LAUNCHER} \"$1\""
    $<TARGET_FILE:teamsync-omp> $<TARGET_FILE:${target}>)
  set_tests_properties(gpu.${name} PROPERTIES ${gpu_properties})
endfunction()

foreach(lesson IN LISTS teamsync_examples)
  add_test(NAME cpu.lesson.${lesson} COMMAND env OMP_TARGET_OFFLOAD=disabled $<TARGET_FILE:${lesson}>)
  set_tests_properties(cpu.lesson.${lesson} PROPERTIES ${cpu_properties})
  teamsync_gpu_example_test(lesson.${lesson} ${lesson})
endforeach()
