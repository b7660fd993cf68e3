#include "fuzz/mutator/ordinary.h"

#include "oracle/oracle.h"

#include <float.h>
#include <math.h>

#define LEAST_THICKNESS 0x1p-6

static bool are_moderate(const double *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (numbers[i] != 0 && !(0x1p-60 <= fabs(numbers[i]) && fabs(numbers[i]) <= 0x1p12)) {
            return false;
        }
    }
    return true;
}

static bool is_rigid(const case_shape *shape, bool single)
{
    const sx_pose *pose = &shape->shape.pose;
    if (pose->linear != SX_QUATERNION) {
        return pose->linear == SX_IDENTITY || (shape->has_angle && are_moderate(&shape->angle, 1));
    }
    sx_quaternion q = pose->rotation;
    double length = sqrt(q.w * q.w + q.x * q.x + q.y * q.y + q.z * q.z);
    return are_moderate((double[]){q.w, q.x, q.y, q.z}, 4) &&
           fabs(length - 1) <= 2 * (single ? FLT_EPSILON : DBL_EPSILON);
}

static bool goes_anticlockwise(const double *points, size_t count)
{
    for (size_t i = 2; i < count; i++) {
        if (oracle_turn(points, &points[2 * (i - 1)], &points[2 * i]) <= 0) {
            return false;
        }
    }
    return true;
}

static bool has_only_corners(const sx_shape *shape)
{
    sx_prepared *prepared = NULL;
    if (sx_prepare(shape->dimension, shape->points, shape->point_count, &prepared)) {
        return false;
    }
    sx_features features = sx_prepared_features(prepared);
    sx_prepared_free(prepared);
    bool ball_or_capsule = shape->radius > 0 && features.span < 2;
    return features.corners == shape->point_count &&
           (features.span == shape->dimension || ball_or_capsule) &&
           (shape->dimension == 3 || goes_anticlockwise(shape->points, shape->point_count));
}

/* A shape's depth in itself is its least width. */
static bool is_thick(sx_shape shape)
{
    sx_answer in_itself;
    shape.pose = (sx_pose){0};
    return !sx_collide(&shape, &shape, &in_itself) && in_itself.depth >= LEAST_THICKNESS;
}

static bool is_ordinary_shape(const case_shape *given, bool single)
{
    const sx_shape *shape = &given->shape;
    size_t dimension = (size_t)shape->dimension;
    if (!is_rigid(given, single) || !are_moderate(shape->pose.position, dimension) ||
        !are_moderate(&shape->radius, 1)) {
        return false;
    }
    if (shape->form == SX_POINTS) {
        return are_moderate(shape->points, shape->point_count * dimension) &&
               has_only_corners(shape) && is_thick(*shape);
    }
    for (size_t k = 0; k < dimension; k++) {
        if (shape->sides[k] < LEAST_THICKNESS) {
            return false;
        }
    }
    return are_moderate(shape->sides, dimension);
}

static bool is_ordinary_body(const case_body *body, int dimension)
{
    for (int k = 0; k < dimension; k++) {
        if (!(body->max[k] - body->min[k] >= LEAST_THICKNESS)) {
            return false;
        }
    }
    return !body->shape && are_moderate(body->min, 3) && are_moderate(body->max, 3);
}

static bool is_ordinary_frame(const case_frame *frame)
{
    bool ordinary = true;
    for (size_t i = 0; i < frame->set_count; i++) {
        ordinary = ordinary && is_ordinary_body(&frame->set[i], frame->dimension);
    }
    for (size_t i = 0; i < frame->group_count; i++) {
        ordinary = ordinary && are_moderate(frame->groups[i].offset, 3);
    }
    return ordinary;
}

bool is_ordinary(const test_case *item, bool single)
{
    if (item->kind == CASE_PAIR) {
        return is_ordinary_shape(&item->a, single) && is_ordinary_shape(&item->b, single);
    }
    return item->kind == CASE_FRAME ? is_ordinary_frame(&item->frame)
                                    : are_moderate(item->numbers, 2 * item->count);
}
