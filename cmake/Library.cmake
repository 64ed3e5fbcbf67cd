# The header-only library: teamsync::hip, teamsync::omp and teamsync::ompx.

# Without the last, clang 19 keeps a local whose address is taken in a runtime that a bare kernel
# never starts, and the optimizer deletes the kernel's body.
set(teamsync_ompx_options -DTS_OMPX -fopenmp-extensions -fopenmp-cuda-mode)

# So that <teamsync/omp/all.h> is found in a source tree as it is once installed.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/include/teamsync/common")
foreach(folder common/library hip omp)
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${PROJECT_BINARY_DIR}/include/teamsync/${folder}" SYMBOLIC)
endforeach()

foreach(model hip omp ompx)
  add_library(teamsync_${model} INTERFACE)
  add_library(teamsync::${model} ALIAS teamsync_${model})
  set_target_properties(teamsync_${model} PROPERTIES EXPORT_NAME ${model})
  target_include_directories(teamsync_${model} INTERFACE
    "$<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>" $<INSTALL_INTERFACE:include>)
endforeach()

target_compile_options(teamsync_omp INTERFACE -fopenmp)
target_link_options(teamsync_omp INTERFACE -fopenmp)

# Clang needs -foffload-lto on NVIDIA, where it otherwise compiles a device function in another
# file than its region to nothing. Its GPU code needs some optimization to work at all, and its link
# step for AMD crashes below -O2.
target_compile_options(teamsync_omp INTERFACE
  "$<$<OR:$<COMPILE_LANG_AND_ID:C,Clang>,$<COMPILE_LANG_AND_ID:CXX,Clang>>:-foffload-lto;$<$<CONFIG:Debug>:-Og>;$<$<CONFIG:>:-O2>>")
target_link_options(teamsync_omp INTERFACE
  "$<$<OR:$<LINK_LANG_AND_ID:C,Clang>,$<LINK_LANG_AND_ID:CXX,Clang>>:-foffload-lto;$<$<NOT:$<CONFIG:Release>>:-O2>>")
include("${CMAKE_CURRENT_LIST_DIR}/OpenMPRuntime.cmake")
teamsync_adapt_to_compiler(teamsync_omp teamsync_ompx)

target_compile_options(teamsync_ompx INTERFACE ${teamsync_ompx_options})
target_link_libraries(teamsync_ompx INTERFACE teamsync_omp)
