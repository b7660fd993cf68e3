/* Measures the sizes of shapes, from which the allowance follows (rules.h). Nothing here overflows
 * or underflows on a valid case. */
#ifndef TOOL_JUDGE_MEASURE_H
#define TOOL_JUDGE_MEASURE_H

#include "sepax.h"

typedef struct pair_size {
    double smaller, larger; /* the two diameters, radii included */
    double magnitude;       /* of positions, radii and coordinates, before and after the pose */
    /* What a curved shape adds to the allowance: the width that its bounds usually keep within. With
     * less, right answers would be left in doubt, and sepax's own estimates would be findings. */
    double for_bounds;
} pair_size;

/* Measures two shapes by their correctly rounded posed points. A curved shape is measured by the
 * box that it just fits in. */
SX_MUST_USE sx_status measure_pair(const sx_shape *a, const sx_shape *b, pair_size *size);

typedef struct shape_size {
    double diameter, magnitude;
} shape_size;

/* Measures a shape by the posed points that the caller gives. It overwrites them. */
shape_size measure_shape(const sx_shape *shape, double (*posed)[3]);
pair_size pair_size_of(shape_size a, shape_size b);

/* Returns the largest magnitude of a coordinate before the pose. */
double largest_coordinate(const sx_shape *shape);

double largest_magnitude(const double *numbers, size_t count);
double length_of(const double v[3]);

#endif
