/* The families of pairs that aim at cylinders, cones and ellipsoids. Most make a chosen feature of a
 * curved shape touch one of the other shape, and then move B a little in or out. */
#include "tool/kinds/pair/families/curved.h"

#include "tool/generate/rotor.h"
#include "tool/kinds/pair/families/families.h"

enum { FLAT_SIDED = A_BOX | A_HULL };

static void make_forms(draft *self, unsigned forms_of_a, unsigned forms_of_b)
{
    random_form(self, self->a, forms_of_a, self->most);
    random_form(self, self->b, forms_of_b, self->most);
}

static feature_sort any_feature(draft *self)
{
    return (feature_sort)roll_index(&self->dice, 3);
}

/* The shapes change places half the time, so that each family has both orders. */
static void touch_in_either_order(draft *self, own_contact wanted)
{
    if (roll_one_in(&self->dice, 2)) {
        const case_shape first = *self->a;
        *self->a = *self->b;
        *self->b = first;
        wanted = (own_contact){wanted.on_b, wanted.on_a, wanted.parallel, wanted.tilt};
    }
    touch_as_made(self, wanted);
}

static void meet_at(draft *self, feature_sort on_a, feature_sort on_b)
{
    touch_in_either_order(self, (own_contact){on_a, on_b, .parallel = roll_one_in(&self->dice, 2)});
    vary_contact(self, default_allowance(self));
}

static void meet_anything(draft *self, unsigned forms, feature_sort sort)
{
    make_forms(self, forms, ANY_FORM);
    meet_at(self, sort, any_feature(self));
}

static double random_tilt(draft *self)
{
    return roll_magnitude(&self->dice, self->single ? -24 : -53, -6);
}

/* ---- Cylinders ---- */

static void make_standing(draft *self)
{
    make_forms(self, A_CYLINDER, FLAT_SIDED);
    meet_at(self, ON_FACE, ON_FACE);
}

static void make_lying(draft *self)
{
    make_forms(self, A_CYLINDER, FLAT_SIDED);
    meet_at(self, ON_EDGE, ON_FACE);
}

static void make_tilted(draft *self)
{
    make_forms(self, WITH_AXIS, A_BOX);
    const feature_sort sort = roll_one_in(&self->dice, 2) ? ON_FACE : ON_EDGE;
    touch_in_either_order(self, (own_contact){sort, ON_FACE, true, random_tilt(self)});
    place_near_contact(self);
}

static void make_on_rim(draft *self)
{
    make_forms(self, WITH_AXIS, roll_one_in(&self->dice, 2) ? A_BOX : ANY_FORM);
    meet_at(self, ON_RIM, roll_one_in(&self->dice, 3) ? ON_EDGE : ON_FACE);
}

static void make_rim_on_rim(draft *self)
{
    make_forms(self, WITH_AXIS, WITH_AXIS);
    meet_at(self, ON_RIM, ON_RIM);
}

static void make_on_end(draft *self)
{
    meet_anything(self, A_CYLINDER, ON_FACE);
}

static void make_on_side(draft *self)
{
    meet_anything(self, A_CYLINDER, ON_EDGE);
}

/* Half meet end to end. The others overlap far, where a whole circle of directions may tie. */
static void make_coaxial(draft *self)
{
    make_forms(self, A_CYLINDER, roll_one_in(&self->dice, 3) ? A_CONE : A_CYLINDER);
    if (roll_one_in(&self->dice, 2)) {
        random_rotation(self, self->a);
        move_copy_rotation(self->b, self->a);
    }
    const vec3 axis = shape_turn(self->a, vec3_axis(2, roll_sign(&self->dice)));
    if (roll_one_in(&self->dice, 2)) {
        move_stretch(self->a, (vec3){{0.5, 0.5, 2}});
        move_translate(self->b, vec3_scale(axis, roll_integer(&self->dice, 0, 8) / 8.0));
        return;
    }
    move_translate(self->b,
                   vec3_scale(axis, (self->a->shape.sides[2] + self->b->shape.sides[2]) / 2));
    self->contact_normal = axis;
    vary_contact(self, default_allowance(self));
}

static void make_side_by_side(draft *self)
{
    make_forms(self, A_CYLINDER, roll_one_in(&self->dice, 4) ? A_CAPSULE : A_CYLINDER);
    const double tilt = roll_one_in(&self->dice, 3) ? random_tilt(self) : 0;
    touch_in_either_order(self, (own_contact){ON_EDGE, ON_EDGE, true, tilt});
    vary_contact(self, default_allowance(self));
}

/* A quarter are at right angles, with axes that meet. */
static void make_crossed(draft *self)
{
    make_forms(self, A_CYLINDER, A_CYLINDER);
    if (!roll_one_in(&self->dice, 4)) {
        touch_as_made(self, (own_contact){ON_EDGE, .on_b = ON_EDGE});
        vary_contact(self, default_allowance(self));
        return;
    }
    move_stretch(self->a, (vec3){{0.5, 0.5, 2}});
    move_stretch(self->b, (vec3){{0.5, 0.5, 2}});
    set_rotor(&self->b->shape.pose, rotor_unit((rotor){1, {{0, 1, 0}}}));
    move_translate(self->b, vec3_axis(2, roll_integer(&self->dice, -2, 2) / 8.0));
}

/* ---- Cones ---- */

