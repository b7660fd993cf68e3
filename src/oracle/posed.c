/* The oracle's checks on shapes, their exact poses, and their support points. */
#include "oracle/posed.h"

#include <math.h>

#include "oracle/nearest.h"
#include "oracle/oracle.h"

sx_status oracle_check_numbers(const double *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (!isfinite(numbers[i])) {
            return SX_ERROR_NOT_FINITE;
        }
        if (fabs(numbers[i]) > SX_MAX_MAGNITUDE) {
            return SX_ERROR_MAGNITUDE;
        }
    }
    return SX_OK;
}

sx_status oracle_check_direction(const double *direction, int dimension)
{
    bool zero = true;
    for (int k = 0; k < dimension; k++) {
        if (!isfinite(direction[k])) {
            return SX_ERROR_NOT_FINITE;
        }
        zero = zero && direction[k] == 0;
    }
    return zero ? SX_ERROR_ARGUMENT : SX_OK;
}

static sx_status check_lengths(const double *lengths, size_t count, sx_status if_negative)
{
    sx_status status = oracle_check_numbers(lengths, count);
    for (size_t i = 0; i < count && !status; i++) {
        status = lengths[i] < 0 ? if_negative : SX_OK;
    }
    return status;
}

bool oracle_is_curved(sx_form form)
{
    return form == SX_CYLINDER || form == SX_CONE || form == SX_ELLIPSOID;
}

static sx_status check_form(const sx_shape *shape, size_t dimension)
{
    if ((shape->form == SX_CYLINDER || shape->form == SX_CONE) && dimension == 2) {
        return SX_ERROR_FORM_IN_2D;
    }
    if (shape->form == SX_BOX || oracle_is_curved(shape->form)) {
        return check_lengths(shape->sides, dimension, SX_ERROR_NEGATIVE_SIDE);
    }
    if (shape->form != SX_POINTS) {
        return SX_ERROR_ARGUMENT;
    }
    if (shape->point_count == 0) {
        return SX_ERROR_NO_POINTS;
    }
    if (shape->point_count > SX_MAX_SHAPE_POINTS) {
        return SX_ERROR_TOO_MANY_SHAPE_POINTS;
    }
    return shape->points ? oracle_check_numbers(shape->points, shape->point_count * dimension)
                         : SX_ERROR_ARGUMENT;
}

static sx_status check_linear(const sx_pose *pose, size_t dimension)
{
    sx_status status = SX_OK;
    if (pose->linear == SX_MATRIX) {
        for (size_t row = 0; row < dimension && !status; row++) {
            status = oracle_check_numbers(pose->matrix[row], dimension);
        }
        return status;
    }
    if (pose->linear != SX_QUATERNION) {
        return pose->linear == SX_IDENTITY ? SX_OK : SX_ERROR_ARGUMENT;
    }
    if (dimension == 2) {
        return SX_ERROR_QUATERNION_IN_2D;
    }
    sx_quaternion q = pose->rotation;
    if (q.w == 0 && q.x == 0 && q.y == 0 && q.z == 0) {
        return SX_ERROR_ZERO_QUATERNION;
    }
    return oracle_check_numbers((double[]){q.w, q.x, q.y, q.z}, 4);
}

static sx_status check_inputs(const sx_shape *shape)
{
    if (!shape) {
        return SX_ERROR_ARGUMENT;
    }
    if (shape->dimension != 2 && shape->dimension != 3) {
        return SX_ERROR_DIMENSION;
    }
    size_t dimension = (size_t)shape->dimension;
    sx_status status = check_form(shape, dimension);
    status = status ? status : check_lengths(&shape->radius, 1, SX_ERROR_NEGATIVE_RADIUS);
    status = status ? status : check_linear(&shape->pose, dimension);
    status = status ? status : oracle_check_numbers(shape->pose.position, dimension);
    return status ? status : oracle_check_numbers(shape->pose.offset, dimension);
}

/* v goes to (v[0] columns[0] + v[1] columns[1] + v[2] columns[2] + shift) / scale. */
typedef struct affine_map {
    real_vector columns[3];
    real_vector shift;
    real scale;
} affine_map;

/* For q = (w, u), q v conj(q) is (u.v) u + w t + u x t, where t = w v + u x v. */
static real_vector conjugate(real_arena *arena, real w, real_vector u, real_vector v)
{
    real_vector t = real_vector_add(arena, real_vector_scale(arena, v, w), real_cross(arena, u, v));
    real_vector along = real_vector_scale(arena, u, real_dot(arena, u, v));
    return real_vector_add(arena, real_vector_add(arena, along, real_vector_scale(arena, t, w)),
                           real_cross(arena, u, t));
}

static affine_map map_of(real_arena *arena, const sx_pose *pose, int dimension)
{
    affine_map map = {.scale = real_of(arena, 1)};
    for (int k = 0; k < 3; k++) {
        double column[3] = {k == 0, k == 1, k == 2};
        for (int row = 0; row < dimension && k < dimension && pose->linear == SX_MATRIX; row++) {
            column[row] = pose->matrix[row][k];
        }
        map.columns[k] = real_vector_of(arena, column, dimension);
    }
    if (pose->linear == SX_QUATERNION) {
        sx_quaternion q = pose->rotation;
        real w = real_of(arena, q.w);
        real_vector u = real_vector_of(arena, (double[]){q.x, q.y, q.z}, 3);
        for (int k = 0; k < 3; k++) {
            map.columns[k] = conjugate(arena, w, u, map.columns[k]);
        }
        map.scale = real_add(arena, real_multiply(arena, w, w), real_dot(arena, u, u));
    }
    real_vector shift = real_vector_add(arena, real_vector_of(arena, pose->position, dimension),
                                        real_vector_of(arena, pose->offset, dimension));
    map.shift = real_vector_scale(arena, shift, map.scale);
    return map;
}

