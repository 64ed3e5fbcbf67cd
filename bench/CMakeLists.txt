# The host code of the programs. A function, because the sanitizers need copies of their own:
# further arguments are their options.
function(teamsync_add_host_code suffix folder)
  set(root "${PROJECT_SOURCE_DIR}")
  file(GLOB core CONFIGURE_DEPENDS "${root}/common/contract/*.c" "${root}/golden/*.c" "${root}/bench/*.c")
  add_library(teamsync_core${suffix} STATIC ${core})
  target_compile_options(teamsync_core${suffix} PUBLIC ${ARGN})
  target_link_options(teamsync_core${suffix} PUBLIC ${ARGN})
  target_link_libraries(teamsync_core${suffix} PUBLIC teamsync_settings)

  set(backend describe_amd.c describe_nvidia.c environment.c heterosync.c run.c serve.c session.c)
  list(TRANSFORM backend PREPEND "${root}/bench/backend/")
  add_library(teamsync_backend${suffix} STATIC ${backend})
  target_link_libraries(teamsync_backend${suffix} PUBLIC teamsync_core${suffix} ${CMAKE_DL_LIBS})

  file(GLOB report CONFIGURE_DEPENDS "${root}/bench/report/*.c")
  add_library(teamsync_report${suffix} STATIC ${report})
  target_link_libraries(teamsync_report${suffix} PUBLIC teamsync_core${suffix} teamsync_jansson Iconv::Iconv m)

  file(GLOB driver CONFIGURE_DEPENDS "${root}/bench/driver/*.c")
  add_executable(teamsync${suffix} ${driver})
  set_target_properties(teamsync${suffix} PROPERTIES
    OUTPUT_NAME teamsync RUNTIME_OUTPUT_DIRECTORY "${folder}")
  target_compile_definitions(teamsync${suffix} PRIVATE _GNU_SOURCE) # glibc's POSIX_SPAWN_SETSID
  target_link_libraries(teamsync${suffix} PRIVATE teamsync_report${suffix})
endfunction()

teamsync_add_host_code("" "${PROJECT_BINARY_DIR}/bin")

add_custom_target(programs DEPENDS teamsync)
foreach(model IN LISTS teamsync_models)
  add_dependencies(programs teamsync-${model})
  teamsync_add_backend(teamsync-${model} ${model} "${teamsync_${model}_archs}" "${PROJECT_BINARY_DIR}/bin")
endforeach()
