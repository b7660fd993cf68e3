/* The families of pairs for --shapes. Each aims at the same fault as the family of its name. */
#include "tool/kinds/pair/families/families.h"
#include "tool/kinds/pair/families/own_poses.h"

static void make_random(draft *self)
{
    scatter(self, pick_own_pair(self, false));
}

static void make_grazing(draft *self)
{
    make_random(self);
    place_near_contact(self);
}

static void make_aligned(draft *self)
{
    const own_pair pair = pick_own_pair(self, false);
    const double step = ldexp(1, nearest_exponent(reach_of(pair)) - 2);
    const vec3 between = vec3_subtract(pair.a->centre, pair.b->centre);
    for (int k = 0; k < self->dimension; k++) {
        self->b->shape.pose.position[k] =
            snapped(between.at[k], step) + step * roll_integer(&self->dice, -2, 2);
    }
}

static void make_parallel(draft *self)
{
    const own_pair pair = pick_own_pair(self, false);
    scatter(self, pair);
    move_copy_rotation(self->b, self->a);
    put_centre_at(self->b, pair.b, random_vector(self, 0.5 * reach_of(pair)));
}

static void make_ulp_parallel(draft *self)
{
    make_parallel(self);
    nudge_rotation(self, self->b);
}

static void make_concentric(draft *self)
{
    const own_pair pair = pick_own_pair(self, false);
    if (!roll_one_in(&self->dice, 3)) {
        scatter(self, pair);
    }
    put_centre_at(self->b, pair.b, shape_place(self->a, shape_turn(self->a, pair.a->centre)));
}

static void make_identical(draft *self)
{
    const own_pair pair = pick_own_pair(self, false);
    if (!roll_one_in(&self->dice, 3)) {
        scatter(self, pair);
    }
    copy_a_to_b(self);
    self->b->prepared = self->a->prepared;
    self->b->file = self->a->file;
}

static void make_contact(draft *self, own_contact wanted)
{
    touch_features(self, pick_own_pair(self, false), wanted);
    if (!roll_one_in(&self->dice, 4)) {
        place_near_contact(self);
    }
}

static void make_nearly_parallel(draft *self)
{
    const feature_sort sort = roll_one_in(&self->dice, 2) ? ON_FACE : ON_EDGE;
    const double tilt = roll_magnitude(&self->dice, self->single ? -24 : -53, -6);
    make_contact(self, (own_contact){sort, sort, true, tilt});
}

static void make_face_on_face(draft *self)
{
    make_contact(self, (own_contact){ON_FACE, ON_FACE, .parallel = roll_one_in(&self->dice, 2)});
}

static void make_edge_on_edge(draft *self)
{
    make_contact(self, (own_contact){ON_EDGE, ON_EDGE, .parallel = roll_one_in(&self->dice, 4)});
}

static void make_corner(draft *self)
{
    const feature_sort other = (feature_sort)roll_index(&self->dice, 3);
    const bool first = roll_one_in(&self->dice, 2);
    make_contact(self, (own_contact){first ? ON_CORNER : other, .on_b = first ? other : ON_CORNER});
}

static void make_far(draft *self)
{
    const own_pair pair = pick_own_pair(self, false);
    scatter(self, pair);
    const double times = roll_magnitude(&self->dice, 8, self->single ? 26 : 55);
    const vec3 away = random_vector(self, times * reach_of(pair));
    move_translate(self->a, away);
    move_translate(self->b, away);
}

enum {
    OWN = ANY_PAIRS | CURVED_PAIRS | OWN_SHAPES,
    OWN_3D = OWN & ~(POLYGONS | ROUNDED_2D | MIXED_2D | CURVED_2D)
};

const case_family own_shape_families[] = {
    {"random", OWN, ORDINARY, make_random, "plain mistakes"},
    {"grazing", OWN, ORDINARY, make_grazing, "a hidden margin, or a search that stops too early"},
    {"aligned", OWN, ORDINARY, make_aligned, "ties between axes"},
    {"parallel", OWN, ORDINARY, make_parallel, "a cross product of equal edges"},
    {"nearly-parallel", OWN, ORDINARY, make_nearly_parallel, "a short cross product"},
    {"ulp-parallel", OWN, ORDINARY, make_ulp_parallel, "rounding noise taken for an axis"},
    {"concentric", OWN, ORDINARY, make_concentric, "the line between the centres as a direction"},
    {"identical", OWN, ORDINARY, make_identical, "a collapsed simplex"},
    {"face-on-face", OWN, ORDINARY, make_face_on_face, "faces that are coplanar"},
    {"edge-on-edge", OWN_3D, ORDINARY, make_edge_on_edge, "a missing edge-edge axis"},
    {"corner", OWN, ORDINARY, make_corner, "a search that stalls at a corner"},
    {"far", OWN, EXTREME, make_far, "positions added to corners before they are subtracted"},
    {0},
};
