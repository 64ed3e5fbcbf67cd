# What find_package(teamsync) reads.
include("${CMAKE_CURRENT_LIST_DIR}/teamsyncTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/OpenMPRuntime.cmake")
teamsync_link_openmp_runtime(teamsync::omp)
