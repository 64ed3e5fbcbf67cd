# What OpenMP needs that depends on the compiler. A consumer's may differ from ours, so none of it is
# exported.

# The folder of a clang's OpenMP libraries, which Debian and others keep off the usual paths.
function(teamsync_find_llvm_libraries compiler result)
  execute_process(COMMAND "${compiler}" -print-resource-dir
    OUTPUT_VARIABLE resources OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  get_filename_component(libraries "${resources}/../.." ABSOLUTE)
  set(${result} "${libraries}" PARENT_SCOPE)
endfunction()

# Unless `thread_limit` is a constant, amdclang compiles a region for teams of 256 or 257 threads.
# Its runtime then narrows a wider standard region, and a recent one launches a wider bare kernel
# anyway.
function(teamsync_find_wide_teams_option compiler result)
  set(option -fopenmp-gpu-threads-per-team=1024)
  execute_process(COMMAND "${compiler}" ${option} -fsyntax-only -xc /dev/null
    RESULT_VARIABLE unknown OUTPUT_QUIET ERROR_QUIET)
  if(unknown)
    set(option "")
  endif()
  set(${result} "${option}" PARENT_SCOPE)
endfunction()

function(teamsync_adapt_to_compiler omp_target ompx_target)
  foreach(language C CXX)
    if(CMAKE_${language}_COMPILER_ID STREQUAL "Clang")
      teamsync_find_llvm_libraries("${CMAKE_${language}_COMPILER}" libraries)
      foreach(option "-L${libraries}" "LINKER:-rpath,${libraries}")
        set_property(TARGET ${omp_target} APPEND PROPERTY INTERFACE_LINK_OPTIONS
          "$<BUILD_INTERFACE:$<$<LINK_LANGUAGE:${language}>:${option}>>")
      endforeach()
      teamsync_find_wide_teams_option("${CMAKE_${language}_COMPILER}" option)
      set_property(TARGET ${ompx_target} APPEND PROPERTY INTERFACE_COMPILE_OPTIONS
        "$<BUILD_INTERFACE:$<$<COMPILE_LANGUAGE:${language}>:${option}>>")
    endif()
  endforeach()
endfunction()
