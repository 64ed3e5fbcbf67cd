# Lets a program that links `target` find its clang's OpenMP libraries, which Debian and others keep
# off the usual paths. This depends on the consumer's compiler, so it is never exported.
function(teamsync_link_openmp_runtime target)
  foreach(language C CXX)
    if(CMAKE_${language}_COMPILER_ID STREQUAL "Clang")
      execute_process(COMMAND "${CMAKE_${language}_COMPILER}" -print-resource-dir
        OUTPUT_VARIABLE resources OUTPUT_STRIP_TRAILING_WHITESPACE)
      get_filename_component(libraries "${resources}/../.." ABSOLUTE)
      foreach(option "-L${libraries}" "LINKER:-rpath,${libraries}")
        set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_OPTIONS
          "$<BUILD_INTERFACE:$<$<LINK_LANGUAGE:${language}>:${option}>>")
      endforeach()
    endif()
  endforeach()
endfunction()
