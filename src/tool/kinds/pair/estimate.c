/* Estimates a pair's sizes and pushes in doubles, with an error bound.
 *
 * Let u be 2^-53, and let a shape's span be 3 m p + t + r. Here p is its largest coordinate before
 * the pose, m the largest entry of the pose's matrix or else 1, t the largest coordinate of the
 * position plus that of the offset, and r the radius. Let W be the larger span.
 *
 * An entry of a quaternion's matrix is right to 32 u, so a posed coordinate is right to 40 u W. A
 * diameter or a push takes two posed points, for 2 sqrt(3) 40 u W, and its own roundings add less
 * than 40 u W. The exact judge's own roundings are less than that again. So 1024 u W bounds the
 * difference with room to spare. Within the safe range nothing overflows, and what underflows is
 * far below u W. */
#include "tool/kinds/pair/estimate.h"

#include "oracle/oracle.h"
#include "tool/base/memory.h"
#include "tool/cases/curved.h"
#include "tool/generate/moves.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define ERROR_PER_SPAN 0x1p-43
#define LEAST_SAFE 1e-100
#define MOST_SAFE 1e100

/* Returns the span, or infinity if a part of it is beyond the safe range. */
static double estimate_pose(const sx_shape *shape, estimated_shape *estimated)
{
    const case_shape whole = {.shape = *shape};
    const vec3 position = vec3_of(shape->pose.position, shape->dimension);
    const vec3 offset = vec3_of(shape->pose.offset, shape->dimension);
    estimated->shape = shape;
    estimated->shift = vec3_add(position, offset);
    shape_axes(&whole, estimated->columns);
    double entry = 1;
    for (int k = 0; k < 3; k++) {
        entry = greater_of(entry, largest_magnitude(estimated->columns[k].at, 3));
    }
    double moves = largest_magnitude(position.at, 3) + largest_magnitude(offset.at, 3);
    double span = 3 * entry * largest_coordinate(shape) + moves + shape->radius;
    return entry <= MOST_SAFE ? span : INFINITY;
}

static shape_size estimate_size(const estimated_shape *estimated)
{
    const case_shape whole = {.shape = *estimated->shape};
    size_t count = oracle_point_count(estimated->shape);
    double(*points)[3] = must_allocate(count, sizeof *points);
    for (size_t i = 0; i < count; i++) {
        vec3 point =
            vec3_add(columns_times(estimated->columns, shape_point(&whole, i)), estimated->shift);
        memcpy(points[i], point.at, sizeof point.at);
    }
    shape_size size = measure_shape(estimated->shape, points);
    free(points);
    return size;
}

static pair_size widened(pair_size size, double by)
{
    return (pair_size){greater_of(size.smaller + by, 0), greater_of(size.larger + by, 0),
                       .magnitude = greater_of(size.magnitude + by, 0)};
}

bool estimate_pair(const sx_shape *a, const sx_shape *b, pair_estimate *estimate)
{
    if (is_curved(a) || is_curved(b)) {
        return false;
    }
    double span = greater_of(estimate_pose(a, &estimate->a), estimate_pose(b, &estimate->b));
    if (span < LEAST_SAFE || span > MOST_SAFE) {
        return false;
    }
    pair_size size = pair_size_of(estimate_size(&estimate->a), estimate_size(&estimate->b));
    estimate->error = ERROR_PER_SPAN * span;
    estimate->least = widened(size, -estimate->error);
    estimate->most = widened(size, estimate->error);
    return true;
}

/* How far the shape goes along a unit vector, radius included. */
static double reach_along(const estimated_shape *estimated, vec3 unit)
{
    const case_shape whole = {.shape = *estimated->shape};
    const vec3 own = columns_dot(estimated->columns, unit);
    double farthest = -INFINITY;
    for (size_t i = oracle_point_count(estimated->shape); i-- > 0;) {
        farthest = greater_of(farthest, vec3_dot(shape_point(&whole, i), own));
    }
    return farthest + vec3_dot(estimated->shift, unit) + estimated->shape->radius;
}

double estimate_most_push(const pair_estimate *estimate, const double direction[3])
{
    vec3 unit = vec3_of(direction, estimate->a.shape->dimension);
    unit = vec3_unit(vec3_divide(unit, largest_magnitude(unit.at, 3)));
    return reach_along(&estimate->a, unit) + reach_along(&estimate->b, vec3_scale(unit, -1)) +
           estimate->error;
}

/* If they did, the normal would be square to that plane or line, so the push the other way would be
 * 0 too. Its estimate would be at most twice the error, and a little for the normal's rounding. */
bool estimate_rules_out_flat(const pair_estimate *estimate, const double normal[3])
{
    return estimate_most_push(estimate, vec3_scale(vec3_of(normal, 3), -1).at) >
           3 * estimate->error;
}

/* An allowance is at least 8 units in the last place of a side, so this outlasts the roundings. */
#define SPARE 1.1

bool may_be_clear_miss(const test_case *item)
{
    const sx_shape *a = &item->a.shape;
    return a->form == SX_BOX && a->pose.linear != SX_MATRIX && item->b.shape.form == SX_BOX;
}

/* If B misses A even with each face moved out by over an allowance, they are further apart than
 * that. */
bool is_clear_miss(const rules *terms, const test_case *item, const json_t *answer)
{
    pair_estimate bounds;
    if (json_object_size(answer) != 1 || !json_is_false(json_object_get(answer, "hit")) ||
        !is_judged(terms->judged, "hit") ||
        !estimate_pair(&item->a.shape, &item->b.shape, &bounds)) {
        return false;
    }
    double allowance = rules_allowance(terms, bounds.most.smaller, bounds.most.magnitude);
    sx_shape grown = item->a.shape;
    for (int k = 0; k < grown.dimension; k++) {
        grown.sides[k] += 2 * SPARE * allowance;
    }
    bool hit = true;
    return sx_hit(&grown, &item->b.shape, &hit) == SX_OK && !hit;
}
