# `cmake --install`, find_package(teamsync) and CPack.

include(CMakePackageConfigHelpers)

file(GLOB model_headers RELATIVE "${PROJECT_SOURCE_DIR}" CONFIGURE_DEPENDS hip/*.h omp/*.h common/isa/*.h)
set(shared_headers backoff barrier_layout base bytes doacross_layout group queue_layout state)
list(TRANSFORM shared_headers REPLACE ".+" "common/\\0.h")
foreach(header IN LISTS model_headers shared_headers)
  get_filename_component(folder "${header}" DIRECTORY)
  install(FILES "${header}" DESTINATION "include/teamsync/${folder}")
endforeach()

install(TARGETS teamsync_hip teamsync_omp teamsync_ompx EXPORT library)
install(EXPORT library NAMESPACE teamsync:: FILE teamsyncConfig.cmake DESTINATION share/cmake/teamsync)
write_basic_package_version_file(teamsyncConfigVersion.cmake COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES "${PROJECT_BINARY_DIR}/teamsyncConfigVersion.cmake" DESTINATION share/cmake/teamsync)
install(FILES LICENSE README.md CHANGELOG.md DESTINATION share/doc/teamsync)
install(DIRECTORY docs examples DESTINATION share/doc/teamsync USE_SOURCE_PERMISSIONS)

if(TEAMSYNC_PROGRAMS)
  list(TRANSFORM teamsync_models PREPEND teamsync- OUTPUT_VARIABLE backends)
  install(TARGETS teamsync ${backends} DESTINATION bin)
endif()

set(CPACK_GENERATOR TGZ)
set(CPACK_SOURCE_IGNORE_FILES "/build/;/[.]")
include(CPack)
