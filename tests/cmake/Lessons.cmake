# Each lesson's fix must hold, and each example program match its serial result, on the CPU and on a GPU.

foreach(lesson IN LISTS teamsync_examples)
  add_test(NAME cpu.lesson.${lesson} COMMAND env OMP_TARGET_OFFLOAD=disabled $<TARGET_FILE:${lesson}>)
  set_tests_properties(cpu.lesson.${lesson} PROPERTIES ${cpu_properties})

  # The first command is there for its status 77: a lesson itself would go on without a GPU.
  add_test(NAME gpu.lesson.${lesson} COMMAND "${expect}" 0 "on the GPU" sh -c
    "${TEAMSYNC_LAUNCHER} \"$0\" noSync 0 1 1 --device gpu >/dev/null && ${TEAMSYNC_LAUNCHER} \"$1\""
    $<TARGET_FILE:teamsync-omp> $<TARGET_FILE:${lesson}>)
  set_tests_properties(gpu.lesson.${lesson} PROPERTIES ${gpu_properties})
endforeach()
