/* Starts a child process under a supervisor, which kills all that the child started. */
#include "tool/subject/process.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

typedef struct pipes {
    int ours[PIPE_COUNT], theirs[PIPE_COUNT];
} pipes;

/* What a child does. The call returns only if it cannot start, with the reason in errno. */
typedef struct child_task {
    void (*call)(const void *argument);
    const void *argument;
} child_task;

/* One thread starts a process at a time, so that a supervisor can find every pipe that it
 * inherits. */
static pthread_mutex_t starting = PTHREAD_MUTEX_INITIALIZER;
static int highest_descriptor;

void close_descriptor(int *descriptor)
{
    if (*descriptor >= 0) {
        close(*descriptor);
        *descriptor = -1;
    }
}

static void close_ends(int ends[PIPE_COUNT])
{
    for (int i = 0; i < PIPE_COUNT; i++) {
        close_descriptor(&ends[i]);
    }
}

/* Moves a descriptor clear of the standard three, and has exec close it. */
static int set_aside(int descriptor)
{
    int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, 3);
    close(descriptor);
    highest_descriptor = moved > highest_descriptor ? moved : highest_descriptor;
    return moved;
}

static bool open_pipes(pipes *all)
{
    bool opened = true;
    for (int i = 0; i < PIPE_COUNT; i++) {
        int ends[2];
        int we_write = i == CHILD_INPUT || i == LIFELINE;
        opened = opened && pipe(ends) == 0;
        all->ours[i] = opened ? set_aside(ends[we_write]) : -1;
        all->theirs[i] = opened ? set_aside(ends[1 - we_write]) : -1;
        opened = all->ours[i] >= 0 && all->theirs[i] >= 0;
    }
    return opened;
}

static void send_news(const pipes *all, process_end end)
{
    /* If nobody is listening any more, there is nobody to tell of that either. */
    ssize_t written = write(all->theirs[CHILD_NEWS], &end, sizeof end);
    (void)written;
}

static _Noreturn void become_child(const child_task *task, const pipes *all)
{
    setpgid(0, 0);
    for (int stream = CHILD_INPUT; stream <= CHILD_ERRORS; stream++) {
        dup2(all->theirs[stream], stream);
    }
    /* A run may meet thousands of crashes. */
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    task->call(task->argument);
    send_news(all, (process_end){END_NEVER_STARTED, errno});
    _exit(127);
}

static void wake(int number)
{
    (void)number;
}

/* Returns when the lifeline closes. The child stays a zombie, so that its id is not reused. */
static void watch(pid_t child, const pipes *all)
{
    sigset_t all_but_children;
    sigfillset(&all_but_children);
    sigdelset(&all_but_children, SIGCHLD);
    bool told = false;
    fd_set lifeline;
    do {
        siginfo_t info = {0};
        if (!told && waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) == 0 &&
            info.si_pid == child) {
            bool exited = info.si_code == CLD_EXITED;
            send_news(all, (process_end){exited ? END_EXITED : END_SIGNALLED, info.si_status});
            told = true;
        }
        FD_ZERO(&lifeline);
        FD_SET(all->theirs[LIFELINE], &lifeline);
    } while (pselect(all->theirs[LIFELINE] + 1, &lifeline, 0, 0, 0, &all_but_children) < 0 &&
             errno == EINTR);
}

/* On Linux the supervisor adopts each orphan, even one that left the child's group. 0 if none. */
static pid_t next_orphan(void)
{
    char list[32] = "";
    int file = open("/proc/thread-self/children", O_RDONLY);
    /* NOLINTNEXTLINE(clang-analyzer-unix.BlockInCriticalSection): no thread follows a fork */
    bool listed = file >= 0 && read(file, list, sizeof list - 1) > 0;
    close_descriptor(&file);
    return listed ? (pid_t)strtol(list, NULL, 10) : 0;
}

static void kill_family(pid_t child)
{
    kill(-child, SIGKILL);
    for (pid_t next = child; next > 0 && kill(next, SIGKILL) == 0; next = next_orphan()) {
        waitpid(next, NULL, 0);
    }
}

/* A supervisor never calls exec. If it held on to another child's pipes, they would never close. */
static void close_as_exec_would(const int kept[PIPE_COUNT])
{
    for (int descriptor = 3; descriptor <= highest_descriptor; descriptor++) {
        bool keep = (fcntl(descriptor, F_GETFD) & FD_CLOEXEC) == 0;
        for (int i = 0; i < PIPE_COUNT; i++) {
            keep = keep || descriptor == kept[i];
        }
        if (!keep) {
            close(descriptor);
        }
    }
}

static _Noreturn void become_supervisor(const child_task *task, pipes *all)
{
    sigset_t every;
    sigfillset(&every);
    sigprocmask(SIG_SETMASK, &every, NULL);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, NULL);
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    close_as_exec_would(all->theirs);
    pid_t child = fork();
    if (child == 0) {
        become_child(task, all);
    }
    if (child < 0) {
        send_news(all, (process_end){END_NEVER_STARTED, errno});
        _exit(1);
    }
    for (int stream = CHILD_INPUT; stream <= CHILD_ERRORS; stream++) {
        close_descriptor(&all->theirs[stream]);
    }
    watch(child, all);
    kill_family(child);
    _exit(0);
}

bool process_start_call(void (*call)(const void *argument), const void *argument, process *child,
                        problem *why)
{
    pipes all;
    pthread_mutex_lock(&starting);
    pid_t supervisor = open_pipes(&all) ? fork() : -1;
    if (supervisor == 0) {
        become_supervisor(&(child_task){call, argument}, &all);
    }
    int error = errno;
    close_ends(all.theirs);
    pthread_mutex_unlock(&starting);
    if (supervisor < 0) {
        close_ends(all.ours);
        return refuse(why, "cannot start a process: %s", strerror(error));
    }
    for (int stream = CHILD_INPUT; stream <= CHILD_ERRORS; stream++) {
        fcntl(all.ours[stream], F_SETFL, O_NONBLOCK);
    }
    child->supervisor = supervisor;
    memcpy(child->ends, all.ours, sizeof all.ours);
    return true;
}

static void execute(const void *argument)
{
    char *const *command = argument;
    execvp(command[0], command);
}

bool process_start(char *const *command, process *child, problem *why)
{
    return process_start_call(execute, command, child, why);
}

process_end process_read_end(process *child)
{
    process_end end;
    if (read(child->ends[CHILD_NEWS], &end, sizeof end) != (ssize_t)sizeof end) {
        end = (process_end){END_SIGNALLED, SIGKILL}; /* the one signal that ends a supervisor */
    }
    close_descriptor(&child->ends[CHILD_NEWS]);
    return end;
}

void process_stop(process *child)
{
    close_descriptor(&child->ends[LIFELINE]);
    while (waitpid(child->supervisor, NULL, 0) < 0 && errno == EINTR) {
    }
    close_ends(child->ends);
}
