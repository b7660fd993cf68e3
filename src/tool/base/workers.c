/* A worker holds its own lock at all times, except in a long step. To stop it, another thread takes
 * that lock and keeps it. */
#include "tool/base/workers.h"

#include "oracle/oracle.h"
#include "tool/base/memory.h"
#include "tool/base/progress.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

/* After an interrupt, the workers have this long to judge the answers that have already come. */
#define GRACE_SECONDS 0.25
#define POLL_NANOSECONDS 2000000

typedef struct worker {
    void (*work)(void *item);
    void *item;
    pthread_t thread;
    pthread_mutex_t running;
    bool has_thread;
    atomic_bool has_started, has_ended, must_stop;
    unsigned step_depth;
} worker;

static _Thread_local worker *this_worker;

static void pause_briefly(void)
{
    nanosleep(&(struct timespec){.tv_nsec = POLL_NANOSECONDS}, NULL);
}

void begin_long_step(void)
{
    if (this_worker && this_worker->step_depth++ == 0) {
        pthread_mutex_unlock(&this_worker->running);
    }
}

void end_long_step(void)
{
    if (this_worker && --this_worker->step_depth == 0) {
        /* A lock is not fair, so a worker with many short steps could always take it back first. */
        while (this_worker->must_stop) {
            pause_briefly();
        }
        pthread_mutex_lock(&this_worker->running);
    }
}

static void *run_worker(void *context)
{
    worker *self = this_worker = context;
    pthread_mutex_lock(&self->running);
    self->has_started = true;
    self->work(self->item);
    oracle_end_thread();
    self->has_ended = true;
    pthread_mutex_unlock(&self->running);
    return NULL;
}

/* Returns false if the worker was left behind. */
static bool wait_for(worker *self, double *give_up_at)
{
    while (!self->has_ended &&
           !(self->has_started && *give_up_at > 0 && seconds_now() > *give_up_at)) {
        if (*give_up_at == 0 && interrupted()) {
            *give_up_at = seconds_now() + GRACE_SECONDS;
        }
        pause_briefly();
    }
    if (self->has_ended) {
        pthread_join(self->thread, NULL);
        pthread_mutex_destroy(&self->running);
        return true;
    }
    self->must_stop = true;
    pthread_mutex_lock(&self->running);
    return false;
}

static bool start_thread(worker *self)
{
    /* This is Linux's default. That of macOS, or of musl, is too small for the exact tests. */
    enum { STACK_BYTES = 8 << 20 };
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return false;
    }
    bool started = pthread_attr_setstacksize(&attributes, STACK_BYTES) == 0 &&
                   pthread_create(&self->thread, &attributes, run_worker, self) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

void run_workers(void (*work)(void *item), void *items, size_t count, size_t size)
{
    worker *all = must_allocate(count, sizeof *all);
    for (size_t i = 0; i < count; i++) {
        all[i].work = work;
        all[i].item = (char *)items + i * size;
        all[i].has_thread = oracle_allows_threads() &&
                            pthread_mutex_init(&all[i].running, NULL) == 0 && start_thread(&all[i]);
    }
    bool all_ended = true;
    double give_up_at = 0;
    for (size_t i = 0; i < count; i++) {
        if (all[i].has_thread) {
            all_ended = wait_for(&all[i], &give_up_at) && all_ended;
        } else {
            work(all[i].item);
        }
    }
    /* A worker that was left behind still uses its own record. */
    if (all_ended) {
        free(all);
    }
}
