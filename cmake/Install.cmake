# `cmake --install`, find_package(teamsync) and CPack.

include(CMakePackageConfigHelpers)

install(DIRECTORY common/library DESTINATION include/teamsync/common)
install(DIRECTORY hip omp DESTINATION include/teamsync PATTERN backend EXCLUDE)

install(TARGETS teamsync_hip teamsync_omp teamsync_ompx EXPORT library)
install(EXPORT library NAMESPACE teamsync:: FILE teamsyncTargets.cmake DESTINATION share/cmake/teamsync)
write_basic_package_version_file(teamsyncConfigVersion.cmake COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES cmake/teamsyncConfig.cmake cmake/OpenMPRuntime.cmake
  "${PROJECT_BINARY_DIR}/teamsyncConfigVersion.cmake" DESTINATION share/cmake/teamsync)
install(FILES LICENSE README.md CHANGELOG.md DESTINATION share/doc/teamsync)
install(DIRECTORY docs examples DESTINATION share/doc/teamsync USE_SOURCE_PERMISSIONS)

if(TEAMSYNC_PROGRAMS)
  list(TRANSFORM teamsync_models PREPEND teamsync- OUTPUT_VARIABLE backends)
  install(TARGETS teamsync ${backends} DESTINATION bin)
endif()

set(CPACK_GENERATOR TGZ)
set(CPACK_SOURCE_IGNORE_FILES "/build/;/[.]")
include(CPack)
