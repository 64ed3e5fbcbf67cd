# What the tests and the grader link to check orderings and to control threads.

set(support "${CMAKE_CURRENT_SOURCE_DIR}")

# Linking this builds a program under ThreadSanitizer, with fences understood. It is not
# instrumented itself.
add_library(test_fences STATIC EXCLUDE_FROM_ALL fences.c sites.c)
target_link_libraries(test_fences PUBLIC teamsync_settings)
target_compile_options(test_fences INTERFACE -fsanitize=thread -O1 -gline-tables-only)
target_link_options(test_fences INTERFACE -fsanitize=thread
  LINKER:--wrap=__tsan_atomic_thread_fence,--wrap=__kmpc_flush)
foreach(operation load store exchange compare_exchange_val fetch_add fetch_sub fetch_and fetch_or fetch_xor)
  target_link_options(test_fences INTERFACE
    LINKER:--wrap=__tsan_atomic32_${operation},--wrap=__tsan_atomic64_${operation})
endforeach()

foreach(library test_scheduler test_scheduler_tsan)
  add_library(${library} STATIC EXCLUDE_FROM_ALL scheduler.c)
  target_link_libraries(${library} PUBLIC teamsync_settings)
endforeach()
target_compile_definitions(test_scheduler_tsan PRIVATE WITH_TSAN)
target_link_libraries(test_scheduler_tsan INTERFACE test_fences)

# The options for the sources whose threads the scheduler runs.
set(preemptible -fsanitize-coverage=trace-pc,trace-loads,trace-stores)
set(preemptible ${preemptible} PARENT_SCOPE)
set(scheduled ${preemptible} "-include${support}/scheduled.h" PARENT_SCOPE)

# The options that choose a text, and check its orderings.
set(orderings_hip -DHIP_TEXT "-include${support}/orderings.h" PARENT_SCOPE)
set(orderings_omp "-include${support}/orderings.h" PARENT_SCOPE)
