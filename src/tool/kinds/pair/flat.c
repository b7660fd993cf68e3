/* Finds the line or plane that holds a pair, in exact arithmetic. The points then get coordinates
 * along perpendicular axes within it, which makes them a pair of intervals or of polygons. Only
 * those coordinates are rounded. */
#include "tool/kinds/pair/flat.h"

#include "oracle/nearest.h"
#include "oracle/oracle.h"
#include "oracle/posed.h"
#include "tool/judge/measure.h"
#include "tool/kinds/pair/pair.h"

#include <float.h>
#include <math.h>

/* Coordinates are divided by this, which keeps them within SX_MAX_MAGNITUDE. */
static const double REDUCTION = 4;

/* The points of A and then those of B, less A's first, and times `scale`. */
typedef struct exact_points {
    real_vector *items;
    size_t count_of_a, count;
    real scale;
} exact_points;

static exact_points join_points(real_arena *arena, const posed_shape *a, const posed_shape *b)
{
    const size_t count = a->count + b->count;
    const exact_points all = {real_arena_take(arena, count * sizeof *all.items), a->count, count,
                              real_multiply(arena, a->scale, b->scale)};
    const real_vector origin = real_vector_scale(arena, a->points[0], b->scale);
    for (size_t i = 0; i < count; i++) {
        const real_vector point = i < a->count
                                      ? real_vector_scale(arena, a->points[i], b->scale)
                                      : real_vector_scale(arena, b->points[i - a->count], a->scale);
        all.items[i] = real_vector_subtract(arena, point, origin);
    }
    return all;
}

/* Returns the dimension of the least space that holds the points. For a line or a plane, it writes
 * that many axes, at right angles and of any length. */
static int find_axes(real_arena *arena, const exact_points *all, real_vector axes[2])
{
    real_arena scratch = {0};
    real_vector normal = {{0}};
    int span = 0;
    for (size_t i = 0; i < all->count && span < 3; i++) {
        const real_vector point = all->items[i];
        if (span == 0 && !real_vector_is_zero(point)) {
            axes[span++] = point;
        } else if (span == 1 && !real_vector_is_zero(real_cross(&scratch, axes[0], point))) {
            normal = real_cross(arena, axes[0], point);
            axes[span++] = real_cross(arena, normal, axes[0]);
        } else if (span == 2 && real_sign(real_dot(&scratch, normal, point)) != 0) {
            span++;
        }
        real_arena_empty(&scratch);
    }
    real_arena_free(&scratch);
    return span;
}

/* Returns `span` coordinates for each point, correctly rounded. */
static double *project(real_arena *arena, const exact_points *all, const real_vector *axes,
                       size_t span)
{
    double *coordinates = real_arena_take(arena, all->count * span * sizeof *coordinates);
    const real divisor = real_multiply(arena, all->scale, real_of(arena, REDUCTION));
    real_arena scratch = {0};
    for (size_t k = 0; k < span; k++) {
        const real_vector scaled = real_vector_scale(arena, axes[k], divisor);
        const real square = real_dot(arena, scaled, scaled);
        for (size_t i = 0; i < all->count; i++) {
            coordinates[i * span + k] =
                real_nearest(real_dot(&scratch, all->items[i], axes[k]), square, NULL).value;
            real_arena_empty(&scratch);
        }
    }
    real_arena_free(&scratch);
    return coordinates;
}

static double depth_on_line(const exact_points *all, const double *coordinates)
{
    double low[2] = {INFINITY, INFINITY};
    double high[2] = {-INFINITY, -INFINITY};
    for (size_t i = 0; i < all->count; i++) {
        const bool of_b = i >= all->count_of_a;
        low[of_b] = fmin(low[of_b], coordinates[i]);
        high[of_b] = fmax(high[of_b], coordinates[i]);
    }
    return fmin(high[0] - low[1], high[1] - low[0]);
}

/* Of too many points for a shape, this keeps the corners. If there are too many of those too, it
 * keeps a choice that is evenly spread. */
