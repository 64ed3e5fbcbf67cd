# Mutants that the golden check or ThreadSanitizer must catch, in both models.

set(mutate "-include${CMAKE_CURRENT_SOURCE_DIR}/mutate.h")
foreach(variant "" -tsan)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/bin${variant}")
  foreach(model hip omp)
    teamsync_add_backend(mutant-${model}${variant} ${model} cpu "${folder}"
      HOST teamsync_backend${variant} OPTIONS ${watched${variant}} "${mutate}" -O1)
  endforeach()
  add_custom_target(mutant-driver${variant} ALL
    "${CMAKE_COMMAND}" -E copy_if_different $<TARGET_FILE:teamsync> "${folder}/teamsync")
endforeach()

set(sizes --device cpu --teams 21 --threads 3 --ldst 13 --iters 8 --repeats 1 --seed 1 --timeout 20)

# A mutant must fail each benchmark in the stated way, never by a time-out.
function(mutant mutant variant symptom)
  foreach(benchmark IN LISTS ARGN)
    foreach(model hip omp)
      teamsync_spinning_test(mutant.${mutant}.${benchmark}.${model} "${expect}" 1 "${symptom}"
        ${tsan_environment} MUTANT=${mutant} "${CMAKE_CURRENT_BINARY_DIR}/bin${variant}/teamsync"
        run ${benchmark} --backend ${model} ${sizes})
    endforeach()
  endforeach()
endfunction()

set(mutexes spinMutex faMutex sleepMutex mutex critical)
set(semaphores spinSem2 semaphore)
set(barriers atomicTreeBarrUniq lfTreeBarrUniq atomicTreeBarrUniqSRB barrier)
set(carriers queueThread queueTeam pool doacross doacrossThread atomicExchange24)
set(wrong "expected [0-9]|never pushed|torn value|stale data|inside together")

mutant(no_exclusion "" "inside together" ${mutexes} ${semaphores})
mutant(no_exclusion "" "${wrong}" ${carriers} atomicUpdate24 seqlock)
mutant(reader_too_many "" "inside together" ${semaphores})
mutant(reader_too_few "" "fewer readers" ${semaphores})
mutant(early_release "" "before all had arrived" ${barriers})
mutant(lost_add "" "${wrong}|wrong result" flags refCounter splitCounter bfs)
mutant(doubled_item "" "visits" uts)
foreach(lack no_acquire no_release)
  mutant(${lack} -tsan "ThreadSanitizer: data race" ${mutexes} ${semaphores} ${barriers} ${carriers} refCounter)
endforeach()
mutant(no_watch -tsan "not watched" mutex) # the roll call trips first, so one benchmark is enough

# With no fault switched on, the same programs pass.
foreach(variant "" -tsan)
  teamsync_spinning_test(mutant.none${variant} ${tsan_environment}
    "${CMAKE_CURRENT_BINARY_DIR}/bin${variant}/teamsync" run ${sizes})
endforeach()
