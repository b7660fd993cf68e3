/* Applies --posed, --precision single and --polygons to a case. */
#include "tool/subject/handover.h"

#include "oracle/oracle.h"
#include "tool/base/memory.h"
#include "tool/cases/curved.h"
#include "tool/generate/moves.h"
#include "tool/judge/measure.h"

#include <float.h>
#include <stdlib.h>

/* Makes it a shape of so many points, all to be set. */
static void make_points(test_case *owner, case_shape *whole, size_t count)
{
    sx_shape *shape = &whole->shape;
    *shape = (sx_shape){
        .dimension = shape->dimension,
        .form = SX_POINTS,
        .points = must_allocate_in(owner, count * (size_t)shape->dimension, sizeof(double)),
        .point_count = count,
        .radius = shape->radius,
        .pose = shape->pose};
}

static bool is_posed(const sx_shape *shape)
{
    return shape->form == SX_POINTS && shape->pose.linear == SX_IDENTITY &&
           largest_magnitude(shape->pose.position, 3) == 0;
}

/* A shape that is beyond the limits stays as it is, to be refused. */
static void apply_pose(test_case *owner, case_shape *whole)
{
    size_t count = oracle_point_count(&whole->shape);
    double(*posed)[3] = must_allocate(count, sizeof *posed);
    if (oracle_posed_points(&whole->shape, posed) == SX_OK) {
        *whole = (case_shape){
            .shape = {.dimension = whole->shape.dimension, .radius = whole->shape.radius}};
        make_points(owner, whole, count);
        for (size_t i = 0; i < count; i++) {
            shape_set_point(whole, i, vec3_of(posed[i], 3));
        }
    }
    free(posed);
}

static bool keep_corners(test_case *owner, case_shape *whole)
{
    size_t count = oracle_point_count(&whole->shape);
    double(*points)[2] = must_allocate(count, sizeof *points);
    for (size_t i = 0; i < count; i++) {
        vec3 point = shape_point(whole, i);
        points[i][0] = point.at[0];
        points[i][1] = point.at[1];
    }
    uint32_t *corners = must_allocate(count, sizeof *corners);
    size_t kept = 0;
    bool has_area = sx_hull(points[0], count, corners, &kept) == SX_OK && kept >= 3;
    if (has_area) {
        make_points(owner, whole, kept);
        for (size_t i = 0; i < kept; i++) {
            shape_set_point(whole, i, vec3_of(points[corners[i]], 2));
        }
    }
    free(corners);
    free(points);
    return has_area;
}

static void note_largest(double *numbers, size_t count, void *largest)
{
    *(double *)largest = greater_of(*(double *)largest, largest_magnitude(numbers, count));
}

/* No number may overflow, and no quaternion may vanish. */
static bool fits_single(test_case *item)
{
    for (case_part part = {0}; next_shape(item, &part);) {
        const sx_quaternion q = part.shape->shape.pose.rotation;
        if (part.shape->shape.pose.linear == SX_QUATERNION &&
            largest_magnitude((double[]){q.w, q.x, q.y, q.z}, 4) < FLT_TRUE_MIN) {
            return false;
        }
    }
    /* A visit forgets the shapes' hulls and files, so it goes through a shallow copy. */
    double largest = 0;
    test_case copy = *item;
    visit_numbers(&copy, false, note_largest, &largest);
    return largest <= FLT_MAX;
}

/* A subject is sent radii, so those must be floats. Half of a subnormal float need not be one. */
static void round_radii_to_single(sx_shape *shape)
{
    for (int k = 0; is_curved(shape) && k < (shape->form == SX_ELLIPSOID ? 3 : 2); k++) {
        shape->sides[k] = 2 * in_precision(shape->sides[k] / 2, true);
    }
}

const char *hand_over(handover form, test_case *item)
{
    settle_curved(&item->a.shape);
    settle_curved(&item->b.shape);
    if (has_curved_shape(item) && form.posed) {
        return "a curved shape has no points to pose";
    }
    if (has_curved_shape(item) && form.polygons && item->a.shape.dimension == 2) {
        return "an ellipse is not a polygon";
    }
    for (case_part part = {0}; form.posed && next_shape(item, &part);) {
        if (!is_posed(&part.shape->shape)) {
            apply_pose(item, part.shape);
        }
    }
    if (form.single && !fits_single(item)) {
        return "beyond the range of single precision";
    }
    if (form.single) {
        move_round_to_single(item);
        round_radii_to_single(&item->a.shape);
        round_radii_to_single(&item->b.shape);
    }
    for (case_part part = {0}; form.polygons && next_shape(item, &part);) {
        const bool is_bare_point = part.shape == &item->b && item->kind->has_bare_point &&
                                   item->kind->has_bare_point(item);
        if (part.shape->shape.dimension == 2 && !is_bare_point && !keep_corners(item, part.shape)) {
            return "a shape with no area is not a polygon";
        }
    }
    return NULL;
}
