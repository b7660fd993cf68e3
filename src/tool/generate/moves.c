/* Changes numbers, shapes and poses in plain doubles. */
#include "tool/generate/moves.h"

#include "oracle/oracle.h"
#include "tool/cases/curved.h"
#include "tool/generate/rotor.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

double in_precision(double x, bool single)
{
    return single ? (float)fmax(-FLT_MAX, fmin(x, FLT_MAX)) : x;
}

double nudged(double x, int ulps, bool single)
{
    float towards = ulps < 0 ? -FLT_MAX : FLT_MAX;
    for (int left = abs(ulps); left > 0; left--) {
        x = single ? nextafterf((float)in_precision(x, true), towards)
                   : nextafter(x, copysign(DBL_MAX, towards));
    }
    return x;
}

double snapped(double x, double step)
{
    double steps = round(x / step);
    return isfinite(steps) ? steps * step + 0.0 : x;
}

double *shape_coordinates(case_shape *shape)
{
    shape->prepared = NULL;
    shape->file = NULL;
    return (double *)shape->shape.points;
}

void shape_set_point(case_shape *shape, size_t index, vec3 point)
{
    size_t dimension = (size_t)shape->shape.dimension;
    memcpy(&shape_coordinates(shape)[index * dimension], point.at, dimension * sizeof(double));
}

/* Dividing by the largest part makes a rotation exact where it can be. */
static inline rotor scaled_rotor(const sx_pose *pose)
{
    const sx_quaternion q = pose->rotation;
    double largest = greater_of(greater_of(fabs(q.w), fabs(q.x)), greater_of(fabs(q.y), fabs(q.z)));
    return rotor_divide(rotor_of(pose), largest);
}

vec3 shape_turn(const case_shape *shape, vec3 v)
{
    const sx_pose *pose = &shape->shape.pose;
    if (pose->linear != SX_MATRIX) {
        return pose->linear == SX_QUATERNION ? rotor_turn(scaled_rotor(pose), v) : v;
    }
    vec3 turned = {{0}};
    for (int row = 0; row < shape->shape.dimension; row++) {
        turned.at[row] = vec3_dot(vec3_of(pose->matrix[row], shape->shape.dimension), v);
    }
    return turned;
}

void shape_axes(const case_shape *shape, vec3 axes[3])
{
    static const vec3 units[3] = {{{1, 0, 0}}, {{0, 1, 0}}, {{0, 0, 1}}};
    if (shape->shape.pose.linear == SX_QUATERNION) {
        rotor q = scaled_rotor(&shape->shape.pose);
        for (int k = 0; k < 3; k++) {
            axes[k] = rotor_turn(q, units[k]);
        }
        return;
    }
    for (int k = 0; k < 3; k++) {
        axes[k] = k < shape->shape.dimension ? shape_turn(shape, units[k]) : (vec3){{0}};
    }
}

vec3 curved_farthest(const sx_shape *shape, vec3 direction)
{
    const vec3 radii = vec3_scale(vec3_of(shape->sides, shape->dimension), 0.5);
    const int round_axes = shape->form == SX_ELLIPSOID ? 3 : 2;
    vec3 point = {{0}};
    for (int k = 0; k < round_axes; k++) {
        point.at[k] = radii.at[k] * direction.at[k];
    }
    const double reach = vec3_length(point);
    for (int k = 0; k < round_axes && reach > 0; k++) {
        point.at[k] = point.at[k] / reach * radii.at[k];
    }
    if (shape->form == SX_CONE && 2 * radii.at[2] * direction.at[2] > reach) {
        return vec3_axis(2, radii.at[2]);
    }
    if (shape->form != SX_ELLIPSOID) {
        point.at[2] =
            shape->form == SX_CYLINDER && direction.at[2] > 0 ? radii.at[2] : -radii.at[2];
    }
    return point;
}

vec3 shape_farthest(const case_shape *shape, vec3 direction)
{
    vec3 best = shape_turn(shape, shape_point(shape, 0));
    if (is_curved(&shape->shape)) {
        vec3 axes[3];
        shape_axes(shape, axes);
        best = shape_turn(shape, curved_farthest(&shape->shape, columns_dot(axes, direction)));
    } else {
        for (size_t i = 1; i < oracle_point_count(&shape->shape); i++) {
            const vec3 point = shape_turn(shape, shape_point(shape, i));
            best = vec3_dot(point, direction) > vec3_dot(best, direction) ? point : best;
        }
    }
    return vec3_add(best, vec3_scale(direction, shape->shape.radius));
}

/* The sides or the points, as rows of `dimension` numbers. */
static double *lengths_of(case_shape *shape, size_t *count)
{
    bool box = shape->shape.form != SX_POINTS;
    *count = (box ? 1 : shape->shape.point_count) * (size_t)shape->shape.dimension;
    return box ? shape->shape.sides : shape_coordinates(shape);
}

void move_snap(case_shape *shape, double step)
{
    size_t count;
    double *lengths = lengths_of(shape, &count);
    for (size_t i = 0; i < count; i++) {
        lengths[i] = snapped(lengths[i], step);
    }
    shape->shape.radius = snapped(shape->shape.radius, step);
}

