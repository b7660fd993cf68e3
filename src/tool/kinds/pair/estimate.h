/* Lower and upper bounds, in plain doubles, on the sizes and pushes that the judge would otherwise
 * ask the oracle for. They let it quickly pass an answer that is clearly right. No finding rests on
 * them. */
#ifndef TOOL_KINDS_PAIR_ESTIMATE_H
#define TOOL_KINDS_PAIR_ESTIMATE_H

#include "tool/generate/vector.h"
#include "tool/judge/measure.h"
#include "tool/judge/rules.h"

static inline double allowance_of_pair(const rules *terms, pair_size size)
{
    return rules_allowance(terms, size.smaller, size.magnitude) + size.for_bounds;
}

typedef struct estimated_shape {
    const sx_shape *shape; /* borrowed */
    vec3 columns[3], shift;
} estimated_shape;

typedef struct pair_estimate {
    estimated_shape a, b;
    double error;          /* the error bound of any length */
    pair_size least, most; /* each size from measure_pair is between these */
} pair_estimate;

/* The shapes must be valid. Returns false if one is curved, or if their numbers are too large or too small for the
 * bounds to hold. */
bool estimate_pair(const sx_shape *a, const sx_shape *b, pair_estimate *estimate);

/* Returns an upper bound on oracle_push, for a finite direction that is not 0. */
double estimate_most_push(const pair_estimate *estimate, const double direction[3]);

/* For shapes that touch, with their exact normal. Returns true only if they do not overlap within
 * one plane or line. */
bool estimate_rules_out_flat(const pair_estimate *estimate, const double normal[3]);

/* Whether the pair is two boxes, A with no matrix. Only such a pair may go to is_clear_miss. */
bool may_be_clear_miss(const test_case *item);

/* Returns true only if the answer is just {"hit":false} and the judge would pass it as decided.
 * This needs no exact distance. */
bool is_clear_miss(const rules *terms, const test_case *item, const json_t *answer);

#endif
