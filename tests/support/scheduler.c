// This file is not instrumented itself. With WITH_TSAN, each thread is a ThreadSanitizer fiber, and
// taking turns gives the threads no order among them.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): for ucontext

#include "scheduler.h"

#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <ucontext.h>

#if defined(WITH_TSAN)
#include <sanitizer/tsan_interface.h>

#include "thread_state.h"
#endif

enum { MOST_THREADS = 512, STACK_BYTES = 128 * 1024 };

// About ten times as many turns as the longest join of any test takes.
enum { MOST_TURNS = 4 * 1000 * 1000 };

typedef struct {
    ucontext_t context;
    void *fiber;
    void *(*start)(void *);
    void *argument, *result, *stack;
    uint64_t wakes_ns;
    bool has_ended;
} thread;

static thread creator, threads[MOST_THREADS];
static thread *running = &creator;
static size_t created, joined;
static uint64_t now_ns, random_state;

void scheduler_seed(uint32_t seed) {
    random_state = seed;
}

// Knuth's linear congruential generator from MMIX.
static uint32_t random_below(uint32_t limit) {
    random_state = random_state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(random_state >> 33) % limit;
}

static void switch_to(thread *next) {
    thread *self = running;
    running = next;
#if defined(WITH_TSAN)
    const thread_state own = this_thread;
    this_thread = (thread_state){0};
    self->fiber = __tsan_get_current_fiber();
    __tsan_switch_to_fiber(next->fiber, __tsan_switch_to_fiber_no_sync);
#endif
    swapcontext(&self->context, &next->context);
#if defined(WITH_TSAN)
    this_thread = own;
#endif
}

static void run_thread(void) {
#if defined(WITH_TSAN)
    __tsan_acquire(&creator); // pairs with the first join
#endif
    running->result = running->start(running->argument);
    running->has_ended = true;
#if defined(WITH_TSAN)
    forget_this_thread();
    __tsan_release(running); // pairs with the join
#endif
    switch_to(&creator);
}

int scheduler_create(pthread_t *id, const pthread_attr_t *attributes, void *(*start)(void *),
                     void *argument) {
    (void)attributes;
    void *stack = created < MOST_THREADS ? malloc(STACK_BYTES) : NULL;
    if (stack == NULL) {
        return EAGAIN;
    }
    *id = (pthread_t)created;
    thread *self = &threads[created++];
    *self = (thread){.start = start, .argument = argument, .stack = stack};
    self->wakes_ns = now_ns + random_below(10000);
    getcontext(&self->context);
    self->context.uc_stack = (stack_t){.ss_sp = stack, .ss_size = STACK_BYTES};
    makecontext(&self->context, run_thread, 0);
#if defined(WITH_TSAN)
    self->fiber = __tsan_create_fiber(0);
#endif
    return 0;
}

int scheduler_join(pthread_t id, void **result) {
    thread *awaited = &threads[(size_t)id];
#if defined(WITH_TSAN)
    if (joined == 0) {
        __tsan_release(&creator); // pairs with the start of each thread
    }
#endif
    for (uint32_t turns = 0; !awaited->has_ended; turns++) {
        if (turns == MOST_TURNS) {
            fputs("the threads wait for ever\n", stderr);
            abort();
        }
        thread *next = awaited;
        for (thread *other = threads; other < threads + created; other++) {
            next = !other->has_ended && other->wakes_ns < next->wakes_ns ? other : next;
        }
        now_ns = next->wakes_ns;
        switch_to(next);
    }
#if defined(WITH_TSAN)
    __tsan_acquire(awaited); // pairs with the thread's end
    __tsan_destroy_fiber(awaited->fiber);
#endif
    free(awaited->stack);
    if (result != NULL) {
        *result = awaited->result;
    }
    if (++joined == created) {
        joined = created = 0;
    }
    return 0;
}

static void sleep_for(uint32_t ns) {
    if (running != &creator) {
        running->wakes_ns = now_ns + ns;
        switch_to(&creator);
    }
}

// Even a poll takes time, or the threads that it waits for would never get a turn.
void scheduler_pause(uint32_t ns) {
    sleep_for(ns + 1000 + random_below(2000));
}

uint64_t scheduler_clock_ns(void) {
    return now_ns;
}

// Mostly for less than a poll, and sometimes for many.
static void preempt_one_in(uint32_t calls) {
    if (random_below(calls) == 0) {
        sleep_for(random_below(random_below(8) == 0 ? 20000 : 1000));
    }
}

// -fsanitize-coverage calls these at each branch, and before each load and store.
// NOLINTBEGIN(bugprone-reserved-identifier)
void __sanitizer_cov_trace_pc(void) {
    preempt_one_in(32);
}

#define PREEMPT_AT_ACCESSES(bytes)                                                                 \
    void __sanitizer_cov_load##bytes(void *address) {                                              \
        (void)address;                                                                             \
        preempt_one_in(32);                                                                        \
    }                                                                                              \
    void __sanitizer_cov_store##bytes(void *address) {                                             \
        (void)address;                                                                             \
        preempt_one_in(4);                                                                         \
    }

PREEMPT_AT_ACCESSES(1)
PREEMPT_AT_ACCESSES(2)
PREEMPT_AT_ACCESSES(4)
PREEMPT_AT_ACCESSES(8)
PREEMPT_AT_ACCESSES(16)
// NOLINTEND(bugprone-reserved-identifier)
