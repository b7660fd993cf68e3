/* Support points of one shape: a scan or a climb in doubles, with near ties broken in exact numbers. */
#include "library/fast/gjk_epa/support.h"

#include <math.h>

#include "library/fast/scale.h"

/* The next header defines this macro again, with the same meaning. */
#undef PARTS
#include "proved/filters/volume.h"

static void find_corners(support_shape *c, const sx_shape *box)
{
    size_t dimension = (size_t)box->dimension;
    c->points = c->corners;
    c->count = 1U << dimension;
    for (size_t k = 0; k < dimension; k++) {
        c->is_doubled = c->is_doubled || box->sides[k] / 2 * 2 != box->sides[k];
    }
    for (size_t k = 0; k < dimension; k++) {
        double reach = c->is_doubled ? box->sides[k] : box->sides[k] / 2;
        for (size_t i = 0; i < c->count; i++) {
            c->corners[i * dimension + k] = i >> k & 1 ? reach : -reach;
        }
    }
}

static bool find_map(support_shape *c, const sx_shape *shape)
{
    if (shape->pose.linear == SX_QUATERNION) {
        const sx_quaternion *rotation = usable_rotation(&shape->pose.rotation, &c->rotation);
        if (rotation == NULL) {
            return false;
        }
        c->rotation = *rotation;
    }
    c->map = approx_linear_part(shape, &c->rotation);
    return true;
}

double support_shape_init(support_shape *c, const sx_shape *shape, const corner_graph *graph)
{
    c->points = shape->points;
    c->count = (uint32_t)shape->point_count;
    c->dimension = shape->dimension;
    c->is_doubled = false;
    if (shape->form == SX_BOX) {
        find_corners(c, shape);
    }
    c->graph = graph;
    c->bounds = graph != NULL ? graph->bounds : bounds_of_points(c->points, c->count, c->dimension);
    double reach = largest_part(approx_vector_of(c->bounds.reach, 3));
    c->point_scale = point_scale_of(reach);
    if (c->is_doubled || !find_map(c, shape)) {
        return INFINITY;
    }
    double stretch = largest_part((approx_vector){approx_total(approx_abs(c->map.x)),
                                                  approx_total(approx_abs(c->map.y)),
                                                  approx_total(approx_abs(c->map.z))});
    return reach > MOST_FACTOR || stretch > MOST_FACTOR ? INFINITY : stretch / c->point_scale;
}

typedef struct {
    uint32_t number;
    double extent;
} shape_support;

static shape_support scan_for_support(const support_shape *c, approx_vector local)
{
    shape_support peak = {0, -INFINITY};
    for (uint32_t i = 0; i < c->count; i++) {
        double extent = approx_extent(local, scaled_point(c, i));
        peak.number = extent > peak.extent ? i : peak.number;
        peak.extent = lane_max(extent, peak.extent);
    }
    return peak;
}

uint32_t approx_shape_support(const support_shape *c, approx_vector direction)
{
    approx_vector local = approx_local_direction(c->map, direction);
    return c->graph != NULL ? climb_to_support(c->graph, (const double[]){PARTS(local)})
                            : scan_for_support(c, local).number;
}

static space_point space_point_at(const support_shape *c, uint32_t number)
{
    approx_vector point = approx_vector_of(shape_point(c, number), c->dimension);
    return (space_point){PARTS(point)};
}

/* Whether a point equals one of the feature's, or is exactly in the plane of its triangle. */
static bool is_level_with(const support_shape *c, const shape_feature *feature, uint32_t number)
{
    const space_point point = space_point_at(c, number);
    space_point corners[3];
    for (unsigned i = 0; i < feature->count; i++) {
        corners[i] = space_point_at(c, feature->corners[i]);
        if (space_points_equal(corners[i], point)) {
            return true;
        }
    }
    return feature->count == 3 && volume_sign(corners[0], corners[1], corners[2], point) == 0;
}

/* In a corner graph, only the first corner's neighbours need to be lower than it or level with it. */
bool is_certain_support(const support_shape *c, approx_vector direction,
                        const shape_feature *feature)
{
    approx_vector local = approx_local_direction(c->map, direction);
    double bar = approx_extent(local, scaled_point(c, feature->corners[0])) - 3 * EXTENT_ERROR;
    mesh_fan fan = c->graph != NULL ? c->graph->fans[feature->corners[0]] : (mesh_fan){0};
    for (uint32_t i = 0; i < (fan.degree > 0 ? fan.degree : c->count); i++) {
        uint32_t rival = fan.degree > 0 ? c->graph->spokes[fan.first_spoke + i].to : i;
        if (approx_extent(local, scaled_point(c, rival)) >= bar &&
            !is_level_with(c, feature, rival)) {
            return false;
        }
    }
    return true;
}

