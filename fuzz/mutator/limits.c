/* Tests whether a mutated case is valid, and whether it is ordinary. */
#include "fuzz/mutator/limits.h"

#include "fuzz/kinds/kinds.h"
#include "oracle/oracle.h"
#include "tool/generate/own_shapes.h"
#include "tool/shrink/oddities.h"

#include <math.h>

#define LEAST_THICKNESS 0x1p-6

enum {
    FORM_ODDITIES =
        ODD_FLAT | ODD_SEGMENT | ODD_POINT | ODD_INNER | ODD_UNORDERED | ODD_BALL_OR_CAPSULE
};

/* ---- Scale and form ---- */

static const double *form_lengths(const sx_shape *shape, size_t *count)
{
    *count = (shape->form == SX_POINTS ? shape->point_count : 1) * (size_t)shape->dimension;
    return shape->form == SX_POINTS ? shape->points : shape->sides;
}

int unit_exponent(const mutation_limits *wanted, const series *cases)
{
    double size = wanted->starts.size;
    for (case_part part = {0}; wanted->starts.shapes && wanted->starts.size == 0 &&
                               next_shape(&cases->items[0], &part);) {
        size_t count;
        const double *lengths = form_lengths(&part.shape->shape, &count);
        size = fmax(size, part.shape->shape.radius);
        for (size_t i = 0; i < count; i++) {
            size = fmax(size, fabs(lengths[i]));
        }
    }
    return wanted->ordinary && 0 < size && size < INFINITY ? nearest_exponent(size) : 0;
}

void scale_series(series *cases, int exponent)
{
    for (size_t i = 0; i < cases->count && exponent != 0; i++) {
        move_scale_case(&cases->items[i], exponent);
    }
}

static bool is_same_form(const sx_shape *one, const sx_shape *other)
{
    size_t count;
    size_t other_count;
    const double *lengths = form_lengths(one, &count);
    const double *other_lengths = form_lengths(other, &other_count);
    bool same = one->form == other->form && one->radius == other->radius && count == other_count;
    for (size_t i = 0; i < count && same; i++) {
        same = lengths[i] == other_lengths[i];
    }
    return same;
}

static bool keeps_forms(const test_case *item, const test_case *parent)
{
    for (case_part part = {0}; item->kind->shape_count == 2 && next_shape(item, &part);) {
        if (!is_same_form(&part.shape->shape, &parent->a.shape) &&
            !is_same_form(&part.shape->shape, &parent->b.shape)) {
            return false;
        }
    }
    return true;
}

/* ---- Ordinary cases ---- */

static bool are_moderate(const double *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (numbers[i] != 0 && !(0x1p-60 <= fabs(numbers[i]) && fabs(numbers[i]) <= 0x1p12)) {
            return false;
        }
    }
    return true;
}

/* A shape's depth in itself is its least width. A curved shape goes by its box. */
static bool is_thick(sx_shape shape)
{
    if (shape.form != SX_POINTS) {
        const double *sides = shape.sides;
        const double least = fmin(fmin(sides[0], sides[1]), sides[shape.dimension - 1]);
        return least >= 0 && shape.radius >= 0 && least + 2 * shape.radius >= LEAST_THICKNESS;
    }
    sx_answer in_itself;
    shape.pose = (sx_pose){0};
    return !sx_collide(&shape, &shape, &in_itself) && in_itself.depth >= LEAST_THICKNESS;
}

static bool is_moderate_pose(const case_shape *given)
{
    const sx_pose *pose = &given->shape.pose;
    const sx_quaternion q = pose->rotation;
    return (pose->linear != SX_MATRIX || given->has_angle) &&
           are_moderate((double[]){q.w, q.x, q.y, q.z, given->angle}, 5) &&
           are_moderate(pose->position, (size_t)given->shape.dimension);
}

static bool is_moderate_form(const sx_shape *shape, bool is_bare_point)
{
    size_t count;
    const double *lengths = form_lengths(shape, &count);
    return are_moderate(&shape->radius, 1) && are_moderate(lengths, count) &&
           (is_bare_point || is_thick(*shape));
}

/* Whether any engine may be expected to answer the case, so that a finding against it is fair. The
 * case has only the oddities that its kind allows. Every number is 0 or from 2^-60 to 2^12 in size,
 * shapes but a ray's point are at least 1/64 thick, and the bodies of a scene are AABBs. The user's
 * own shapes may have any form. */
static bool is_ordinary(test_case *item, const generator_options *starts)
{
    const bool has_bare_point = item->kind->has_bare_point && item->kind->has_bare_point(item);
    for (case_part part = {0}; next_part(item, &part);) {
        if (!are_moderate(part.lengths, part.count)) {
            return false;
        }
        const bool is_bare_point = has_bare_point && part.shape == &item->b;
        if (part.shape &&
            (item->kind->scenes || !is_moderate_pose(part.shape) ||
             !(starts->shapes || is_moderate_form(&part.shape->shape, is_bare_point)))) {
            return false;
        }
    }
    const unsigned of_forms = starts->shapes ? FORM_ODDITIES | FORM_ODDITIES << ODDITY_BITS : 0;
    return (oddities_of(&(case_list){item, 1}, starts->single) &
            ~(fuzzing_of(item->kind)->ordinary_oddities | of_forms)) == 0;
}

static bool is_within_limits(const case_part *part)
{
    if (part->shape) {
        return oracle_shape_validate(&part->shape->shape) == SX_OK;
    }
    for (size_t i = 0; i < part->count; i++) {
        if (!(fabs(part->lengths[i]) <= SX_MAX_MAGNITUDE)) {
            return false;
        }
    }
    return true;
}

bool is_acceptable(const mutation_limits *wanted, series *cases, const test_case *parent)
{
    const test_case *first = &cases->items[0];
    if (wanted->starts.shapes && !keeps_forms(first, parent)) {
        return false;
    }
    /* A scene refuses a bad frame and goes on, which is worth testing. An ordinary case is well
     * within the limits, and the oracle would take longer to say so than all the rest. */
    const bool tests_limits = !first->kind->scenes && !wanted->ordinary;
    for (case_part part = {0}; tests_limits && next_part(first, &part);) {
        if (!is_within_limits(&part)) {
            return false;
        }
    }
    const int exponent = unit_exponent(wanted, cases);
    bool acceptable = true;
    scale_series(cases, -exponent);
    for (size_t i = 0; i < cases->count && wanted->ordinary && acceptable; i++) {
        acceptable = is_ordinary(&cases->items[i], &wanted->starts);
    }
    scale_series(cases, exponent);
    return acceptable;
}
