# The programs again under ThreadSanitizer, which tests the algorithms, and under the address and
# undefined-behaviour sanitizers, which test the host code.

set(tsan "${PROJECT_BINARY_DIR}/tsan")
set(asan "${PROJECT_BINARY_DIR}/asan")
teamsync_add_host_code(-tsan "${tsan}" -fsanitize=thread -O1 -gline-tables-only)
teamsync_add_host_code(-asan "${asan}" -fsanitize=address,undefined -fno-sanitize-recover=all -O1
  -gline-tables-only)
target_link_libraries(teamsync_backend-tsan INTERFACE test_fences)
foreach(model hip omp)
  teamsync_add_backend(${model}-tsan ${model} cpu "${tsan}" HOST teamsync_backend-tsan
    OPTIONS ${orderings_${model}})
endforeach()
teamsync_add_backend(hip-asan hip cpu "${asan}" HOST teamsync_backend-asan)

set(sizes --device cpu --threads 3 --ldst 0,13 --objects 5 --iters 3 --repeats 1)
# A process for each benchmark, since clang 21's ThreadSanitizer crashes once some thousands of
# threads with fibers have ended.
teamsync_spinning_test(sanitize.thread ${tsan_environment} sh -c
  "\"$0\" list | cut -d ' ' -f 1 | grep -v ^peer | xargs -n 1 \"$0\" run \"$@\""
  "${tsan}/teamsync" ${sizes} --teams 3,21)
teamsync_spinning_test(sanitize.thread.peers ${tsan_environment} "${tsan}/teamsync" run peer[!B]* peerBarrier*
  ${sizes} --teams 3,5)
# One case, since each level of the search starts its own threads.
teamsync_spinning_test(sanitize.thread.relaunch ${tsan_environment} "${tsan}/teamsync" run peerBfsRelaunch
  --device cpu --teams 3 --threads 3 --ldst 0 --iters 3 --repeats 1)
teamsync_spinning_test(sanitize.thread.quorums ${tsan_environment} "${tsan}/teamsync" run barrier* ${sizes} --teams 37)
teamsync_spinning_test(sanitize.address "${asan}/teamsync" run ${sizes} --teams 1,9)
