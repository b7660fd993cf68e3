/* Every method agrees with the oracle, and preparing a shape changes no more than a tied normal. */
#include "tests/support/disagreement.h"
#include "tests/support/generated.h"
#include "tests/support/pairs.h"
#include "tests/support/unit.h"
#include "tool/kinds/list.h"

enum { MOST_POINTS = 14 };

/* Small whole entries make many matrices singular, and half of the others mirrors. */
static sx_pose roll_lattice_pose(dice *source, int dimension)
{
    sx_pose pose = {.linear = (sx_linear)roll_integer(source, SX_IDENTITY, SX_MATRIX)};
    if (dimension == 2 && pose.linear == SX_QUATERNION) {
        pose.linear = SX_MATRIX;
    }
    pose.rotation.w = roll_integer(source, 1, 2);
    pose.rotation.x = roll_integer(source, -1, 1);
    pose.rotation.y = roll_integer(source, -1, 1);
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            pose.matrix[row][column] = roll_integer(source, -1, 1);
        }
        pose.position[row] = roll_integer(source, -1, 1);
        pose.offset[row] = roll_one_in(source, 4) ? 0.5 : 0;
    }
    return pose;
}

static sx_shape roll_lattice_shape(dice *source, int dimension, double *points)
{
    size_t count = 1 + roll_index(source, roll_one_in(source, 2) ? 4 : MOST_POINTS);
    roll_lattice_points(source, dimension, 2, points, count);
    sx_shape shape = shape_of_points(dimension, points, count);
    if (roll_one_in(source, 5)) {
        shape.form = SX_BOX;
        for (int k = 0; k < 3; k++) {
            shape.sides[k] = roll_integer(source, 0, 2);
        }
    }
    shape.radius = roll_one_in(source, 6) ? 1 : 0;
    shape.pose = roll_lattice_pose(source, dimension);
    return shape;
}

static void for_lattice_pairs(uint64_t count, bool (*holds)(const sx_shape *, const sx_shape *))
{
    for (uint64_t index = 0; index < count; index++) {
        dice source = dice_for(count, index);
        int dimension = roll_one_in(&source, 4) ? 2 : 3;
        double points[2][3 * MOST_POINTS];
        test_case item = {.kind = &pair_kind};
        item.a.shape = roll_lattice_shape(&source, dimension, points[0]);
        item.b.shape = roll_lattice_shape(&source, dimension, points[1]);
        assert_of_case(&item, holds(&item.a.shape, &item.b.shape));
    }
}

static void methods_agree_on_degenerate_shapes(void **state)
{
    (void)state;
    for_lattice_pairs(3000, methods_agree_with_oracle);
}

/* The fast stages climb a prepared hull, so among tied normals they may come to another. */
static bool preparing_changes_nothing(const sx_shape *a, const sx_shape *b)
{
    sx_prepared *prepared[2] = {NULL, NULL};
    sx_shape twin_a = prepared_twin(*a, &prepared[0]);
    sx_shape twin_b = prepared_twin(*b, &prepared[1]);
    bool same = true;
    for (int method = SX_METHOD_AUTO; method <= SX_METHOD_PROVED; method++) {
        sx_answer plain;
        sx_answer twin;
        same = same && sx_collide_by((sx_method)method, a, b, &plain) == SX_OK &&
               sx_collide_by((sx_method)method, &twin_a, &twin_b, &twin) == SX_OK &&
               (same_answer(&plain, &twin) ||
                (method == SX_METHOD_AUTO && !answer_disagreement(a, b, &twin, &plain)));
    }
    sx_prepared_free(prepared[0]);
    sx_prepared_free(prepared[1]);
    return same;
}

static void prepared_shapes_give_the_same_answers(void **state)
{
    (void)state;
    for_lattice_pairs(800, preparing_changes_nothing);
}

/* No face of either separates these crossed bars: only the axis across both edges does. */
static void shadows_find_an_edge_edge_axis(void **state)
{
    (void)state;
    const double ridge[] = {-4, 0, 0, 4, 0, 0, 0, -1, -1, 0, 1, -1};
    const double keel[] = {0, -4, 0, 0, 4, 0, -1, 0, 1, 1, 0, 1};
    sx_shape a = shape_of_points(3, ridge, 4);
    sx_shape b = shape_of_points(3, keel, 4);
    sx_answer answer;
    b.pose.position[2] = 0.125;
    assert_int_equal(sx_collide_by(SX_METHOD_SHADOW, &a, &b, &answer), SX_OK);
    assert_true(same_answer(&answer, &(sx_answer){SX_SEPARATED, 0, 0.125, {0, 0, 1}, {0}}));
    b.pose.position[2] = -0.125;
    assert_int_equal(sx_collide_by(SX_METHOD_SHADOW, &a, &b, &answer), SX_OK);
    assert_true(
        same_answer(&answer, &(sx_answer){SX_OVERLAPPING, 0.125, 0, {0, 0, 1}, {0, 0, 0.125}}));
}

static void methods_agree_on_larger_shapes(void **state)
{
    (void)state;
    enum { COUNT = 100 };
    double points[3 * COUNT];
    sphere_points(points, COUNT);
    sx_shape a = shape_of_points(3, points, COUNT);
    sx_shape b = a;
    b.pose = (sx_pose){SX_QUATERNION, {3, 1, -2, 5}, .position = {0.9, 0.7, -0.6}};
    assert_true(methods_agree_with_oracle(&a, &b));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(methods_agree_on_degenerate_shapes),
        cmocka_unit_test(prepared_shapes_give_the_same_answers),
        cmocka_unit_test(shadows_find_an_edge_edge_axis),
        cmocka_unit_test(methods_agree_on_larger_shapes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
