# Jansson: the system's, which may be as old as 2.11, else a pinned release.

find_path(JANSSON_INCLUDE_DIR jansson.h)
find_library(JANSSON_LIBRARY jansson)
add_library(teamsync_jansson INTERFACE)

if(JANSSON_INCLUDE_DIR AND JANSSON_LIBRARY)
  target_include_directories(teamsync_jansson SYSTEM INTERFACE "${JANSSON_INCLUDE_DIR}")
  target_link_libraries(teamsync_jansson INTERFACE "${JANSSON_LIBRARY}")
else()
  include(FetchContent)
  set(JANSSON_BUILD_DOCS OFF CACHE INTERNAL "")
  set(JANSSON_EXAMPLES OFF CACHE INTERNAL "")
  set(JANSSON_WITHOUT_TESTS ON CACHE INTERNAL "")
  set(JANSSON_INSTALL OFF CACHE INTERNAL "")
  set(CMAKE_POLICY_VERSION_MINIMUM 3.5) # its own minimum is below what CMake 4 accepts
  FetchContent_Declare(jansson GIT_REPOSITORY https://github.com/akheron/jansson.git GIT_TAG v2.14)
  FetchContent_MakeAvailable(jansson)
  target_include_directories(teamsync_jansson SYSTEM INTERFACE "${jansson_BINARY_DIR}/include")
  target_link_libraries(teamsync_jansson INTERFACE jansson)
endif()
