# Labels: `gpu` needs a GPU and is skipped without one, `cpu` runs on CPU threads, and `dev` needs
# TEAMSYNC_DEVELOPER, since a harmless compiler change could turn it red.

include(cmake/DevTests.cmake)
include(cmake/Catalogue.cmake)
include(cmake/HardCases.cmake)
include(cmake/Lessons.cmake)
add_subdirectory(gpu)

if("omp" IN_LIST teamsync_models)
  add_subdirectory(support)
  add_subdirectory(grader)
endif()

if(TEAMSYNC_DEVELOPER)
  find_package(Python3 REQUIRED COMPONENTS Interpreter)

  include(cmake/Sanitizers.cmake)
  add_subdirectory(clients)
  add_subdirectory(mixed)
  add_subdirectory(machine)
  add_subdirectory(mutants)
  add_subdirectory(unit)
  add_subdirectory(rocm)
  add_subdirectory(cli)
endif()
