# A project that uses teamsync: installed, or with -DTEAMSYNC_GIT=URL, fetched.
cmake_minimum_required(VERSION 3.21)
project(consumer C)

if(TEAMSYNC_GIT)
  include(FetchContent)
  FetchContent_Declare(teamsync GIT_REPOSITORY "${TEAMSYNC_GIT}" GIT_TAG main)
  FetchContent_MakeAvailable(teamsync)
else()
  find_package(teamsync 0.1 REQUIRED)
endif()

add_executable(spread spread.c)
target_link_libraries(spread PRIVATE teamsync::omp)

if(CMAKE_C_FLAGS MATCHES "--offload-arch")
  add_executable(count_bare count_bare.c)
  target_link_libraries(count_bare PRIVATE teamsync::ompx)
endif()

# With -DCMAKE_CUDA_COMPILER=nvcc or -DCMAKE_HIP_COMPILER=amdclang++.
foreach(language CUDA HIP)
  if(CMAKE_${language}_COMPILER)
    enable_language(${language})
    set_source_files_properties(count.hip PROPERTIES LANGUAGE ${language})
    add_executable(count count.hip)
    target_link_libraries(count PRIVATE teamsync::hip)
  endif()
endforeach()
