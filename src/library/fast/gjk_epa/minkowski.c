/* Support points of the Minkowski difference, in doubles and in exact numbers. */
#include "library/fast/gjk_epa/minkowski.h"

#include <math.h>

#include "library/fast/scale.h"

void find_exact_maps(minkowski_difference *d)
{
    if (d->has_exact_maps) {
        return;
    }
    d->has_exact_maps = true;
    limb_arena *arena = &d->cache;
    small_map maps[2] = {small_map_of(arena, d->shapes[0]), small_map_of(arena, d->shapes[1])};
    bool are_alike = small_compare(maps[0].denominator, maps[1].denominator) == 0;
    for (int side = 0; side < 2; side++) {
        small_vector *rows = d->cores[side].exact_map.rows;
        for (int k = 0; k < 3; k++) {
            const small_vector *row = &maps[side].matrix.rows[k];
            rows[k] = are_alike ? *row : small_vector_scale(arena, row, maps[1 - side].denominator);
            if (d->cores[side].is_doubled) {
                rows[k] = small_vector_scale(arena, &rows[k], small_of(arena, 0.5));
            }
        }
    }
    d->denominator = are_alike ? maps[0].denominator
                               : small_multiply(arena, maps[0].denominator, maps[1].denominator);
    small_vector shift = small_shift(arena, d->shapes[0], d->shapes[1]);
    d->exact_shift = small_vector_scale(arena, &shift, d->denominator);
    d->scratch.overflowed = d->scratch.overflowed || arena->overflowed;
}

/* The posed point of A minus the posed point of B, given each in its shape's own frame. */
static small_vector exact_difference(minkowski_difference *d, const double *in_a,
                                     const double *in_b)
{
    find_exact_maps(d);
    limb_arena *arena = &d->scratch;
    small_vector a = small_vector_of(arena, in_a, d->dimension);
    small_vector b = small_vector_of(arena, in_b, d->dimension);
    a = small_apply(arena, &d->cores[0].exact_map, &a);
    b = small_apply(arena, &d->cores[1].exact_map, &b);
    b = small_vector_add(arena, &b, &d->exact_shift);
    return small_vector_subtract(arena, &a, &b);
}

/* Sets the shift from A's centre to B's. Returns a size such that the shift's error is below 2^-51
 * of it. */
static double find_shift(minkowski_difference *d)
{
    const double *from = d->cores[0].bounds.centre;
    const double *to = d->cores[1].bounds.centre;
    if (largest_part(approx_vector_of(from, 3)) != 0 ||
        largest_part(approx_vector_of(to, 3)) != 0) {
        small_vector back = exact_difference(d, from, to);
        if (d->scratch.overflowed) {
            return INFINITY;
        }
        d->shift = (approx_vector){-small_ratio(back.at[0], d->denominator),
                                   -small_ratio(back.at[1], d->denominator),
                                   -small_ratio(back.at[2], d->denominator)};
        d->scratch.used = 0;
        return largest_part(d->shift);
    }
    const sx_pose *a = &d->shapes[0]->pose;
    const sx_pose *b = &d->shapes[1]->pose;
    approx_vector moved = approx_between(a->position, b->position, d->dimension);
    approx_vector slid = approx_between(a->offset, b->offset, d->dimension);
    d->shift = approx_add(moved, slid);
    return largest_part(approx_add(approx_abs(moved), approx_abs(slid)));
}

