/* The library against the oracle, for tests and fuzz targets. Each call returns what differs, or
 * null. To refuse the same input is to agree. */
#ifndef TESTS_DISAGREEMENT_H
#define TESTS_DISAGREEMENT_H

#include "tool/cases/solver.h"

typedef sx_status collide_call(const sx_shape *a, const sx_shape *b, sx_answer *answer);

collide_call collide_by_sat, collide_by_shadows;

/* An answer from anywhere, against the oracle's for the same pair. Its normal need only have the
 * right push, but for rounding. */
const char *claim_disagreement(const sx_shape *a, const sx_shape *b, const sx_answer *answer,
                               const sx_answer *exact);

/* The same, and the normal is within 1e-15 of one whose push is exactly the least. */
const char *answer_disagreement(const sx_shape *a, const sx_shape *b, const sx_answer *answer,
                                const sx_answer *exact);

/* Where a shape has two faults, either may be named. */
const char *status_disagreement(sx_status library, sx_status oracle);

/* The same shape as SX_PREPARED. A box, or points that sx_prepare refuses, stay as they are. */
sx_shape prepared_twin(sx_shape shape, sx_prepared **prepared);

/* For a pair that must be valid: one method, or each of them. SX_METHOD_AUTO is tried together
 * with SX_METHOD_PROVED, which answers for it where the fast stages decline. */
bool agrees_with_oracle(sx_method method, const sx_shape *a, const sx_shape *b);
bool methods_agree_with_oracle(const sx_shape *a, const sx_shape *b);

/* Every method, with the shapes as given and prepared; and sx_push_apart. */
const char *pair_disagreement(const sx_shape *a, const sx_shape *b);

/* sx_cast and sx_cast_proved, with the shapes as given and prepared. Here even the status of a
 * refusal must be the oracle's. */
const char *cast_disagreement(const sx_shape *a, const sx_shape *b, const double *motion);

/* The bounds on a pair or a cast, whatever its shapes. */
const char *bounds_disagreement(const test_case *item);

/* The two sides, each with the scenes that it has been given so far. */
typedef struct rivals {
    solver *library, *oracle;
} rivals;

rivals rivals_create(void);
void rivals_free(rivals both);

/* A case of any kind. A frame's contacts are compared too. With a curved shape, it is the
 * bounds that are compared. */
const char *case_disagreement(rivals both, const test_case *item);

#endif
