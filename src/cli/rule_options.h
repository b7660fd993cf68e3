/* The options that set the judge's rules, which `sepax verify` and `sepax-fuzz` share. */
#ifndef CLI_RULE_OPTIONS_H
#define CLI_RULE_OPTIONS_H

#include "cli/options.h"
#include "verify/rules.h"

#define RULE_OPTION_COUNT 6

/* Writes the rows. *fields gets the value of --judge, which is for rules_judge_only. */
void rule_options(rules *terms, const char **fields, option rows[RULE_OPTION_COUNT]);

#endif