static real_vector apply(real_arena *arena, const affine_map *map, real_vector v)
{
    real_vector sum = map->shift;
    for (int k = 0; k < 3; k++) {
        sum = real_vector_add(arena, sum, real_vector_scale(arena, map->columns[k], v.at[k]));
    }
    return sum;
}

size_t oracle_point_count(const sx_shape *shape)
{
    size_t box_corners = shape->dimension == 2 ? 4 : 8;
    return shape->form == SX_BOX || oracle_is_curved(shape->form) ? box_corners
                                                                  : shape->point_count;
}

static real_vector local_point(real_arena *arena, const sx_shape *shape, size_t i)
{
    if (shape->form == SX_POINTS) {
        return real_vector_of(arena, &shape->points[i * (size_t)shape->dimension],
                              shape->dimension);
    }
    double doubled[3];
    for (int k = 0; k < 3; k++) {
        doubled[k] = (i >> k) & 1 ? shape->sides[k] : -shape->sides[k];
    }
    return real_vector_scale(arena, real_vector_of(arena, doubled, shape->dimension),
                             real_of(arena, 0.5));
}

posed_shape oracle_shape_of_points(real_arena *arena, real_vector *points, size_t count, real scale)
{
    real_arena scratch = {0};
    real_vector *relative = real_arena_take(&scratch, count * sizeof *relative);
    for (size_t i = 0; i < count; i++) {
        relative[i] = real_vector_subtract(&scratch, points[i], points[0]);
    }
    posed_shape shape = {count, points, scale, real_arena_take(arena, count * sizeof(double[3]))};
    real_approximate(relative, count, shape.approximate);
    real_arena_free(&scratch);
    return shape;
}

sx_status oracle_pose_or_box(real_arena *arena, const sx_shape *shape, posed_shape *posed)
{
    sx_status status = check_inputs(shape);
    if (status) {
        return status;
    }
    affine_map map = map_of(arena, &shape->pose, shape->dimension);
    real limit = real_multiply(arena, map.scale, real_of(arena, SX_MAX_MAGNITUDE));
    size_t count = oracle_point_count(shape);
    real_vector *points = real_arena_take(arena, count * sizeof *points);
    real_arena scratch = {0};
    for (size_t i = 0; i < count; i++) {
        points[i] = real_vector_copy(arena, apply(&scratch, &map, local_point(&scratch, shape, i)));
        real_arena_empty(&scratch);
        for (int k = 0; k < 3; k++) {
            status = mpfr_cmpabs(points[i].at[k], limit) > 0 ? SX_ERROR_POSED_MAGNITUDE : status;
        }
    }
    real_arena_free(&scratch);
    *posed = oracle_shape_of_points(arena, points, count, map.scale);
    return status;
}

sx_status oracle_pose(real_arena *arena, const sx_shape *shape, posed_shape *posed)
{
    sx_status status = oracle_pose_or_box(arena, shape, posed);
    return !status && oracle_is_curved(shape->form) ? SX_ERROR_CURVED : status;
}

bool oracle_moves_too_far(real_arena *arena, const posed_shape *shape, real_vector move)
{
    real limit = real_multiply(arena, shape->scale, real_of(arena, SX_MAX_MAGNITUDE));
    real_vector shift = real_vector_scale(arena, move, shape->scale);
    for (size_t i = 0; i < 3 * shape->count; i++) {
        real moved = real_add(arena, shape->points[i / 3].at[i % 3], shift.at[i % 3]);
        if (mpfr_cmpabs(moved, limit) > 0) {
            return true;
        }
    }
    return false;
}

/* The entries are at most 1 and right to 2^-53, so the result is right to 2^-48. */
static double rough_dot(const double u[3], const double v[3])
{
    return u[0] * v[0] + u[1] * v[1] + u[2] * v[2];
}

/* A floating-point filter skips the points that trail by over a hundred times its error bound. The
 * rest are compared exactly. */
real_vector oracle_support_point(real_arena *scratch, const posed_shape *shape,
                                 real_vector direction)
{
    const double clear_lead = 0x1p-40;
    double rough_direction[3];
    real_approximate(&direction, 1, &rough_direction);
    double rough_reach = -INFINITY;
    for (size_t i = 0; i < shape->count; i++) {
        double reach = rough_dot(shape->approximate[i], rough_direction);
        rough_reach = reach > rough_reach ? reach : rough_reach;
    }
    size_t farthest = 0;
    real farthest_reach = NULL;
    for (size_t i = 0; i < shape->count; i++) {
        if (rough_dot(shape->approximate[i], rough_direction) < rough_reach - clear_lead) {
            continue;
        }
        real reach = real_dot(scratch, shape->points[i], direction);
        if (!farthest_reach || mpfr_greater_p(reach, farthest_reach)) {
            farthest = i;
            farthest_reach = reach;
        }
    }
    return shape->points[farthest];
}

sx_status oracle_shape_validate(const sx_shape *shape)
{
    real_arena arena = real_begin();
    posed_shape posed;
    return real_end(&arena, oracle_pose_or_box(&arena, shape, &posed));
}

sx_status oracle_posed_points(const sx_shape *shape, double (*points)[3])
{
    real_arena arena = real_begin();
    posed_shape posed;
    sx_status status = points ? oracle_pose(&arena, shape, &posed) : SX_ERROR_ARGUMENT;
    real square = status ? NULL : real_multiply(&arena, posed.scale, posed.scale);
    for (size_t i = 0; !status && i < posed.count; i++) {
        for (int k = 0; k < 3; k++) {
            points[i][k] = real_nearest(posed.points[i].at[k], square, NULL).value;
        }
    }
    return real_end(&arena, status);
}
