#include "fuzz/decode.h"

#include "fuzz/target.h"
#include "generate/generate.h"
#include "oracle/oracle.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_POINTS = 8, MOST_MOVES = 6 };

vector take_vector(tape *input, int dimension)
{
    vector taken = {{0}};
    for (int k = 0; k < dimension; k++) {
        taken.at[k] = take_number(input);
    }
    return taken;
}

static void put_among_first(tape *input, case_shape *shape, size_t index, size_t count)
{
    size_t from[3];
    for (int k = 0; k < 3; k++) {
        from[k] = take_index(input, count);
    }
    double s = take_signed(input, 8) / 4.0;
    move_point_among(shape, index, from, s, take_signed(input, 2) / 2.0);
}

case_shape take_points(tape *input, int dimension, size_t most, test_case *owner)
{
    size_t count = 1 + take_index(input, most);
    case_shape shape = {.shape = {dimension, SX_POINTS, .point_count = count,
                                  .points = room_in(owner, count, 3 * sizeof(double))}};
    for (size_t i = 0; i < count; i++) {
        if (i > 0 && take_index(input, 4) == 3) {
            put_among_first(input, &shape, i, i);
        } else {
            shape_set_point(&shape, i, take_vector(input, dimension));
        }
    }
    return shape;
}

static void take_rotation(tape *input, case_shape *shape)
{
    sx_pose *pose = &shape->shape.pose;
    int dimension = shape->shape.dimension;
    size_t choice = take_index(input, 4);
    shape->has_angle = false;
    pose->linear = SX_IDENTITY;
    if (choice == 3) {
        pose->linear = SX_MATRIX;
        for (int i = 0; i < dimension * dimension; i++) {
            pose->matrix[i / dimension][i % dimension] = take_number(input);
        }
    } else if (choice == 2 && dimension == 2) {
        case_shape_set_angle(shape, take_signed(input, 127) / 32.0);
    } else if (choice == 2) {
        vector u = take_vector(input, 3);
        pose->linear = SX_QUATERNION;
        pose->rotation = (sx_quaternion){1 + take_number(input), u.at[0], u.at[1], u.at[2]};
    }
}

case_shape take_shape(tape *input, int dimension, test_case *owner)
{
    case_shape shape = {.shape.dimension = dimension};
    if (take_index(input, 3) > 0) {
        shape = take_points(input, dimension, MOST_POINTS, owner);
    } else {
        for (int k = 0; k < dimension; k++) {
            shape.shape.sides[k] = fabs(take_number(input));
        }
    }
    take_rotation(input, &shape);
    move_translate(&shape, take_vector(input, dimension));
    shape.shape.radius = take_index(input, 4) == 3 ? fabs(take_number(input)) : 0;
    return shape;
}

/* One of the numbers that the shape is made of. */
static double *take_part(tape *input, case_shape *shape)
{
    sx_shape *parts = &shape->shape;
    sx_pose *pose = &parts->pose;
    size_t dimension = (size_t)parts->dimension;
    size_t k = take_index(input, dimension);
    size_t choice = take_index(input, 5);
    if (choice == 0) {
        return &pose->position[k];
    }
    if (choice == 1) {
        return take_index(input, 2) ? &pose->offset[k] : &parts->radius;
    }
    if (choice == 2 && pose->linear == SX_MATRIX) {
        shape->has_angle = false;
        return &pose->matrix[take_index(input, dimension)][k];
    }
    if (choice == 2) {
        double *quaternion[] = {&pose->rotation.w, &pose->rotation.x, &pose->rotation.y,
                                &pose->rotation.z};
        return quaternion[take_index(input, 4)];
    }
    if (parts->form == SX_BOX) {
        return &parts->sides[k];
    }
    return &shape_coordinates(shape)[take_index(input, parts->point_count) * dimension + k];
}

/* On a corner, an edge, a face or inside, after the shape's rotation. */
static vector take_place_on(tape *input, const case_shape *shape)
{
    size_t count = oracle_point_count(&shape->shape);
    vector place = shape_point(shape, take_index(input, count));
    for (size_t left = take_index(input, 3); left > 0; left--) {
        place = vector_between(place, shape_point(shape, take_index(input, count)), 0.5);
    }
    return shape_turn(shape, place);
}

typedef enum move_kind {
    NUDGE,
    REPLACE,
    MEET,
    SLIDE,
    SNAP,
    FLATTEN,
    COPY_ROTATION,
    NEW_ROTATION,
    POINT_AMONG,
    SHIFT_EXPONENTS,
    MOVE_KINDS
} move_kind;

static void change_one(tape *input, move_kind kind, case_shape *shape)
{
    size_t count = shape->shape.point_count;
    if (kind == NUDGE || kind == REPLACE) {
        double *part = take_part(input, shape);
        *part = kind == NUDGE ? nudged(*part, take_signed(input, 2), false) : take_number(input);
    } else if (kind == SNAP) {
        move_snap(shape, ldexp(1, -(int)take_index(input, 8)));
    } else if (kind == FLATTEN) {
        move_flatten(shape, (int)take_index(input, 3));
    } else if (kind == NEW_ROTATION) {
        take_rotation(input, shape);
    } else if (kind == POINT_AMONG && shape->shape.form == SX_POINTS) {
        put_among_first(input, shape, take_index(input, count), count);
    }
}

void take_move(tape *input, test_case *pair)
{
    move_kind kind = (move_kind)take_index(input, MOVE_KINDS);
    case_shape *shape = take_index(input, 2) ? &pair->a : &pair->b;
    case_shape *other = shape == &pair->a ? &pair->b : &pair->a;
    if (kind == MEET) {
        vector on_other = take_place_on(input, other);
        move_to_meet(other, shape, on_other, take_place_on(input, shape));
    } else if (kind == SLIDE) {
        move_to_push(other, shape, ldexp(take_signed(input, 1), -40));
    } else if (kind == COPY_ROTATION) {
        move_copy_rotation(shape, other);
    } else if (kind == SHIFT_EXPONENTS) {
        int exponent = take_exponent(input);
        move_shift_exponents(shape, exponent);
        move_shift_exponents(other, take_index(input, 4) == 3 ? 0 : exponent);
    } else {
        change_one(input, kind, shape);
    }
}

static test_case take_generated_pair(tape *input)
{
    static generator *families;
    problem why;
    if (!families) {
        families =
            generator_create(&(generator_options){"pairs", "all", MOST_POINTS, .seed = 1}, &why);
    }
    test_case pair;
    if (!families || !generator_case(families, take_bytes(input, 4), &pair)) {
        abort();
    }
    return pair;
}

test_case take_pair(tape *input)
{
    test_case pair = {0};
    size_t start = take_index(input, 4);
    size_t moves = take_index(input, MOST_MOVES + 1);
    if (start == 3) {
        pair = take_generated_pair(input);
    } else {
        int dimension = start == 0 ? 2 : 3;
        case_shape a = take_shape(input, dimension, &pair);
        case_shape b = take_shape(input, dimension, &pair);
        pair.a = a;
        pair.b = b;
    }
    for (; moves > 0; moves--) {
        take_move(input, &pair);
    }
    return pair;
}
