/* Moves and reshapes generated pairs until they lie at the limits of the fast stages. */
#include "tests/support/brink.h"

#include "library/api/stages.h"
#include "library/fast/gjk_epa/gjk_epa.h"
#include "oracle/oracle.h"
#include "tool/cases/writer.h"
#include "tool/generate/double_double.h"
#include "tool/generate/moves.h"

#include <string.h>

#define ROLL_ONE_OF(source, choices)                                                               \
    (choices)[roll_index(source, sizeof(choices) / sizeof *(choices))]

/* ---- Placing B ---- */

static double total_of(vec3 v)
{
    return fabs(v.at[0]) + fabs(v.at[1]) + fabs(v.at[2]);
}

static double width_of(const case_shape *shape)
{
    double width = 0;
    for (size_t i = 1; i < oracle_point_count(&shape->shape); i++) {
        vec3 chord = vec3_subtract(shape_point(shape, i), shape_point(shape, 0));
        width = greater_of(width, total_of(shape_turn(shape, chord)));
    }
    return width + 2 * shape->shape.radius;
}

static vec3 first_point_of(const case_shape *shape)
{
    return shape_place(shape, shape_turn(shape, shape_point(shape, 0)));
}

static double size_of(const test_case *pair)
{
    return width_of(&pair->a) + width_of(&pair->b) +
           total_of(vec3_subtract(first_point_of(&pair->b), first_point_of(&pair->a)));
}

static void set_offset(sx_shape *shape, vec3 offset)
{
    memcpy(shape->pose.offset, offset.at, sizeof offset.at);
}

typedef struct {
    vec3 normal;
    double_double push;
} fine_push;

static double_double fine_length(vec3 v)
{
    double_double square = {0};
    for (int k = 0; k < 3; k++) {
        square = dd_add(square, dd_multiply(dd_of(v.at[k]), dd_of(v.at[k])));
    }
    return square.high > 0 ? dd_root(square) : square;
}

/* Nothing rests on the steering, so a pair that needs the slow reference goes without. */
static bool answer_quickly(const sx_shape *a, const sx_shape *b, sx_answer *answer)
{
    shape_pair shapes;
    return shape_pair_accept(a, b, &shapes) == SX_OK &&
           gjk_epa_answer(fastest_path(), ASK_ALL, convex_pair_of(&shapes), answer) !=
               STAGE_REFERENCE;
}

/* The axis that is least once B has taken a step, and its push before the step. The normal is zero
 * if there is no answer. A second query, from contact, finds what the first one rounded away. */
static fine_push least_after(const test_case *pair, vec3 step)
{
    sx_shape a = pair->a.shape;
    sx_shape b = pair->b.shape;
    set_offset(&b, step);
    sx_answer first;
    if (!answer_quickly(&a, &b, &first)) {
        return (fine_push){0};
    }
    vec3 normal = vec3_of(first.normal, 3);
    vec3 way = vec3_scale(normal, first.distance - first.depth);
    set_offset(&a, way);
    sx_answer rest;
    if (!answer_quickly(&a, &b, &rest)) {
        return (fine_push){0};
    }
    double_double small = dd_sum(rest.depth - rest.distance, vec3_dot(normal, step));
    double_double length = fine_length(way);
    return (fine_push){normal, (first.distance > 0 ? dd_subtract : dd_add)(small, length)};
}

static vec3 way_to(const test_case *pair, double_double push)
{
    fine_push now = least_after(pair, (vec3){{0}});
    double excess = dd_subtract(now.push, push).high;
    return vec3_scale(now.normal, isfinite(excess) ? excess : 0);
}

static void steer_to_push(test_case *pair, double_double push)
{
    enum { MOST_STEPS = 3 };
    double close = 0x1p-48 * size_of(pair);
    vec3 way = way_to(pair, push);
    for (int step = 0; step < MOST_STEPS && total_of(way) > close; step++) {
        move_translate(&pair->b, way);
        way = way_to(pair, push);
    }
    set_offset(&pair->b.shape, way);
}

void steer_to_contact(test_case *pair, double margin)
{
    steer_to_push(pair, dd_of(margin * size_of(pair)));
}

void steer_to_midpoint(test_case *pair, dice *source, double margin)
{
    double size = size_of(pair);
    int shallowest = roll_one_in(source, 2) ? -8 : -40;
    double push = size * roll_magnitude(source, shallowest, -6);
    if (roll_one_in(source, 4) && isnormal(push)) {
        push = ldexp(1, ilogb(push)); /* the doubles below it are closer than those above */
    }
    push *= roll_one_in(source, 4) ? -1 : 1;
    double half_step = (nextafter(push, roll_sign(source) * INFINITY) - push) / 2;
    steer_to_push(pair, dd_sum(push, half_step + margin * size));
}

/* Of the axes that are least after a step each way. `across` leads from the second's side to the
 * first's. */
