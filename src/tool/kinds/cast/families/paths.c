/* The families of casts of ordinary shapes in random poses, along paths where engines go wrong. */
#include "tool/kinds/cast/families/families.h"

#include "tool/cases/curved.h"
#include "tool/kinds/pair/families/curved.h"
#include "tool/kinds/pair/families/families.h"

#include <string.h>

void make_random_cast(draft *self)
{
    random_cast_pair(self);
    fly_by(self);
}

static void random_box(draft *self, case_shape *shape)
{
    make_cast_shape(self, shape, BOXES, random_posed_shape);
}

void pass_through_wall(draft *self, int axis)
{
    make_cast_shape(self, self->b, PAIRS, random_posed_shape);
    move_shift_exponents(self->b, -roll_integer(&self->dice, 1, 3));
    move_to_meet(self->a, self->b, random_vector(self, 0.8), (vec3){{0}});
    vec3 across = vec3_add(shape_turn(self->a, vec3_axis(axis, 1)), random_vector(self, 0.5));
    vec3 motion = vec3_scale(across, roll_magnitude(&self->dice, 3, 9));
    arrive_at(self, motion, roll_real(&self->dice, 0.2, 0.8));
}

static void make_tunnelling(draft *self)
{
    make_cast_shape(self, self->a, SHARP, random_posed_shape);
    move_stretch(self->a, (vec3){{ldexp(1, -roll_integer(&self->dice, 3, 6)), 1, 1}});
    pass_through_wall(self, 0);
}

/* The floor's top passes through the origin, and is level half the time. */
static void make_floor(draft *self)
{
    random_box(self, self->a);
    const double width = roll_magnitude(&self->dice, 4, 10);
    move_stretch(self->a, (vec3){{width, 1, width}});
    if (roll_one_in(&self->dice, 2)) {
        move_copy_rotation(self->a, &(case_shape){0});
    }
    memset(self->a->shape.pose.position, 0, sizeof self->a->shape.pose.position);
    move_translate(self->a, shape_turn(self->a, vec3_axis(1, -self->a->shape.sides[1] / 2)));

    make_cast_shape(self, self->b, PAIRS, random_posed_shape);
    vec3 start = random_vector(self, roll_one_in(&self->dice, 2) ? 2 : width / 5);
    start.at[1] = roll_real(&self->dice, 2.25, 3);
    memset(self->b->shape.pose.position, 0, sizeof self->b->shape.pose.position);
    move_translate(self->b, shape_turn(self->a, start));
    vec3 fall = random_vector(self, roll_one_in(&self->dice, 2) ? 0 : 3);
    fall.at[1] = -roll_real(&self->dice, 0.5, 4.5);
    arrive_at(self, shape_turn(self->a, fall), 0);
}

/* A triangle, or in 2D a segment, with its corners near the unit circle. Before it is turned, its
 * normal is the last axis. A third are not turned, so their bounding boxes are flat too. */
static void random_facet(draft *self, case_shape *shape)
{
    const int count = self->dimension;
    *shape =
        (case_shape){.shape = {count, SX_POINTS, .points = shape->shape.points, (size_t)count}};
    for (int i = 0; i < count; i++) {
        const double turn = count == 3 ? roll_real(&self->dice, -0.4, 0.4) : 0;
        vec3 corner = point_on_circle(FULL_TURN * i / count + turn);
        corner.at[count - 1] = 0;
        shape_set_point(shape, (size_t)i, vec3_scale(corner, roll_real(&self->dice, 0.75, 1.25)));
    }
    if (!roll_one_in(&self->dice, 3)) {
        random_rotation(self, shape);
    }
    move_translate(shape, random_vector(self, 1));
}

/* Places B so that this motion takes it just inside or outside the rim of the facet A. */
static void place_near_rim(draft *self, vec3 motion)
{
    const size_t count = (size_t)self->dimension;
    const size_t first = roll_index(&self->dice, count);
    vec3 on_rim = shape_turn(self->a, shape_point(self->a, first));
    vec3 along_rim = vec3_axis(2, 1);
    if (count == 3) {
        const vec3 next = shape_turn(self->a, shape_point(self->a, (first + 1) % count));
        along_rim = vec3_subtract(next, on_rim);
        on_rim = vec3_between(on_rim, next, roll_real(&self->dice, 0.1, 0.9));
    }
    /* A's own origin is inside it, so `on_rim` points outwards. */
    const vec3 across = vec3_unit(vec3_cross(along_rim, motion));
    const vec3 normal = vec3_scale(across, vec3_dot(across, on_rim) > 0 ? 1 : -1);
    move_to_meet(self->a, self->b, on_rim, shape_farthest(self->b, vec3_scale(normal, -1)));
    step_off(self, normal, motion);
}

/* B crosses the plane of one facet of a mesh, from either side. A third pass close to the rim. */
static void make_facet(draft *self)
{
    const int last = self->dimension - 1;
    random_facet(self, self->a);
    make_cast_shape(self, self->b, PAIRS, random_posed_shape);
    move_shift_exponents(self->b, -roll_integer(&self->dice, 0, 2));
    vec3 heading = random_vector(self, 1.5);
    heading.at[last] = roll_sign(&self->dice);
    const vec3 motion = vec3_scale(shape_turn(self->a, heading), roll_real(&self->dice, 3, 6));
    if (roll_one_in(&self->dice, 3)) {
        place_near_rim(self, motion);
        arrive_at(self, motion, roll_real(&self->dice, 0.5, 0.8));
    } else {
        vec3 aim = random_vector(self, last == 2 ? 0.6 : 1.25);
        aim.at[last] = 0;
        move_to_meet(self->a, self->b, shape_turn(self->a, aim), (vec3){{0}});
        arrive_at(self, motion, roll_real(&self->dice, 0.4, 1.1));
    }
}

