/* A child process that cannot outlive us.
 *
 * It runs under a supervisor: a small process that waits on a pipe from us. When that pipe closes,
 * because we asked or because we died in any way, the supervisor kills all that the child
 * started. */
#ifndef TOOL_SUBJECT_PROCESS_H
#define TOOL_SUBJECT_PROCESS_H

#include "tool/text/problem.h"

#include <sys/types.h>

/* The pipes between us and a child. The first three are numbered as the streams that they become,
 * and our ends of those never block. CHILD_NEWS is readable once the child has ended. */
enum { CHILD_INPUT, CHILD_OUTPUT, CHILD_ERRORS, CHILD_NEWS, LIFELINE, PIPE_COUNT };

typedef struct process {
    int ends[PIPE_COUNT]; /* ours, or -1 once closed */
    pid_t supervisor;
} process;

typedef struct process_end {
    enum { END_NOT_YET = 0, END_EXITED, END_SIGNALLED, END_NEVER_STARTED } how;
    int number; /* the exit status, the signal, or errno */
} process_end;

/* A command that is not found or cannot be run shows as END_NEVER_STARTED. */
bool process_start(char *const *command, process *child, problem *why);

/* The child is a copy of this process, which makes the call. That must end by _exit. The child has
 * only the calling thread, so the call must need no lock that another thread may hold. */
bool process_start_call(void (*call)(const void *argument), const void *argument, process *child,
                        problem *why);

/* Returns how the child ended. This blocks until CHILD_NEWS is readable. */
process_end process_read_end(process *child);

/* Returns when the child and all that it started are gone. */
void process_stop(process *child);

/* Closes a descriptor, unless it is -1, and makes it -1. */
void close_descriptor(int *descriptor);

#endif
