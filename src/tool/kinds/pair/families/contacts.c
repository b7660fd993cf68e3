/* The families of pairs that touch exactly, or very nearly. */
#include "tool/kinds/pair/families/families.h"
#include "tool/kinds/pair/families/touch.h"

#include <math.h>
#include <stdio.h>

/* A quarter of a contact family stays in contact. The judge can decide only the others. */
static void stay_or_step_off(draft *self)
{
    if (roll_one_in(&self->dice, 4)) {
        snprintf(self->note, sizeof self->note, "exact contact");
    } else {
        place_near_contact(self);
    }
}

static void make_face_on_face(draft *self)
{
    touch_face_to_face(self);
    stay_or_step_off(self);
}

/* A turn about a coordinate axis leaves that coordinate exactly as it was, whatever the angle. */
static void make_resting(draft *self)
{
    int up = roll_integer(&self->dice, 0, 2);
    case_shape *shapes[] = {self->a, self->b};
    for (int i = 0; i < 2; i++) {
        random_shape(self, shapes[i], self->most);
        shapes[i]->shape.sides[up] = snapped(shapes[i]->shape.sides[up], 1.0 / 64);
        if (roll_one_in(&self->dice, 2)) {
            turn_further(shapes[i], vec3_axis(up, 1), roll_real(&self->dice, 0, FULL_TURN));
        }
    }
    vec3 position = random_vector(self, 0.3);
    position.at[up] = (self->a->shape.sides[up] + self->b->shape.sides[up]) / 2;
    move_translate(self->b, position);
    stay_or_step_off(self);
}

static void make_edge_on_edge(draft *self)
{
    touch_edge_to_edge(self);
    stay_or_step_off(self);
}

static void make_corner(draft *self)
{
    touch_with_corner(self);
    stay_or_step_off(self);
}

/* The coordinate that moves is first brought to 1 or more, where an ulp is no subnormal. */
static void make_ulp(draft *self)
{
    vec3 normal = touch_face_to_face(self);
    int axis = 0;
    for (int k = 1; k < 3; k++) {
        axis = fabs(normal.at[k]) > fabs(normal.at[axis]) ? k : axis;
    }
    double *coordinate = &self->b->shape.pose.position[axis];
    if (fabs(*coordinate) < 1) {
        move_translate(self->a, vec3_axis(axis, 2));
        move_translate(self->b, vec3_axis(axis, 2));
    }
    bool apart = roll_one_in(&self->dice, 2);
    *coordinate = nudged(*coordinate, apart == (normal.at[axis] > 0) ? 1 : -1, self->single);
    snprintf(self->note, sizeof self->note, "an ulp %s", apart ? "apart" : "deep");
}

static void make_extreme_contact(draft *self)
{
    enum { SHORT_BITS = 18 };
    touch_face_to_face(self);
    int least = (self->single ? -149 : -1074) + SHORT_BITS;
    int exponent = random_extreme_exponent(self);
    exponent = exponent < least ? least : exponent;
    move_shift_exponents(self->a, exponent);
    move_shift_exponents(self->b, exponent);
    snprintf(self->note, sizeof self->note, "exact contact");
}

const case_family contact_families[] = {
    {"resting", BOXES, ORDINARY, make_resting,
     "zero cross products taken for separating axes, in upright stacks"},
    {"face-on-face", ANY_PAIRS, ORDINARY, make_face_on_face,
     "rounding noise taken for an axis when faces are coplanar"},
    {"edge-on-edge", BOXES | POLYTOPES, ORDINARY, make_edge_on_edge,
     "a missing or unnormalised edge-edge axis"},
    {"corner", ANY_PAIRS, ORDINARY, make_corner,
     "one axis's gap given as the distance; a search that stalls at a corner"},
    {"ulp", ANY_PAIRS, ORDINARY, make_ulp, "NaN or an endless loop when the depth is almost 0"},
    {"extreme-contact", ANY_PAIRS, EXTREME, make_extreme_contact,
     "exact contact lost to overflow or underflow"},
    {0},
};
