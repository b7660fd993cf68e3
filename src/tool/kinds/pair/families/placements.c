/* The families of pairs of ordinary shapes, placed where engines go wrong. */
#include "tool/kinds/pair/families/families.h"

#include <string.h>

static void make_grazing(draft *self)
{
    random_pair(self);
    place_near_contact(self);
}

static void make_aligned(draft *self)
{
    case_shape *shapes[] = {self->a, self->b};
    for (int i = 0; i < 2; i++) {
        random_shape(self, shapes[i], few_points(self));
        move_snap(shapes[i], self->suite == BOXES ? 0.5 : 1.0 / 32);
        for (int k = 0; k < self->dimension; k++) {
            shapes[i]->shape.pose.position[k] = roll_integer(&self->dice, -3, 3) / 4.0;
        }
    }
}

static void make_parallel(draft *self)
{
    random_pair(self);
    move_copy_rotation(self->b, self->a);
}

/* Boxes have parallel edges as soon as they share a rotation. Others need the same points too. */
static void random_parallel_edges(draft *self)
{
    make_parallel(self);
    if (self->suite & PAIRS & ~(unsigned)BOXES) {
        sx_pose pose = self->b->shape.pose;
        copy_a_to_b(self);
        self->b->shape.pose = pose;
        double factor = roll_sign(&self->dice);
        move_stretch(self->b, (vec3){{factor, factor, factor}});
    }
}

static void make_nearly_parallel(draft *self)
{
    random_parallel_edges(self);
    vec3 axis = random_direction(self);
    turn_further(self->b, axis, roll_magnitude(&self->dice, self->single ? -24 : -53, -6));
    if (roll_one_in(&self->dice, 2)) {
        place_near_contact(self);
    }
}

void nudge_rotation(draft *self, case_shape *shape)
{
    if (self->dimension == 2) {
        int ulps = (int)roll_sign(&self->dice);
        case_shape_set_angle(shape, nudged(shape->angle, ulps, self->single));
        return;
    }
    sx_quaternion *q = &shape->shape.pose.rotation;
    double *parts[] = {&q->w, &q->x, &q->y, &q->z};
    size_t certain = roll_index(&self->dice, 4);
    for (size_t i = 0; i < 4; i++) {
        if (i == certain || roll_one_in(&self->dice, 3)) {
            *parts[i] = nudged(*parts[i], (int)roll_sign(&self->dice), self->single);
        }
    }
}

static void make_ulp_parallel(draft *self)
{
    random_parallel_edges(self);
    nudge_rotation(self, self->b);
}

/* Two beams lie edge to edge, and one is turned a little about the line between them. Only the
 * cross product of the long edges separates them, and it is as short as the angle is small. */
static void make_beams(draft *self)
{
    random_solid(self, self->a, few_points(self));
    double length = roll_magnitude(&self->dice, 3, 6);
    move_stretch(self->a, (vec3){{length, 0.25, 0.25}});
    random_rotation(self, self->a);
    copy_a_to_b(self);
    move_stretch(self->b, (vec3){{-1, -1, -1}});
    vec3 across = shape_point(self->a, 0);
    across.at[0] = 0;
    across = vec3_length(across) > 0 ? vec3_unit(across) : vec3_axis(1, 1);
    move_translate(self->b, shape_turn(self->a, across));
    turn_further(self->b, across, roll_magnitude(&self->dice, self->single ? -12 : -24, -5));
    place_near_contact(self);
}

static void make_concentric(draft *self)
{
    random_pair(self);
    memcpy(self->b->shape.pose.position, self->a->shape.pose.position,
           sizeof self->b->shape.pose.position);
    if (roll_one_in(&self->dice, 3)) {
        self->a->shape.pose.linear = SX_IDENTITY;
        self->a->has_angle = false;
    }
    if (roll_one_in(&self->dice, 2)) {
        move_copy_rotation(self->b, self->a);
    }
}

static void make_contained(draft *self)
{
    random_pair(self);
    move_shift_exponents(roll_one_in(&self->dice, 2) ? self->a : self->b, 5);
    memcpy(self->b->shape.pose.position, self->a->shape.pose.position,
           sizeof self->b->shape.pose.position);
    move_translate(self->b, random_vector(self, 0.5));
}

static void make_identical(draft *self)
{
    self->a_is_curved = true;
    if (roll_one_in(&self->dice, 3)) {
        random_shape(self, self->a, self->most);
    } else {
        random_posed_shape(self, self->a);
    }
    copy_a_to_b(self);
}

static void make_floor(draft *self)
{
    random_pair(self);
    move_shift_exponents(self->a, roll_integer(&self->dice, 3, self->single ? 6 : 10));
    place_near_contact(self);
}

static void random_prism(draft *self, case_shape *shape)
{
    size_t sides = 3 + roll_index(&self->dice, self->most / 2 - 2);
    double half_height = roll_real(&self->dice, 0.25, 1);
    shape->shape.point_count = 2 * sides;
    for (size_t i = 0; i < sides; i++) {
        vec3 point = point_on_circle(FULL_TURN * (double)i / (double)sides);
        shape_set_point(shape, 2 * i, vec3_add(point, vec3_axis(2, half_height)));
        shape_set_point(shape, 2 * i + 1, vec3_add(point, vec3_axis(2, -half_height)));
    }
}

static void make_prisms(draft *self)
{
    if (roll_one_in(&self->dice, 2)) {
        make_parallel(self);
    } else {
        random_pair(self);
    }
    if (self->most >= 6) {
        random_prism(self, self->a);
        random_prism(self, self->b);
    }
}

const case_family placement_families[] = {
    {"random", ANY_PAIRS | CURVED_PAIRS, ORDINARY, random_pair,
     "plain mistakes: a wrong sign, side or quaternion order"},
    {"grazing", ANY_PAIRS | CURVED_PAIRS, ORDINARY, make_grazing,
     "a hidden margin, or a search that stops too early"},
    {"aligned", ANY_PAIRS | CURVED_PAIRS, ORDINARY, make_aligned,
     "ties between axes, and division by a zero entry"},
    {"parallel", ANY_PAIRS | CURVED_PAIRS, ORDINARY, make_parallel,
     "a cross product of equal edges, normalised"},
    {"nearly-parallel", ANY_PAIRS, ORDINARY, make_nearly_parallel,
     "a short cross product that has lost its direction"},
    {"ulp-parallel", ANY_PAIRS, ORDINARY, make_ulp_parallel,
     "rounding noise that passes a threshold and is taken for an axis"},
    {"beams", PAIRS, ORDINARY, make_beams,
     "a short axis dropped, though it alone separates two long beams"},
    {"contained", ANY_PAIRS | CURVED_PAIRS, ORDINARY, make_contained,
     "the overlap of two intervals given as the push, when one holds the other"},
    {"concentric", ANY_PAIRS | CURVED_PAIRS, ORDINARY, make_concentric,
     "the line between the centres used as a direction"},
    {"identical", PAIRS | CURVED_PAIRS, ORDINARY, make_identical,
     "depth 0 or NaN from a collapsed simplex"},
    {"floor", ANY_PAIRS | CURVED_PAIRS, ORDINARY, make_floor,
     "a tolerance scaled by the larger shape"},
    {"prisms", POLYTOPES, ORDINARY, make_prisms,
     "faces of more than three corners, and repeated edge directions"},
    {0},
};
