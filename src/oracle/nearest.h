/* The only roundings in the oracle. They leave MPFR's flags as they were. */
#ifndef SEPAX_ORACLE_NEAREST_H
#define SEPAX_ORACLE_NEAREST_H

#include "oracle/real.h"

typedef struct real_rounded {
    int sign;     /* of the exact value */
    double value; /* nearest, ties to even, never -0 */
} real_rounded;

/* top / sqrt(square) + shift, where square > 0. A null shift is 0. */
real_rounded real_nearest(real top, real square, real shift);

/* The vectors, all scaled by one power of two so that each entry is at most 1, to within 2^-53. */
void real_sketch(const real_vector *vectors, size_t count, double (*sketch)[3]);

#endif
