/* The families of casts and rays that aim at cylinders, cones and ellipsoids. Each puts B in contact
 * with a chosen feature of A, by closed forms, and then chooses a path through that place. */
#include "tool/kinds/pair/families/curved.h"

#include "tool/kinds/cast/families/families.h"
#include "tool/kinds/pair/families/families.h"

/* A third of the casts have the curved shape move, and the other stand still. */
static vec3 touch_on(draft *self, unsigned forms, feature_sort sort)
{
    const bool swapped = !is_ray(self) && roll_one_in(&self->dice, 3);
    const feature_sort other = (feature_sort)roll_index(&self->dice, 3);
    random_form(self, self->a, swapped ? ANY_FORM : forms, self->most);
    random_form(self, self->b, swapped ? forms : ANY_FORM, self->most);
    if (is_ray(self)) {
        shrink_to_point(self->b);
    }
    return touch_as_made(self, (own_contact){swapped ? other : sort, swapped ? sort : other,
                                             .parallel = roll_one_in(&self->dice, 2)});
}

static vec3 touch_anywhere(draft *self)
{
    return touch_on(self, ANY_CURVED, (feature_sort)roll_index(&self->dice, 3));
}

static vec3 random_length_along(draft *self, vec3 direction)
{
    return vec3_scale(direction, roll_integer(&self->dice, 8, 16) / 2.0);
}

/* B comes from its own side of the plane of contact, so the contact is the first. A third head for
 * A's centre, and so go on into A however sharp it is there. */
static vec3 random_approach(draft *self, vec3 normal)
{
    const size_t choice = roll_index(&self->dice, 3);
    const vec3 inwards = vec3_subtract(centre_of(self->a), centre_of(self->b));
    const vec3 slanting = vec3_subtract(vec3_scale(random_direction(self), 0.9), normal);
    return random_length_along(self, choice == 0   ? vec3_scale(normal, -1)
                                     : choice == 1 ? vec3_unit(inwards)
                                                   : slanting);
}

static void land_on(draft *self, unsigned forms, feature_sort sort)
{
    const vec3 motion = random_approach(self, touch_on(self, forms, sort));
    arrive_at(self, motion, random_short_time(self));
}

static void make_onto_end(draft *self)
{
    land_on(self, WITH_AXIS, ON_FACE);
}

static void make_onto_side(draft *self)
{
    land_on(self, ANY_CURVED, ON_EDGE);
}

static void make_onto_rim(draft *self)
{
    land_on(self, WITH_AXIS, ON_RIM);
}

static void make_onto_apex(draft *self)
{
    land_on(self, A_CONE, ON_APEX);
}

static void arrive_near(draft *self, vec3 motion, double time)
{
    vary_contact(self, cast_allowance(self, motion));
    arrive_at(self, motion, time);
}

static void make_tangent(draft *self)
{
    const vec3 across = random_perpendicular(self, touch_anywhere(self));
    const vec3 motion = random_length_along(self, across);
    arrive_near(self, motion, random_short_time(self));
}

static void make_start_in_contact(draft *self)
{
    const vec3 normal = touch_anywhere(self);
    const int way = roll_integer(&self->dice, -1, 1);
    const vec3 motion = way == 0 ? random_perpendicular(self, normal)
                                 : vec3_scale(random_approach(self, normal), way / 4.0);
    arrive_near(self, motion, 0);
}

static void make_end_in_contact(draft *self)
{
    arrive_near(self, random_approach(self, touch_anywhere(self)), 1);
}

/* The path runs along a direction of A's own, through its centre or beside it. */
static void fly_along(draft *self, unsigned forms, bool along_slant)
{
    random_form(self, self->a, forms, self->most);
    if (roll_one_in(&self->dice, 2)) {
        random_rotation(self, self->a);
    }
    make_cast_shape(self, self->b, PAIRS, random_posed_shape);
    move_shift_exponents(self->b, -1);
    const vec3 aside = random_vector(self, roll_one_in(&self->dice, 4) ? 0 : 1);
    move_to_meet(self->a, self->b, shape_turn(self->a, aside), (vec3){{0}});
    const double *sides = self->a->shape.sides;
    const vec3 direction = along_slant ? (vec3){{sides[0] / 2, 0, sides[2]}} : vec3_axis(2, 1);
    arrive_at(self, vec3_scale(shape_turn(self->a, direction), 8 * roll_sign(&self->dice)), 0.5);
}

static void make_along_axis(draft *self)
{
    fly_along(self, WITH_AXIS, false);
}

static void make_along_slant(draft *self)
{
    fly_along(self, A_CONE, true);
}

/* A is 8 to 1,024 times as thin along one axis, and B crosses it in one long step. */
static void make_tunnelling(draft *self)
{
    const int last = self->dimension - 1;
    vec3 factors = {{1, 1, 1}};
    factors.at[last] = ldexp(1, -roll_integer(&self->dice, 3, 10));
    random_form(self, self->a, ANY_CURVED, self->most);
    move_stretch(self->a, factors);
    random_rotation(self, self->a);
    pass_through_wall(self, last);
}

const case_family cast_curved_families[] = {
    {"tunnelling", ALL_CURVED_CASTS, ORDINARY, make_tunnelling,
     "a thin shape passed between two samples of the path"},
    {"onto-end", CURVED_SPACE_CASTS, ORDINARY, make_onto_end, "a flat end or base left open"},
    {"onto-side", ALL_CURVED_CASTS, ORDINARY, make_onto_side,
     "the wrong root of a quadratic, or a normal that ignores the slope"},
    {"onto-rim", CURVED_SPACE_CASTS, ORDINARY, make_onto_rim,
     "a path that slips between the end and the side"},
    {"onto-apex", CURVED_SPACE_CASTS, ORDINARY, make_onto_apex,
     "a normal of length 0 at the apex, or a hit on the cone's mirror image"},
    {"along-axis", CURVED_SPACE_CASTS, ORDINARY, make_along_axis,
     "a quadratic whose first term is 0, along the axis"},
    {"along-slant", CURVED_SPACE_CASTS, ORDINARY, make_along_slant,
     "a quadratic whose first term is 0, along the side of a cone"},
    {"tangent", ALL_CURVED_CASTS, ORDINARY, make_tangent, "a double root lost to rounding"},
    {"start-in-contact", ALL_CURVED_CASTS, ORDINARY, make_start_in_contact,
     "a shape that sticks as it leaves, or sinks as it presses in"},
    {"end-in-contact", ALL_CURVED_CASTS, ORDINARY, make_end_in_contact,
     "a hit lost at the end of the path, or found beyond it"},
    {0},
};
