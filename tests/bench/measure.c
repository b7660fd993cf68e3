#include "tests/bench/measure.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LEAST_ROUNDS 3
#define MOST_ROUNDS 25
#define ENOUGH_NS 1e9

void stop_on(const char *fault)
{
    if (fault) {
        fprintf(stderr, "%s\n", fault);
        exit(EXIT_FAILURE);
    }
}

void must(sx_status status)
{
    stop_on(status == SX_OK ? NULL : sx_status_message(status));
}

void *allocate(size_t count, size_t size)
{
    void *block = calloc(count > 0 ? count : 1, size);
    must(block ? SX_OK : SX_ERROR_MEMORY);
    return block;
}

size_t size_argument(int argc, char **argv)
{
    const long size = argc == 3 ? strtol(argv[2], NULL, 10) : 0;
    stop_on(size > 0 ? NULL : "give a name and a size, as in tests/bench/rows.txt");
    return (size_t)size;
}

const char *after_prefix(const char *name, const char *prefix)
{
    return strncmp(name, prefix, strlen(prefix)) == 0 ? name + strlen(prefix) : NULL;
}

double clock_ns(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return 1e9 * (double)now.tv_sec + (double)now.tv_nsec;
}

double thread_ns(void)
{
    return clock_ns(CLOCK_THREAD_CPUTIME_ID);
}

void race(runner *runners, size_t count)
{
    const double deadline = thread_ns() + ENOUGH_NS;
    for (int round = 0; round < LEAST_ROUNDS || (round < MOST_ROUNDS && thread_ns() < deadline);
         round++) {
        for (runner *one = runners; one < runners + count; one++) {
            const double start = thread_ns();
            one->run(one->context);
            one->best_ns = fmin(thread_ns() - start, round > 0 ? one->best_ns : INFINITY);
        }
    }
}

void print_result(const result *row)
{
    printf("{\"peer\":\"%s\",\"ours_ns\":%.2f,\"peer_ns\":%.2f,\"other_ns\":%.2f,"
           "\"remark\":\"%s\"}\n",
           row->peer, row->ours_ns, row->peer_ns, row->other_ns, row->remark);
}
