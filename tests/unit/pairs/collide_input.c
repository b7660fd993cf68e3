/* Bad input gets its status, and leaves the outputs alone. */
#include "tests/support/pairs.h"
#include "tests/support/unit.h"

#include <math.h>

static const sx_shape cube = {.dimension = 3, .sides = {2, 2, 2}};
static const double origin[3] = {0};

static void assert_pair_refused(const sx_shape *a, const sx_shape *b, sx_status status)
{
    const sx_answer untouched = {SX_TOUCHING, 7, 7, {7, 7, 7}, {7, 7, 7}};
    sx_answer answer = untouched;
    double position[3] = {7, 7, 7};
    sx_evidence *evidence = NULL;
    sx_verdict verdict = {0};
    assert_int_equal(sx_collide(a, b, &answer), status);
    assert_int_equal(sx_collide_proved(a, b, &answer), status);
    for (sx_method method = SX_METHOD_AUTO; method <= SX_METHOD_PROVED; method++) {
        assert_int_equal(sx_collide_by(method, a, b, &answer), status);
    }
    assert_int_equal(sx_certify_proved(a, b, &answer, &evidence), status);
    assert_int_equal(sx_check_proved(a, b, &answer, &(sx_evidence){0}, &verdict), status);
    assert_int_equal(sx_push_apart(a, b, position), status);
    assert_true(same_answer(&answer, &untouched));
    assert_true(position[0] == 7 && position[1] == 7 && position[2] == 7);
    assert_true(evidence == NULL && !verdict.accepted && verdict.reason == NULL);
}

static void assert_refused(sx_shape shape, sx_status status)
{
    assert_int_equal(sx_shape_validate(&shape), status);
    assert_pair_refused(&shape, &cube, status);
    assert_pair_refused(&cube, &shape, status);
}

static void assert_accepted(sx_shape shape)
{
    sx_answer answer;
    assert_int_equal(sx_shape_validate(&shape), SX_OK);
    assert_int_equal(sx_collide_proved(&shape, &cube, &answer), SX_OK);
}

static void each_fault_has_its_status(void **state)
{
    (void)state;
    assert_refused((sx_shape){.dimension = 0}, SX_ERROR_DIMENSION);
    assert_refused((sx_shape){.dimension = 4}, SX_ERROR_DIMENSION);
    assert_refused((sx_shape){3, .form = (sx_form)99}, SX_ERROR_ARGUMENT);
    assert_refused((sx_shape){3, .form = SX_PREPARED}, SX_ERROR_ARGUMENT);
    assert_refused((sx_shape){3, .pose.linear = (sx_linear)3}, SX_ERROR_ARGUMENT);
    assert_refused((sx_shape){3, .sides = {1, 1, -0x1p-1074}}, SX_ERROR_NEGATIVE_SIDE);
    assert_refused((sx_shape){3, .radius = -1}, SX_ERROR_NEGATIVE_RADIUS);
    assert_refused((sx_shape){3, .pose.linear = SX_QUATERNION}, SX_ERROR_ZERO_QUATERNION);
    assert_refused((sx_shape){2, .pose.linear = SX_QUATERNION, .pose.rotation.w = 1},
                   SX_ERROR_QUATERNION_IN_2D);
    assert_refused(shape_of_points(3, NULL, 1), SX_ERROR_ARGUMENT);
    assert_refused(shape_of_points(3, origin, 0), SX_ERROR_NO_POINTS);
    assert_refused(shape_of_points(3, origin, SX_MAX_SHAPE_POINTS + 1),
                   SX_ERROR_TOO_MANY_SHAPE_POINTS);
    assert_accepted((sx_shape){3, .sides = {-0.0}, .radius = -0.0});
}

static void assert_refused_everywhere(double bad, sx_status status)
{
    const double points[6] = {[5] = bad};
    assert_refused(shape_of_points(3, points, 2), status);
    assert_refused((sx_shape){3, .sides[2] = bad}, status);
    assert_refused((sx_shape){3, .radius = bad}, status);
    assert_refused((sx_shape){3, .pose.position[2] = bad}, status);
    assert_refused((sx_shape){3, .pose.offset[2] = bad}, status);
    assert_refused((sx_shape){3, .pose.linear = SX_QUATERNION, .pose.rotation.z = bad}, status);
    assert_refused((sx_shape){3, .pose.linear = SX_MATRIX, .pose.matrix[2][2] = bad}, status);
}

static void every_number_is_checked(void **state)
{
    (void)state;
    assert_refused_everywhere(NAN, SX_ERROR_NOT_FINITE);
    assert_refused_everywhere(-INFINITY, SX_ERROR_NOT_FINITE);
    assert_refused_everywhere(nextafter(1e300, INFINITY), SX_ERROR_MAGNITUDE);
}

