/* Fuzzes casts. The shapes get the moves of pairs, and this file's own moves change the path. */
#include "tool/kinds/cast/cast.h"
#include "fuzz/harness/degeneracy.h"
#include "fuzz/harness/plain.h"
#include "fuzz/kinds/kinds.h"
#include "fuzz/mutator/moves.h"
#include "oracle/oracle.h"
#include "tool/cases/curved.h"
#include "tool/kinds/cast/families/families.h"
#include "tool/kinds/pair/families/families.h"
#include "tool/shrink/oddities.h"

static vec3 random_posed_corner(draft *self, const case_shape *shape)
{
    return shape_place(shape, shape_turn(shape, random_corner(self, shape)));
}

static double random_time(draft *self)
{
    return roll_integer(&self->dice, 1, 4) / 4.0;
}

static void change_motion(draft *self)
{
    double *part = &self->item->numbers[roll_index(&self->dice, (size_t)self->dimension)];
    *part = changed_number(self, *part);
}

static void scale_motion(draft *self)
{
    bool far = roll_one_in(&self->dice, 8);
    double factor =
        ldexp(1, far ? random_extreme_exponent(self) : roll_integer(&self->dice, -3, 3));
    factor *= roll_one_in(&self->dice, 4) ? -1 : 1;
    arrive_at(self, vec3_scale(motion_of_draft(self), factor), 0);
}

/* Sends a corner of B to a corner of A, or to the middle of an edge or a diagonal. */
static void aim_at_feature(draft *self)
{
    vec3 target = random_posed_corner(self, self->a);
    if (roll_one_in(&self->dice, 2)) {
        target = vec3_between(target, random_posed_corner(self, self->a), 0.5);
    }
    vec3 path = vec3_subtract(target, random_posed_corner(self, self->b));
    arrive_at(self, vec3_scale(path, roll_integer(&self->dice, 1, 2)), 0);
}

/* These two take B through the place where it now starts, which a move of pairs may have made a
 * contact. */
static void pass_at_random(draft *self)
{
    vec3 motion = vec3_scale(random_short_vector(self), 4);
    arrive_at(self, motion, random_time(self));
}

static void pass_along_chord(draft *self)
{
    const case_shape *shape = roll_one_in(&self->dice, 3) ? self->b : self->a;
    vec3 from = random_posed_corner(self, shape);
    vec3 motion = vec3_scale(vec3_subtract(random_posed_corner(self, shape), from), 4);
    arrive_at(self, motion, random_time(self));
}

/* Makes the first contact the start or the end, to within rounding. */
static void cut_at_contact(draft *self)
{
    const vec3 motion = motion_of_draft(self);
    const sx_shape *a = &self->a->shape;
    const sx_shape *b = &self->b->shape;
    sx_bounded_impact found = {0};
    const sx_status status = has_curved_shape(self->item)
                                 ? oracle_cast_bounded(a, b, motion.at, &found)
                                 : oracle_cast(a, b, motion.at, &found.impact);
    const sx_impact impact = found.impact;
    if (status != SX_OK || !impact.hit) {
        return;
    }
    if (roll_one_in(&self->dice, 2)) {
        arrive_at(self, vec3_scale(motion, impact.time), 0);
    } else {
        arrive_at(self, motion, -impact.time);
    }
}

/* A ray stays a ray, since an engine may cast nothing else. */
static void move_shapes(draft *self, series *cases)
{
    const bool was_ray = is_one_point(&self->item->b.shape);
    pair_fuzzing.mutate(self, cases);
    self->a = &self->item->a;
    self->b = &self->item->b;
    if (was_ray) {
        const vec3 centre = centre_of(self->b);
        const double *origin = room_in(self->item, 1, sizeof(vec3));
        *self->b = (case_shape){.shape = {self->dimension, SX_POINTS, .points = origin, 1}};
        move_translate(self->b, centre);
    }
}

static void move_cast(draft *self, series *cases)
{
    static const any_move moves[] = {change_motion,  change_motion,  scale_motion,
                                     aim_at_feature, pass_at_random, pass_along_chord,
                                     cut_at_contact};
    self->a = &self->item->a;
    self->b = &self->item->b;
    self->dimension = self->a->shape.dimension;
    if (roll_one_in(&self->dice, 2)) {
        move_shapes(self, cases);
    } else {
        MAKE_ONE_OF(moves, self);
    }
    /* The mutator holds the shapes to the limits, but it does not know where B ends. */
    sx_shape end = self->b->shape;
    for (int k = 0; k < self->dimension; k++) {
        end.pose.offset[k] = self->item->numbers[k];
    }
    if (oracle_shape_validate(&end) != SX_OK) {
        arrive_at(self, (vec3){{0}}, 0);
    }
}

static void take_cast(tape *input, const test_case *model, size_t most_points, series *cases)
{
    pair_fuzzing.decode(input, model, most_points, cases);
    test_case *item = &cases->items[0];
    item->count = 1;
    item->numbers = room_in(item, 1, sizeof(vec3));
    take_doubles(input, item->numbers, (size_t)item->a.shape.dimension);
}

/* The path of B's position counts as a third shape. A miss, a hit and a start in contact count as
 * the three states. */
static void tally_cast(const series *cases, const case_answer *exact)
{
    const test_case *item = &cases->items[0];
    const cast_answer *impact = exact->values;
    const int dimension = item->a.shape.dimension;
    double ends[6] = {0};
    case_shape path = {.shape = {dimension, SX_POINTS, .points = ends, 2}};
    shape_set_point(&path, 1, motion_of_case(item));
    move_translate(&path, vec3_of(item->b.shape.pose.position, dimension));

    sx_answer start;
    const bool starts_touching =
        sx_collide(&item->a.shape, &item->b.shape, &start) == SX_OK && start.state == SX_TOUCHING;
    mix found = bit_if(starts_touching || impact->time == 1, TOUCH) |
                shape_degeneracies(&item->a, &item->b);
    if (oracle_shape_validate(&path.shape) == SX_OK) {
        found |= shape_degeneracies(&item->a, &path);
    }
    const sx_state on_hit = impact->time > 0 ? SX_TOUCHING : SX_OVERLAPPING;
    tally_degeneracies(found, impact->hit ? on_hit : SX_SEPARATED);
}

/* B may be a ray's point. A's oddities, which a cast also counts apart, allow no such thing. */
enum {
    ORDINARY_ODDITIES = ODD_BALL_OR_CAPSULE | ODD_BALL_OR_CAPSULE << ODDITY_BITS | ODD_FLAT |
                        ODD_SEGMENT | ODD_POINT | ODD_INITIAL_CONTACT | ODD_NO_MOTION
};

const kind_fuzzing cast_fuzzing = {ORDINARY_ODDITIES, move_cast, take_cast, tally_cast};
