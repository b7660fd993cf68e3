/* Random moves on numbers, lists of points and shapes, from which each kind makes its mutations. */
#include "fuzz/mutator/moves.h"

#include "oracle/oracle.h"
#include "tool/cases/curved.h"

#include <math.h>

/* ---- Numbers ---- */

double random_short_number(draft *self)
{
    return roll_one_in(&self->dice, 4) ? roll_integer(&self->dice, -64, 64) / 16.0
                                       : roll_integer(&self->dice, -3, 3);
}

vec3 random_short_vector(draft *self)
{
    vec3 drawn = {{0}};
    for (int k = 0; k < self->dimension; k++) {
        drawn.at[k] = random_short_number(self);
    }
    return drawn;
}

double changed_number(draft *self, double number)
{
    double sign = roll_sign(&self->dice);
    size_t choice = roll_index(&self->dice, 32);
    if (choice < 10) {
        return nudged(number == 0 && choice > 0 ? sign * 0x1p-54 : number, (int)sign, self->single);
    }
    if (choice < 16) {
        return number + ldexp(sign, -roll_integer(&self->dice, 0, self->single ? 24 : 53));
    }
    if (choice < 20) {
        return snapped(number, ldexp(1, -roll_integer(&self->dice, 0, 6)));
    }
    if (choice < 28) {
        return random_short_number(self);
    }
    if (choice < 31) {
        return sign * roll_magnitude(&self->dice, choice == 30 ? -300 : -4, 2);
    }
    return random_extreme_number(self);
}

/* ---- Lists of points ---- */

static size_t random_point(draft *self)
{
    return roll_index(&self->dice, self->b->shape.point_count);
}

static double *random_coordinate(draft *self, size_t axis)
{
    return &shape_coordinates(self->b)[random_point(self) * (size_t)self->dimension + axis];
}

static void change_coordinate(draft *self)
{
    double *coordinate = random_coordinate(self, roll_index(&self->dice, (size_t)self->dimension));
    *coordinate = changed_number(self, *coordinate);
}

static void copy_coordinate(draft *self)
{
    size_t axis = roll_index(&self->dice, (size_t)self->dimension);
    double value = *random_coordinate(self, axis);
    axis = roll_one_in(&self->dice, 2) ? axis : roll_index(&self->dice, (size_t)self->dimension);
    *random_coordinate(self, axis) = value;
}

/* On another point, on the line of two, in the plane of three, or on the lattice. */
static void place_point(draft *self, size_t index)
{
    size_t from[3];
    for (int k = 0; k < 3; k++) {
        from[k] = random_point(self);
    }
    size_t span = roll_index(&self->dice, 4);
    double s = span >= 1 ? roll_integer(&self->dice, -4, 8) / 4.0 : 0;
    double t = span == 2 ? roll_integer(&self->dice, -2, 2) / 2.0 : 0;
    if (span == 3) {
        shape_set_point(self->b, index, random_short_vector(self));
    } else {
        move_point_among(self->b, index, from, s, t);
    }
}

static void replace_point(draft *self)
{
    place_point(self, random_point(self));
}

static void add_point(draft *self)
{
    sx_shape *shape = &self->b->shape;
    if (shape->point_count < self->most) {
        size_t size = (size_t)self->dimension * sizeof(double);
        shape->points = grown_in(self->item, shape->points, shape->point_count, size);
        place_point(self, shape->point_count);
        shape->point_count++;
    }
}

static void drop_point(draft *self)
{
    sx_shape *shape = &self->b->shape;
    if (shape->point_count > 1) {
        for (size_t i = random_point(self) + 1; i < shape->point_count; i++) {
            shape_set_point(self->b, i - 1, shape_point(self->b, i));
        }
        shape->point_count--;
    }
}

static void shuffle_points(draft *self)
{
    shuffle_rows(&self->dice, shape_coordinates(self->b), self->b->shape.point_count,
                 (size_t)self->dimension);
}

static void random_lattice_points(draft *self)
{
    sx_shape *shape = &self->b->shape;
    int reach = roll_integer(&self->dice, 1, 3);
    shape->point_count = 1 + roll_index(&self->dice, self->most);
    size_t count = shape->point_count * (size_t)self->dimension;
    double *numbers = room_in(self->item, count, sizeof *numbers);
    for (size_t i = 0; i < count; i++) {
        numbers[i] = roll_integer(&self->dice, -reach, reach);
    }
    shape->points = numbers;
}

void move_points(draft *self)
{
    static const any_move moves[] = {
        change_coordinate, copy_coordinate, replace_point,  add_point,
        add_point,         drop_point,      shuffle_points, random_lattice_points};
    MAKE_ONE_OF(moves, self);
}

void move_rows(draft *self, series *cases)
{
    test_case *item = &cases->items[0];
    self->dimension = (int)item->kind->row_width;
    case_shape list = {
        .shape = {self->dimension, SX_POINTS, .points = item->numbers, .point_count = item->count}};
    self->b = &list;
    size_t choice = roll_index(&self->dice, 16);
    if (item->count == 0) {
        random_lattice_points(self);
    } else if (choice == 0) {
        move_shift_exponents(&list, random_extreme_exponent(self));
    } else if (choice == 1) {
        move_snap(&list, ldexp(1, -roll_integer(&self->dice, 0, 6)));
    } else {
        move_points(self);
    }
    self->b = NULL;
    item->numbers = shape_coordinates(&list);
    item->count = list.shape.point_count;
}

