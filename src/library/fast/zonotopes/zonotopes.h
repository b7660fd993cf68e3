/* The fast stages for two cores that are each a point, a segment or a box: balls, capsules, and boxes
 * with or without a radius. Such a core is a zonotope, the sum of a few segments, and so is the
 * Minkowski difference of two. That lets a search find their closest features in a step or two.
 *
 * The stages take the caller's shapes unchecked, and decline any that are invalid or of another
 * kind. They also decline where features tie, as parallel ones do. */
#ifndef LIBRARY_FAST_ZONOTOPES_ZONOTOPES_H
#define LIBRARY_FAST_ZONOTOPES_ZONOTOPES_H

#include "library/fast/stage.h"
#include "sepax.h"

stage zonotope_answer(fast_path path, question asked, const sx_shape *a, const sx_shape *b,
                      sx_answer *answer);

#endif
