/* The families of casts and rays for --shapes. Each aims at the same fault as the family of its
 * name. */
#include "tool/kinds/cast/families/families.h"
#include "tool/kinds/pair/families/families.h"
#include "tool/kinds/pair/families/own_poses.h"

static vec3 random_motion(draft *self, own_pair pair, vec3 direction)
{
    return vec3_scale(vec3_unit(direction), reach_of(pair) * roll_real(&self->dice, 3, 6));
}

static void make_random(draft *self)
{
    const own_pair pair = pick_own_pair(self, is_ray(self));
    scatter(self, pair);
    const vec3 motion = random_motion(self, pair, random_direction(self));
    arrive_at(self, motion, roll_real(&self->dice, 0.5, 1.3));
}

/* B comes from its own side of the plane of contact, so the contact is the first. */
static void arrive_on(draft *self, feature_sort sort, bool parallel)
{
    const own_pair pair = pick_own_pair(self, is_ray(self));
    const vec3 normal = touch_features(self, pair, (own_contact){sort, sort, .parallel = parallel});
    const double slant = roll_one_in(&self->dice, 2) ? 0 : 0.9;
    vec3 direction = vec3_subtract(vec3_scale(random_direction(self), slant), normal);
    /* A ray along the normal may only graze a sharp corner. One towards the centre enters. */
    const vec3 inwards = vec3_subtract(centre_of(self->a), centre_of(self->b));
    direction = is_ray(self) && vec3_dot(inwards, normal) < 0 ? inwards : direction;
    const vec3 motion = random_motion(self, pair, direction);
    arrive_at(self, motion, random_short_time(self));
}

static void make_through_corner(draft *self)
{
    arrive_on(self, ON_CORNER, false);
}

static void make_through_edge(draft *self)
{
    arrive_on(self, ON_EDGE, false);
}

static void make_parallel_edges(draft *self)
{
    arrive_on(self, roll_one_in(&self->dice, 2) ? ON_EDGE : ON_FACE, true);
}

static void pass_along(draft *self, feature_sort sort)
{
    const own_pair pair = pick_own_pair(self, is_ray(self));
    const vec3 normal = touch_features(self, pair, (own_contact){sort, .on_b = sort});
    const vec3 motion = random_motion(self, pair, random_perpendicular(self, normal));
    const int allowances = random_allowances(self);
    move_translate(self->b, vec3_scale(normal, -allowances * cast_allowance(self, motion)));
    arrive_at(self, motion, random_short_time(self));
}

static void make_tangent(draft *self)
{
    pass_along(self, ON_CORNER);
}

static void make_sliding(draft *self)
{
    pass_along(self, ON_FACE);
}

enum { OWN = ALL_CASTS | ALL_CURVED_CASTS | OWN_SHAPES };

const case_family cast_own_shape_families[] = {
    {"random", OWN, ORDINARY, make_random, "plain mistakes"},
    {"tangent", OWN, ORDINARY, make_tangent, "a corner that is only just clipped"},
    {"sliding", OWN, ORDINARY, make_sliding, "division by a closing speed of 0"},
    {"through-corner", OWN, ORDINARY, make_through_corner, "a path that slips between faces"},
    {"through-edge", SPACE_CASTS | CURVED_SPACE_CASTS | OWN_SHAPES, ORDINARY, make_through_edge,
     "a path that slips between two faces"},
    {"parallel-edges", SHAPE_CASTS | CURVED_SHAPE_CASTS | OWN_SHAPES, ORDINARY, make_parallel_edges,
     "a normal from the cross product of parallel edges"},
    {0},
};