static void unused_entries_are_ignored(void **state)
{
    (void)state;
    sx_shape square = {2, .sides = {2, 2, NAN}};
    square.pose = (sx_pose){SX_MATRIX,
                            {NAN, NAN, NAN, NAN},
                            {{0, 1, NAN}, {1, 0, NAN}, {NAN, NAN, NAN}},
                            {0, 0, NAN},
                            {0, 0, NAN}};
    sx_answer answer;
    assert_int_equal(sx_collide(&square, &square, &answer), SX_OK);
    assert_true(answer.depth == 2 && answer.normal[2] == 0);
    assert_int_equal(sx_collide_proved(&square, &square, &answer), SX_OK);
    assert_true(answer.depth == 2 && answer.normal[2] == 0);
}

static void the_limit_after_the_pose_is_exact(void **state)
{
    (void)state;
    const double far[3] = {1e300, 1e300, 0};
    sx_shape shape = shape_of_points(3, far, 1);
    assert_accepted(shape);
    shape.pose.offset[0] = 0x1p-1074;
    assert_refused(shape, SX_ERROR_POSED_MAGNITUDE);
    shape.pose = (sx_pose){SX_QUATERNION, .rotation = {1, 0, 0, 1}};
    assert_accepted(shape);
    shape.pose.rotation = (sx_quaternion){1e300, 0, 0, 0x1p-1074};
    assert_refused(shape, SX_ERROR_POSED_MAGNITUDE);
    shape.pose = (sx_pose){SX_MATRIX, .matrix = {{1e300, -1e300, 0}}};
    assert_accepted(shape);
    shape.pose.matrix[0][1] = 0;
    assert_refused(shape, SX_ERROR_POSED_MAGNITUDE);
    assert_refused((sx_shape){3, .pose.position[1] = -1e300, .sides[1] = 0x1p-1074},
                   SX_ERROR_POSED_MAGNITUDE);
}

static void arguments_are_checked(void **state)
{
    (void)state;
    sx_answer answer;
    assert_int_equal(sx_shape_validate(NULL), SX_ERROR_ARGUMENT);
    assert_pair_refused(NULL, &cube, SX_ERROR_ARGUMENT);
    assert_pair_refused(&cube, NULL, SX_ERROR_ARGUMENT);
    assert_pair_refused(&cube, &(sx_shape){.dimension = 2}, SX_ERROR_DIMENSION);
    assert_int_equal(sx_collide(&cube, &cube, NULL), SX_ERROR_ARGUMENT);
    assert_int_equal(sx_collide_proved(&cube, &cube, NULL), SX_ERROR_ARGUMENT);
    for (sx_method method = SX_METHOD_AUTO; method <= SX_METHOD_PROVED; method++) {
        assert_int_equal(sx_collide_by(method, &cube, &cube, NULL), SX_ERROR_ARGUMENT);
    }
    assert_int_equal(sx_collide_by((sx_method)(SX_METHOD_PROVED + 1), &cube, &cube, &answer),
                     SX_ERROR_ARGUMENT);
    assert_int_equal(sx_push_apart(&cube, &cube, NULL), SX_ERROR_ARGUMENT);
}

static void the_first_shape_is_judged_first(void **state)
{
    (void)state;
    const sx_shape bad_radius = {3, .radius = -1};
    const sx_shape bad_side = {2, .sides = {-1}};
    assert_pair_refused(&bad_radius, &bad_side, SX_ERROR_NEGATIVE_RADIUS);
    assert_pair_refused(&bad_side, &bad_radius, SX_ERROR_NEGATIVE_SIDE);
}

static void preparing_checks_and_copies_the_points(void **state)
{
    (void)state;
    double points[3] = {1e300, NAN, 0};
    sx_prepared *prepared = NULL;
    assert_int_equal(sx_prepare(3, points, 1, &prepared), SX_ERROR_NOT_FINITE);
    assert_int_equal(sx_prepare(1, origin, 1, &prepared), SX_ERROR_DIMENSION);
    assert_int_equal(sx_prepare(3, origin, 0, &prepared), SX_ERROR_NO_POINTS);
    assert_int_equal(sx_prepare(3, NULL, 1, &prepared), SX_ERROR_ARGUMENT);
    assert_int_equal(sx_prepare(3, origin, 1, NULL), SX_ERROR_ARGUMENT);
    assert_null(prepared);
    sx_prepared_free(prepared);

    points[1] = 5;
    assert_int_equal(sx_prepare(3, points, 1, &prepared), SX_OK);
    points[1] = 6;
    size_t count = 0;
    assert_true(sx_prepared_points(prepared, &count)[1] == 5 && count == 1);
    assert_refused((sx_shape){2, SX_PREPARED, .prepared = prepared}, SX_ERROR_DIMENSION);
    assert_refused((sx_shape){3, SX_PREPARED, .prepared = prepared, .pose.position[0] = 1},
                   SX_ERROR_POSED_MAGNITUDE);
    sx_prepared_free(prepared);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fault_has_its_status),
        cmocka_unit_test(every_number_is_checked),
        cmocka_unit_test(unused_entries_are_ignored),
        cmocka_unit_test(the_limit_after_the_pose_is_exact),
        cmocka_unit_test(arguments_are_checked),
        cmocka_unit_test(the_first_shape_is_judged_first),
        cmocka_unit_test(preparing_checks_and_copies_the_points),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
