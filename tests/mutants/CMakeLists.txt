# Mutants of whole benchmarks. tests/clients has those of single orderings.

# These faults test the golden check, which both models share, so one text is enough. The scheduler
# makes the teams overlap in the same way on every run.
teamsync_add_backend(mutant hip cpu "${CMAKE_CURRENT_BINARY_DIR}"
  OPTIONS ${scheduled} "-include${CMAKE_CURRENT_SOURCE_DIR}/mutate.h" -O1)
target_link_libraries(mutant PRIVATE test_scheduler)
teamsync_put_driver_beside(mutant)

set(sizes --device cpu --teams 21 --threads 3 --ldst 13 --objects 3 --iters 8 --repeats 1 --seed 1)

# A mutant must fail each benchmark in the stated way, never by a time-out.
function(mutant mutant symptom)
  foreach(benchmark IN LISTS ARGN)
    teamsync_dev_test(mutant.${mutant}.${benchmark} "${expect}" 1 "${symptom}"
      env MUTANT=${mutant} "${CMAKE_CURRENT_BINARY_DIR}/teamsync" run ${benchmark} ${sizes})
  endforeach()
endfunction()

set(mutexes spinMutex faMutex sleepMutex mutex critical)
set(semaphores spinSem2 semaphore)
set(barriers atomicTreeBarrUniq lfTreeBarrUniq atomicTreeBarrUniqSRB barrier)
set(carriers queueThread queueTeam pool doacross doacrossThread atomicExchange24
  lock lockPair lockTry poolThread queueTryThread atomicUpdate24)
set(wrong "expected [0-9]|wrong result|never pushed|torn value|stale data|inside together")

mutant(no_exclusion "inside together" ${mutexes} ${semaphores})
mutant(no_exclusion "${wrong}" ${carriers} atomicUpdate8 atomicCompare8 seqlock)
mutant(one_lock_of_two "${wrong}" lockPair)
mutant(try_fails "wrong result" queueTryThread)
mutant(reader_too_many "inside together" ${semaphores})
mutant(reader_too_few "fewer readers" ${semaphores})
mutant(early_release "before all had arrived" ${barriers})
mutant(no_team_barrier "${wrong}" teamSync teamShare)
mutant(lost_add "${wrong}" flags refCounter splitCounter bfs reduceSum cg worklist)
mutant(shared_place "teams in place" rollJoin)
mutant(stale_item "${wrong}" channelStencil channelStream)
mutant(doubled_item "visits" uts)

# With no fault switched on, the same program passes.
teamsync_dev_test(mutant.none "${CMAKE_CURRENT_BINARY_DIR}/teamsync" run ${sizes})

# The program of sanitize.thread must fail without its orderings. Two accesses with no order between
# them are a race whenever they happen, so this needs no overlap.
function(weakened kind symptom model)
  foreach(benchmark IN LISTS ARGN)
    teamsync_spinning_test(mutant.no_${kind}.${benchmark}.${model} "${expect}" 1 "${symptom}"
      ${tsan_environment} WEAKEN=${kind} "${tsan}/teamsync" run ${benchmark} --backend ${model} ${sizes})
  endforeach()
endfunction()

foreach(model hip omp)
  foreach(kind acquire release)
    weakened(${kind} "ThreadSanitizer: data race" ${model}
      ${mutexes} ${semaphores} ${barriers} ${carriers} refCounter reduceSum uts)
  endforeach()
endforeach()
weakened(watch "not watched" hip mutex)
