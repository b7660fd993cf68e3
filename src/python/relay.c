/* The subject that `sepax verify` starts on behalf of a Python function.
 *
 * It hands its standard input and output to the Python process, over a socket that it inherits, so
 * that the function runs where it was defined. It then waits for word that the cases are answered.
 * sepax/_subject.py is the other end. */
#include <errno.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { DESCRIPTOR_COUNT = 3 };

static bool send_descriptors(int channel, const int descriptors[DESCRIPTOR_COUNT])
{
    union {
        struct cmsghdr header;
        char bytes[sizeof(struct cmsghdr) + 64];
    } control = {.bytes = {0}};
    const size_t size = DESCRIPTOR_COUNT * sizeof *descriptors;
    control.header.cmsg_level = SOL_SOCKET;
    control.header.cmsg_type = SCM_RIGHTS;
    control.header.cmsg_len = (socklen_t)CMSG_LEN(size);
    memcpy(CMSG_DATA(&control.header), descriptors, size);
    char byte = 0;
    const struct msghdr message = {.msg_iov = &(struct iovec){&byte, 1},
                                   .msg_iovlen = 1,
                                   .msg_control = &control,
                                   .msg_controllen = (socklen_t)CMSG_SPACE(size)};
    return sendmsg(channel, &message, 0) == 1;
}

int main(void)
{
    const char *channel = getenv("SEPAX_RELAY_SOCKET");
    if (channel == NULL) {
        fputs("The subject is a Python function. To replay case N, call sepax.verify again with "
              "only=N.\n",
              stderr);
        return 2;
    }
    signal(SIGPIPE, SIG_IGN);
    int word[2];
    if (pipe(word) != 0 || !send_descriptors((int)strtol(channel, NULL, 10),
                                             (int[]){STDIN_FILENO, STDOUT_FILENO, word[1]})) {
        /* If Python was killed, the program must not go on alone. Python made it the leader of a
         * session of its own. */
        const bool python_has_gone = errno == EPIPE || errno == ECONNRESET;
        perror("sepax cannot reach the Python function");
        const pid_t program = getsid(0);
        if (python_has_gone && program > 1) {
            kill(program, SIGTERM);
        }
        return 1;
    }
    close(word[1]);
    char byte;
    return read(word[0], &byte, 1) == 1 ? 0 : 1;
}
