/* Each row is computed exactly and then rounded, so its error is relative, however much the pose
 * cancels. Its exponent is kept apart until the scale is known, so nothing underflows too soon. */
#include "library/curved/samples.h"

/* This is below the exponent of any exact number that is not 0. */
enum { NO_EXPONENT = -20000 };

void samples_init(sampled_pair *samples, exact_pair *pair)
{
    limb_arena *arena = &pair->arena;
    samples->pair = pair;
    for (int i = 0; i < 2; i++) {
        const sx_shape *shape = &pair->shapes[i];
        const small_vector origin = small_origin(arena, shape);
        samples->centres[i] = small_vector_scale(arena, &origin, pair->denominator);
        if (shape->form == SX_POINTS) {
            const small_vector first = small_vector_of(arena, shape->points, pair->dimension);
            const small_vector scaled =
                small_vector_scale(arena, &first, pair->maps[1 - i].denominator);
            const small_vector posed = small_apply(arena, &pair->maps[i].matrix, &scaled);
            samples->centres[i] = small_vector_add(arena, &samples->centres[i], &posed);
        }
    }
}

/* Sets a row to v / denominator, with three roundings. */
static void set_row(sampled_pair *samples, size_t row, const small_vector *v,
                    small_estimate denominator)
{
    for (int k = 0; k < 3; k++) {
        const small_estimate part = small_estimate_of(v->at[k]);
        int exponent = 0;
        samples->rows[row][k] = frexp(part.hi / denominator.hi, &exponent);
        exponent = part.hi == 0 ? NO_EXPONENT : exponent + part.exponent - denominator.exponent;
        samples->row_exponents[row][k] = exponent;
        samples->exponent = exponent > samples->exponent ? exponent : samples->exponent;
    }
}

/* A point less the first one, or half a side, before the pose. */
static small_vector unposed_row(limb_arena *arena, const sx_shape *shape, size_t number)
{
    const int dimension = shape->dimension;
    if (shape->form == SX_POINTS) {
        const small_vector first = small_vector_of(arena, shape->points, dimension);
        const small_vector point =
            small_vector_of(arena, shape->points + number * (size_t)dimension, dimension);
        return small_vector_subtract(arena, &point, &first);
    }
    small_vector half_side = {0};
    if (number < (size_t)dimension) {
        half_side.at[number] =
            small_multiply(arena, small_of(arena, shape->sides[number]), small_of(arena, 0.5));
    }
    return half_side;
}

/* Writes the rows of A, of B, of the path's ends and of the radii, and returns their number. */
static size_t set_rows(sampled_pair *samples, const small_number times[2], bool with_radii)
{
    exact_pair *pair = samples->pair;
    limb_arena *arena = &pair->arena;
    const size_t used = arena->used;
    size_t row = 0;
    for (int i = 0; i < 2; i++) {
        const sx_shape *shape = &pair->shapes[i];
        const small_estimate denominator = small_estimate_of(pair->maps[i].denominator);
        samples->first_rows[i] = row;
        for (size_t j = 0; j < (shape->form == SX_POINTS ? shape->point_count : 3); j++) {
            const small_vector unposed = unposed_row(arena, shape, j);
            const small_vector posed = small_apply(arena, &pair->maps[i].matrix, &unposed);
            set_row(samples, row++, &posed, denominator);
            arena->used = used;
        }
    }
    samples->first_rows[2] = row;
    const small_vector start =
        small_vector_subtract(arena, &samples->centres[1], &samples->centres[0]);
    for (int end = 0; end < 2; end++) {
        const small_vector move = small_vector_scale(
            arena, &pair->motion, small_multiply(arena, times[end], pair->denominator));
        const small_vector place = small_vector_add(arena, &start, &move);
        set_row(samples, row++, &place, small_estimate_of(pair->denominator));
    }
    const small_vector radii = {{with_radii ? pair->radii : (small_number){0}}};
    set_row(samples, row++, &radii, small_estimate_of(small_one()));
    arena->used = used;
    return row;
}

static approx_vector row_of(const sampled_pair *samples, size_t row)
{
    return approx_vector_of(samples->rows[row], 3);
}

/* The greatest magnitude of a column's numbers from one row up to another, or else their sum. */
static double column_reach(const sampled_pair *samples, size_t from, size_t to, int k, bool adds)
{
    double reach = 0;
    for (size_t row = from; row < to; row++) {
        const double part = fabs(samples->rows[row][k]);
        reach = adds ? reach + part : lane_max(reach, part);
    }
    return reach;
}