static void make_apex(draft *self)
{
    meet_anything(self, A_CONE, ON_APEX);
}

static void make_slant(draft *self)
{
    meet_anything(self, A_CONE, ON_EDGE);
}

static void make_base(draft *self)
{
    meet_anything(self, A_CONE, ON_FACE);
}

/* ---- Ellipsoids, and thin shapes ---- */

static void make_ellipsoids(draft *self)
{
    meet_anything(self, AN_ELLIPSOID, any_feature(self));
}

/* The radii are equal, or one differs by very little. */
static void make_spheres(draft *self)
{
    make_forms(self, AN_ELLIPSOID, ANY_FORM);
    double *sides = self->a->shape.sides;
    for (int k = 1; k < self->dimension; k++) {
        sides[k] = sides[0];
    }
    if (roll_one_in(&self->dice, 2)) {
        sides[0] *= 1 + random_tilt(self);
    }
    meet_at(self, ON_CORNER, any_feature(self));
}

/* Makes A 8 to 128 times as thin, along its last axis or else across it. */
static void meet_thin_shape(draft *self, bool across)
{
    make_forms(self, ANY_CURVED, ANY_FORM);
    const double thin = ldexp(1, -roll_integer(&self->dice, 3, 7));
    vec3 factors = across ? (vec3){{thin, thin, thin}} : (vec3){{1, 1, 1}};
    factors.at[self->dimension - 1] = across ? 1 : thin;
    move_stretch(self->a, factors);
    const feature_sort on_a = any_feature(self);
    meet_at(self, on_a, any_feature(self));
}

static void make_discs(draft *self)
{
    meet_thin_shape(self, false);
}

static void make_rods(draft *self)
{
    meet_thin_shape(self, true);
}

/* ---- Extremes ---- */

static void make_hairline(draft *self)
{
    random_pair(self);
    const vec3 normal = touch_as_turned(self);
    const double length = roll_magnitude(&self->dice, self->single ? -24 : -53, -12);
    move_translate(self->b, vec3_scale(normal, roll_sign(&self->dice) * length));
}

/* One or two of A's sides become 0, or very nearly so. */
static void make_collapsed(draft *self)
{
    make_forms(self, ANY_CURVED, ANY_FORM);
    for (size_t left = 1 + roll_index(&self->dice, 2); left > 0; left--) {
        const int axis = roll_integer(&self->dice, 0, self->dimension - 1);
        vec3 factors = {{1, 1, 1}};
        factors.at[axis] = roll_one_in(&self->dice, 2) ? 0 : roll_magnitude(&self->dice, -40, -8);
        move_stretch(self->a, factors);
    }
    const feature_sort on_a = any_feature(self);
    meet_at(self, on_a, any_feature(self));
}

static void make_padded(draft *self)
{
    make_forms(self, ANY_CURVED, ANY_FORM);
    self->a->shape.radius = roll_magnitude(&self->dice, -8, -1);
    const feature_sort on_a = any_feature(self);
    meet_at(self, on_a, any_feature(self));
}

const case_family curved_families[] = {
    {"standing", CURVED, ORDINARY, make_standing,
     "0 divided by 0 in the support point along a cylinder's axis"},
    {"lying", CURVED, ORDINARY, make_lying, "a line of contact, along which support points tie"},
    {"tilted", CURVED, ORDINARY, make_tilted, "a direction that is all but the axis, taken for it"},
    {"on-rim", CURVED, ORDINARY, make_on_rim, "a rim treated as a polygon, or rounded by a margin"},
    {"rim-on-rim", CURVED, ORDINARY, make_rim_on_rim,
     "two circles, whose nearest points have no closed form"},
    {"on-end", CURVED, ORDINARY, make_on_end, "a cylinder treated as a capsule"},
    {"on-side", CURVED, ORDINARY, make_on_side, "a cylinder treated as a prism"},
    {"coaxial", CURVED, ORDINARY, make_coaxial,
     "no direction from axis to axis; EPA that never ends where a circle of normals ties"},
    {"side-by-side", CURVED, ORDINARY, make_side_by_side, "the cross product of parallel axes"},
    {"crossed", CURVED, ORDINARY, make_crossed, "axes that meet, and so have no line between them"},
    {"apex", CURVED, ORDINARY, make_apex, "a cone's apex at the wrong end or height, or blunted"},
    {"slant", CURVED, ORDINARY, make_slant, "a wrong angle between the apex and the rim"},
    {"base", CURVED, ORDINARY, make_base, "a cone centred on its base or its centre of mass"},
    {"ellipsoids", CURVED_PAIRS, ORDINARY, make_ellipsoids,
     "a sphere's normal or distance, scaled as if it were an ellipsoid's"},
    {"spheres", CURVED_PAIRS, ORDINARY, make_spheres, "division by the difference of two radii"},
    {"discs", CURVED, ORDINARY, make_discs, "slow convergence on a thin, wide shape"},
    {"rods", CURVED_PAIRS, ORDINARY, make_rods, "a sliver of a simplex along a needle"},
    {"hairline", CURVED_PAIRS, EXTREME, make_hairline,
     "NaN or an endless loop at a gap or a depth near the precision"},
    {"collapsed", CURVED_PAIRS, EXTREME, make_collapsed, "division by a radius or a height of 0"},
    {"padded", CURVED_PAIRS, EXTREME, make_padded, "a radius round a curved shape, left out"},
    {0},
};
