/* A subject with bad manners. It answers that every pair hits and that no bodies meet, but on a
 * line that holds "bad" it first does the deed that its argument names.
 *
 *     unruly flushing|buffered DEED */
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static const char *deed;

static bool is(const char *name)
{
    return strcmp(deed, name) == 0;
}

static void hang(void)
{
    for (;;) {
        pause();
    }
}

static void flood(FILE *stream, const char *text)
{
    for (;;) {
        fputs(text, stream);
    }
}

static void fail(void)
{
    if (is("crash")) {
        fputs("last words \033[31m\n", stderr);
        raise(SIGSEGV);
    } else if (is("exit") || is("quit")) {
        exit(is("exit") ? 3 : 0);
    } else if (is("close-input")) {
        close(STDIN_FILENO);
        exit(0);
    } else if (is("close-output")) {
        fclose(stdout);
        hang();
    } else if (is("hang")) {
        signal(SIGTERM, SIG_IGN);
        hang();
    } else if (is("endless-log") || is("endless-errors")) {
        flood(is("endless-log") ? stdout : stderr, "chatter ");
    } else if (is("endless-answers")) {
        flood(stdout, "{\"hit\":true}\n");
    } else if (is("half-answer")) {
        fputs("{\"hit\":tr", stdout);
        exit(1);
    }
}

/* Returns whether the line is still to be answered. */
static bool misbehave(void)
{
    fail();
    if (is("chatter")) {
        for (int i = 0; i < 40000; i++) {
            fputs("a line of the log\n", i % 2 == 0 ? stdout : stderr);
        }
    } else if (is("two-answers") || is("answer-then-crash")) {
        puts("{\"hit\":true}");
    } else if (is("error-then-exit")) {
        puts("{\"error\":\"no\"}");
        exit(1);
    } else if (strncmp(deed, "say:", 4) == 0) {
        puts(deed + 4);
        return false;
    }
    if (is("answer-then-crash")) {
        fflush(stdout);
        abort();
    }
    return !is("silence");
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        return 2;
    }
    setvbuf(stdout, NULL, strcmp(argv[1], "flushing") == 0 ? _IOLBF : _IOFBF, BUFSIZ);
    deed = argv[2];
    char *line = NULL;
    size_t room = 0;
    for (int count = 1; getline(&line, &room, stdin) > 0; count++) {
        if (is("crash-on-fourth") && count == 4) {
            abort();
        }
        if (is("slow")) {
            nanosleep(&(struct timespec){.tv_nsec = 50000000}, NULL);
        }
        if (!strstr(line, "bad") || misbehave()) {
            puts("{\"hit\":true,\"pairs\":[]}");
        }
    }
    free(line);
    if (is("stay")) {
        fflush(stdout);
        hang();
    }
    return 0;
}
