# Inputs of the kinds that have broken other GPU synchronization code. Every witness pass also starts
# its tickets just before they wrap and its writers late, and the catalogue's tests have the uneven
# grids.

set(expect "${CMAKE_CURRENT_SOURCE_DIR}/expect")
separate_arguments(gpu_launcher UNIX_COMMAND "${TEAMSYNC_LAUNCHER}")

# hard_case(DEVICE NAME STATUS PATTERN COMMAND...)
function(hard_case device name)
  add_test(NAME ${device}.hard.${name} COMMAND "${expect}" ${ARGN})
  set_tests_properties(${device}.hard.${name} PROPERTIES ${${device}_properties})
endfunction()

set(every_primitive mutex critical semaphore barrier* *Mutex *Sem2 *BarrUniq *SRB pool doacross seqlock)
set(on_objects lock* atomicExchange* atomicUpdate* atomicCompare* poolThread)
set(cpu_refusal_seconds 60)
set(gpu_refusal_seconds 2)

foreach(device cpu gpu)
  set(run "${teamsync}" run ${${device}_options} --repeats 1)
  set(passes 0 "passed")

  hard_case(${device} full_semaphores ${passes} ${run} spinSem1 spinSem120 --teams max --iters 1 --ldst 0)
  hard_case(${device} more_teams_than_fit ${passes}
    ${run} mutex faMutex spinMutexEBO critical doacross* --teams 640x --iters 1 --ldst 0 --timeout 600)
  hard_case(${device} lanes_on_one_object ${passes}
    ${run} ${on_objects} --objects 1,2,7 --teams 1,3 --threads 2,32,65 --iters 10)
  hard_case(${device} lane_sits_out ${passes} ${run} atomicExchange* --objects 1,1000 --teams 1,2x --threads 8,256 --iters 3)
  hard_case(${device} doacross_in_and_across_waves ${passes}
    ${run} doacross* --teams 1,3 --threads 1,32,65,256 --iters 2)
  hard_case(${device} payload_of_many_lines ${passes} ${run} ${every_primitive} --teams 1x+1 --ldst 100 --iters 3)
  hard_case(${device} team_sizes ${passes} ${run} --teams 5 --threads 1,128,256,max --ldst 1 --iters 2)

  foreach(model IN LISTS teamsync_models)
    if(device STREQUAL "cpu" AND model STREQUAL "ompx")
      continue()
    endif()
    hard_case(${device} gem5_line.${model} 0 "^PASSED!$"
      ${${device}_launcher} $<TARGET_FILE:teamsync-${model}> sleepMutex 10 16 4 --device ${device})
    # The second kernel needs more registers, so on a GPU fewer of its teams fit.
    hard_case(${device} one_team_too_many.${model} 2 "^teamsync: 2 did not pass.* only [0-9]+ fit"
      ${run} barrier lfTreeBarrUniqLocalExch --backend ${model} --teams max+1 --iters 1
      --timeout ${${device}_refusal_seconds})
  endforeach()
endforeach()

# Where it can find the host's OpenMP runtime, the offload runtime starts it before `main`.
if("omp" IN_LIST teamsync_models)
  set(early_runtime env "LD_LIBRARY_PATH=${teamsync_llvm_libraries}" OMP_TARGET_OFFLOAD=disabled)
  hard_case(cpu runtime_starts_early 0 passed ${early_runtime}
    "${teamsync}" run barrier --backend omp --device cpu --teams 23 --iters 3 --repeats 1)
  hard_case(cpu runtime_starts_early.lesson 0 "fixed: +8 of 8" ${early_runtime} $<TARGET_FILE:5_barrier>)
endif()

hard_case(cpu uneven_groups 0 passed "${teamsync}" run --device cpu *Uniq* barrier*
  --teams 200 --ldst 0 --iters 1 --repeats 1)

# More waiters than 16 bits can count.
hard_case(gpu every_thread_on_one_lock 0 passed "${teamsync}" run lock lockPair atomicUpdate24 ${gpu_options}
  --teams 4x --threads 256 --objects 1 --iters 1 --repeats 1)

# Every shape of ts_barrier, with a lane too few for a quorum and with enough.
hard_case(gpu barrier_shapes 0 passed "${teamsync}" run barrier* ${gpu_options}
  --teams 1x,4x,8x,max --threads 5,6 --ldst 1 --iters 50 --repeats 1)

if("omp" IN_LIST teamsync_models)
  hard_case(gpu offload_disabled 2 "OMP_TARGET_OFFLOAD=disabled is set.*--device cpu"
    env OMP_TARGET_OFFLOAD=disabled "${teamsync}" run mutex --backend omp ${gpu_options})
endif()

# One kernel, built for an architecture that this machine's GPU does not have.
set(other_archs gfx1030 gfx90a)
if(teamsync_archs MATCHES "^sm_")
  set(other_archs sm_90 sm_80)
endif()
list(REMOVE_ITEM other_archs ${teamsync_archs})
list(POP_FRONT other_archs other_arch)
if(other_arch AND teamsync_omp_archs STREQUAL teamsync_archs)
  teamsync_add_backend(other-arch omp ${other_arch} "${CMAKE_CURRENT_BINARY_DIR}/other-arch"
    OPTIONS "-include${CMAKE_CURRENT_SOURCE_DIR}/one_kernel.h")
  hard_case(gpu other_architecture 2 "architectures of this build"
    ${gpu_launcher} $<TARGET_FILE:other-arch> noSync 0 1 1 --device gpu)
endif()
