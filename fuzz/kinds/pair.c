/* Fuzzes pairs. Its own moves place one shape, self->b, with regard to the other. */
#include "tool/kinds/pair/pair.h"
#include "fuzz/harness/degeneracy.h"
#include "fuzz/harness/plain.h"
#include "fuzz/kinds/kinds.h"
#include "fuzz/mutator/moves.h"
#include "oracle/oracle.h"
#include "tool/cases/curved.h"
#include "tool/kinds/pair/families/families.h"
#include "tool/shrink/oddities.h"

#include <math.h>

/* A corner, or the middle of an edge or of a face, or somewhere inside; after the rotation. */
static vec3 random_place_on(draft *self, const case_shape *shape)
{
    vec3 place = random_corner(self, shape);
    for (size_t left = roll_index(&self->dice, 3); left > 0; left--) {
        place = vec3_between(place, random_corner(self, shape), 0.5);
    }
    return shape_turn(shape, place);
}

static void meet(draft *self)
{
    vec3 on_a = random_place_on(self, self->a);
    move_to_meet(self->a, self->b, on_a, random_place_on(self, self->b));
}

/* Turns B so that one of its corners points straight at one of A's, and presses the two together a
 * little. The shapes are then about as far apart as they can be and still meet, which is where a
 * quick test by bounding volumes goes wrong. */
static void meet_tip_to_tip(draft *self)
{
    const vec3 on_a = shape_turn(self->a, random_corner(self, self->a));
    const vec3 tip = random_corner(self, self->b);
    vec3 axes[3];
    shape_axes(self->b, axes);
    const vec3 aim = {
        {-vec3_dot(axes[0], on_a), -vec3_dot(axes[1], on_a), -vec3_dot(axes[2], on_a)}};
    const vec3 across = vec3_cross(tip, aim);
    const double sine = self->dimension == 2 ? across.at[2] : vec3_length(across);
    const double cosine = vec3_dot(tip, aim);
    if (isnormal(sine) && isfinite(cosine)) {
        turn_further(self->b, across, atan2(sine, cosine));
    }
    const double pressed = 1 - ldexp(1, -roll_integer(&self->dice, 2, 20));
    move_to_meet(self->a, self->b, vec3_scale(on_a, pressed), shape_turn(self->b, tip));
}

/* The contact is exact where the numbers are short, and otherwise within rounding. */
static void slide_into_contact(draft *self)
{
    const sx_shape *a = &self->a->shape;
    const sx_shape *b = &self->b->shape;
    sx_bounded_answer found;
    const sx_answer *now = &found.answer;
    const sx_status status = has_curved_shape(self->item)
                                 ? oracle_sweep_bounded(a, b, NULL, (sx_interval){0}, &found)
                                 : oracle_collide(a, b, &found.answer);
    if (status == SX_OK) {
        vec3 normal = vec3_of(now->normal, self->dimension);
        move_translate(self->b, vec3_scale(normal, now->depth - now->distance));
    }
}

static void line_up(draft *self)
{
    for (int k = 0; k < self->dimension; k++) {
        if (!roll_one_in(&self->dice, 3)) {
            self->b->shape.pose.position[k] = self->a->shape.pose.position[k];
        }
    }
}

static void copy_rotation(draft *self)
{
    move_copy_rotation(self->b, self->a);
}

static void copy_form(draft *self)
{
    case_shape posed = *self->b;
    self->b->shape.points = room_in(self->item, self->a->shape.point_count + 1, sizeof(vec3));
    copy_a_to_b(self);
    if (roll_one_in(&self->dice, 2)) {
        self->b->shape.pose = posed.shape.pose;
        move_copy_rotation(self->b, &posed);
    }
}

static void swap(draft *self)
{
    case_shape kept = *self->a;
    *self->a = *self->b;
    *self->b = kept;
}

/* Shapes of very different sizes make long integers, which are slow, so they are rare. */
static void shift_exponents(draft *self)
{
    bool far = roll_one_in(&self->dice, 3);
    int exponent = far ? random_extreme_exponent(self) : roll_integer(&self->dice, -8, 8);
    move_shift_exponents(self->b, exponent);
    if (!roll_one_in(&self->dice, far ? 8 : 2)) {
        move_shift_exponents(self->a, exponent);
    }
}

static void move_pair(draft *self, series *cases)
{
    (void)cases;
    static const any_move moves[] = {
        meet,    meet,           slide_into_contact, place_near_contact,
        line_up, copy_rotation,  copy_form,          shift_exponents,
        swap,    meet_tip_to_tip};
    bool swapped = roll_one_in(&self->dice, 2);
    self->a = swapped ? &self->item->b : &self->item->a;
    self->b = swapped ? &self->item->a : &self->item->b;
    self->dimension = self->a->shape.dimension;
    if (roll_one_in(&self->dice, 3)) {
        MAKE_ONE_OF(moves, self);
    } else {
        move_shape(self);
    }
}

static void take_pair(tape *input, const test_case *model, size_t most_points, series *cases)
{
    test_case *item = &cases->items[0];
    item->a = take_shape_like(input, &model->a.shape, most_points, item);
    item->b = take_shape_like(input, &model->b.shape, most_points, item);
}

void tally_pair(const test_case *item, const sx_answer *exact)
{
    sx_state state = exact ? exact->state : SX_SEPARATED;
    tally_degeneracies(shape_degeneracies(&item->a, &item->b) | bit_if(state == SX_TOUCHING, TOUCH),
                       state);
    if (exact) {
        tally_nearness(exact);
    }
}

static void tally_answered(const series *cases, const case_answer *exact)
{
    tally_pair(&cases->items[0], pair_numbers(exact));
}

const kind_fuzzing pair_fuzzing = {ODD_BALL_OR_CAPSULE, move_pair, take_pair, tally_answered};
