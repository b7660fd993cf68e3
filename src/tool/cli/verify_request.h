/* The command line of sepax verify. */
#ifndef TOOL_CLI_VERIFY_REQUEST_H
#define TOOL_CLI_VERIFY_REQUEST_H

#include "tool/cli/shared_options.h"
#include "tool/report/render.h"
#include "tool/run/source.h"
#include "tool/shrink/shrink.h"

typedef enum output_kind {
    OUTPUT_JSON = 0,
    OUTPUT_JUNIT,
    OUTPUT_HTML,
    OUTPUT_KNOWN,
    OUTPUT_CASES,
    OUTPUT_COUNT
} output_kind;

enum { KNOWN_BY_CASE, KNOWN_BY_FAULT };

typedef struct verify_request {
    gen_request generated;
    case_source source; /* the caller frees its generator */
    const char *plugin, *answers, *known;
    const char *outputs[OUTPUT_COUNT]; /* paths, or null */
    int known_by;
    bool has_known_by;
    rules terms;
    handover form;
    shrink_limits shrinking;
    double timeout, seconds;
    bool is_timed;
    uint64_t jobs, examples;
    invocation run; /* the caller frees its `options` */
} verify_request;

/* Works as parse_options does. It also checks that the options go together and that the output
 * files can be written. */
void verify_request_parse(int argc, char **argv, verify_request *asked);

bool is_standard_output(const char *path);

/* The program's name as the user typed it, since sepax may not be on the search path. */
extern char *program_path;

#endif
