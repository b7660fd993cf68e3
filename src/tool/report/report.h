/* All that a run has found, as data. Each format of report (render.h) only renders this. */
#ifndef TOOL_REPORT_REPORT_H
#define TOOL_REPORT_REPORT_H

#include "tool/judge/rules.h"
#include "tool/report/answer_keys.h"
#include "tool/report/finding.h"
#include "tool/report/known.h"
#include "tool/report/suggestion.h"

/* How many cases had each verdict. */
typedef struct tally {
    size_t of[VERDICT_KIND_COUNT];
} tally;

size_t tally_cases(const tally *self);
size_t tally_findings(const tally *self);

/* The tally of one family, or of one reason for a skip. */
typedef struct named_tally {
    char *name;
    size_t first; /* the number of its first case */
    tally counts;
} named_tally;

/* Start from {0}. */
typedef struct tally_list {
    named_tally *items;
    size_t count;
    json_t *places; /* from a name to an index */
} tally_list;

#define MOST_PASSED_SAMPLES 64
#define MOST_HELD_FINDINGS 16 /* of one listed fault */

/* The findings of one kind in one family. */
typedef struct finding_group {
    finding *example; /* the one whose error is the most allowances */
    size_t count;
    size_t rank; /* among the groups of its kind, from 0 */
} finding_group;

typedef struct likely_cause {
    const char *name; /* null if no guess fits */
    bool reversed_too;
    char advice[400];
    size_t explained, tested; /* findings */
} likely_cause;

/* Start from {.terms = ...}. */
typedef struct report {
    rules terms;
    tally total;
    tally_list families;
    tally_list skips;               /* by reason */
    finding_list findings;          /* errors of our own are here too */
    finding_list passed_samples[2]; /* the first misses and hits that passed, for testing causes */
    finding_list held; /* a few findings of each listed fault, in case it is too common */
    census counts;
    size_t refused;        /* bad cases, which are in no tally */
    size_t within_single;  /* findings that would vanish in single precision */
    size_t flat_misses;    /* cases that only --flat would make findings */
    size_t left_in_doubt;  /* cases that are undecided because their bounds are too wide */
    bool incomplete;       /* the run ended before its cases did */
    bool ended_when_full;  /* a timed run ended early, to bound its memory */
    size_t only_listed;    /* findings that went into a list of faults, and count as known */
    bool could_fit;        /* its cases were generated without --fit */
    int exit_status;       /* the highest from a process that had answered every case */
    finding_group *groups; /* each kind has one before any has a second */
    size_t group_count;
    answer_keys keys;
    likely_cause cause;
    suggestion_list suggestions;
    const known_list *known; /* borrowed, or null */
} report;

void report_free(report *self);

/* Whether it holds so many findings that a timed run should end, or a list of faults take the rest. */
bool report_is_full(const report *self);

void report_count(report *self, const test_case *item, size_t number, const verdict *ruling);

/* Changes a case that was counted as known into a finding. */
void report_recount(report *self, const finding *found);

void report_exit_status(report *self, int status);

/* Adds the results of another job, and frees them. */
void report_merge(report *self, report *other);

/* Puts all in the order of the cases, and groups the findings. Nothing is added after this. */
void report_settle(report *self);

/* Sets `cause` and `suggestions` in a settled report. Of the kinds' likely causes, it takes the one
 * that explains the most. */
void report_find_cause(report *self);

const char *report_family_name(const report *self, const finding *found);
bool report_would_vanish_in_single(const report *self);

/* ---- report_known.c ---- */

/* These count the known cases that had none of their findings, and those that could not be put to
 * the subject. */
size_t report_stale_count(const report *self);
size_t report_untried_count(const report *self);

size_t report_fault_count(const report *self, fault_status status);

/* Whether the report wants another example of this listed fault. */
bool report_would_hold(const report *self, size_t fault);

/* Makes findings of the held examples of each fault that is too common. */
void report_release_held(report *self);

/* Returns the list for --write-known: the findings, as cases or as faults, and what still holds of
 * the old list. The caller frees it. */
known_list report_as_known(const report *self, bool by_fault);

/* ---- The outcome ---- */

typedef enum run_outcome {
    OUTCOME_WELL = 0,
    OUTCOME_FINDINGS, /* or known cases or faults that have gone */
    OUTCOME_UNSOUND,  /* not every case was judged */
    OUTCOME_NOTHING_DECIDED
} run_outcome;

run_outcome report_outcome(const report *self);

#endif