void samples_start(sampled_pair *samples, const small_number times[2], bool with_radii)
{
    samples->exponent = NO_EXPONENT;
    const size_t row_count = set_rows(samples, times, with_radii);
    for (size_t row = 0; row < row_count; row++) {
        for (int k = 0; k < 3; k++) {
            double *part = &samples->rows[row][k];
            *part = ldexp(*part, samples->row_exponents[row][k] - samples->exponent);
        }
    }
    const size_t *first = samples->first_rows;
    samples->radii = samples->rows[row_count - 1][0];
    samples->size = 0.5;
    for (int k = 0; k < 3; k++) {
        double reach = samples->radii + column_reach(samples, first[2], first[2] + 2, k, false);
        for (int i = 0; i < 2; i++) {
            reach += column_reach(samples, first[i], first[i + 1], k,
                                  samples->pair->shapes[i].form != SX_POINTS);
        }
        samples->size = lane_max(samples->size, reach * ROUNDING_ROOM);
    }
    samples->grid = 1 / scale_below_one(samples->size);
    samples->start = on_grid(samples, row_of(samples, first[2]));
    samples->path[0] = (approx_vector){0, 0, 0};
    samples->path[1] =
        approx_subtract(on_grid(samples, row_of(samples, first[2] + 1)), samples->start);
    samples->count = 0;
}

/* The grid keeps the exact calls' integers short, and makes differences of samples exact. */
approx_vector on_grid(const sampled_pair *samples, approx_vector v)
{
    const double large = 3 * samples->grid;
    const approx_vector shift = {large, large, large};
    return approx_subtract(approx_add(v, shift), shift);
}

static double unit_sign(double x)
{
    return x < 0 ? -1 : 1;
}

static approx_matrix half_sides(const sampled_pair *samples, int shape)
{
    const size_t row = samples->first_rows[shape];
    return (approx_matrix){row_of(samples, row), row_of(samples, row + 1),
                           row_of(samples, row + 2)};
}

approx_vector unit_support(const sampled_pair *samples, int shape, approx_vector direction)
{
    const approx_vector e =
        approx_apply(half_sides(samples, shape), approx_scale(direction, shape == 0 ? 1 : -1));
    const sx_form form = samples->pair->shapes[shape].form;
    if (form == SX_BOX) {
        return (approx_vector){unit_sign(e.x), unit_sign(e.y), unit_sign(e.z)};
    }
    if (form == SX_ELLIPSOID) {
        return unit_vector(e);
    }
    approx_vector rim = unit_vector((approx_vector){e.x, e.y, 0});
    rim.z = form == SX_CYLINDER ? unit_sign(e.z) : -1;
    return form == SX_CONE && e.z >= approx_dot(e, rim) ? (approx_vector){0, 0, 1} : rim;
}

approx_vector shape_support_point(const sampled_pair *samples, int shape, approx_vector direction)
{
    if (samples->pair->shapes[shape].form != SX_POINTS) {
        return approx_apply(approx_transpose(half_sides(samples, shape)),
                            unit_support(samples, shape, direction));
    }
    const approx_vector along = approx_scale(direction, shape == 0 ? 1 : -1);
    size_t best = samples->first_rows[shape];
    double greatest = 0; /* the first point is the centre */
    for (size_t row = best + 1; row < samples->first_rows[shape + 1]; row++) {
        const double extent = approx_dot(row_of(samples, row), along);
        if (extent > greatest) {
            greatest = extent;
            best = row;
        }
    }
    return row_of(samples, best);
}

approx_vector sample_along(const sampled_pair *samples, approx_vector direction)
{
    const approx_vector centred = approx_subtract(shape_support_point(samples, 0, direction),
                                                  shape_support_point(samples, 1, direction));
    return approx_subtract(on_grid(samples, centred), samples->start);
}

approx_vector add_sample(sampled_pair *samples, approx_vector direction)
{
    const approx_vector point = sample_along(samples, direction);
    /* In 2D the third number lands in the next sample's place. */
    write_vector(samples->points + samples->count * (size_t)samples->pair->dimension, point);
    samples->directions[samples->count++] = direction;
    return point;
}

double sample_gain(const sampled_pair *samples, approx_vector direction)
{
    const approx_vector point = sample_along(samples, direction);
    double gain = INFINITY;
    for (size_t i = 0; i < samples->count; i++) {
        gain =
            lane_min(gain, approx_dot(approx_subtract(point, sample_point(samples, i)), direction));
    }
    return gain;
}

void samples_as_shapes(const sampled_pair *samples, sx_shape shapes[2], double ends[6])
{
    const int dimension = samples->pair->dimension;
    const approx_vector move = approx_subtract(samples->path[1], samples->path[0]);
    write_vector(ends, samples->path[0]);
    write_vector(ends + dimension, samples->path[1]);
    shapes[0] =
        (sx_shape){dimension, SX_POINTS, .points = samples->points, .point_count = samples->count};
    shapes[1] = (sx_shape){dimension, SX_POINTS, .points = ends,
                           .point_count = approx_dot(move, move) == 0 ? 1 : 2};
}