/* Makes a random pair that touches, to within rounding. Returns the normal. */
static vec3 touch_at_random(draft *self)
{
    sx_answer answer;
    vec3 normal;
    do {
        random_cast_pair(self);
        if (self->single) {
            move_round_to_single(self->item);
        }
        if (has_curved_shape(self->item)) {
            return touch_as_turned(self);
        }
    } while (sx_collide(&self->a->shape, &self->b->shape, &answer) != SX_OK ||
             !find_normal(self->a, self->b, answer, &normal));
    move_translate(self->b, vec3_scale(normal, answer.depth - answer.distance));
    return normal;
}

static void make_grazing(draft *self)
{
    const vec3 normal = touch_at_random(self);
    vec3 across;
    do {
        vec3 other = self->dimension == 3 ? random_direction(self) : vec3_axis(2, 1);
        across = vec3_cross(normal, other);
    } while (vec3_length(across) < 0.25);
    const double way = roll_sign(&self->dice);
    const vec3 motion = vec3_scale(vec3_unit(across), way * roll_real(&self->dice, 4, 8));
    step_off(self, normal, motion);
    arrive_at(self, motion, roll_real(&self->dice, 0.4, 0.8));
}

/* The motion is 0, or from far below the allowance to far above it. */
static void make_tiny_motion(draft *self)
{
    const vec3 normal = touch_at_random(self);
    vec3 motion = {{0}};
    if (!roll_one_in(&self->dice, 3)) {
        double length = cast_allowance(self, motion) * roll_magnitude(&self->dice, -12, 10);
        motion = vec3_scale(vec3_subtract(random_vector(self, 0.5), normal), length);
    }
    step_off(self, normal, motion);
    arrive_at(self, motion, 0);
}

/* B would have met A a little before time 0. */
static void make_moving_away(draft *self)
{
    const vec3 normal = touch_at_random(self);
    const vec3 outwards = vec3_add(normal, random_vector(self, 0.4));
    const vec3 motion = vec3_scale(outwards, roll_real(&self->dice, 1, 4));
    arrive_at(self, motion, -roll_magnitude(&self->dice, -7, -1));
}

/* B starts at A's centre. It may stay inside, or come out. */
static void make_inside(draft *self)
{
    random_cast_pair(self);
    if (roll_one_in(&self->dice, 2)) {
        move_shift_exponents(self->a, 2);
    }
    move_translate(self->b, vec3_subtract(centre_of(self->a), centre_of(self->b)));
    const vec3 direction = random_direction(self);
    arrive_at(self, vec3_scale(direction, roll_magnitude(&self->dice, -3, 3)), 0);
}

static void make_aligned(draft *self)
{
    place_as_pair(self, "aligned");
    const int axis = roll_integer(&self->dice, 0, self->dimension - 1);
    const int aside = (axis + 1) % self->dimension;
    move_translate(self->b, vec3_axis(aside, roll_integer(&self->dice, -4, 4) / 4.0));
    const vec3 motion = vec3_axis(axis, 4 * roll_sign(&self->dice));
    arrive_at(self, motion, roll_integer(&self->dice, 3, 5) / 4.0);
}

static void make_nearly_parallel(draft *self)
{
    place_as_pair(self, "nearly-parallel");
    fly_by(self);
}

const case_family cast_path_families[] = {
    {"random", ALL_CASTS | ALL_CURVED_CASTS, ORDINARY, make_random_cast,
     "plain mistakes: a wrong sign, or a distance given as the time"},
    {"tunnelling", ALL_CASTS, ORDINARY, make_tunnelling,
     "a thin shape passed between two samples of the path"},
    {"floor", ALL_CASTS | CURVED_SHAPE_CASTS, ORDINARY, make_floor,
     "a stop short of a huge shape, from a tolerance scaled by its size"},
    {"facet", ALL_CASTS, ORDINARY, make_facet,
     "a triangle or segment passed through, from behind or near its rim"},
    {"grazing", ALL_CASTS | ALL_CURVED_CASTS, ORDINARY, make_grazing,
     "a hidden margin, or a search that gives up as it slows down"},
    {"tiny-motion", ALL_CASTS | ALL_CURVED_CASTS, ORDINARY, make_tiny_motion,
     "a motion of length 0 normalised, or a short one taken for none"},
    {"moving-away", ALL_CASTS | ALL_CURVED_CASTS, ORDINARY, make_moving_away,
     "a hit at a negative time"},
    {"inside", ALL_CASTS | ALL_CURVED_CASTS, ORDINARY, make_inside,
     "a start inside taken for a miss, or the way out for the hit"},
    {"aligned", ALL_CASTS | ALL_CURVED_CASTS, ORDINARY, make_aligned,
     "0 divided by 0, where a path runs in the plane of a side"},
    {"nearly-parallel", SHAPE_CASTS, ORDINARY, make_nearly_parallel,
     "a sliver of a simplex between edges that are almost parallel"},
    {0},
};
