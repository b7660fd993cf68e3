/* What the benchmark programs share. Each is run as `PROGRAM NAME SIZE`, with a line of rows.txt. */
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include "sepax.h"

#include <time.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* These three end the program when something is wrong. `fault` is null if nothing is. */
void stop_on(const char *fault);
void must(sx_status status);
void *allocate(size_t count, size_t size);

size_t size_argument(int argc, char **argv);

/* The rest of the name, or null if it does not start with the prefix. */
const char *after_prefix(const char *name, const char *prefix);

double clock_ns(clockid_t clock);

/* The processor time of this thread. */
double thread_ns(void);

typedef struct runner {
    void (*run)(void *context);
    void *context;
    double best_ns;
} runner;

/* Runs each in turn, round after round, and keeps the least time of each. */
void race(runner *runners, size_t count);

typedef struct result {
    const char *peer;
    double ours_ns, peer_ns;
    double
        other_ns; /* pairs only: ours by the batch if `ours_ns` is by single calls, or the reverse */
    char remark[200];
} result;

/* One line of JSON, for run.py. */
void print_result(const result *row);

#endif
