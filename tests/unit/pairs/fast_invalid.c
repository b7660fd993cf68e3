/* The box, polygon and zonotope stages come before validation. They must leave every refusal to it. */
#include "tests/support/batches.h"
#include "tests/support/disagreement.h"
#include "tests/support/pairs.h"
#include "tests/support/unit.h"

#include <float.h>
#include <math.h>

static int refusals;

static void expect_the_references_status(const sx_shape *a, const sx_shape *b)
{
    const sx_answer untouched = {.depth = -1};
    sx_answer answer = untouched;
    bool hit = true;
    sx_status status = collide_by_sat(a, b, &answer);
    assert_int_equal(sx_hit(a, b, &hit), status);
    assert_int_equal(sx_penetrate(a, b, &answer), status);
    assert_int_equal(sx_collide(a, b, &answer), status);
    if (status != SX_OK) {
        const sx_shape_pair pairs[] = {{a, b}, {b, a}, {a, b}, {b, a}};
        assert_true(hit && same_answer(&answer, &untouched));
        assert_null(batch_disagreement(pairs, 4, true));
        refusals++;
    }
}

enum { NUMBERS = 23 };

static double *number_of(sx_shape *shape, size_t index)
{
    sx_pose *pose = &shape->pose;
    double *const singles[] = {&shape->radius, &pose->rotation.w, &pose->rotation.x,
                               &pose->rotation.y, &pose->rotation.z};
    double *const triples[] = {shape->sides,    pose->position,  pose->offset,
                               pose->matrix[0], pose->matrix[1], pose->matrix[2]};
    return index < 5 ? singles[index] : &triples[(index - 5) / 3][(index - 5) % 3];
}

/* With both shapes spoilt alike, their difference looks ordinary. */
static void spoil_each_number(sx_shape a, sx_shape b)
{
    const double spoilt[] = {
        NAN, -NAN, INFINITY, -INFINITY, -DBL_MAX, nextafter(1e300, INFINITY), 1e300, -DBL_TRUE_MIN};
    refusals = 0;
    for (size_t index = 0; index < NUMBERS; index++) {
        for (size_t i = 0; i < sizeof spoilt / sizeof *spoilt; i++) {
            sx_shape bad[2] = {a, b};
            *number_of(&bad[0], index) = *number_of(&bad[1], index) = spoilt[i];
            /* Long numbers are slow, and other tests have them. */
            if (sx_shape_validate(&bad[0]) != SX_OK || !isfinite(spoilt[i])) {
                expect_the_references_status(&bad[0], &b);
                expect_the_references_status(&a, &bad[1]);
                expect_the_references_status(&bad[0], &bad[1]);
            }
        }
    }
    assert_true(refusals >= 150);
}

static void spoil_each_tag(sx_shape a, sx_shape b)
{
    sx_shape bad[] = {a, a, a, a, a, a, a};
    bad[0].dimension = 5 - a.dimension;
    bad[1].dimension = 0;
    bad[2].form = (sx_form)99;
    bad[3].form = SX_POINTS;
    bad[3].points = NULL;
    bad[4].form = SX_PREPARED;
    bad[4].prepared = NULL;
    bad[5].pose.linear = (sx_linear)3;
    bad[6].pose = (sx_pose){.linear = SX_QUATERNION, .rotation.w = a.dimension == 2};
    refusals = 0;
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        expect_the_references_status(&bad[i], &b);
        expect_the_references_status(&b, &bad[i]);
    }
    expect_the_references_status(NULL, &b);
    expect_the_references_status(&a, NULL);
    assert_int_equal(refusals, 16);
}

static void spoil_near_and_far(sx_shape a, sx_shape b)
{
    for (int distance = 0; distance <= 8; distance += 8) {
        b.pose.position[0] = 0.25 + distance;
        spoil_each_number(a, b);
        spoil_each_tag(a, b);
    }
}

static void invalid_boxes_are_refused(void **state)
{
    (void)state;
    spoil_near_and_far(
        (sx_shape){3, .sides = {1, 2, 3},
                   .pose = {SX_QUATERNION, .rotation = {0.5, 0.7, 0.1, 0.5}}},
        (sx_shape){3, .sides = {2, 1, 1}, .pose = {SX_QUATERNION, .rotation = {0.8, 0, 0.6, 0.1}}});
}

static void invalid_polygons_are_refused(void **state)
{
    (void)state;
    const sx_pose turn = {SX_MATRIX, .matrix = {{0.8, -0.6}, {0.6, 0.8}}};
    sx_shape rectangle = {2, .sides = {1, 2}, .pose = turn};
    sx_prepared *prepared = NULL;
    sx_shape triangle =
        prepared_twin(shape_of_points(2, (double[]){0, 0, 2, 0, 0, 1}, 3), &prepared);
    triangle.pose = turn;
    spoil_near_and_far(rectangle, triangle);
    spoil_near_and_far(triangle, rectangle);
    sx_prepared_free(prepared);
}

static void invalid_balls_and_capsules_are_refused(void **state)
{
    (void)state;
    const sx_pose poses[] = {{SX_QUATERNION, .rotation = {0.5, 0.7, 0.1, 0.5}},
                             {SX_MATRIX, .matrix = {{0.8, -0.6}, {0.6, 0.8}, {0, 0, 1}}}};
    double ends[6] = {0, 0, 0, 0.5, 0.25, 1};
    for (int i = 0; i < 2; i++) {
        sx_shape ball = {3,           SX_POINTS,       .points = ends, .point_count = 1,
                         .radius = 1, .pose = poses[i]};
        sx_shape capsule = ball;
        capsule.point_count = 2;
        spoil_near_and_far(ball, capsule);
        refusals = 0;
        for (int k = 0; k < 12; k++) {
            double kept = ends[k / 2];
            ends[k / 2] = k % 2 ? NAN : -DBL_MAX;
            expect_the_references_status(&capsule, &ball);
            ends[k / 2] = kept;
        }
        capsule.point_count = 0;
        expect_the_references_status(&ball, &capsule);
        assert_int_equal(refusals, 13);
    }
}

/* Each factor is valid, and the posed shape is not. */
static void a_product_beyond_the_limit_is_refused(void **state)
{
    (void)state;
    sx_shape square = {2, .sides = {0x1p499, 0x1p499}};
    square.pose = (sx_pose){SX_MATRIX, .matrix = {{0x1p499, 0}, {0, 1}}};
    refusals = 0;
    expect_the_references_status(&square, &(sx_shape){2, .sides = {1, 1}});
    assert_int_equal(refusals, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(invalid_boxes_are_refused),
        cmocka_unit_test(invalid_polygons_are_refused),
        cmocka_unit_test(invalid_balls_and_capsules_are_refused),
        cmocka_unit_test(a_product_beyond_the_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
