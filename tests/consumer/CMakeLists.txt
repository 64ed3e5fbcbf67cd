# A user's program of two files, one in C and one in C++, with no flag but the architecture.
cmake_minimum_required(VERSION 3.21)
project(two_files C CXX)

find_package(teamsync REQUIRED)
add_executable(two_files region.c count.cpp)
target_link_libraries(two_files PRIVATE teamsync::omp)