/* ---- One shape ---- */

static size_t random_axis(draft *self)
{
    return roll_index(&self->dice, (size_t)self->dimension);
}

vec3 random_corner(draft *self, const case_shape *shape)
{
    if (is_curved(&shape->shape)) {
        return curved_farthest(&shape->shape, random_short_vector(self));
    }
    return shape_point(shape, roll_index(&self->dice, oracle_point_count(&shape->shape)));
}

static void change_position(draft *self)
{
    double *coordinate = &self->b->shape.pose.position[random_axis(self)];
    *coordinate = changed_number(self, *coordinate);
}

/* No move gives a case its first curved shape, so an engine that has none is not asked about one. */
static void change_curved_form(draft *self)
{
    sx_shape *shape = &self->b->shape;
    const size_t axis = random_axis(self);
    if (self->dimension == 3 && roll_one_in(&self->dice, 8)) {
        shape->form = (sx_form)roll_integer(&self->dice, SX_CYLINDER, SX_ELLIPSOID);
    } else if (roll_one_in(&self->dice, 4)) {
        shape->sides[axis] = shape->sides[random_axis(self)];
    } else {
        const size_t free_axis = shape->form != SX_ELLIPSOID && axis == 1 ? 0 : axis;
        shape->sides[free_axis] = fabs(changed_number(self, shape->sides[free_axis]));
    }
    settle_curved(shape);
}

static void change_form(draft *self)
{
    sx_shape *shape = &self->b->shape;
    if (shape->radius > 0 && roll_one_in(&self->dice, 4)) {
        shape->radius = fabs(changed_number(self, shape->radius));
    } else if (is_curved(shape)) {
        change_curved_form(self);
    } else if (shape->form == SX_BOX) {
        double *side = &shape->sides[random_axis(self)];
        *side = fabs(changed_number(self, *side));
    } else if (roll_one_in(&self->dice, 16)) {
        *shape = (sx_shape){self->dimension,
                            SX_BOX,
                            {1, 2, self->dimension == 3},
                            .radius = shape->radius,
                            .pose = shape->pose};
    } else {
        move_points(self);
    }
}

static void change_rotation(draft *self)
{
    sx_pose *pose = &self->b->shape.pose;
    if (pose->linear == SX_QUATERNION) {
        sx_quaternion *q = &pose->rotation;
        double *parts[] = {&q->w, &q->x, &q->y, &q->z};
        double *part = parts[roll_index(&self->dice, 4)];
        *part = changed_number(self, *part);
    } else if (self->b->has_angle) {
        case_shape_set_angle(self->b, changed_number(self, self->b->angle));
    } else if (pose->linear == SX_MATRIX) {
        double *row = pose->matrix[random_axis(self)];
        double *entry = &row[random_axis(self)];
        *entry = changed_number(self, *entry);
    }
}

static void random_matrix(draft *self)
{
    sx_pose *pose = &self->b->shape.pose;
    pose->linear = SX_MATRIX;
    for (int row = 0; row < self->dimension; row++) {
        for (int column = 0; column < self->dimension; column++) {
            pose->matrix[row][column] = roll_integer(&self->dice, -2, 2);
        }
    }
}

static void replace_rotation(draft *self)
{
    self->b->shape.pose.linear = SX_IDENTITY;
    self->b->has_angle = false;
    self->b->angle = 0;
    size_t choice = roll_index(&self->dice, 4);
    if (choice == 1) {
        random_rotation(self, self->b);
    } else if (choice == 2) {
        random_exact_rotation(self, self->b);
    } else if (choice == 3) {
        random_matrix(self);
    }
}

/* By eighths of a turn, or by very little. */
static void turn(draft *self)
{
    vec3 axis =
        roll_one_in(&self->dice, 4) ? random_direction(self) : vec3_axis((int)random_axis(self), 1);
    double angle = roll_one_in(&self->dice, 2)
                       ? FULL_TURN / 8 * roll_integer(&self->dice, -3, 4)
                       : roll_magnitude(&self->dice, self->single ? -24 : -53, -2);
    turn_further(self->b, axis, angle);
}

static void snap(draft *self)
{
    double step = ldexp(1, -roll_integer(&self->dice, 0, 5));
    double *position = self->b->shape.pose.position;
    move_snap(self->b, step);
    for (int k = 0; k < self->dimension; k++) {
        position[k] = snapped(position[k], step);
    }
}

static void stretch_or_flatten(draft *self)
{
    size_t axis = random_axis(self);
    if (roll_one_in(&self->dice, 2)) {
        move_flatten(self->b, (int)axis);
        return;
    }
    vec3 factors = {{1, 1, 1}};
    factors.at[axis] = ldexp(1, roll_integer(&self->dice, -6, 6));
    move_stretch(self->b, factors);
}

void move_shape(draft *self)
{
    static const any_move moves[] = {
        change_position,  change_form, change_form, change_rotation,
        replace_rotation, turn,        snap,        stretch_or_flatten};
    MAKE_ONE_OF(moves, self);
}
