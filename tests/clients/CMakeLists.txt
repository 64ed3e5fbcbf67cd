# A program for each client, which holds both texts. The scheduler makes every run of one the same.

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
file(GLOB clients RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS *.c)
list(TRANSFORM clients REPLACE "[.]c$" "")
set(programs "")

foreach(client IN LISTS clients)
  add_library(client-${client}-omp OBJECT ${client}.c)
  target_compile_options(client-${client}-omp PRIVATE ${preemptible} -fopenmp)
  target_link_libraries(client-${client}-omp PRIVATE test_fences)

  add_executable(client-${client} ${client}.c)
  target_compile_options(client-${client} PRIVATE ${preemptible} -DHIP_TEXT)
  target_link_libraries(client-${client} PRIVATE client-${client}-omp test_scheduler_tsan)
  list(APPEND programs $<TARGET_FILE:client-${client}>)

  foreach(text hip omp mixed)
    teamsync_dev_test(client.${client}.${text} ${tsan_environment} $<TARGET_FILE:client-${client}> ${text})
  endforeach()
endforeach()

foreach(text hip omp)
  teamsync_dev_test(mutant.each_ordering.${text} ${tsan_environment}
    "${Python3_EXECUTABLE}" -B "${CMAKE_CURRENT_SOURCE_DIR}/weaken_each.py" ${text} ${programs})
endforeach()
