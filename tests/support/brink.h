/* Steers a pair to a brink: an input at which a fast stage is only just certain, where a wrong
 * error bound would show. A position and an offset together place a shape to about 2^-104, which is
 * finer than any stage's error bound. */
#ifndef TESTS_BRINK_H
#define TESTS_BRINK_H

#include "tool/cases/case.h"
#include "tool/generate/random.h"

/* The next four take a pair with no offsets, and give B one. If they miss their aim, B has merely
 * moved. `margin` is a fraction of the pair's size. */

/* The least push is `margin` above 0. */
void steer_to_contact(test_case *pair, double margin);

/* The depth or distance is `margin` from halfway between two doubles. */
void steer_to_midpoint(test_case *pair, dice *source, double margin);

/* The pushes along two axes differ by `margin`. */
void steer_to_tie(test_case *pair, dice *source, double margin);

/* The cores are a little apart, with the normal of an edge or a face if the pair had one. Their closest
 * points are `margin` from two corners, or from a corner and an edge, where the closest features
 * change. */
void steer_to_corners(test_case *pair, dice *source, double margin);

/* Does one of those, with a margin near some stage's error bound. It may also make edges nearly
 * parallel, numbers long or points far from their origin, or go to an end of a stage's range. A few
 * pairs end up invalid. */
void steer_to_any_brink(test_case *pair, dice *source);

/* Prints the case, and the offsets that its text cannot hold. */
void print_steered_pair(const test_case *pair);

#endif
