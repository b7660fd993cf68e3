/* The entry point of the sepax program, which chooses a command by its name. */
#include "sepax.h"
#include "tool/cli/options.h"
#include "tool/cli/verify_request.h"
#include "tool/text/text.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

typedef struct command {
    const char *name;
    exit_status (*run)(int argc, char **argv);
    const char *job;
} command;

static const command commands[] = {
    {"solve", command_solve, "answer cases exactly"},
    {"gen", command_gen, "write hard cases"},
    {"verify", command_verify, "judge another implementation"},
    {"check", command_check, "accept or reject answers by their certificates"},
    {"draw", command_draw, "draw a case and its answer as SVG"},
    {"mesh", command_mesh, "write a mesh file's hull as a shape"},
    {"serve", command_serve, "run a plugin as a command"},
};

enum { COMMAND_COUNT = sizeof commands / sizeof *commands };

static void print_usage(FILE *out)
{
    fputs("Usage: sepax COMMAND [OPTION...]\n\n"
          "The exact reference for convex collision detection.\n\n"
          "Commands:\n",
          out);
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        fprintf(out, "  %-8s %s\n", commands[i].name, commands[i].job);
    }
    fputs("\n'sepax COMMAND --help' describes one, and 'sepax --version' prints the version.\n"
          "Exit status: 0 all is well, 1 findings, 2 bad usage or bad input.\n",
          out);
}

static exit_status run_command(int argc, char **argv)
{
    const char *names[COMMAND_COUNT + 3] = {"--help", "--version"};
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        if (strcmp(argv[0], commands[i].name) == 0) {
            return commands[i].run(argc, argv);
        }
        names[i + 2] = commands[i].name;
    }
    return complain("unknown command '%.60s'; %s", argv[0], hint_for(argv[0], names, '\'').text);
}

static exit_status dispatch(int argc, char **argv)
{
    if (argc == 0) {
        print_usage(stderr);
        return EXIT_BAD_INPUT;
    }
    if (strcmp(argv[0], "--version") == 0) {
        printf("sepax %s\n", sx_version());
        return EXIT_WELL;
    }
    if (strcmp(argv[0], "--help") != 0 && strcmp(argv[0], "-h") != 0 &&
        strcmp(argv[0], "help") != 0) {
        return run_command(argc, argv);
    }
    if (argc > 1) {
        return run_command(2, (char *[]){argv[1], "--help", NULL});
    }
    print_usage(stdout);
    return EXIT_WELL;
}

/* Opens /dev/null on each standard stream that is closed. Otherwise the next file to be opened
 * would take that stream's number, and get its output. It is open the wrong way, so that using it
 * fails. */
static void occupy_closed_streams(void)
{
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        if (fcntl(descriptor, F_GETFD) < 0) {
            open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
        }
    }
}

int main(int argc, char **argv)
{
    /* A closed pipe or a full quota should be an error to report, not a silent death. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    occupy_closed_streams();
    setvbuf(stderr, NULL, _IOLBF, 0);

    program_path = argc > 0 ? argv[0] : program_path;
    finish(dispatch(argc > 0 ? argc - 1 : 0, argv + 1));
}
