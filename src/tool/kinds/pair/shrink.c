/* The changes that may make a pair simpler: it loses its poses, or gets poses with short
 * numbers. They also serve a kind that has two shapes and some vectors, such as a motion. The
 * vectors are the case's rows, and turn with the shapes. */
#include "tool/kinds/pair/pair.h"

#include "tool/cases/curved.h"

#include <math.h>
#include <string.h>

static vec3 position_of(const case_shape *whole)
{
    return vec3_of(whole->shape.pose.position, whole->shape.dimension);
}

static void set_position(case_shape *whole, vec3 position)
{
    memcpy(whole->shape.pose.position, position.at, sizeof position.at);
}

static void stop_turning(case_shape *whole)
{
    move_copy_rotation(whole, &(case_shape){0});
}

static sx_quaternion quaternion_of(const case_shape *whole)
{
    const sx_pose *pose = &whole->shape.pose;
    return pose->linear == SX_QUATERNION ? pose->rotation : (sx_quaternion){.w = 1};
}

/* The inverse of p, times q, with length 1. */
static sx_quaternion relative_rotation(sx_quaternion p, sx_quaternion q)
{
    vec3 u = {{-p.x, -p.y, -p.z}};
    vec3 v = {{q.x, q.y, q.z}};
    double w = p.w * q.w - vec3_dot(u, v);
    vec3 axis = vec3_add(vec3_add(vec3_scale(v, p.w), vec3_scale(u, q.w)), vec3_cross(u, v));
    double length = sqrt(w * w + vec3_dot(axis, axis));
    return (sx_quaternion){w / length, axis.at[0] / length, axis.at[1] / length,
                           axis.at[2] / length};
}

/* Returns a vector's coordinates along the axes of `base`. */
static vec3 relative_vector(const case_shape *base, vec3 vector)
{
    vec3 seen = {{0}};
    for (int k = 0; k < base->shape.dimension; k++) {
        seen.at[k] = vec3_dot(shape_turn(base, vec3_axis(k, 1)), vector) + 0.0;
    }
    return seen;
}

/* Where `other` is, as seen from `base`. */
static vec3 relative_position(const case_shape *base, const case_shape *other)
{
    return relative_vector(base, vec3_subtract(position_of(other), position_of(base)));
}

/* Turns the case's vectors as a shape is turned when its pose changes. */
static void turn_vectors(test_case *pair, const case_shape *before, const case_shape *after)
{
    for (size_t i = 0; i < pair->count; i++) {
        double *row = &pair->numbers[3 * i];
        const vec3 seen = relative_vector(before, vec3_of(row, before->shape.dimension));
        memcpy(row, shape_turn(after, seen).at, sizeof seen.at);
    }
}

/* Moves and turns both, so that `base` has no pose. */
static void see_from(test_case *pair, case_shape *base, case_shape *other)
{
    const case_shape before = *base;
    set_position(other, relative_position(base, other));
    if (base->shape.pose.linear == SX_QUATERNION && other->shape.pose.linear != SX_MATRIX) {
        other->shape.pose.rotation = relative_rotation(quaternion_of(base), quaternion_of(other));
        other->shape.pose.linear = SX_QUATERNION;
    } else if (base->has_angle) {
        case_shape_set_angle(other, (other->has_angle ? other->angle : 0) - base->angle);
    }
    set_position(base, (vec3){{0}});
    stop_turning(base);
    turn_vectors(pair, &before, base);
}

/* Each change has two variants, since either shape may be the base. */
static bool drop_pose(simplification *change)
{
    enum { STRAIGHTEN_BOTH, SEE_FROM_BASE, BRING_TO_ORIGIN, STRAIGHTEN, SHARPEN };
    test_case *pair = change->cases->items;
    case_shape *base = change->variant % 2 ? &pair->b : &pair->a;
    case_shape *other = change->variant % 2 ? &pair->a : &pair->b;
    switch (change->variant / 2) {
    case STRAIGHTEN_BOTH:
        see_from(pair, base, other);
        stop_turning(other);
        return true;
    case SEE_FROM_BASE:
        see_from(pair, base, other);
        return true;
    case BRING_TO_ORIGIN:
        set_position(other, vec3_subtract(position_of(other), position_of(base)));
        set_position(base, (vec3){{0}});
        return true;
    case STRAIGHTEN:
        stop_turning(base);
        return true;
    case SHARPEN:
        base->shape.radius = 0;
        return true;
    default:
        return false;
    }
}

