# What find_package(teamsync) reads.
include("${CMAKE_CURRENT_LIST_DIR}/teamsyncTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/OpenMPRuntime.cmake")
teamsync_adapt_to_compiler(teamsync::omp teamsync::ompx)
