/* A run: cases are answered exactly, put to the subject in batches, and judged in order. */
#ifndef VERIFY_VERIFIER_H
#define VERIFY_VERIFIER_H

#include "verify/report.h"

typedef struct verifier verifier;

/* Borrows both. The rules are the report's. */
verifier *verifier_create(subject *tested, report *results);
void verifier_free(verifier *self);

/* Takes over the case. False if it is a bad one, which is then not sent. A case that is not
 * `counted` is left out of the report. */
bool verifier_add(verifier *self, test_case *item, size_t number, bool counted, problem *why);

/* Promises that no scene so far gets another frame, so that its memory can be released. */
void verifier_end_scenes(verifier *self);

/* Whether it is time to flush. */
bool verifier_is_full(const verifier *self);

/* Judges the cases that wait. False if the subject cannot be run, or the run is interrupted. */
bool verifier_flush(verifier *self, problem *why);

#endif
