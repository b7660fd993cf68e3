/* The families of rounded shapes whose cores touch, or nearly do. The shapes themselves overlap by
 * about the sum of their radii, so every answer can be judged.
 *
 * An engine changes algorithm here. It finds the distance between cores that are apart, and turns
 * to EPA or to clipping once that distance is under some threshold of its own. */
#include "tool/kinds/pair/families/families.h"
#include "tool/kinds/pair/families/touch.h"

#include <math.h>
#include <stdio.h>

/* The cores are made as the shapes of a suite that has no radii. */
static void choose_sharp_suite(draft *self)
{
    self->suite = self->dimension == 2 ? POLYGONS : roll_one_in(&self->dice, 2) ? BOXES : POLYTOPES;
}

/* The engine's threshold is not known, so the gap or depth has any scale that the precision holds. */
static void step_off_and_round(draft *self)
{
    const int exponent = -roll_integer(&self->dice, 6, self->single ? 18 : 40);
    const bool is_apart = !roll_one_in(&self->dice, 3);
    if (roll_one_in(&self->dice, 6)) {
        snprintf(self->note, sizeof self->note, "the cores touch");
    } else if (slide_to_push(self->a, self->b, ldexp(is_apart ? -1 : 1, exponent))) {
        snprintf(self->note, sizeof self->note, "the cores are about 2^%d %s", exponent,
                 is_apart ? "apart" : "deep");
    }
    self->a->shape.radius = roll_integer(&self->dice, 1, 8) / 16.0;
    self->b->shape.radius = roll_integer(&self->dice, 1, 8) / 16.0;
}

static void make_faces(draft *self)
{
    choose_sharp_suite(self);
    touch_face_to_face(self);
    step_off_and_round(self);
}

static void make_edges(draft *self)
{
    choose_sharp_suite(self);
    touch_edge_to_edge(self);
    step_off_and_round(self);
}

static void make_corners(draft *self)
{
    choose_sharp_suite(self);
    touch_with_corner(self);
    step_off_and_round(self);
}

const case_family core_families[] = {
    {"face-on-face", CORES | CORES_2D, ORDINARY, make_faces,
     "a normal taken from the tiny gap between two cores"},
    {"edge-on-edge", CORES, ORDINARY, make_edges,
     "GJK on the cores, and EPA after it, that each leave the pair to the other"},
    {"corner", CORES | CORES_2D, ORDINARY, make_corners,
     "faces clipped to nothing, where two cores are corner to corner"},
    {0},
};
