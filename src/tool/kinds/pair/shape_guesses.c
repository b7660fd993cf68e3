/* The usual misreadings of a shape's size and pose. Each changes a shape into what such a subject
 * would take it for. */
#include "tool/kinds/pair/guesses.h"

#include <math.h>

static void double_sides(case_shape *whole)
{
    for (int k = 0; whole->shape.form == SX_BOX && k < 3; k++) {
        whole->shape.sides[k] *= 2;
    }
}

static void halve_sides(case_shape *whole)
{
    for (int k = 0; whole->shape.form == SX_BOX && k < 3; k++) {
        whole->shape.sides[k] /= 2;
    }
}

static void put_w_last(case_shape *whole)
{
    sx_quaternion q = whole->shape.pose.rotation;
    whole->shape.pose.rotation = (sx_quaternion){.x = q.w, .y = q.x, .z = q.y, .w = q.z};
}

static void put_w_first(case_shape *whole)
{
    sx_quaternion q = whole->shape.pose.rotation;
    whole->shape.pose.rotation = (sx_quaternion){.w = q.x, .x = q.y, .y = q.z, .z = q.w};
}

static void transpose(case_shape *whole)
{
    sx_pose *pose = &whole->shape.pose;
    const sx_pose before = *pose;
    for (int i = 0; i < 9; i++) {
        pose->matrix[i / 3][i % 3] = before.matrix[i % 3][i / 3];
    }
}

static void turn_back(case_shape *whole)
{
    whole->shape.pose.rotation.w = -whole->shape.pose.rotation.w;
    transpose(whole);
}

static void take_for_degrees(case_shape *whole)
{
    if (whole->has_angle) {
        case_shape_set_angle(whole, whole->angle * acos(-1) / 180);
    }
}

static void ignore_rotation(case_shape *whole)
{
    whole->shape.pose.linear = SX_IDENTITY;
}

static void ignore_radius(case_shape *whole)
{
    whole->shape.radius = 0;
}

static const guess guesses[] = {
    {"half_extents",
     "Boxes are taken to be twice their size. \"box\" gives full sides, so halve them for an "
     "engine that takes half extents.",
     .misread = double_sides},
    {"halved_twice",
     "Boxes are taken to be half their size. \"box\" gives full sides; halve them once at most.",
     .misread = halve_sides},
    {"quaternion_order", "The quaternion is passed as w, x, y, z to code that takes x, y, z, w.",
     .misread = put_w_last},
    {"quaternion_order", "The quaternion is passed as x, y, z, w to code that takes w, x, y, z.",
     .misread = put_w_first},
    {"transposed",
     "The rotation is applied backwards, as by a transposed matrix or a clockwise angle. sepax "
     "multiplies column vectors, and \"matrix\" lists rows.",
     .misread = turn_back},
    {"transposed", "\"matrix\" is read by columns, but it lists rows.", .misread = transpose},
    {"degrees", "\"angle\" is taken for degrees, but it is in radians.",
     .misread = take_for_degrees},
    {"no_rotation", "The shapes are not turned by their \"rotation\", \"angle\" or \"matrix\".",
     .misread = ignore_rotation},
    {"no_radius", "\"radius\" is ignored.", .misread = ignore_radius},
};

const guess_list shape_guesses = {guesses, sizeof guesses / sizeof *guesses};
