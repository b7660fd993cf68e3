/* The child process in which a mesh is read, and the pipe by which the result comes back.
 *
 * A timer in the child watches its processor time and its resident memory. Limits on address space
 * would not do: macOS ignores them, and sanitizers reserve terabytes. The macro below makes that
 * timer visible. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#include "tool/meshes/confined.h"

#include "tool/base/memory.h"
#include "tool/subject/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

enum { BASE_SECONDS = 3, MEBIBYTES_PER_SECOND = 2, BASE_MEBIBYTES = 256, MEMORY_PER_BYTE = 32 };
enum { MOST_MEBIBYTES_ALLOWED_FOR = 256, TICK_MICROSECONDS = 10000 };

/* A child that is blocked uses no processor time, so the parent has a limit by the clock too. */
enum { MOST_WAIT_MILLISECONDS = 600 * 1000 };

enum { EXIT_OUT_OF_TIME = 70, EXIT_OUT_OF_MEMORY };

#ifdef __APPLE__
enum { RESIDENT_UNITS_PER_MEBIBYTE = 1024 * 1024 };
#else
enum { RESIDENT_UNITS_PER_MEBIBYTE = 1024 };
#endif

/* The vertices and the triangles follow this in the pipe. */
typedef struct reply {
    size_t vertex_count; /* 0 if the file is refused */
    size_t triangle_count;
    char refusal[sizeof(problem){0}.text];
} reply;

typedef struct job {
    confined_reader *reader;
    const void *input;
} job;

/* ---- The child. Only it uses these variables. ---- */

static int reply_pipe;
static volatile sig_atomic_t file_mebibytes, mebibytes_at_start;

void allow_for_file(size_t size)
{
    const size_t total = (size_t)file_mebibytes + (size >> 20);
    file_mebibytes = total < MOST_MEBIBYTES_ALLOWED_FOR ? (int)total : MOST_MEBIBYTES_ALLOWED_FOR;
}

static void check_limits(int signal_number)
{
    (void)signal_number;
    struct rusage used;
    getrusage(RUSAGE_SELF, &used);
    if (used.ru_maxrss / RESIDENT_UNITS_PER_MEBIBYTE - mebibytes_at_start >
        BASE_MEBIBYTES + MEMORY_PER_BYTE * file_mebibytes) {
        _exit(EXIT_OUT_OF_MEMORY);
    }
    if (used.ru_utime.tv_sec >= BASE_SECONDS + file_mebibytes / MEBIBYTES_PER_SECOND) {
        _exit(EXIT_OUT_OF_TIME);
    }
}

/* The program calls exit when memory runs out. That would flush the parent's streams a second time. */
static void end_without_flushing(void)
{
    _exit(EXIT_OUT_OF_MEMORY);
}

static void start_watching(void)
{
    atexit(end_without_flushing);
    /* A plugin or a fuzzer may have set handlers, which would report a crash here as their own. */
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL};
    for (size_t i = 0; i < sizeof crashes / sizeof *crashes; i++) {
        signal(crashes[i], SIG_DFL);
    }
    struct rusage used;
    getrusage(RUSAGE_SELF, &used);
    mebibytes_at_start = (int)(used.ru_maxrss / RESIDENT_UNITS_PER_MEBIBYTE);
    sigaction(SIGPROF, &(struct sigaction){.sa_handler = check_limits, .sa_flags = SA_RESTART},
              NULL);
    const struct timeval tick = {.tv_usec = TICK_MICROSECONDS};
    setitimer(ITIMER_PROF, &(struct itimerval){tick, tick}, NULL);
}

static void send_bytes(const void *bytes, size_t length)
{
    for (size_t sent = 0; sent < length;) {
        const ssize_t count = write(reply_pipe, (const char *)bytes + sent, length - sent);
        if (count < 0 && errno != EINTR) {
            _exit(1);
        }
        sent += count > 0 ? (size_t)count : 0;
    }
}

