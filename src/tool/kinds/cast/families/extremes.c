/* The families of casts that are valid, but that an ordinary engine does not expect. */
#include "tool/kinds/cast/families/families.h"

#include "tool/kinds/pair/families/touch.h"

#include <stdio.h>
#include <stdlib.h>

/* ---- Odd shapes, from the families of pairs ---- */

static void fly_as_pair(draft *self, const char *family_name)
{
    place_as_pair(self, family_name);
    fly_by(self);
}

static void make_repeated(draft *self)
{
    fly_as_pair(self, roll_one_in(&self->dice, 2) ? "repeated" : "coplanar");
}

static void make_matrix(draft *self)
{
    fly_as_pair(self, "matrix");
}

static void make_long_quaternion(draft *self)
{
    fly_as_pair(self, "long-quaternion");
}

static void make_large(draft *self)
{
    fly_as_pair(self, "large");
}

static void make_lattice(draft *self)
{
    place_as_pair(self, "lattice");
    vec3 motion = {{0}};
    for (int k = 0; k < self->dimension; k++) {
        motion.at[k] = 4 * roll_integer(&self->dice, -2, 2);
    }
    arrive_at(self, motion, roll_integer(&self->dice, 2, 5) / 4.0);
}

/* ---- Flat shapes ---- */

static void make_flat(draft *self)
{
    random_cast_pair(self);
    move_flatten(self->a, self->dimension - 1);
    if (roll_one_in(&self->dice, 2)) {
        move_flatten(self->b, self->dimension - 1);
    }
    fly_by(self);
}

static void make_unposed_shape(draft *self, case_shape *shape)
{
    random_shape(self, shape, few_points(self));
}

/* Returns a vector of the first `kept` axes, turned as A is, which rounds nothing. */
static vec3 random_exact_vector(draft *self, int kept, double reach, double step)
{
    vec3 drawn = {{0}};
    for (int k = 0; k < kept; k++) {
        drawn.at[k] = snapped(roll_real(&self->dice, -reach, reach), step);
    }
    return shape_turn(self->a, drawn);
}

/* Both shapes and the path lie in one plane or line. No turn in 2D is exact, so there a matrix
 * slants the line. */
static void keep_to(draft *self, int kept)
{
    make_cast_shape(self, self->a, PAIRS, make_unposed_shape);
    make_cast_shape(self, self->b, PAIRS, make_unposed_shape);
    const double step = random_exact_rotation(self, self->a);
    if (self->dimension == 2 && roll_one_in(&self->dice, 2)) {
        sx_pose *pose = &self->a->shape.pose;
        *pose = (sx_pose){SX_MATRIX, .matrix = {{1, 0}, {0, 1}}};
        pose->matrix[1][0] = roll_integer(&self->dice, -5, 5) / 4.0;
    }
    if (!is_ray(self)) {
        move_copy_rotation(self->b, self->a);
    }
    for (int axis = kept; axis < self->dimension; axis++) {
        move_flatten(self->a, axis);
        move_flatten(self->b, axis);
    }
    move_translate(self->b, random_exact_vector(self, kept, 2, step));
    const vec3 motion = random_exact_vector(self, kept, 8, step);
    arrive_at(self, motion, roll_integer(&self->dice, 4, 11) / 8.0);
}

static void make_in_plane(draft *self)
{
    keep_to(self, 2);
}

static void make_in_line(draft *self)
{
    keep_to(self, 1);
}

/* ---- Extreme numbers ---- */

static void shift_cast(draft *self, int exponent)
{
    move_shift_exponents(self->a, exponent);
    move_shift_exponents(self->b, exponent);
    arrive_at(self, vec3_scale(motion_of_draft(self), ldexp(1, exponent)), 0);
}

static void make_far(draft *self)
{
    make_random_cast(self);
    const vec3 away = random_vector(self, roll_magnitude(&self->dice, 8, self->single ? 26 : 55));
    move_translate(self->a, away);
    move_translate(self->b, away);
}

/* B starts near A, and goes on so far that the time is tiny. */
static void make_long_motion(draft *self)
{
    make_random_cast(self);
    const int exponent = roll_one_in(&self->dice, 2) ? roll_integer(&self->dice, 10, 60)
                                                     : abs(random_extreme_exponent(self)) / 2;
    arrive_at(self, vec3_scale(motion_of_draft(self), ldexp(1, exponent)), 0);
}

static void make_extreme_scale(draft *self)
{
    make_random_cast(self);
    shift_cast(self, random_extreme_exponent(self));
}