void move_stretch(case_shape *shape, vec3 factors)
{
    size_t count;
    double *lengths = lengths_of(shape, &count);
    for (size_t i = 0; i < count; i++) {
        double factor = factors.at[i % (size_t)shape->shape.dimension];
        lengths[i] = lengths[i] * (shape->shape.form == SX_POINTS ? factor : fabs(factor)) + 0.0;
    }
    settle_curved(&shape->shape);
}

static void visit_shape(case_shape *whole, bool lengths_only, number_visitor *visit, void *context)
{
    sx_pose *pose = &whole->shape.pose;
    const size_t dimension = (size_t)whole->shape.dimension;
    size_t count;
    double *lengths = lengths_of(whole, &count);
    visit(lengths, count, context);
    settle_curved(&whole->shape);
    visit(pose->position, dimension, context);
    visit(&whole->shape.radius, whole->shape.radius > 0, context);
    if (lengths_only) {
        return;
    }
    double *parts[] = {&pose->rotation.w, &pose->rotation.x, &pose->rotation.y, &pose->rotation.z};
    for (size_t i = 0; pose->linear == SX_QUATERNION && i < 4; i++) {
        visit(parts[i], 1, context);
    }
    for (size_t row = 0; pose->linear == SX_MATRIX && !whole->has_angle && row < dimension; row++) {
        visit(pose->matrix[row], dimension, context);
    }
    visit(&whole->angle, whole->has_angle, context);
}

static void shift_each(double *numbers, size_t count, void *exponent)
{
    for (size_t i = 0; i < count; i++) {
        numbers[i] = ldexp(numbers[i], *(const int *)exponent);
    }
}

void move_shift_exponents(case_shape *shape, int exponent)
{
    visit_shape(shape, true, shift_each, &exponent);
    shift_each(shape->shape.pose.offset, 3, &exponent);
}

void move_flatten(case_shape *shape, int axis)
{
    move_stretch(shape, (vec3){{axis != 0, axis != 1, axis != 2}});
}

void move_translate(case_shape *shape, vec3 by)
{
    for (int k = 0; k < shape->shape.dimension; k++) {
        shape->shape.pose.position[k] += by.at[k];
    }
}

void move_copy_rotation(case_shape *shape, const case_shape *from)
{
    sx_pose *pose = &shape->shape.pose;
    pose->linear = from->shape.pose.linear;
    pose->rotation = from->shape.pose.rotation;
    memmove(pose->matrix, from->shape.pose.matrix, sizeof pose->matrix);
    shape->has_angle = from->has_angle;
    shape->angle = from->angle;
}

void move_point_among(case_shape *shape, size_t index, const size_t from[3], double s, double t)
{
    vec3 p = shape_point(shape, from[0]);
    vec3 on_line = vec3_between(p, shape_point(shape, from[1]), s);
    vec3 aside = vec3_scale(vec3_subtract(shape_point(shape, from[2]), p), t);
    shape_set_point(shape, index, vec3_add(on_line, aside));
}

vec3 shape_place(const case_shape *shape, vec3 turned)
{
    const sx_pose *pose = &shape->shape.pose;
    int dimension = shape->shape.dimension;
    return vec3_add(vec3_add(turned, vec3_of(pose->position, dimension)),
                    vec3_of(pose->offset, dimension));
}

void move_to_meet(const case_shape *a, case_shape *b, vec3 on_a, vec3 on_b)
{
    move_translate(b, vec3_subtract(shape_place(a, on_a), shape_place(b, on_b)));
}

void visit_numbers(test_case *item, bool lengths_only, number_visitor *visit, void *context)
{
    for (case_part part = {0}; next_part(item, &part);) {
        visit(part.lengths, part.count, context);
        if (part.shape) {
            visit_shape(part.shape, lengths_only, visit, context);
        }
    }
}

void follow_angles(test_case *item)
{
    for (case_part part = {0}; next_shape(item, &part);) {
        if (part.shape->has_angle) {
            case_shape_set_angle(part.shape, part.shape->angle);
        }
    }
}

static void round_each(double *numbers, size_t count, void *changed)
{
    for (size_t i = 0; i < count; i++) {
        const double rounded = in_precision(numbers[i], true);
        *(bool *)changed |= rounded != numbers[i];
        numbers[i] = rounded;
    }
}

void move_shape_to_single(case_shape *shape)
{
    const sx_prepared *prepared = shape->prepared;
    const named_file *file = shape->file;
    bool changed = false;
    size_t count;
    double *lengths = lengths_of(shape, &count);
    round_each(lengths, count, &changed);
    /* A file gives a curved shape's radii, and half a subnormal float may be no float. */
    const size_t diameters = shape->shape.form == SX_ELLIPSOID ? count : 2;
    for (size_t k = 0; is_curved(&shape->shape) && k < diameters; k++) {
        lengths[k] = 2 * in_precision(lengths[k] / 2, true);
    }
    visit_shape(shape, false, round_each, &(bool){false});
    shape->prepared = changed ? NULL : prepared;
    shape->file = changed ? NULL : file;
}

void move_round_to_single(test_case *item)
{
    for (case_part part = {0}; next_part(item, &part);) {
        round_each(part.lengths, part.count, &(bool){false});
        if (part.shape) {
            move_shape_to_single(part.shape);
        }
    }
    follow_angles(item);
}

void move_scale_case(test_case *item, int exponent)
{
    visit_numbers(item, true, shift_each, &exponent);
}