_Noreturn void give_up_reading(const problem *why)
{
    reply head = {0};
    snprintf(head.refusal, sizeof head.refusal, "%s", why->text);
    send_bytes(&head, sizeof head);
    _exit(0);
}

static void run_job(const void *argument)
{
    const job *self = argument;
    /* Nothing that the reader prints may get into the reply. */
    reply_pipe = dup(STDOUT_FILENO);
    problem why = {0};
    const int nowhere = open("/dev/null", O_WRONLY);
    if (nowhere < 0) {
        refuse(&why, "cannot open /dev/null: %s", strerror(errno));
        give_up_reading(&why);
    }
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
    start_watching();

    mesh_surface surface = {0};
    if (!self->reader(self->input, &surface, &why)) {
        give_up_reading(&why);
    }
    const reply head = {surface.vertex_count, surface.triangle_count, ""};
    send_bytes(&head, sizeof head);
    send_bytes(surface.vertices, surface.vertex_count * sizeof *surface.vertices);
    send_bytes(surface.triangles, surface.triangle_count * sizeof *surface.triangles);
    _exit(0);
}

/* ---- The parent ---- */

static bool await(int descriptor)
{
    int ready = 0;
    do {
        ready = poll(&(struct pollfd){descriptor, POLLIN, 0}, 1, MOST_WAIT_MILLISECONDS);
    } while (ready < 0 && errno == EINTR);
    return ready > 0;
}

static bool refuse_for_death(process *child, bool is_blocked, problem *why)
{
    const process_end end =
        is_blocked ? (process_end){END_EXITED, EXIT_OUT_OF_TIME} : process_read_end(child);
    if (end.how == END_NEVER_STARTED) {
        return refuse(why, "cannot start a process: %s", strerror(end.number));
    }
    const bool exited = end.how == END_EXITED;
    return refuse(why, "Assimp %s, so the file is damaged or too intricate; export it again",
                  exited && end.number == EXIT_OUT_OF_TIME     ? "went past its limit on time"
                  : exited && end.number == EXIT_OUT_OF_MEMORY ? "went past its limit on memory"
                                                               : "crashed");
}

static bool receive(process *child, void *bytes, size_t length, problem *why)
{
    const int descriptor = child->ends[CHILD_OUTPUT];
    for (size_t received = 0; received < length;) {
        if (!await(descriptor)) {
            return refuse_for_death(child, true, why);
        }
        const ssize_t count = read(descriptor, (char *)bytes + received, length - received);
        if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN)) {
            return refuse_for_death(child, !await(child->ends[CHILD_NEWS]), why);
        }
        received += count > 0 ? (size_t)count : 0;
    }
    return true;
}

static bool receive_reply(process *child, mesh_surface *surface, problem *why)
{
    reply head = {0};
    if (!receive(child, &head, sizeof head, why)) {
        return false;
    }
    if (head.vertex_count == 0 || head.vertex_count > MOST_MESH_VERTICES ||
        head.triangle_count > MOST_MESH_TRIANGLES) {
        return refuse(why, "%.*s", (int)sizeof head.refusal - 1, head.refusal);
    }
    *surface = (mesh_surface){
        must_allocate(head.vertex_count, sizeof *surface->vertices), head.vertex_count,
        must_allocate(head.triangle_count, sizeof *surface->triangles), head.triangle_count};
    return receive(child, surface->vertices, head.vertex_count * sizeof *surface->vertices, why) &&
           receive(child, surface->triangles, head.triangle_count * sizeof *surface->triangles,
                   why);
}

bool read_confined(confined_reader *reader, const void *input, mesh_surface *surface, problem *why)
{
    process child;
    if (!process_start_call(run_job, &(job){reader, input}, &child, why)) {
        return false;
    }
    const bool received = receive_reply(&child, surface, why);
    process_stop(&child);
    return received;
}