static void make_mixed_exponents(draft *self)
{
    place_as_pair(self, "mixed-exponents");
    fly_by(self);
    vec3 motion = motion_of_draft(self);
    const int axis = roll_integer(&self->dice, 0, self->dimension - 1);
    motion.at[axis] = ldexp(motion.at[axis], random_extreme_exponent(self));
    arrive_at(self, motion, 0);
}

/* B passes along a tangent, or presses in. */
static void pass_through_contact(draft *self, vec3 normal)
{
    const vec3 motion = roll_one_in(&self->dice, 2) ? random_tangent_motion(self, normal)
                                                    : random_inward_motion(self, normal);
    arrive_at(self, motion, random_short_time(self));
}

static void make_extreme_contact(draft *self)
{
    enum { SHORT_BITS = 20, HEADROOM = 2 };
    pass_through_contact(self, touch_on_face_or_corner(self));
    const int least = (self->single ? -149 : -1074) + SHORT_BITS;
    const int exponent = random_extreme_exponent(self) - HEADROOM;
    shift_cast(self, exponent < least ? least : exponent);
    snprintf(self->note, sizeof self->note, "exact contact");
}

/* The cores would just touch. A radius far below the precision then makes the contact earlier by
 * very little, and decides the normal. */
static void make_tiny_radius(draft *self)
{
    pass_through_contact(self, touch_corner_to_corner(self, SHARP));
    self->a->shape.radius = roll_magnitude(&self->dice, self->single ? -126 : -300, -20);
}

/* A is moved along the path, so that a short time from 1/2 to 1 gains an odd multiple of 2^-54.
 * Only a position near 0 has room for such a move. */
static void make_halfway_time(draft *self)
{
    pass_through_contact(self, touch_corner_to_corner(self, PAIRS));
    const vec3 back = vec3_scale(vec3_of(self->a->shape.pose.position, self->dimension), -1);
    move_translate(self->a, back);
    move_translate(self->b, back);
    const int odd = 2 * roll_integer(&self->dice, 0, 3) + 1;
    move_translate(self->a, vec3_scale(motion_of_draft(self), odd * 0x1p-54));
}

const case_family cast_extreme_families[] = {
    {"flat", ALL_CASTS | ALL_CURVED_CASTS, EXTREME, make_flat,
     "a shape with no thickness that is passed through"},
    {"in-plane", SPACE_CASTS | CURVED_SPACE_CASTS, EXTREME, make_in_plane,
     "a path in a flat shape's plane, taken to miss it or to hit at once"},
    {"in-line", ALL_CASTS, EXTREME, make_in_line, "a path along the line of a segment"},
    {"repeated", ALL_CASTS, EXTREME, make_repeated, "points that repeat, or lie among others"},
    {"lattice", ALL_CASTS, EXTREME, make_lattice,
     "many degeneracies at once, in small whole numbers"},
    {"matrix", ALL_CASTS | ALL_CURVED_CASTS, EXTREME, make_matrix,
     "a path taken into a frame that is not rigid"},
    {"long-quaternion", SPACE_CASTS | CURVED_SPACE_CASTS, EXTREME, make_long_quaternion,
     "a quaternion taken to have length 1"},
    {"far", ALL_CASTS | ALL_CURVED_CASTS, EXTREME, make_far,
     "a motion added to a position that has no bits for it"},
    {"long-motion", ALL_CASTS | ALL_CURVED_CASTS, EXTREME, make_long_motion,
     "a tolerance on the time, which is a huge one on the distance"},
    {"extreme-scale", ALL_CASTS | ALL_CURVED_CASTS, EXTREME, make_extreme_scale,
     "absolute tolerances; squares that overflow or underflow"},
    {"extreme-contact", ALL_CASTS, EXTREME, make_extreme_contact,
     "exact contact lost to overflow or underflow"},
    {"mixed-exponents", ALL_CASTS | ALL_CURVED_CASTS, EXTREME, make_mixed_exponents,
     "exact arithmetic of too small a fixed width"},
    {"tiny-radius", ALL_CASTS, EXTREME, make_tiny_radius,
     "a normal from two points that rounding has made one"},
    {"halfway-time", ALL_CASTS, EXTREME, make_halfway_time,
     "a time midway between two doubles, rounded the wrong way"},
    {"large", ALL_CASTS, LARGE, make_large, "a cap on iterations or points; quadratic time"},
    {0},
};
