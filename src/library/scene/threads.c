/* A parallel for loop, with guided self-scheduling. */
#include "library/scene/threads.h"

#include <stdatomic.h>

#include "library/system/threads.h"

typedef struct job_queue {
    sx_task *task;
    const void *context;
    size_t jobs, threads;
    atomic_size_t next;
    atomic_int failure;
} job_queue;

/* Threads that often write one counter slow each other, so the shares start large. They shrink so
 * that all finish together. */
static void *work_on(void *argument)
{
    job_queue *shared = argument;
    for (size_t taken = shared->next; taken < shared->jobs; taken = shared->next) {
        size_t turns = 1 + (shared->jobs - taken) / (8 * shared->threads * SX_JOBS_AT_A_TIME);
        size_t first = atomic_fetch_add(&shared->next, turns * SX_JOBS_AT_A_TIME);
        for (; turns > 0 && first < shared->jobs && shared->failure == SX_OK; turns--) {
            size_t left = shared->jobs - first;
            sx_status status = shared->task(shared->context, first,
                                            left < SX_JOBS_AT_A_TIME ? left : SX_JOBS_AT_A_TIME);
            if (status != SX_OK) {
                shared->failure = (int)status;
            }
            first += SX_JOBS_AT_A_TIME;
        }
    }
    return NULL;
}

sx_status sx_parallel_for(size_t threads, size_t jobs, sx_task *task, const void *context)
{
    job_queue shared = {task, context, jobs, threads < MAX_THREADS ? threads : MAX_THREADS,
                        0,    SX_OK};
    /* If the system refuses a thread, the others do its share. */
    call_on_threads(shared.threads, work_on, &shared);
    return (sx_status)shared.failure;
}
