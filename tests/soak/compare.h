/* Compares the default calls with the proved ones.
 *
 * The program is linked so that the library's own calls of sx_collide_proved and sx_cast_proved come
 * here. While a default call is under test, they only report that the fast stages declined. So a
 * case costs one proved call, or none if no fast stage answered any question about it. */
#ifndef SOAK_COMPARE_H
#define SOAK_COMPARE_H

#include "library/fast/stage.h"
#include "tests/soak/sources.h"

/* Who answered a question: a fast stage, STAGE_REFERENCE, or nobody. */
enum { REFUSED = STAGE_COUNT, OUTCOME_COUNT };

typedef struct comparison {
    int whole, hit;             /* the outcomes of sx_collide or sx_cast, and of sx_hit */
    bool is_compared;           /* the proved call was made */
    bool is_tie;                /* the normals or points differ, so the oracle judged ours */
    const char *call, *differs; /* both null if all is well */
} comparison;

typedef sx_status cast_call(const sx_shape *, const sx_shape *, const double *, sx_impact *);

/* True while a default call is under test. */
extern bool is_under_test;

/* For a cast, `hit` is left 0. */
void compare_cases(const soak_case *cases, size_t count, comparison *results);

#endif