bool minkowski_init(minkowski_difference *d, convex_pair pair)
{
    d->shapes[0] = pair.a;
    d->shapes[1] = pair.b;
    d->dimension = pair.a->dimension;
    d->has_exact_maps = false;
    d->cached_count = 0;
    d->exact_planes = 0;
    double size = support_shape_init(&d->cores[0], pair.a, pair.a_graph) +
                  support_shape_init(&d->cores[1], pair.b, pair.b_graph);
    /* Two points at one place have no size, and any scale will do for them. */
    size = size > MOST_SIZE ? size : lane_max(size + find_shift(d), LEAST_SIZE);
    if (size > MOST_SIZE) {
        d->scale = 1;
        d->shift = (approx_vector){0};
        d->cores[0].map = d->cores[1].map = (approx_matrix){0};
        return false;
    }
    d->scale = scale_below_one(size * ROUNDING_ROOM);
    for (support_shape *c = d->cores; c < d->cores + 2; c++) {
        double factor = d->scale / c->point_scale;
        c->map = (approx_matrix){approx_scale(c->map.x, factor), approx_scale(c->map.y, factor),
                                 approx_scale(c->map.z, factor)};
    }
    d->shift = approx_scale(d->shift, d->scale);
    return true;
}

static support_point support_point_of(const minkowski_difference *d, uint32_t a, uint32_t b)
{
    const support_shape *cores = d->cores;
    return (support_point){approx_minkowski_point(cores[0].map, scaled_point(&cores[0], a),
                                                  cores[1].map, scaled_point(&cores[1], b),
                                                  d->shift),
                           (uint16_t)a, (uint16_t)b};
}

approx_vector approx_direction(approx_vector direction)
{
    double largest = largest_part(direction);
    return lane_within(largest, 0x1p-1000, 0x1p1000) && !isnan(approx_total(direction))
               ? approx_scale(direction, scale_below_one(largest))
               : (approx_vector){1, 0, 0};
}

support_point approx_support(const minkowski_difference *d, approx_vector direction)
{
    approx_vector n = approx_direction(direction);
    return support_point_of(d, approx_shape_support(&d->cores[0], n),
                            approx_shape_support(&d->cores[1], approx_scale(n, -1)));
}

double certain_gap(const minkowski_difference *d, approx_vector direction,
                   const support_point *support)
{
    if (approx_dot(direction, support->at) > 0) {
        return -1;
    }
    approx_vector n = approx_direction(direction);
    double a_extent = greatest_extent(&d->cores[0], n, support->a);
    double b_extent = greatest_extent(&d->cores[1], approx_scale(n, -1), support->b);
    double most_push = approx_push(a_extent, b_extent, n, d->shift) + PUSH_ERROR;
    return -most_push / (approx_length(n) * ROUNDING_ROOM);
}

support_point exact_support(minkowski_difference *d, const small_vector *direction)
{
    find_exact_maps(d);
    small_direction parts = small_direction_of(direction);
    approx_vector rounded = {parts.hi[0], parts.hi[1], parts.hi[2]};
    small_vector back = small_vector_negate(direction);
    uint32_t a = exact_shape_support(&d->scratch, &d->cores[0], direction, rounded);
    uint32_t b = exact_shape_support(&d->scratch, &d->cores[1], &back, approx_scale(rounded, -1));
    return support_point_of(d, a, b);
}

small_vector exact_point(minkowski_difference *d, const support_point *v)
{
    if (v->a >= FIRST_SEED) {
        return small_vector_of(&d->scratch, (const double[]){v->at.x, v->at.y, v->at.z}, 3);
    }
    uint32_t key = (uint32_t)v->a << 16 | v->b;
    for (unsigned i = 0; i < d->cached_count; i++) {
        if (d->cached_keys[i] == key) {
            return d->cached_points[i];
        }
    }
    size_t used = d->scratch.used;
    small_vector point =
        exact_difference(d, shape_point(&d->cores[0], v->a), shape_point(&d->cores[1], v->b));
    int length = point.at[0].length + point.at[1].length + point.at[2].length;
    if (d->cached_count == CACHED_POINTS || (size_t)length > d->cache.capacity - d->cache.used) {
        return point;
    }
    d->cached_keys[d->cached_count] = key;
    for (int k = 0; k < 3; k++) {
        d->cached_points[d->cached_count].at[k] = small_copy(&d->cache, point.at[k]);
    }
    d->scratch.used = used;
    return d->cached_points[d->cached_count++];
}