static vec3 way_to_tie(const test_case *pair, vec3 step, double excess, vec3 *across)
{
    fine_push one = least_after(pair, step);
    fine_push other = least_after(pair, vec3_scale(step, -1));
    *across = vec3_subtract(one.normal, other.normal);
    double share = (dd_subtract(one.push, other.push).high - excess) / vec3_dot(*across, *across);
    return vec3_scale(*across, isfinite(share) ? share : 0);
}

void steer_to_tie(test_case *pair, dice *source, double margin)
{
    double size = size_of(pair);
    steer_to_push(pair, dd_of(size * roll_magnitude(source, -8, -5)));
    vec3 step = {{0}};
    for (int k = 0; k < pair->a.shape.dimension; k++) {
        step.at[k] = size * roll_real(source, -1, 1) / 16;
    }
    vec3 across;
    for (int round = 0; round < 3; round++) {
        move_translate(&pair->b, way_to_tie(pair, step, 0, &across));
        step = vec3_scale(across, size * (round == 0 ? 0x1p-12 : 0x1p-46));
    }
    set_offset(&pair->b.shape, way_to_tie(pair, step, margin * size, &across));
}

/* The highest point, turned but not yet placed. If another is level with it, the result goes this
 * share of the way there. */
static vec3 highest_point_of(const case_shape *shape, vec3 direction, double share)
{
    const double level = 0x1p-40 * width_of(shape);
    vec3 highest = shape_turn(shape, shape_point(shape, 0));
    vec3 other = highest;
    for (size_t i = 1; i < oracle_point_count(&shape->shape); i++) {
        vec3 point = shape_turn(shape, shape_point(shape, i));
        double rise = vec3_dot(direction, vec3_subtract(point, highest));
        highest = rise > level ? point : highest;
        other = rise >= -level ? point : other;
    }
    return vec3_between(highest, other, share);
}

void steer_to_corners(test_case *pair, dice *source, double margin)
{
    double size = size_of(pair);
    vec3 normal = least_after(pair, (vec3){{0}}).normal;
    double share = roll_one_in(source, 2) ? 0 : roll_real(source, 0, 1);
    move_to_meet(&pair->a, &pair->b, highest_point_of(&pair->a, normal, share),
                 highest_point_of(&pair->b, vec3_scale(normal, -1), 0));
    move_translate(&pair->b, vec3_scale(normal, size * roll_magnitude(source, -14, -4)));
    for (int k = 0; k < pair->a.shape.dimension; k++) {
        pair->b.shape.pose.offset[k] = margin * size * roll_real(source, -1, 1);
    }
}

/* The filters' error bounds are near 2^-40, and those of double-doubles near 2^-88. */
static double roll_margin(dice *source)
{
    double sign = roll_one_in(source, 6) ? 0 : roll_sign(source);
    return sign * (roll_one_in(source, 2) ? roll_magnitude(source, -60, -28)
                                          : roll_magnitude(source, -112, -80));
}

/* ---- Changing the shapes ---- */

