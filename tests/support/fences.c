// Teaches ThreadSanitizer the fences of C11 and OpenMP, which it otherwise ignores. The linker's
// --wrap sends its calls for atomics here. This file is not instrumented itself.
//
// ThreadSanitizer gives each thread and each atomic word a vector clock. Two idle fibers serve each
// thread as spare clocks:
// - `released` is the thread's clock at its last release fence. A relaxed write passes it to the
//   word: a store in place of the word's clock, and a read-modify-write in addition to it.
// - `observed` collects the clock of each word at the moment of a relaxed read. An acquire fence
//   merges it into the thread's own.
//
// It tells 256 threads and fibers apart at a time, so with more than 84 threads it can miss a race.
#include <pthread.h>
#include <sanitizer/tsan_interface.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

#include "thread_state.h"

// ThreadSanitizer and the linker choose these names.
// NOLINTBEGIN(bugprone-reserved-identifier)
void AnnotateIgnoreSyncBegin(const char *file, int line);
void AnnotateIgnoreSyncEnd(const char *file, int line);
void AnnotateIgnoreWritesBegin(const char *file, int line);
void AnnotateIgnoreWritesEnd(const char *file, int line);
void __tsan_func_entry(void *caller);
void __tsan_func_exit(void);

_Thread_local thread_state this_thread;
static pthread_key_t at_thread_exit;

// A switch carries the clock of the fiber that it leaves to the one that it enters, or nothing.
#define WITH_CLOCK 0U
#define WITHOUT_CLOCK __tsan_switch_to_fiber_no_sync

static void *enter(void *fiber, unsigned how) {
    void *thread = __tsan_get_current_fiber();
    __tsan_switch_to_fiber(fiber, how);
    return thread;
}

// Up to LLVM 21, destroying a fiber that has recorded no event reads uninitialized memory (LLVM
// pull request 171766).
static void destroy(void *fiber) {
    void *thread = enter(fiber, WITHOUT_CLOCK);
    __tsan_func_entry(__builtin_return_address(0));
    __tsan_func_exit();
    enter(thread, WITHOUT_CLOCK);
    __tsan_destroy_fiber(fiber);
}

void forget_this_thread(void) {
    if (this_thread.released != NULL) {
        destroy(this_thread.released);
        destroy(this_thread.observed);
    }
    this_thread = (thread_state){0};
}

static void forget(void *unused) {
    (void)unused;
    forget_this_thread();
}

__attribute__((constructor)) static void create_key(void) {
    pthread_key_create(&at_thread_exit, forget);
}

static const thread_state *clocks(void) {
    if (this_thread.released == NULL) {
        AnnotateIgnoreSyncBegin(__FILE__, __LINE__); // so that both clocks begin empty
        this_thread.released = __tsan_create_fiber(0);
        this_thread.observed = __tsan_create_fiber(0);
        AnnotateIgnoreSyncEnd(__FILE__, __LINE__);
        pthread_setspecific(at_thread_exit, &this_thread);
    }
    return &this_thread;
}

static bool acquires(int order) {
    return order != __ATOMIC_RELAXED && order != __ATOMIC_RELEASE;
}

static bool releases(int order) {
    return order >= __ATOMIC_RELEASE;
}

void __wrap___tsan_atomic_thread_fence(int order) {
    if (acquires(order)) {
        enter(enter(clocks()->observed, WITHOUT_CLOCK), WITH_CLOCK);
    }
    if (releases(order)) {
        enter(enter(clocks()->released, WITH_CLOCK), WITHOUT_CLOCK);
    }
}

// Clang's call for `omp flush` does not say which kind it is.
void __wrap___kmpc_flush(void *location) {
    (void)location;
    __wrap___tsan_atomic_thread_fence(__ATOMIC_ACQ_REL);
}

static void after_read(void *word, int order) {
    if (!acquires(order)) {
        void *thread = enter(clocks()->observed, WITHOUT_CLOCK);
        __tsan_acquire(word);
        enter(thread, WITHOUT_CLOCK);
    }
}

static void after_update(void *word, int order) {
    after_read(word, order);
    if (!releases(order)) {
        void *thread = enter(clocks()->released, WITHOUT_CLOCK);
        __tsan_release(word);
        enter(thread, WITHOUT_CLOCK);
    }
}

// A word's value and its clock must change together. ThreadSanitizer does not see these locks.
enum { LOCKS = 1021 };
static atomic_bool locks[LOCKS];

static void lock(const void *word) {
    while (atomic_exchange(&locks[(uintptr_t)word % LOCKS], true)) {
        sched_yield();
    }
}

static void unlock(const void *word) {
    atomic_store(&locks[(uintptr_t)word % LOCKS], false);
}

#define REAL(bits, name) __real___tsan_atomic##bits##_##name
#define WRAP(bits, result, name, ...)                                                              \
    result REAL(bits, name)(uint##bits##_t * word, __VA_ARGS__);                                   \
    result __wrap___tsan_atomic##bits##_##name(uint##bits##_t *word, __VA_ARGS__)

#define WRAP_UPDATE(bits, type, name)                                                              \
    WRAP(bits, type, name, type value, int order) {                                                \
        lock(word);                                                                                \
        const type found = REAL(bits, name)(word, value, order);                                   \
        after_update(word, order);                                                                 \
        unlock(word);                                                                              \
        return found;                                                                              \
    }

#define WRAP_ALL(bits, type)                                                                       \
    WRAP(bits, type, load, int order) {                                                            \
        lock(word);                                                                                \
        const type found = REAL(bits, load)(word, order);                                          \
        after_read(word, order);                                                                   \
        unlock(word);                                                                              \
        return found;                                                                              \
    }                                                                                              \
    WRAP(bits, void, store, type value, int order) {                                               \
        lock(word);                                                                                \
        REAL(bits, store)(word, value, order);                                                     \
        if (!releases(order)) {                                                                    \
            void *thread = enter(clocks()->released, WITHOUT_CLOCK);                               \
            AnnotateIgnoreWritesBegin(__FILE__, __LINE__);                                         \
            REAL(bits, store)(word, value, __ATOMIC_RELEASE);                                      \
            AnnotateIgnoreWritesEnd(__FILE__, __LINE__);                                           \
            enter(thread, WITHOUT_CLOCK);                                                          \
        }                                                                                          \
        unlock(word);                                                                              \
    }                                                                                              \
    WRAP(bits, type, compare_exchange_val, type expected, type value, int order, int on_failure) { \
        lock(word);                                                                                \
        const type found =                                                                         \
            REAL(bits, compare_exchange_val)(word, expected, value, order, on_failure);            \
        found == expected ? after_update(word, order) : after_read(word, on_failure);              \
        unlock(word);                                                                              \
        return found;                                                                              \
    }                                                                                              \
    WRAP_UPDATE(bits, type, exchange)                                                              \
    WRAP_UPDATE(bits, type, fetch_add)                                                             \
    WRAP_UPDATE(bits, type, fetch_sub)                                                             \
    WRAP_UPDATE(bits, type, fetch_and)                                                             \
    WRAP_UPDATE(bits, type, fetch_or)                                                              \
    WRAP_UPDATE(bits, type, fetch_xor)

WRAP_ALL(32, uint32_t)
WRAP_ALL(64, uint64_t)
// NOLINTEND(bugprone-reserved-identifier)
