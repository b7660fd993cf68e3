/* The families of pairs that are valid, but that an ordinary engine does not expect. */
#include "tool/kinds/pair/families/families.h"

#include <math.h>

static case_shape *either(draft *self)
{
    return roll_one_in(&self->dice, 2) ? self->a : self->b;
}

static void random_close_solids(draft *self)
{
    case_shape *shapes[] = {self->a, self->b};
    for (int i = 0; i < 2; i++) {
        random_solid(self, shapes[i], self->most);
        random_rotation(self, shapes[i]);
        move_translate(shapes[i], random_vector(self, 0.4));
    }
}

/* Leaves a shape, or both, only their first `kept` axes. One time in three they then lie in the
 * same plane or line. */
static void flatten_to(draft *self, int kept)
{
    random_close_solids(self);
    bool together = roll_one_in(&self->dice, 3);
    case_shape *first = together ? self->a : either(self);
    case_shape *second = together ? self->b : either(self);
    for (int axis = kept; axis < self->dimension; axis++) {
        move_flatten(first, axis);
        move_flatten(second, axis);
    }
    if (together) {
        move_copy_rotation(self->b, self->a);
        for (int k = 0; k < 3; k++) {
            self->b->shape.pose.position[k] = self->a->shape.pose.position[k];
        }
    }
}

static void make_flat(draft *self)
{
    flatten_to(self, self->dimension - 1);
}

static void make_collinear(draft *self)
{
    flatten_to(self, 1);
}

static void make_point(draft *self)
{
    flatten_to(self, 0);
}

/* Fills each shape up with points among those that it has. On a lattice, so that is exact. */
static void add_points_among(draft *self, bool only_copies)
{
    case_shape *shapes[] = {self->a, self->b};
    for (int i = 0; i < 2; i++) {
        random_posed_shape(self, shapes[i]);
        size_t corners = (size_t)self->dimension + roll_index(&self->dice, few_points(self) / 3);
        random_round_points(self, shapes[i], corners);
        move_snap(shapes[i], 1.0 / 32);
        for (size_t next = corners; next < self->most; next++) {
            size_t from[3];
            for (int k = 0; k < 3; k++) {
                from[k] = roll_index(&self->dice, corners);
            }
            int s = only_copies ? 0 : roll_integer(&self->dice, 0, 8);
            int t = only_copies ? 0 : roll_integer(&self->dice, 0, 8 - s);
            move_point_among(shapes[i], next, from, s / 8.0, t / 8.0);
        }
        shapes[i]->shape.point_count = self->most;
        shuffle_rows(&self->dice, shape_coordinates(shapes[i]), self->most,
                     (size_t)self->dimension);
    }
}

static void make_repeated(draft *self)
{
    add_points_among(self, true);
}

static void make_coplanar(draft *self)
{
    add_points_among(self, false);
}

static void random_lattice_points(draft *self, case_shape *shape, size_t count, int reach)
{
    shape->shape.form = SX_POINTS;
    shape->shape.point_count = count;
    for (size_t i = 0; i < count * (size_t)self->dimension; i++) {
        shape_coordinates(shape)[i] = roll_integer(&self->dice, -reach, reach);
    }
}

static void make_lattice(draft *self)
{
    case_shape *shapes[] = {self->a, self->b};
    for (int i = 0; i < 2; i++) {
        random_shape(self, shapes[i], self->most);
        shapes[i]->shape.radius = ceil(4 * shapes[i]->shape.radius) / 2;
        if (self->suite != BOXES) {
            random_lattice_points(self, shapes[i], 1 + roll_index(&self->dice, self->most), 1);
        }
        for (int k = 0; k < self->dimension; k++) {
            shapes[i]->shape.sides[k] = roll_integer(&self->dice, 0, 3);
            shapes[i]->shape.pose.position[k] = roll_integer(&self->dice, -1, 1);
        }
    }
}

static void make_far(draft *self)
{
    random_pair(self);
    vec3 away = random_vector(self, roll_magnitude(&self->dice, 8, self->single ? 26 : 55));
    move_translate(self->a, away);
    move_translate(self->b, away);
}

/* The small shape stays near the origin, where its position has the bits to be near contact. */
static void make_unequal(draft *self)
{
    random_pair(self);
    case_shape *large = either(self);
    case_shape *small = large == self->a ? self->b : self->a;
    move_shift_exponents(large, roll_integer(&self->dice, 10, self->single ? 20 : 45));
    if (roll_one_in(&self->dice, 4)) {
        move_shift_exponents(small, -roll_integer(&self->dice, 0, self->single ? 100 : 900));
    }
    slide_to_push(small, large, roll_real(&self->dice, -0.5, 0.5));
}

static void make_extreme_scale(draft *self)
{
    random_pair(self);
    int exponent = random_extreme_exponent(self);
    move_shift_exponents(self->a, exponent);
    move_shift_exponents(self->b, exponent);
}

