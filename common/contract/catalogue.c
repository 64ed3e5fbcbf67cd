#include "catalogue.h"

#include <string.h>

#include "layout.h"

#define TICKETS_WRAP 0xFFFFFFFE
#define EPISODES_WRAP 0xFFFE0000
#define TOTALS_WRAP 0xFFFFFFFF // both halves of a wide word too

// Space for any of the vendors' objects; hip/backend/peers.h checks that they fit.
#define PEER_STATE ts_barrier

// clang-format off
#define ROW(name_, family_, kernel_, summary_, ...)                                                \
    {.name = name_, .family = TS_FAMILY_##family_, .kernel = TS_KERNEL_##kernel_,                  \
     .summary = summary_, __VA_ARGS__}

#define MUTEX(name, kernel, type, summary, ...)                                                    \
    ROW(name, mutex, kernel, summary, .param = 1, .state_bytes = sizeof(type), __VA_ARGS__)

#define CLASSIC_MUTEXES(name, label_, kernel, summary, global_flags, group_flags, age_)            \
    MUTEX(name, kernel, ts_##kernel, summary, .label = label_, .flags = (global_flags),            \
          .age = (age_)),                                                                          \
    MUTEX(name "Uniq", kernel, ts_##kernel, summary ", one for each group",                        \
          .label = label_ "_uniq", .flags = TS_GROUPED | (group_flags), .age = (age_),             \
          .local_kernel = TS_KERNEL_##kernel##_local)

#define SEMAPHORE(name, kernel, type, readers, summary, ...)                                       \
    ROW(name, semaphore, kernel, summary, .param = (readers), .state_bytes = sizeof(type),         \
        __VA_ARGS__)

#define CLASSIC_SEMAPHORE(name, label_, summary, flags_, readers, padded)                          \
    SEMAPHORE(name #readers, spin_semaphore, ts_spin_semaphore, readers,                           \
              summary "; readers: " #readers, .label = label_ "_" padded, .flags = (flags_),       \
              .local_kernel = (flags_) & TS_GROUPED ? TS_KERNEL_spin_semaphore_local : TS_NO_KERNEL)

#define CLASSIC_SEMAPHORES(...)                                                                    \
    CLASSIC_SEMAPHORE(__VA_ARGS__, 1, "001"), CLASSIC_SEMAPHORE(__VA_ARGS__, 2, "002"),            \
    CLASSIC_SEMAPHORE(__VA_ARGS__, 10, "010"), CLASSIC_SEMAPHORE(__VA_ARGS__, 120, "120")

#define BARRIER(name, kernel, type, flags_, summary, ...)                                          \
    ROW(name, barrier, kernel, summary, .flags = TS_RESIDENT | (flags_),                           \
        .state_bytes = sizeof(type), __VA_ARGS__)

#define CLASSIC_BARRIERS(name, suffix, label_, label_suffix, kernel, type, flags, summary)         \
    BARRIER(name suffix, kernel, type, flags, summary, .label = label_ label_suffix),              \
    BARRIER(name "LocalExch" suffix, kernel, type, TS_EXCHANGE | (flags),                          \
            summary ", with an exchange in each group", .label = label_ "_localExch" label_suffix)

#define ON_OBJECTS(name, family, kernel, summary, ...)                                             \
    ROW(name, family, kernel, summary, .has_objects = true, __VA_ARGS__)

#define SIZED(name, family, kernel, bytes, summary, flags_)                                        \
    ON_OBJECTS(name #bytes, family, kernel##bytes, summary ", " #bytes " bytes", .param = (bytes), \
               .flags = (flags_))

#define EXCHANGE(bytes) SIZED("atomicExchange", exchange, exchange, bytes, "atomic exchange", 0)
#define UPDATE(bytes) SIZED("atomicUpdate", update, update, bytes, "atomic update", 0)
#define COMPARE(bytes)                                                                             \
    SIZED("atomicCompare", update, compare, bytes, "atomic load, compare-exchange and store",      \
          TS_WITH_COPIES)

#define REDUCE(name, kernel, what, summary)                                                        \
    ROW(name, reduce, kernel, summary, .param = (what), .flags = TS_RESIDENT)

#define STENCIL(name, kernel, bytes, flags_, summary, ...)                                         \
    ROW(name, stencil, kernel, summary, .param = (bytes), .flags = (flags_), __VA_ARGS__)

const ts_row ts_catalogue[] = {
    ROW("noSync", work, unsynchronized, "the work alone, with no synchronization", .flags = 0),

    ROW("teamSync", work, team_sync, "ts_team_sync, with lanes trading columns", .flags = 0),
    ROW("teamShare", work, team_share, "ts_team_share, with lanes trading columns", .flags = 0),

    ON_OBJECTS("lock", lock, lock, "TS_WITH_LOCK, by every thread", .flags = 0),
    ON_OBJECTS("lockPair", lock, lock_pair, "TS_WITH_LOCKS, by every thread", .flags = TS_IN_PAIRS),
    ON_OBJECTS("lockTry", lock, lock_try, "ts_lock_try, by every thread", .flags = 0),

    MUTEX("mutex", mutex, ts_mutex, "ts_mutex", .age = TOTALS_WRAP),
    ROW("critical", critical, critical, "ts_critical, the combining section", .age = TICKETS_WRAP),
    SEMAPHORE("semaphore", semaphore, ts_semaphore, 10, "ts_semaphore; readers: 10",
              .age = TOTALS_WRAP),
    BARRIER("barrier", barrier, ts_barrier, 0, "ts_barrier", .age = EPISODES_WRAP),
    BARRIER("barrierSplit", split_barrier, ts_barrier, TS_PRIVATE_BLOCKS,
            "ts_barrier, with private work between arrive and wait", .age = EPISODES_WRAP),
    ROW("rollJoin", roll, roll_join, "ts_roll_join, which goes on with the resident teams", .flags = 0),

    REDUCE("reduceSum", reduce_sum, TS_REDUCED_SUM, "reduction: the sum of doubles"),
    REDUCE("reduceFloat", reduce_float, TS_REDUCED_LEAST, "reduction: the least float"),
    REDUCE("reduceInteger", reduce_integer, TS_REDUCED_GREATEST, "reduction: the greatest integer"),
    REDUCE("reduceArgmin", reduce_argmin, TS_REDUCED_ARGMIN, "reduction: argmin"),
    REDUCE("reduceSeveral", reduce_several, TS_REDUCED_SUMS, "reduction: eight sums of doubles"),
    REDUCE("reduceStruct", reduce_struct, TS_REDUCED_RANGE, "reduction: a struct, by a function"),

    STENCIL("channelStencil", stencil4, 4, TS_RESIDENT, "a stencil that trades edges by ts_channel",
            .age = TICKETS_WRAP),
    STENCIL("channelStencil8", stencil8, 8, TS_RESIDENT, "the same, with 8 bytes from each thread",
            .age = TOTALS_WRAP),
    STENCIL("channelStencilBarrier", stencil_barrier, 4, TS_RESIDENT,
            "the first stencil behind ts_barrier", .age = EPISODES_WRAP),
    ROW("channelStream", stream, stream, "a pipeline of channels, 16 bytes from each thread",
        .param = 16, .flags = TS_RESIDENT, .age = TICKETS_WRAP),

    ROW("worklist", worklist, worklist, "ts_worklist, an add and a take by every thread", .param = 1,
        .flags = TS_RESIDENT),
    ROW("worklistFull", worklist, worklist, "the same, with space for half of the items", .param = 2,
        .flags = TS_RESIDENT),

    CLASSIC_MUTEXES("spinMutex", "spin_lock_mutex", spin_mutex, "spin mutex", 0, 0, 0),
    CLASSIC_MUTEXES("spinMutexEBO", "ebo_mutex", spin_mutex, "spin mutex with backoff",
                    TS_WITH_BACKOFF, TS_WITH_BACKOFF, 0),
    CLASSIC_MUTEXES("faMutex", "fetchadd_mutex", ticket_mutex, "ticket mutex", 0, 0, TICKETS_WRAP),
    CLASSIC_MUTEXES("sleepMutex", "sleeping_mutex", ring_mutex, "ring mutex", TS_WITH_BACKOFF, 0,
                    TICKETS_WRAP),

    CLASSIC_SEMAPHORES("spinSem", "spin_lock_sem", "spin semaphore", 0),
    CLASSIC_SEMAPHORES("spinSemEBO", "ebo_sem", "spin semaphore with backoff", TS_WITH_BACKOFF),
    CLASSIC_SEMAPHORES("spinSemUniq", "spin_lock_sem_uniq", "spin semaphore, one for each group",
                       TS_GROUPED),
    CLASSIC_SEMAPHORES("spinSemEBOUniq", "ebo_sem_uniq",
                       "spin semaphore with backoff, one for each group",
                       TS_GROUPED | TS_WITH_BACKOFF),
    CLASSIC_SEMAPHORES("PRspinSem", "prior_spin_lock_sem", "priority semaphore", TS_WITH_PRIORITY),
    CLASSIC_SEMAPHORES("PRspinSemEBO", "prior_ebo_sem", "priority semaphore with backoff",
                       TS_WITH_PRIORITY | TS_WITH_BACKOFF),

    CLASSIC_BARRIERS("atomicTreeBarrUniq", "", "atomic_tree_barrier", "", counter_tree,
                     ts_counter_barrier, TS_STATE_PER_GROUP, "two-counter tree barrier"),
    CLASSIC_BARRIERS("lfTreeBarrUniq", "", "fbs_tree_barrier", "", flag_tree, ts_flag_barrier,
                     TS_STATE_PER_TEAM, "flag-array tree barrier"),
    CLASSIC_BARRIERS("atomicTreeBarrUniq", "SRB", "atomic_tree_barrier", "_SRB", sense_tree,
                     ts_sense_barrier, TS_STATE_PER_GROUP, "sense-reversing tree barrier"),
    CLASSIC_BARRIERS("atomicTreeBarrUniq", "NaiveSRB", "atomic_tree_barrier", "_NaiveSRB",
                     sense_flat, ts_sense_barrier, 0, "flat sense-reversing barrier"),
    CLASSIC_BARRIERS("atomicTreeBarrUniq", "NaiveAllSRB", "atomic_tree_barrier", "_NaiveAllSRB",
                     sense_all_lanes, ts_sense_barrier, 0, "sense-reversing barrier of all lanes"),

    ROW("queueThread", queue, queue_lane, "queue, a ticket for each thread", .param = 0),
    ROW("queueTeam", queue, queue_team, "queue, one draw for each team", .param = 0),
    ROW("queueTryThread", queue, queue_try_lane, "queue, try forms of every thread", .param = 0),
    ROW("queueTryTeam", queue, queue_try_team, "queue, try forms of the whole team", .param = 0),
    ROW("pool", pool, pool, "object pool, one object for four teams", .param = 0),
    ON_OBJECTS("poolThread", lane_pool, pool_lanes, "object pool, tries by every thread", .param = 0),
    ROW("doacross", doacross, doacross, "2-D wavefront, a row for each team", .param = 0),
    ROW("doacrossThread", doacross, doacross_lanes, "2-D wavefront, a row for each thread",
        .param = 1),
    EXCHANGE(4), EXCHANGE(8), EXCHANGE(16), EXCHANGE(24), EXCHANGE(64),
    UPDATE(4), UPDATE(8), UPDATE(16), UPDATE(24), COMPARE(8), COMPARE(16),

    ROW("flags", flags, flags, "relaxed stop and dirty flags", .flags = TS_RESIDENT),
    ROW("refCounter", references, reference_counter, "reference counter", .flags = 0),
    ROW("seqlock", seqlock, seqlock, "sequence lock", .age = TICKETS_WRAP),
    ROW("splitCounter", counter, split_counter, "split counter, read without ordering", .flags = 0),
    ROW("uts", tree, tree_search, "unbalanced tree search on ts_worklist", .flags = 0),
    ROW("bfs", graph, graph_search, "breadth-first search on ts_barrier", .flags = TS_RESIDENT),
    ROW("cg", solver, solver, "conjugate gradient on ts_reduction", .flags = TS_RESIDENT),

    ROW("handoff", handoff, handoff, "the floor: a flag passed between two teams", .flags = 0),
    ROW("handoffWork", handoff, handoff, "the same, with a mutex's work", .flags = TS_WITH_WORK),
    ROW("litmusMessage", litmus, litmus_message, "message passing", .flags = TS_RESIDENT),
    ROW("litmusMessageUnordered", litmus, litmus_message, "the same, counting weak outcomes",
        .flags = TS_RESIDENT | TS_UNORDERED),
    ROW("litmusStore", litmus, litmus_store, "store buffering", .flags = TS_RESIDENT),
    ROW("litmusStoreUnordered", litmus, litmus_store, "the same, counting weak outcomes",
        .flags = TS_RESIDENT | TS_UNORDERED),

    ROW("peerTeamSync", work, cuda_team_sync, "CUDA's __syncthreads", .flags = 0),
    ROW("peerTeamShare", work, cuda_team_share, "a __shared__ word between two __syncthreads",
        .flags = 0),
    ON_OBJECTS("peerLockLibcu", lock, libcu_lock, "a libcu++ binary_semaphore for each object",
               .param = 1),
    ON_OBJECTS("peerLockPairSpin", lock, spin_pair, "two hand-written spin locks",
               .flags = TS_IN_PAIRS),
    SIZED("peerExchangeBare", exchange, bare_exchange, 16, "the bare exchange instruction", 0),
    SIZED("peerUpdateBare", update, bare_update, 16, "the bare compare-exchange in a loop", 0),
    SIZED("peerExchangeKokkos", exchange, kokkos_exchange, 24, "Kokkos's lock table", 0),
    SIZED("peerExchangeKokkos", exchange, kokkos_exchange, 64, "Kokkos's lock table", 0),
    ROW("peerQueueBroker", queue, broker_queue, "the Broker Queue, by every thread", .param = 0),
    MUTEX("peerMutexLibcu", libcu_mutex, PEER_STATE, "libcu++ binary_semaphore", .flags = 0),
    SEMAPHORE("peerSemaphoreUnits", libcu_semaphore_units, PEER_STATE, 10,
              "libcu++ counting_semaphore; a writer takes every unit", .flags = 0),
    SEMAPHORE("peerSemaphoreSwitch", libcu_semaphore_switch, PEER_STATE, 10,
              "libcu++ semaphores; the first reader locks writers out", .flags = 0),
    BARRIER("peerBarrierGrid", grid_sync, PEER_STATE, 0, "cooperative groups' grid.sync", .age = 0),
    BARRIER("peerBarrierLibcu", libcu_barrier, PEER_STATE, 0, "libcu++ barrier", .age = 0),
    ROW("peerBarrierRelaunch", barrier, relaunch, "a launch for each round", .flags = TS_RELAUNCH),
    ROW("peerBarrierGraph", barrier, replay, "the same launches as a graph", .flags = TS_RELAUNCH),
    REDUCE("peerReduceGrid", grid_sum, TS_REDUCED_SUM, "the sum by atomicAdd and grid.sync"),
    STENCIL("peerStencilGrid", grid_stencil, 4, TS_RESIDENT, "the stencil behind grid.sync", .age = 0),
    STENCIL("peerStencilGraph", replay_stencil, 4, TS_RELAUNCH, "the stencil as a graph of launches",
            .age = 0),
    ROW("peerWorklistGrid", worklist, grid_worklist, "the work list on atomicAdd and grid.sync",
        .param = 1, .flags = TS_RESIDENT),
    ROW("peerCgGrid", solver, grid_solver, "conjugate gradient on atomicAdd and grid.sync",
        .flags = TS_RESIDENT),
    ROW("peerCgGraph", solver, replay_solver, "conjugate gradient as a graph of launches",
        .flags = TS_RELAUNCH),
    ROW("peerDoacrossRelaunch", doacross, wavefront_diagonal,
        "2-D wavefront, a launch for each diagonal", .flags = TS_RELAUNCH),
    ROW("peerDoacrossGraph", doacross, replay_wavefront, "the same launches as a graph",
        .flags = TS_RELAUNCH),
    ROW("peerBfsRelaunch", graph, graph_search_level, "breadth-first search, a launch for each level",
        .flags = TS_RELAUNCH),
};
// clang-format on

const size_t ts_catalogue_size = sizeof ts_catalogue / sizeof *ts_catalogue;

const ts_row *ts_find_row(const char *name) {
    for (size_t i = 0; i < ts_catalogue_size; i++) {
        if (strcmp(ts_catalogue[i].name, name) == 0) {
            return &ts_catalogue[i];
        }
    }
    return NULL;
}

const char *ts_family_name(ts_family family) {
#define FAMILY_NAME(name) #name,
    static const char *const names[] = {TS_FAMILIES(FAMILY_NAME)};
    return names[family];
}
