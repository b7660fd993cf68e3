/* Certain bounds for cylinders, cones and ellipsoids. Start reading here; spec/curved.md has the
 * argument.
 *
 *   1. The pair is rounded to doubles (samples.h), and an unproved search (search.h) samples the
 *      support points of its Minkowski difference.
 *   2. The proved call finds the least push of those samples (contact.h). Less their rounding
 *      error, that is a lower bound.
 *   3. The exact push along its normal is an upper bound (exact_pair.h).
 *   4. If the shapes may just touch, or directions tie, the proved call is asked again about shapes
 *      that lie exactly inside them (inner.h).
 *
 * A cast cannot hit before a separating axis closes, and must hit by the time that the inner
 * shapes do. */
#ifndef LIBRARY_CURVED_BOUNDS_H
#define LIBRARY_CURVED_BOUNDS_H

#include "library/curved/expansion.h"
#include "library/curved/inner.h"

/* It takes 2 MB of the heap, of which an ordinary call touches a few pages. Nothing in it needs to
 * be cleared. Call exact_pair_init and samples_init, and read pair.status at the end. */
typedef struct {
    exact_pair pair;
    sampled_pair samples;
    expansion room;
    inner_pair inner;
} bounds_workspace;

/* Bounds the least push of A and all that B covers during these times. `direction` gets the exact
 * direction whose push is the upper bound. */
sx_bounded_answer bound_sweep(bounds_workspace *work, sx_interval times, small_vector *direction);

sx_bounded_impact bound_cast(bounds_workspace *work);

#endif
