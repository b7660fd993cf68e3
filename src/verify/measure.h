/* The sizes that set an allowance. Nothing here overflows or underflows on a valid case. */
#ifndef VERIFY_MEASURE_H
#define VERIFY_MEASURE_H

#include "sepax.h"

typedef struct pair_size {
    double smaller, larger; /* the two diameters, radii included */
    double magnitude;       /* of positions, radii and coordinates, before and after the pose */
} pair_size;

SX_MUST_USE sx_status measure_pair(const sx_shape *a, const sx_shape *b, pair_size *size);

double largest_magnitude(const double *numbers, size_t count);
double length_of(const double vector[3]);

#endif
