/* The settings of the judge. spec/subjects.md gives the meaning of each. */
#ifndef TOOL_JUDGE_RULES_H
#define TOOL_JUDGE_RULES_H

#include "tool/cases/answer.h"

/* How far from 1 the length of a normal may be. */
#define UNIT_LENGTH_TOLERANCE 1e-3

/* {0} is the default. */
typedef struct rules {
    bool single;
    bool exact;
    bool extra_pairs;
    bool has_tolerance; /* otherwise it follows from `single` and `exact` */
    double tolerance;
    double margin;
    double depth_slack;
    double slop;
    double angle;
    double band[2]; /* the least and the greatest separation at which the subject means to stop */
    bool skip_initial_contact;
    bool flat;
    bool full_patch;
    bool confirms_bounds; /* no option: confirm_bounds sets it, to bring the oracle's bounds in */
    const char *judged; /* the value of --judge, which is borrowed; or null to judge every field */
} rules;

/* Lists the name of each field that any kind judges, once, and then null. */
typedef struct field_names {
    const char *items[MOST_KINDS * MOST_FIELDS + 1];
} field_names;

field_names judgeable_fields(void);

/* Ignores every field but those in a list such as "hit,depth". */
bool rules_judge_only(rules *self, const char *list, problem *why);

double rules_tolerance(const rules *self);

/* Returns 16 units in the last place, at this magnitude and in the subject's precision. */
double rules_rounding(const rules *self, double magnitude);

/* Returns the allowance: the error that a length may have in a case of this size. It is the margin,
 * plus the tolerance times the diameter, plus the rounding at this magnitude. */
double rules_allowance(const rules *self, double diameter, double magnitude);

#endif