/* ---- Curved shapes ---- */

/* Makes one a box, which shows that the fault is not in the curve, or makes all its sides equal. */
static bool simplify_curved(simplification *change)
{
    enum { TO_BOX, TO_EQUAL_SIDES, CHANGE_COUNT = TO_EQUAL_SIDES + 3 };
    test_case *pair = change->cases->items;
    sx_shape *shape = change->variant % 2 ? &pair->b.shape : &pair->a.shape;
    const size_t way = change->variant / 2;
    if (!has_curved_shape(pair) || way >= CHANGE_COUNT) {
        return false;
    }
    if (way == TO_BOX) {
        *shape = boxed_if_curved(shape);
    } else if (is_curved(shape) && way - TO_EQUAL_SIDES < (size_t)shape->dimension) {
        const double side = shape->sides[way - TO_EQUAL_SIDES];
        for (int k = 0; k < shape->dimension; k++) {
            shape->sides[k] = side;
        }
    }
    return true;
}

/* ---- Quaternions ---- */

static double likeness(sx_quaternion p, sx_quaternion q)
{
    return p.w * q.w + p.x * q.x + p.y * q.y + p.z * q.z;
}

/* The nearest one of length 1 whose parts are whole numbers over `scale`, such as (0.8, 0.4, 0.4,
 * 0.2). Rounding each part alone would change the length. */
static sx_quaternion short_quaternion(sx_quaternion q, double scale)
{
    enum { REACH = 10, WIDTH = 2 * REACH + 1 };
    q = relative_rotation((sx_quaternion){.w = 1}, q);
    sx_quaternion best = {.w = 1};
    for (int i = 0; i < WIDTH * WIDTH * WIDTH; i++) {
        const int steps[] = {i % WIDTH - REACH, i / WIDTH % WIDTH - REACH,
                             i / WIDTH / WIDTH - REACH};
        double x = round(q.x * scale) + steps[0];
        double y = round(q.y * scale) + steps[1];
        double z = round(q.z * scale) + steps[2];
        double w = sqrt(scale * scale - x * x - y * y - z * z);
        sx_quaternion tried = {copysign(w, q.w) / scale + 0.0, x / scale, y / scale, z / scale};
        if (w == round(w) && likeness(tried, q) > likeness(best, q)) {
            best = tried;
        }
    }
    return best;
}

static const double scales[] = {2, 10, 20, 50, 100};

/* For each scale: A's alone, B's alone, both alike, and both alike but for an ulp in one part. */
enum { ONLY_A, ONLY_B, BOTH, ULP_APART, QUATERNION_CHANGES = ULP_APART + 8 };

static bool shorten_quaternions(simplification *change)
{
    test_case *pair = change->cases->items;
    const size_t scale = change->variant / QUATERNION_CHANGES;
    const size_t way = change->variant % QUATERNION_CHANGES;
    if (scale >= sizeof scales / sizeof *scales || (pair->a.shape.pose.linear != SX_QUATERNION &&
                                                    pair->b.shape.pose.linear != SX_QUATERNION)) {
        return false;
    }
    case_shape *lead = way == ONLY_B ? &pair->b : &pair->a;
    const case_shape before = pair->a;
    vec3 seen = relative_position(&pair->a, &pair->b);
    lead->shape.pose.rotation = short_quaternion(quaternion_of(lead), scales[scale]);
    if (way >= BOTH) {
        move_copy_rotation(&pair->b, &pair->a);
        set_position(&pair->b, vec3_add(position_of(&pair->a), shape_turn(&pair->a, seen)));
        turn_vectors(pair, &before, &pair->a);
    }
    if (way >= ULP_APART) {
        sx_quaternion *q = &pair->b.shape.pose.rotation;
        double *part = (double *[]){&q->w, &q->x, &q->y, &q->z}[(way - ULP_APART) / 2];
        *part = *part != 0 ? nudged(*part, (way - ULP_APART) % 2 ? 1 : -1, change->single) : 0;
    }
    return true;
}

simplifier *const pair_simplifiers[] = {drop_points,  simplify_curved,     drop_pose,
                                        snap_lengths, shorten_quaternions, shorten_number,
                                        NULL};
