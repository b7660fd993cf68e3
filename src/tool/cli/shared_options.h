/* The options that `gen`, `verify` and `sepax-fuzz` share: those that choose generated cases, and
 * those that set the judge's rules. */
#ifndef TOOL_CLI_SHARED_OPTIONS_H
#define TOOL_CLI_SHARED_OPTIONS_H

#include "tool/cli/options.h"
#include "tool/generate/generate.h"
#include "tool/judge/rules.h"

typedef struct gen_request {
    generator_options options; /* gen_request_settled fills in the rest */
    uint64_t count;
    uint64_t dimension;
    int precision;
    bool has_count, has_size;
    bool chosen; /* whether any other option but --precision was given */
} gen_request;

#define GEN_OPTION_COUNT 10

/* Gives the request its defaults, and writes the rows of the options that choose cases. */
void gen_request_options(gen_request *request, option rows[GEN_OPTION_COUNT]);

bool gen_request_is_single(const gen_request *request);

/* Returns the generator's options, once all have been parsed. --fit goes by the rules. */
generator_options gen_request_settled(const gen_request *request, const rules *terms);

/* Makes the generator, and settles the count. On failure it says why, and ends the process. */
generator *gen_request_open(gen_request *request, const rules *terms);

#define RULE_OPTION_COUNT 12

/* Writes the rows of the judge's options. *fields gets the value of --judge, for
 * rules_judge_only. */
void rule_options(rules *terms, const char **fields, option rows[RULE_OPTION_COUNT]);

#endif