/* Of the rotation, which is made explicit first. */
static double *roll_entry(sx_shape *shape, dice *source)
{
    sx_pose *pose = &shape->pose;
    if (pose->linear == SX_IDENTITY) {
        pose->linear = shape->dimension == 3 ? SX_QUATERNION : SX_MATRIX;
        pose->rotation = (sx_quaternion){.w = 1};
        memcpy(pose->matrix, (double[3][3]){{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, sizeof pose->matrix);
    }
    if (pose->linear == SX_MATRIX) {
        double *row = pose->matrix[roll_index(source, (size_t)shape->dimension)];
        return &row[roll_index(source, (size_t)shape->dimension)];
    }
    double *parts[] = {&pose->rotation.w, &pose->rotation.x, &pose->rotation.y, &pose->rotation.z};
    return ROLL_ONE_OF(source, parts);
}

static void tilt(case_shape *shape, dice *source)
{
    double *entry = roll_entry(&shape->shape, source);
    double tilted = *entry + roll_magnitude(source, -110, -10);
    *entry = tilted != *entry ? tilted : nextafter(*entry, INFINITY);
    shape->has_angle = false;
}

/* Most such quaternions put an edge along an axis of the world, and the rest look as if they did.
 * */
static void stand_upright(sx_shape *shape, dice *source)
{
    double one = roll_real(source, 0.25, 1);
    double other = roll_one_in(source, 4) ? one : roll_real(source, 0, 1);
    double twins = roll_one_in(source, 3) ? 0 : 1;
    double parts[4] = {one, other, twins * one, twins * other};
    for (int k = 0; k < 4; k++) {
        parts[k] *= roll_sign(source);
    }
    shuffle_rows(source, parts, 4, 1);
    shape->pose.linear = SX_QUATERNION;
    shape->pose.rotation = (sx_quaternion){parts[0], parts[1], parts[2], parts[3]};
}

static void make_edges_nearly_parallel(test_case *pair, dice *source)
{
    bool is_upright = pair->a.shape.dimension == 3 && !roll_one_in(source, 3);
    if (is_upright) {
        stand_upright(&pair->a.shape, source);
        stand_upright(&pair->b.shape, source);
    }
    if (!is_upright || roll_one_in(source, 4)) {
        move_copy_rotation(&pair->b, &pair->a);
    }
    if (roll_one_in(source, 2)) {
        tilt(&pair->b, source);
    }
}

/* Somewhere in this range the small integers' arena overflows. */
static void lengthen_numbers(case_shape *shape, dice *source)
{
    double tiny = roll_magnitude(source, -1074, -100);
    *roll_entry(&shape->shape, source) = tiny;
    shape->has_angle = false;
}

/* The pose brings the points back. From about 8 widths away, GJK measures them from a new
 * centre. */
static void move_points_from_origin(case_shape *shape, dice *source)
{
    double distance = width_of(shape) * roll_magnitude(source, 0, roll_one_in(source, 2) ? 4 : 48);
    vec3 away = {{0}};
    for (int k = 0; k < shape->shape.dimension; k++) {
        away.at[k] = distance * roll_integer(source, -1, 1);
    }
    for (size_t i = 0; i < shape->shape.point_count; i++) {
        shape_set_point(shape, i, vec3_add(shape_point(shape, i), away));
    }
    move_translate(shape, vec3_scale(shape_turn(shape, away), -1));
}

/* ---- The ends of the ranges. None of these changes how the shapes meet, but by underflow. ---- */

static int roll_near(dice *source, int exponent)
{
    return exponent + roll_integer(source, -3, 2);
}

static void scale_pair(test_case *pair, dice *source)
{
    static const int ends[] = {-1050, -1000, -900, -900, -400, -400, 400, 400, 900, 900, 995};
    int exponent = 0;
    frexp(fmin(size_of(pair), SX_MAX_MAGNITUDE), &exponent);
    exponent = roll_near(source, ROLL_ONE_OF(source, ends)) - exponent;
    move_shift_exponents(&pair->a, exponent);
    move_shift_exponents(&pair->b, exponent);
}

static void scale_map(case_shape *shape, dice *source)
{
    static const int ends[] = {-900, -500, -500, 0, 0, 500, 500, 900};
    double factor = ldexp(1, roll_near(source, ROLL_ONE_OF(source, ends)));
    sx_pose *pose = &shape->shape.pose;
    sx_quaternion q = pose->rotation;
    pose->rotation = (sx_quaternion){q.w * factor, q.x * factor, q.y * factor, q.z * factor};
    if (pose->linear == SX_MATRIX) {
        for (int k = 0; k < 9; k++) {
            pose->matrix[k / 3][k % 3] *= factor;
        }
        move_stretch(shape, (vec3){{1 / factor, 1 / factor, 1 / factor}});
        shape->has_angle = false;
    }
}

static void exchange_translations(sx_shape *shape)
{
    vec3 position = vec3_of(shape->pose.position, 3);
    memcpy(shape->pose.position, shape->pose.offset, sizeof position.at);
    set_offset(shape, position);
}

/* This costs B its fine placing along one axis. */
static void move_far_away(test_case *pair, dice *source)
{
    static const int ends[] = {60, 500, 900, 995};
    size_t axis = roll_index(source, (size_t)pair->a.shape.dimension);
    double far = ldexp(1, roll_near(source, ROLL_ONE_OF(source, ends)));
    pair->a.shape.pose.offset[axis] = pair->b.shape.pose.offset[axis] = far;
}

static void go_to_an_end(test_case *pair, dice *source)
{
    size_t choice = roll_index(source, 6);
    if (choice < 2) {
        scale_pair(pair, source);
    } else if (choice < 4) {
        scale_map(choice == 2 ? &pair->a : &pair->b, source);
    } else if (choice == 4) {
        exchange_translations(&pair->b.shape);
    } else {
        move_far_away(pair, source);
    }
}

void steer_to_any_brink(test_case *pair, dice *source)
{
    if (roll_one_in(source, 3)) {
        make_edges_nearly_parallel(pair, source);
    }
    if (roll_one_in(source, 48)) {
        lengthen_numbers(&pair->a, source);
        lengthen_numbers(&pair->b, source);
    }
    while (roll_one_in(source, 6)) {
        case_shape *shape = roll_one_in(source, 2) ? &pair->a : &pair->b;
        if (shape->shape.form == SX_POINTS) {
            move_points_from_origin(shape, source);
        }
    }
    double margin = roll_margin(source);
    size_t choice = roll_index(source, 8);
    if (choice < 3) {
        steer_to_contact(pair, margin);
    } else if (choice < 5) {
        steer_to_midpoint(pair, source, margin);
    } else if (choice < 7) {
        steer_to_tie(pair, source, margin);
    } else if (!roll_one_in(source, 4)) {
        steer_to_corners(pair, source, margin);
    }
    while (roll_one_in(source, 4)) {
        go_to_an_end(pair, source);
    }
}

void print_steered_pair(const test_case *pair)
{
    const double *a = pair->a.shape.pose.offset;
    const double *b = pair->b.shape.pose.offset;
    write_case(stderr, pair, NULL);
    fprintf(stderr, "\nwith offsets (%a, %a, %a) and (%a, %a, %a)\n", a[0], a[1], a[2], b[0], b[1],
            b[2]);
}