static void scale_quaternion(draft *self, case_shape *shape, bool each_part)
{
    sx_quaternion *q = &shape->shape.pose.rotation;
    double *parts[] = {&q->w, &q->x, &q->y, &q->z};
    int exponent = random_extreme_exponent(self);
    for (int i = 0; i < 4; i++) {
        *parts[i] = ldexp(*parts[i], each_part ? random_extreme_exponent(self) : exponent);
    }
    if (in_precision(q->w, self->single) == 0) {
        q->w = nudged(0, 1, self->single);
    }
}

static void make_long_quaternion(draft *self)
{
    random_pair(self);
    scale_quaternion(self, either(self), false);
}

static void make_mixed_exponents(draft *self)
{
    random_pair(self);
    vec3 factors = {{0}};
    for (int k = 0; k < self->dimension; k++) {
        factors.at[k] = ldexp(1, random_extreme_exponent(self));
    }
    move_stretch(either(self), factors);
    int axis = roll_integer(&self->dice, 0, self->dimension - 1);
    double coordinate = ldexp(1, random_extreme_exponent(self));
    either(self)->shape.pose.position[axis] = coordinate;
    if (self->dimension == 3 && roll_one_in(&self->dice, 4)) {
        scale_quaternion(self, either(self), true);
    }
}

/* Small whole entries make a matrix singular about one time in three. */
static void make_matrix(draft *self)
{
    random_pair(self);
    for (int times = 0; times < 2; times++) {
        case_shape *shape = either(self);
        bool whole = roll_one_in(&self->dice, 2);
        shape->has_angle = false;
        shape->shape.pose.linear = SX_MATRIX;
        for (int row = 0; row < self->dimension; row++) {
            vec3 entries = random_vector(self, 1.4);
            for (int k = 0; k < self->dimension; k++) {
                shape->shape.pose.matrix[row][k] = snapped(entries.at[k], whole ? 1 : 0x1p-52);
            }
        }
    }
}

static void make_rectangles(draft *self)
{
    random_pair(self);
    case_shape *shapes[] = {self->a, self->b};
    for (int i = 0; i < 2; i++) {
        shapes[i]->shape.form = SX_BOX;
        for (int k = 0; k < 2; k++) {
            shapes[i]->shape.sides[k] = roll_real(&self->dice, 0.5, 2);
        }
    }
}

static void make_large(draft *self)
{
    random_pair(self);
    random_round_points(self, self->a, random_count(self));
    random_round_points(self, self->b, random_count(self));
}

static void make_large_lattice(draft *self)
{
    random_pair(self);
    case_shape *shapes[] = {self->a, self->b};
    for (int i = 0; i < 2; i++) {
        random_lattice_points(self, shapes[i], random_count(self), 3);
        move_stretch(shapes[i], (vec3){{0.25, 0.25, 0.25}});
    }
}

enum { POINT_SETS = PAIRS & ~BOXES };

const case_family extreme_families[] = {
    {"flat", PAIRS, EXTREME, make_flat, "a shape with no thickness that never hits"},
    {"collinear", PAIRS, EXTREME, make_collinear, "segments, which have no face to give an axis"},
    {"point", PAIRS, EXTREME, make_point, "a shape with no extent, and so no edge"},
    {"repeated", POINT_SETS, EXTREME, make_repeated, "edges of length 0, and points in any order"},
    {"coplanar", POINT_SETS, EXTREME, make_coplanar, "points on edges, on faces and inside"},
    {"lattice", PAIRS, EXTREME, make_lattice, "many degeneracies at once, in small whole numbers"},
    {"far", ANY_PAIRS | CURVED_PAIRS, EXTREME, make_far,
     "positions added to corners before they are subtracted"},
    {"unequal", ANY_PAIRS, EXTREME, make_unequal, "a small shape lost in a large one's rounding"},
    {"extreme-scale", ANY_PAIRS | CURVED_PAIRS, EXTREME, make_extreme_scale,
     "absolute tolerances; squares that overflow or underflow"},
    {"mixed-exponents", ANY_PAIRS | CURVED_PAIRS, EXTREME, make_mixed_exponents,
     "exact arithmetic of too small a fixed width"},
    {"long-quaternion", BOXES | POLYTOPES | ROUNDED | MIXED | CURVED, EXTREME, make_long_quaternion,
     "a quaternion taken to have length 1"},
    {"matrix", PAIRS | CURVED_PAIRS, EXTREME, make_matrix,
     "a scale, shear, mirror or collapse taken to be rigid"},
    {"rectangles", POLYGONS | ROUNDED_2D, EXTREME, make_rectangles, "a 2D box handled apart"},
    {"large", POINT_SETS, LARGE, make_large, "a cap on iterations or points; quadratic time"},
    {"large-lattice", POLYGONS | POLYTOPES, LARGE, make_large_lattice,
     "a hull that breaks on many coplanar points"},
    {0},
};