static sx_status make_polygon(real_arena *arena, const double *points, size_t count,
                              sx_shape *polygon)
{
    *polygon = (sx_shape){2, SX_POINTS, .points = points, .point_count = count};
    if (count <= SX_MAX_SHAPE_POINTS) {
        return SX_OK;
    }
    uint32_t *corners = real_arena_take(arena, count * sizeof *corners);
    size_t found = 0;
    const sx_status status = sx_hull(points, count, corners, &found);
    polygon->point_count = found < SX_MAX_SHAPE_POINTS ? found : SX_MAX_SHAPE_POINTS;
    double *kept = real_arena_take(arena, 2 * count * sizeof *kept);
    for (size_t i = 0; i < polygon->point_count; i++) {
        const size_t corner = corners[i * found / polygon->point_count];
        kept[2 * i] = points[2 * corner];
        kept[2 * i + 1] = points[2 * corner + 1];
    }
    polygon->points = kept;
    return status;
}

static sx_status depth_in_plane(real_arena *arena, const exact_points *all,
                                const double *coordinates, double *depth)
{
    sx_shape a;
    sx_shape b;
    sx_answer proved = {0};
    sx_answer second = {0};
    sx_status status = make_polygon(arena, coordinates, all->count_of_a, &a);
    status = status != SX_OK ? status
                             : make_polygon(arena, coordinates + 2 * all->count_of_a,
                                            all->count - all->count_of_a, &b);
    status = status != SX_OK ? status : sx_collide_proved(&a, &b, &proved);
    status = status != SX_OK ? status : oracle_collide(&a, &b, &second);
    *depth = proved.depth;
    return status == SX_OK && !same_numbers(&proved, &second) ? SX_ERROR_INTERNAL : status;
}

/* Let E be the largest coordinate, and u be 2^-53. Rounding moves each shape by at most sqrt(2) u E,
 * and the depth by no more than both moves together. The depth is at most 2 sqrt(2) E, and is
 * rounded too. So 8 u E bounds the error, and two of the least double cover any underflow. */
static sx_status measure_points(real_arena *arena, const exact_points *all, int dimension,
                                flat_overlap *overlap)
{
    real_vector axes[2];
    const int span = find_axes(arena, all, axes);
    if (span == 0 || span >= dimension) {
        return real_end(arena, SX_OK);
    }
    const double *coordinates = project(arena, all, axes, (size_t)span);
    const double largest = largest_magnitude(coordinates, all->count * (size_t)span);
    /* The oracle's own call clears MPFR's flags, so they are checked before it. */
    sx_status status = real_end(&(real_arena){0}, SX_OK);
    double depth = span == 1 ? depth_on_line(all, coordinates) : 0;
    status =
        status != SX_OK || span == 1 ? status : depth_in_plane(arena, all, coordinates, &depth);
    *overlap = (flat_overlap){span, REDUCTION * depth,
                              REDUCTION * (4 * DBL_EPSILON * largest + 2 * DBL_TRUE_MIN)};
    return real_end(arena, status);
}

sx_status measure_posed_flat_overlap(real_arena *arena, const posed_shape *a, const posed_shape *b,
                                     int dimension, flat_overlap *overlap)
{
    *overlap = (flat_overlap){0};
    const exact_points all = join_points(arena, a, b);
    return measure_points(arena, &all, dimension, overlap);
}

sx_status measure_flat_overlap(const sx_shape *a, const sx_shape *b, flat_overlap *overlap)
{
    *overlap = (flat_overlap){0};
    real_arena arena = real_begin();
    posed_shape posed_a;
    posed_shape posed_b;
    sx_status status = oracle_pose(&arena, a, &posed_a);
    status = status != SX_OK ? status : oracle_pose(&arena, b, &posed_b);
    if (status != SX_OK) {
        return real_end(&arena, status);
    }
    return measure_posed_flat_overlap(&arena, &posed_a, &posed_b, a->dimension, overlap);
}
