/* The commands of the sepax program, and their options, which come from a table that also gives
 * --help. */
#ifndef TOOL_CLI_OPTIONS_H
#define TOOL_CLI_OPTIONS_H

#include "tool/text/problem.h"

#include <stddef.h>
#include <stdint.h>

typedef enum exit_status { EXIT_WELL = 0, EXIT_FINDINGS = 1, EXIT_BAD_INPUT = 2 } exit_status;

/* The commands. argv[0] is the command's name. SIGPIPE is ignored, so a long loop stops on
 * ferror(stdout); main flushes standard output afterwards, and reports its failure. */
exit_status command_solve(int argc, char **argv);
exit_status command_gen(int argc, char **argv);
exit_status command_verify(int argc, char **argv);
exit_status command_check(int argc, char **argv);
exit_status command_draw(int argc, char **argv);
exit_status command_mesh(int argc, char **argv);
exit_status command_serve(int argc, char **argv);

/* Exactly one of the six targets is set. It keeps its value unless the option is given, as
 * `--name VALUE` or `--name=VALUE`. */
typedef struct option {
    const char *name;       /* "--count" */
    const char *value_name; /* "N"; null for a flag */
    const char *help;
    bool *flag;
    const char **text;
    uint64_t *integer; /* from `least` to `most`; a `most` of 0 means no limit */
    double *number;    /* finite, and from 0 to `ceiling`; a `ceiling` of 0 means no limit */
    double *range;     /* two finite numbers of either sign, the lower first, as in -1,2 */
    int *choice;       /* an index into `choices` */
    uint64_t least, most;
    double ceiling;
    const char *const *choices; /* ends with null */
    bool *given;                /* may be null */
} option;

typedef struct command_syntax {
    const char *usage; /* "sepax solve [OPTION...] [FILE...]" */
    const char *about; /* printed above the options */
    const option *options;
    size_t option_count;
    const char *notes; /* printed below them; may be null */
} command_syntax;

typedef struct operands {
    char **items; /* the arguments that are not options, ending with null */
    size_t count;
    size_t before_dashes; /* how many came before "--"; all of them if there was none */
} operands;

/* Sets the options' targets, and reorders argv. After --help or a usage error, it ends the
 * process. */
operands parse_options(const command_syntax *syntax, int argc, char **argv);

/* Prints "sepax: message" safely on standard error, and returns EXIT_BAD_INPUT. */
exit_status complain(const char *format, ...) PRINTF_LIKE(1, 2);

/* Ends the process with this status, or with a complaint if standard output cannot be flushed. */
_Noreturn void finish(exit_status status);

/* Complains and ends the process, for a command that cannot even begin. */
#define GIVE_UP(...) finish(complain(__VA_ARGS__))

#endif
