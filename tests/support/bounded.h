/* The library's bounds against the oracle's, for tests and fuzz targets. Both are certain, so they
 * must share a value, and agree on all that both decide. Each call returns what differs, or null. */
#ifndef TESTS_BOUNDED_H
#define TESTS_BOUNDED_H

#include "sepax.h"

/* What the two sides said. A cast's intervals are times, and are 0 unless that side is sure of a hit. */
typedef struct both_bounds {
    sx_interval library, oracle;
    bool library_decides, oracle_decides; /* the hit */
} both_bounds;

/* With no motion this tries sx_collide_bounded, and then also sx_push_bounded along its normal.
 * `seen` may be null. */
const char *sweep_bounds_disagreement(const sx_shape *a, const sx_shape *b, const double *motion,
                                      sx_interval times, both_bounds *seen);

const char *cast_bounds_disagreement(const sx_shape *a, const sx_shape *b, const double *motion,
                                     both_bounds *seen);

#endif
