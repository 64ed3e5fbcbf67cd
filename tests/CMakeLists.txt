# Labels: `gpu` needs a GPU and is skipped without one, `cpu` runs on CPU threads, and `dev` needs
# TEAMSYNC_DEVELOPER, since a harmless compiler change or an unlucky schedule could turn it red.

include(cmake/DevTests.cmake)
include(cmake/Catalogue.cmake)
include(cmake/HardCases.cmake)
include(cmake/Lessons.cmake)

if(TEAMSYNC_DEVELOPER)
  find_package(Python3 REQUIRED COMPONENTS Interpreter)

  include(cmake/Sanitizers.cmake)
  add_subdirectory(machine)
  add_subdirectory(mutants)
  add_subdirectory(unit)
  add_subdirectory(cli)
endif()
