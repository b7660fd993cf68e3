/* Rounds the oracle's exact numbers to doubles. These calls leave MPFR's flags as they were, so
 * real_end does not count them. */
#ifndef SEPAX_ORACLE_NEAREST_H
#define SEPAX_ORACLE_NEAREST_H

#include "oracle/real.h"

typedef struct real_rounded {
    int sign;     /* of the exact value */
    double value; /* nearest, ties to even, never -0 */
} real_rounded;

/* Rounds top / sqrt(square) + shift correctly, where square > 0. A null shift is 0. */
real_rounded real_nearest(real top, real square, real shift);

/* Rounds in the way given, and never to -0. */
double real_to_double(real x, mpfr_rnd_t way);

/* Returns top / sqrt(square): exactly if that has finitely many bits, and otherwise to at least
 * 2,400 of them. */
real real_over_root(real_arena *arena, real top, real square);

/* Approximates vectors in doubles, to within 2^-53, after scaling them all by one power of two so
 * that each entry is at most 1. */
void real_approximate(const real_vector *vectors, size_t count, double (*approximate)[3]);

#endif
