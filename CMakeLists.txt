cmake_minimum_required(VERSION 3.21)

if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  include(cmake/ChooseCompiler.cmake)
endif()
project(teamsync VERSION 0.1.0 LANGUAGES NONE
  DESCRIPTION "Synchronization between GPU teams, in HIP and in OpenMP offload")

option(TEAMSYNC_PROGRAMS "Build the benchmark programs and their tests" ${PROJECT_IS_TOP_LEVEL})
option(TEAMSYNC_REQUIRE_GPU "Fail where a GPU backend or the GPU is missing" OFF)
option(TEAMSYNC_DEVELOPER "Also build every target, the mutants and the sanitizers" OFF)
option(TEAMSYNC_WERROR "Make warnings errors" OFF)
set(TEAMSYNC_GPU_ARCHS "" CACHE STRING "Such as gfx90a;gfx942 or sm_90; empty for this machine's")
set(TEAMSYNC_LAUNCHER "" CACHE STRING "A command, such as srun, that GPU tests run under")

if(TEAMSYNC_PROGRAMS)
  enable_language(C CXX)
  include(cmake/Settings.cmake)
  include(cmake/Jansson.cmake)
  include(cmake/Toolchains.cmake)
  include(cmake/Backends.cmake)
  add_subdirectory(bench)
  teamsync_print_summary()
endif()
