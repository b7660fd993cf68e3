/* All that the library asks of the operating system. Each of the .c files here serves one kind of
 * system, and is empty on the others. */
#ifndef LIBRARY_SYSTEM_THREADS_H
#define LIBRARY_SYSTEM_THREADS_H

#include <stdbool.h>
#include <stddef.h>

enum {
    MAX_THREADS = 256,
    /* The exact test keeps its integers on the stack, and some systems' default is too small. */
    THREAD_STACK_BYTES = 8 << 20
};

/* Its result is ignored. */
typedef void *thread_work(void *argument);

/* Does the work on a stack of this size, and waits for it. Returns false, with nothing done, if the
 * system has no such stack to give. */
bool call_on_large_stack(size_t stack_bytes, thread_work *work, void *argument);

/* Does the work on up to `count` threads at once, and waits for them all. The caller's is one of
 * them, and may be the only one that the system allows. `count` is from 1 to MAX_THREADS. */
void call_on_threads(size_t count, thread_work *work, void *argument);

#endif
