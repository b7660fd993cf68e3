/* threads.h on Windows' own threads, so that no POSIX layer need be shipped. */
#include "library/system/threads.h"

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

typedef struct {
    thread_work *work;
    void *argument;
} thread_call;

static DWORD WINAPI make_call(void *call)
{
    const thread_call *self = call;
    self->work(self->argument);
    return 0;
}

/* Returns null if the system refuses. */
static HANDLE start_thread(size_t stack_bytes, thread_call *call)
{
    return CreateThread(NULL, stack_bytes, make_call, call, STACK_SIZE_PARAM_IS_A_RESERVATION,
                        NULL);
}

static void wait_for(HANDLE thread)
{
    WaitForSingleObject(thread, INFINITE);
    CloseHandle(thread);
}

bool call_on_large_stack(size_t stack_bytes, thread_work *work, void *argument)
{
    thread_call call = {work, argument};
    HANDLE thread = start_thread(stack_bytes, &call);
    if (thread != NULL) {
        wait_for(thread);
    }
    return thread != NULL;
}

void call_on_threads(size_t count, thread_work *work, void *argument)
{
    thread_call call = {work, argument};
    HANDLE others[MAX_THREADS];
    size_t started = 0;
    while (started < count - 1 &&
           (others[started] = start_thread(THREAD_STACK_BYTES, &call)) != NULL) {
        started++;
    }
    work(argument);
    while (started > 0) {
        wait_for(others[--started]);
    }
}

#endif
