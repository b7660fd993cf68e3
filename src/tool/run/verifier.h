/* The loop of one job: cases are answered exactly, put to the subject in batches, and judged in
 * order. */
#ifndef TOOL_RUN_VERIFIER_H
#define TOOL_RUN_VERIFIER_H

#include "tool/report/report.h"

typedef struct verifier verifier;

typedef struct verifier_setup {
    subject *tested;
    handover form;
    const known_list *known; /* or null */
    bool marked;             /* faults are read or written, so every case needs all its marks */
    bool lists_faults;       /* they are written */
    bool packed;             /* the subject is `serve --packed` */
    bool withholds_curved;   /* the subject may not know curved shapes, so they are skipped */
    bool rehearsal;          /* findings are not confirmed */
    bool shrinking;          /* the cases are simpler forms of findings */
    double deadline;         /* by seconds_now, or 0. Batches are sized to end near it */
} verifier_setup;

/* The verifier borrows all that it is given, and judges by the report's rules. */
verifier *verifier_create(verifier_setup setup, report *results);
void verifier_free(verifier *self);

/* Takes ownership of the case. Returns false if it is a bad one, which is then not sent. A case
 * that is not `counted` is left out of the report. */
bool verifier_add(verifier *self, test_case *item, size_t number, bool counted, problem *why);

enum {
    HISTORY_NUMBERED = 1, /* the scene's name gets the number in it */
    HISTORY_COUNTED = 2   /* every case is counted, and not only the last */
};

/* Adds copies of the cases. Frames make a new scene. Returns false if any case is bad. */
bool verifier_add_history(verifier *self, const case_list *cases, size_t number, unsigned options);

/* Promises that no scene so far gets another frame, so that its memory can be released. */
void verifier_end_scenes(verifier *self);

/* Whether it is time to flush. */
bool verifier_is_full(const verifier *self);

/* Sends and judges the cases that wait. Returns false if the subject cannot be run, or if the run
 * is interrupted. */
bool verifier_flush(verifier *self, problem *why);

#endif
