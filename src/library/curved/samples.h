/* A pair rounded to doubles, and a growing list of support points of its Minkowski difference.
 *
 * The searches work here, where each shape is centred on the origin and the pair is scaled by a
 * power of two to a size near 1. So they behave alike at any size and any place. A search supplies
 * only directions. Whichever those are, each sample is within a known error of the true difference,
 * so the samples' hull gives a lower bound on the least push. */
#ifndef LIBRARY_CURVED_SAMPLES_H
#define LIBRARY_CURVED_SAMPLES_H

#include "library/curved/exact_pair.h"

enum { MOST_SAMPLES = SX_MAX_SHAPE_POINTS, MOST_ROWS = 2 * SX_MAX_SHAPE_POINTS + 3 };

/* Times `size`, this bounds the error of the least push of the samples against the path.
 *
 * With u = 2^-53, take one coordinate. A row is within 4u of the truth, relatively, and a point of
 * a unit shape within 4u of that shape. Their products and sums add 3u, and the difference of A and
 * B adds u. The path is within 4u. All these terms together have magnitudes of at most `size`, so
 * their error is at most 12u size. The grid moves the sample and the path by 4u size each. In three
 * coordinates that makes sqrt(3) 20u size, or less than 35u size. Rounding the least push adds 2u
 * size, and underflow less than 2^-1070. This constant is 64u. */
#define SAMPLE_ERROR 0x1p-47

/* Times `size`, the searches stop at a support point that gains no more than this. */
#define SEARCH_TOLERANCE 0x1p-45

typedef struct {
    exact_pair *pair;
    small_vector centres[2]; /* in the world, times the pair's denominator */

    /* A shape's rows are its points, or the images of its three half sides. */
    size_t first_rows[3]; /* of A, of B, and of what follows them */
    double rows[MOST_ROWS][3];
    int row_exponents[MOST_ROWS][3];

    int exponent; /* a length here is 2^-exponent times the true one */
    double size;  /* at least 1/2. It bounds each coordinate of a sample less a point of the path */
    double grid;  /* a power of two above `size`. Coordinates are multiples of 2^-51 grid */
    double radii;
    approx_vector start;   /* of B's centre, measured from A's */
    approx_vector path[2]; /* the ends of B's path, measured from there */

    size_t count;
    approx_vector directions[MOST_SAMPLES];
    double points[MOST_SAMPLES * 3]; /* `dimension` numbers for each */
} sampled_pair;

/* Finds the centres. Call this once. */
void samples_init(sampled_pair *samples, exact_pair *pair);

/* Rounds the pair, with B moving between two times, and empties the list. The radii are 0 here,
 * and have no part in the size, unless they are asked for. */
void samples_start(sampled_pair *samples, const small_number times[2], bool with_radii);

approx_vector on_grid(const sampled_pair *samples, approx_vector v);

/* The point of a box or a curved shape, in units of its half sides, that lies furthest along the
 * direction for A, or against it for B. */
approx_vector unit_support(const sampled_pair *samples, int shape, approx_vector direction);

/* The same point of any shape, after its linear map, and measured from its centre. */
approx_vector shape_support_point(const sampled_pair *samples, int shape, approx_vector direction);

/* The support point of the cores' Minkowski difference, with B at the start. */
approx_vector sample_along(const sampled_pair *samples, approx_vector direction);

/* Adds sample_along(direction), and returns it. There must be room. */
approx_vector add_sample(sampled_pair *samples, approx_vector direction);

static inline approx_vector sample_point(const sampled_pair *samples, size_t number)
{
    const int dimension = samples->pair->dimension;
    return approx_vector_of(samples->points + number * (size_t)dimension, dimension);
}

/* The end of the path that has the greater push along a direction. */
static inline approx_vector path_end_against(const sampled_pair *samples, approx_vector direction)
{
    return samples
        ->path[approx_dot(samples->path[1], direction) < approx_dot(samples->path[0], direction)];
}

/* How much further the cores' difference reaches along a unit direction than the samples do. */
double sample_gain(const sampled_pair *samples, approx_vector direction);

/* The samples and the path, as two shapes for the pair calls. `ends` holds the path's points. */
void samples_as_shapes(const sampled_pair *samples, sx_shape shapes[2], double ends[6]);

#endif
