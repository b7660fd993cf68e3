/* Finds the ways in which shapes, points and intervals are unusual. */
#include "tool/shrink/oddities.h"

#include "tool/base/memory.h"
#include "tool/cases/curved.h"
#include "tool/generate/moves.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

static unsigned odd_if(bool condition, oddity kind)
{
    return condition ? kind : 0;
}

unsigned span_oddities(int span, int dimension)
{
    return odd_if(span < dimension, ODD_FLAT) | odd_if(span < 2, ODD_SEGMENT) |
           odd_if(span < 1, ODD_POINT);
}

unsigned plane_oddities(const double *points, size_t count)
{
    uint32_t *corners = must_allocate(count, sizeof *corners);
    size_t kept = 0;
    unsigned odd = odd_if(sx_hull(points, count, corners, &kept) != SX_OK, ODD_INVALID);
    odd |= span_oddities(kept < 3 ? (int)kept - 1 : 2, 2) | odd_if(kept < count, ODD_INNER);
    for (size_t i = 1; i < kept; i++) {
        odd |= odd_if(corners[i] != (corners[i - 1] + 1) % count, ODD_UNORDERED);
    }
    free(corners);
    return odd;
}

unsigned form_oddities(const sx_shape *shape)
{
    if (shape->form == SX_BOX || is_curved(shape)) {
        int span = 0;
        for (int k = 0; k < shape->dimension; k++) {
            span += shape->sides[k] > 0;
        }
        return span_oddities(span, shape->dimension);
    }
    if (shape->dimension == 2) {
        return plane_oddities(shape->points, shape->point_count);
    }
    sx_prepared *hull = NULL;
    if (sx_prepare(3, shape->points, shape->point_count, &hull) != SX_OK) {
        return ODD_INVALID;
    }
    sx_features features = sx_prepared_features(hull);
    sx_prepared_free(hull);
    return span_oddities(features.span, 3) |
           odd_if(features.corners < shape->point_count, ODD_INNER);
}

static bool is_rigid(const case_shape *whole, double rounding)
{
    vec3 axes[3] = {[2] = vec3_axis(2, 1)};
    bool rigid = true;
    for (int i = 0; i < whole->shape.dimension; i++) {
        axes[i] = shape_turn(whole, vec3_axis(i, 1));
        for (int j = 0; j <= i; j++) {
            rigid = rigid && fabs(vec3_dot(axes[i], axes[j]) - (i == j)) <= 2 * rounding;
        }
    }
    return rigid && vec3_dot(vec3_cross(axes[0], axes[1]), axes[2]) > 0;
}

static unsigned shape_oddities(const case_shape *whole, bool single)
{
    const sx_pose *pose = &whole->shape.pose;
    sx_quaternion q = pose->rotation;
    double rounding = 4 * (single ? FLT_EPSILON : DBL_EPSILON);
    bool unit = fabs(q.w * q.w + q.x * q.x + q.y * q.y + q.z * q.z - 1) <= rounding;
    unsigned form = form_oddities(&whole->shape);
    if (whole->shape.radius > 0 && whole->shape.form == SX_POINTS &&
        whole->shape.point_count <= 2) {
        form = (form & ODD_INNER) | ODD_BALL_OR_CAPSULE;
    }
    return form | odd_if(pose->linear == SX_QUATERNION && !unit, ODD_LONG_QUATERNION) |
           odd_if(pose->linear == SX_MATRIX && !is_rigid(whole, rounding), ODD_NOT_RIGID);
}

unsigned interval_oddities(double min, double max)
{
    return odd_if(min == max, ODD_FLAT) | odd_if(min > max, ODD_INVALID);
}

unsigned oddities_of(case_list *cases, bool single)
{
    unsigned odd = 0;
    for (size_t i = 0; i < cases->count; i++) {
        const test_case *item = &cases->items[i];
        odd |= item->kind->oddities(item);
        for (case_part part = {0}; next_shape(item, &part);) {
            odd |= shape_oddities(part.shape, single);
        }
    }
    return odd;
}