double greatest_extent(const support_shape *c, approx_vector direction, uint32_t peak)
{
    approx_vector local = approx_local_direction(c->map, direction);
    double extent = approx_extent(local, scaled_point(c, peak));
    bool is_certain =
        c->graph == NULL || highest_neighbour(c->graph, (const double[]){PARTS(local)}, peak) <
                                extent - 3 * EXTENT_ERROR;
    return is_certain ? extent : scan_for_support(c, local).extent;
}

/* The first filter's error is a share of the whole pair's size, so it cannot tell apart the points
 * of a shape that is much smaller or thinner. This one's is a share of the shape's own extent along
 * the direction. It costs more to set up, which is done only after this many rivals. */
enum { FEW_RIVALS = 8 };

typedef struct {
    approx_vector weights;
    double bar; /* no point with a lower weighted sum is a support point */
} own_filter;

static double weighted_sum(const support_shape *c, approx_vector weights, uint32_t number)
{
    approx_vector point = approx_vector_of(shape_point(c, number), c->dimension);
    return approx_dot(weights, approx_subtract(point, approx_vector_of(c->bounds.centre, 3)));
}

/* Each of a sum's three terms is at most 1. Three roundings and at most 2^-77 of underflow put it
 * within 2^-51 of its exact value, so the sum is within 2^-48 of its own. */
static own_filter own_filter_along(limb_arena *arena, const support_shape *c,
                                   const small_vector *local)
{
    double reach[3];
    small_vector spans;
    for (int k = 0; k < 3; k++) {
        reach[k] = lane_max(c->bounds.reach[k], 0x1p-1000);
        spans.at[k] = small_multiply(arena, local->at[k],
                                     small_of(arena, c->bounds.reach[k] == 0 ? 0 : reach[k]));
    }
    small_direction share = small_direction_of(&spans);
    approx_vector weights = {share.hi[0] / reach[0], share.hi[1] / reach[1],
                             share.hi[2] / reach[2]};
    double most = -INFINITY;
    for (uint32_t i = 0; i < c->count; i++) {
        most = lane_max(weighted_sum(c, weights, i), most);
    }
    return (own_filter){weights, most - 0x1p-46};
}

/* A direction in the shape's own frame. Where its numbers are long, their leading limbs mostly
 * decide, so the rest are computed only on demand. */
typedef struct {
    small_vector along;
    bool is_exact;
} local_direction;

static local_direction local_direction_of(limb_arena *arena, const support_shape *c,
                                          const small_vector *direction)
{
    enum { SHORT_LENGTH = 48 };
    const small_number *n = direction->at;
    local_direction local = {.is_exact = n[0].length + n[1].length + n[2].length <= SHORT_LENGTH};
    for (int k = 0; k < 3; k++) {
        small_vector column = small_column(&c->exact_map, k);
        local.along.at[k] = local.is_exact ? small_dot(arena, &column, direction)
                                           : small_leading_dot(arena, &column, direction);
    }
    return local;
}

static bool is_higher(limb_arena *arena, const support_shape *c, const small_vector *direction,
                      local_direction *local, const uint32_t pair[2])
{
    size_t used = arena->used;
    small_vector rival = small_vector_of(arena, shape_point(c, pair[0]), c->dimension);
    small_vector holder = small_vector_of(arena, shape_point(c, pair[1]), c->dimension);
    small_vector step = small_vector_subtract(arena, &rival, &holder);
    int sign = local->is_exact ? small_leading_dot(arena, &local->along, &step).sign
                               : small_certain_dot_sign(arena, &local->along, &step);
    if (sign == 0 && !local->is_exact && !small_vector_is_zero(&step)) {
        *local = (local_direction){small_apply_transposed(arena, &c->exact_map, direction), true};
        return small_leading_dot(arena, &local->along, &step).sign > 0;
    }
    arena->used = used;
    return sign > 0;
}

/* Only the points within the filter's error bound of the greatest extent are compared exactly. */
uint32_t exact_shape_support(limb_arena *arena, const support_shape *c,
                             const small_vector *direction, approx_vector rounded)
{
    approx_vector local = approx_local_direction(c->map, rounded);
    shape_support peak = scan_for_support(c, local);
    double bar = peak.extent - 3 * EXTENT_ERROR;
    size_t used = arena->used;
    unsigned rivals = 0;
    own_filter own = {.bar = 0};
    local_direction exact_local;
    uint32_t highest = peak.number;
    for (uint32_t i = 0; i < c->count && !arena->overflowed; i++) {
        if (i == peak.number || approx_extent(local, scaled_point(c, i)) < bar) {
            continue;
        }
        if (rivals++ == 0) {
            exact_local = local_direction_of(arena, c, direction);
        } else if (rivals == FEW_RIVALS + 1) {
            own = own_filter_along(arena, c, &exact_local.along);
        }
        if (rivals > FEW_RIVALS && weighted_sum(c, own.weights, i) < own.bar) {
            continue;
        }
        if (is_higher(arena, c, direction, &exact_local, (const uint32_t[]){i, highest})) {
            highest = i;
        }
    }
    arena->used = used;
    return highest;
}
