// What the test support keeps for each thread. The scheduler swaps it along with its threads.
#pragma once

typedef struct {
    void *released, *observed; // see fences.c
    const void *watched_word;  // see watched.h
} thread_state;

extern _Thread_local thread_state this_thread;

// Frees the state of a thread that is ending.
void forget_this_thread(void);
