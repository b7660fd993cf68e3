/* threads.h on POSIX threads, for Linux, macOS and their like. */
#include "library/system/threads.h"

#if !defined(_WIN32) && !defined(__wasm__)

#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>

/* Some systems want a stack to start on a page boundary. */
enum { LARGEST_PAGE = 1 << 16 };

/* The threads use data on the caller's stack, so the caller must not be cancelled while it waits.
 * Android cannot cancel a thread at all. */
static void wait_for(const pthread_t *threads, size_t count)
{
#ifdef PTHREAD_CANCEL_DISABLE
    int cancel_state = 0;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancel_state);
#endif
    for (size_t i = 0; i < count; i++) {
        pthread_join(threads[i], NULL);
    }
#ifdef PTHREAD_CANCEL_DISABLE
    pthread_setcancelstate(cancel_state, &cancel_state);
#endif
}

/* The stack comes from the heap, whose pages malloc keeps for the next call. The system would clear
 * a stack of its own each time, which takes longer than most jobs. */
bool call_on_large_stack(size_t stack_bytes, thread_work *work, void *argument)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return false;
    }
    char *block = malloc(stack_bytes + LARGEST_PAGE);
    size_t to_page = LARGEST_PAGE - (uintptr_t)block % LARGEST_PAGE;
    pthread_t thread;
    bool started = block != NULL &&
                   pthread_attr_setstack(&attributes, block + to_page, stack_bytes) == 0 &&
                   pthread_create(&thread, &attributes, work, argument) == 0;
    if (started) {
        wait_for(&thread, 1);
    }
    free(block);
    pthread_attr_destroy(&attributes);
    return started;
}

/* Returns how many threads started. */
static size_t start_threads(pthread_t *threads, size_t wanted, thread_work *work, void *argument)
{
    pthread_attr_t attributes;
    if (wanted == 0 || pthread_attr_init(&attributes) != 0) {
        return 0;
    }
    size_t started = 0;
    bool has_stack = pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES) == 0;
    while (has_stack && started < wanted &&
           pthread_create(&threads[started], &attributes, work, argument) == 0) {
        started++;
    }
    pthread_attr_destroy(&attributes);
    return started;
}

void call_on_threads(size_t count, thread_work *work, void *argument)
{
    pthread_t others[MAX_THREADS];
    size_t started = start_threads(others, count - 1, work, argument);
    work(argument);
    wait_for(others, started);
}

#endif
