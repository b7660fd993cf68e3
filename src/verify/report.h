/* All that a run has found, as data. Each format of report only renders this. */
#ifndef VERIFY_REPORT_H
#define VERIFY_REPORT_H

#include "cases/answer.h"
#include "verify/rules.h"
#include "verify/subject.h"
#include "verify/verdict.h"

#include <stdio.h>

typedef struct tally {
    size_t of[VERDICT_KIND_COUNT];
} tally;

size_t tally_cases(const tally *self);
size_t tally_findings(const tally *self);

typedef struct family_tally {
    char *name;
    tally counts;
} family_tally;

/* It owns all that it points to. */
typedef struct finding {
    verdict ruling;
    size_t number; /* the case's place in the input, from 1 */
    size_t family; /* an index into the report's families */
    test_case item;
    case_answer expected;
    reply reply;
    json_t *got; /* the reply's answer, if it is JSON */
} finding;

typedef struct report {
    rules terms;
    tally total;
    family_tally *families;
    size_t family_count;
    json_t *family_places; /* from a name to an index */
    json_t *skips;         /* from a reason to a count */
    finding *findings;     /* in the order of the cases; errors of our own are here too */
    size_t finding_count;
    size_t refused;     /* bad cases, which are in no tally */
    bool beyond_single; /* some finding would stand in single precision too */
    bool incomplete;    /* the run ended before its cases did */
} report;

report report_begin(rules terms);
void report_free(report *self);

/* Counts a case, and returns its family. */
size_t report_count(report *self, const test_case *item, const verdict *ruling);

/* Takes over all that the finding owns. */
void report_keep(report *self, finding found);

bool report_would_vanish_in_single(const report *self);

/* The command line of a run, without the options that choose one case or name a report. */
typedef struct invocation {
    char *const *options; /* from the program's name on. Both lists end with null */
    char *const *command;
    bool reads_standard_input;
} invocation;

/* A shell command, in printable ASCII, that runs one case again. The caller frees it. */
char *replay_command(const invocation *run, size_t number);

void print_summary(FILE *out, const report *self, const invocation *run, size_t most_examples);
void print_json_report(FILE *out, const report *self, const invocation *run);

#endif
