# Languages, warnings and output folders, for everything that is compiled.

set(CMAKE_C_STANDARD 11)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CUDA_STANDARD 17)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

find_package(Iconv REQUIRED)
find_package(Threads REQUIRED)

set(teamsync_warnings -Wall -Wextra -Wshadow -Wconversion $<$<C_COMPILER_ID:GNU>:-Wno-unknown-pragmas>)
if(TEAMSYNC_WERROR)
  list(APPEND teamsync_warnings -Werror)
endif()

add_library(teamsync_settings INTERFACE)
target_compile_definitions(teamsync_settings INTERFACE TS_VERSION="${PROJECT_VERSION}")
target_compile_options(teamsync_settings INTERFACE
  "$<$<COMPILE_LANGUAGE:C,CXX>:${teamsync_warnings}>"
  "$<$<AND:$<COMPILE_LANGUAGE:CUDA>,$<BOOL:${TEAMSYNC_WERROR}>>:--Werror=all-warnings>")
target_link_libraries(teamsync_settings INTERFACE Threads::Threads)
