/* The oracle's bounds for curved shapes, against answers that are known without them. */
#include "oracle/oracle.h"
#include "tests/support/generated.h"
#include "tests/support/unit.h"

#include <math.h>

static const double origin[3] = {0};
static const sx_shape floor_below_0 = {3, .sides = {64, 64, 8}, .pose.position = {0, 0, -4}};

static sx_shape placed(sx_shape shape, double x, double y, double z)
{
    shape.pose.position[0] = x;
    shape.pose.position[1] = y;
    shape.pose.position[2] = z;
    return shape;
}

static sx_shape turned(sx_shape shape, sx_quaternion rotation)
{
    shape.pose.linear = SX_QUATERNION;
    shape.pose.rotation = rotation;
    return shape;
}

static sx_shape point_at(double x, double y, double z)
{
    return placed((sx_shape){3, SX_POINTS, .points = origin, .point_count = 1}, x, y, z);
}

static sx_bounded_answer answer_of(sx_shape a, sx_shape b)
{
    sx_bounded_answer found;
    assert_int_equal(oracle_sweep_bounded(&a, &b, NULL, (sx_interval){0}, &found), SX_OK);
    return found;
}

/* The value must be exact, or be the double nearest to the true one. */
static bool holds(sx_interval bounds, double value, double width)
{
    return bounds.low <= value && value <= bounds.high && bounds.high - bounds.low <= width;
}

static void assert_push(sx_shape a, sx_shape b, double push)
{
    assert_true(holds(answer_of(a, b).push, push, 1e-14));
    assert_true(holds(answer_of(b, a).push, push, 1e-14));
}

/* The quaternion (2, 1, 0, 0) turns about x by the angle whose cosine is 3/5 and sine 4/5. */
static void shapes_on_a_floor(void **state)
{
    (void)state;
    const sx_quaternion tilt = {2, 1, 0, 0};
    const sx_shape cylinder = {3, SX_CYLINDER, .sides = {5, 5, 10}};
    const sx_shape cone = {3, SX_CONE, .sides = {5, 5, 10}};
    const sx_shape ellipsoid = {3, SX_ELLIPSOID, .sides = {1, 7.5, 13}};
    assert_push(floor_below_0, placed(cylinder, 1, 2, 4.75), 0.25);
    assert_push(floor_below_0, placed(turned(cylinder, tilt), 1, 2, 4.75), 0.25);
    assert_push(floor_below_0, placed(turned(cone, tilt), 1, 2, 5.5), -0.5);
    assert_push(floor_below_0, placed(turned(cone, (sx_quaternion){1, 2, 0, 0}), 1, 2, 2), 1);
    assert_push(floor_below_0, placed(turned(ellipsoid, (sx_quaternion){1, 1, 0, 0}), 1, 2, 3),
                0.75);
}

static void points_and_balls_near_curved_surfaces(void **state)
{
    (void)state;
    const sx_shape cylinder = {3, SX_CYLINDER, .sides = {10, 10, 20}};
    const sx_shape sphere = {3, SX_ELLIPSOID, .sides = {6, 6, 6}};
    sx_shape ball = point_at(6, 8, 22);
    ball.radius = 14;
    assert_push(cylinder, point_at(6, 8, 22), -13);
    assert_push(cylinder, ball, 1);
    assert_push(cylinder, point_at(2.25, 3, 1), 1.25);
    assert_push(sphere, point_at(0.5, 0.75, 1.5), 1.25);
    assert_push(sphere, placed(turned(sphere, (sx_quaternion){1, 2, 3, 4}), 2, 3, 6), -1);
    assert_push((sx_shape){3, SX_CONE, .sides = {6, 6, 4}}, point_at(5.5, 0, 3), -5);
    assert_push((sx_shape){2, SX_ELLIPSOID, .sides = {10, 10}},
                (sx_shape){2, .sides = {2, 2}, .pose.position = {7, 9}}, -5);
}

static void witness_points_are_on_the_shapes(void **state)
{
    (void)state;
    const sx_shape sphere = {3, SX_ELLIPSOID, .sides = {8, 8, 8}};
    for (int length = 7; length <= 14; length += 7) {
        const double towards[3] = {2.0 / 7, 3.0 / 7, 6.0 / 7};
        const sx_bounded_answer found = answer_of(
            sphere, placed(sphere, length * towards[0], length * towards[1], length * towards[2]));
        for (int k = 0; k < 3; k++) {
            assert_true(fabs(found.answer.normal[k] - towards[k]) < 1e-6);
            assert_true(fabs(found.point_a[k] - 4 * towards[k]) < 1e-6);
            assert_true(fabs(found.point_b[k] - (length - 4) * towards[k]) < 1e-6);
        }
    }
}

/* The normal is only good to about the root of the bounds' width, and a radius magnifies that. */
static void a_witness_point_stays_on_a_corner_beside_a_huge_shape(void **state)
{
    (void)state;
    const sx_shape huge = {3, SX_ELLIPSOID, .sides = {7e6, 7e6, 7e6}, .radius = 7e6};
    const sx_shape corner = point_at(3e6, 4.5e6, 9e6 + 1);
    const sx_bounded_answer found = answer_of(huge, corner);
    for (int k = 0; k < 3; k++) {
        assert_true(found.point_b[k] == corner.pose.position[k]);
        assert_true(fabs(found.point_a[k] - found.point_b[k]) < 1);
    }
}

static void exact_contact_on_a_flat_end_is_decided(void **state)
{
    (void)state;
    const sx_shape cylinder = {3, SX_CYLINDER, .sides = {0.6, 0.6, 0.7}};
    const sx_bounded_answer found = answer_of(floor_below_0, placed(cylinder, 0.1, 0.2, 0.35));
    assert_true(found.has_hit && found.hit && found.has_state);
    assert_int_equal(found.answer.state, SX_TOUCHING);
}

static void ties_cost_only_width(void **state)
{
    (void)state;
    const sx_shape rod = {3, SX_CYLINDER, .sides = {1, 1, 8}};
    const sx_bounded_answer found = answer_of(rod, rod);
    assert_true(holds(found.push, 1, 1e-3));
    assert_true(found.has_state && found.answer.state == SX_OVERLAPPING);
}

static void one_direction_and_sweeps(void **state)
{
    (void)state;
    const sx_shape sphere = {3, SX_ELLIPSOID, .sides = {2, 2, 2}};
    const sx_shape start = point_at(-8, 3, 0);
    sx_interval push;
    assert_int_equal(oracle_push_bounded(&sphere, &start, (double[]){0, 3e-300, 4e-300}, &push),
                     SX_OK);
    assert_true(fabs(push.low + 0.8) < 1e-15 && fabs(push.high + 0.8) < 1e-15);
    sx_bounded_answer swept;
    const double motion[3] = {16, 0, 0};
    assert_int_equal(oracle_sweep_bounded(&sphere, &start, motion, (sx_interval){0, 1}, &swept),
                     SX_OK);
    assert_true(holds(swept.push, -2, 1e-14));
    assert_int_equal(oracle_sweep_bounded(&sphere, &start, motion, (sx_interval){0.75, 1}, &swept),
                     SX_OK);
    assert_true(holds(swept.push, -4, 1e-14));
}

static sx_bounded_impact impact_of(sx_shape a, sx_shape b, double x)
{
    sx_bounded_impact found;
    assert_int_equal(oracle_cast_bounded(&a, &b, (double[]){x, 0, 0}, &found), SX_OK);
    return found;
}

static void rays_at_a_sphere(void **state)
{
    (void)state;
    const sx_shape sphere = {3, SX_ELLIPSOID, .sides = {10, 10, 10}};
    const sx_bounded_impact hit = impact_of(sphere, point_at(-8, 3, 0), 16);
    assert_true(hit.has_hit && hit.impact.hit && holds(hit.time, 0.25, 1e-15));
    assert_true(fabs(hit.impact.normal[1] - 0.6) < 1e-7 && fabs(hit.impact.point[0] + 4) < 1e-7);
    const sx_bounded_impact miss = impact_of(sphere, point_at(-8, 3, 0), nextafter(4, 0));
    assert_true(miss.has_hit && !miss.impact.hit);
    const sx_bounded_impact inside = impact_of(sphere, point_at(-4, 1, 0), 16);
    assert_true(inside.has_hit && inside.impact.hit && holds(inside.time, 0, 0));
    const sx_bounded_impact tangent = impact_of(sphere, point_at(-8, 3, 4), 16);
    assert_true(tangent.impact.hit && holds(tangent.time, 0.5, 0.51));
}

/* The quaternion's long parts make the posed points too long to be kept whole. */
static void rays_at_a_disc(void **state)
{
    (void)state;
    const sx_shape across = turned((sx_shape){3, SX_CYLINDER, .sides = {0.7, 0.7, 0}},
                                   (sx_quaternion){0.3, 0.1, 0.7, 0.2});
    const sx_bounded_impact through = impact_of(across, point_at(-1, 0, 0), 3);
    assert_true(through.has_hit && through.impact.hit && holds(through.time, 1.0 / 3, 1e-15));
    const sx_shape along = turned(across, (sx_quaternion){0.3, 0.7, 0, 0});
    const sx_bounded_impact within =
        impact_of(along, turned(point_at(-0.7, 0, 0), along.pose.rotation), 0.7);
    assert_true(within.has_hit && within.impact.hit && holds(within.time, 0.5, 1e-14));
}

static void check_against_exact_call(test_case *item, bool single)
{
    (void)single;
    const sx_shape *a = &item->a.shape;
    const sx_shape *b = &item->b.shape;
    if (item->count == 0) {
        sx_answer exact;
        assert_int_equal(oracle_collide(a, b, &exact), SX_OK);
        const sx_bounded_answer found = answer_of(*a, *b);
        assert_of_case(item, holds(found.push, exact.depth - exact.distance, INFINITY));
        assert_of_case(item, !found.has_state || found.answer.state == exact.state);
        assert_of_case(item, found.has_hit || a->radius + b->radius > 0);
        return;
    }
    sx_impact exact;
    sx_bounded_impact found;
    assert_int_equal(oracle_cast(a, b, item->numbers, &exact), SX_OK);
    assert_int_equal(oracle_cast_bounded(a, b, item->numbers, &found), SX_OK);
    assert_of_case(item, !found.has_hit || found.impact.hit == exact.hit);
    assert_of_case(item, !exact.hit || holds(found.time, exact.time, 1));
}

static void other_shapes_get_bounds_round_their_exact_answers(void **state)
{
    (void)state;
    for_generated_cases(
        (generator_options){"polytopes,rounded,rounded-2d,casts,rays-2d", "all", 6, .seed = 1}, 300,
        check_against_exact_call);
}

static void refusals(void **state)
{
    (void)state;
    const sx_shape cone = {3, SX_CONE, .sides = {1, 1, 1}};
    const sx_shape far = placed(cone, 0x1p996, 0, 0);
    sx_answer answer;
    sx_impact impact;
    sx_bounded_answer bounded;
    assert_int_equal(oracle_shape_validate(&cone), SX_OK);
    assert_int_equal(oracle_shape_validate(&(sx_shape){2, .form = SX_CONE}), SX_ERROR_FORM_IN_2D);
    assert_int_equal(oracle_shape_validate(&(sx_shape){3, SX_ELLIPSOID, .sides = {1, 1, -1}}),
                     SX_ERROR_NEGATIVE_SIDE);
    assert_int_equal(oracle_collide(&floor_below_0, &cone, &answer), SX_ERROR_CURVED);
    assert_int_equal(oracle_cast(&cone, &floor_below_0, origin, &impact), SX_ERROR_CURVED);
    assert_int_equal(oracle_sweep_bounded(&cone, &cone, origin, (sx_interval){1, 0}, &bounded),
                     SX_ERROR_ARGUMENT);
    assert_int_equal(
        oracle_sweep_bounded(&cone, &far, far.pose.position, (sx_interval){0, 1}, &bounded),
        SX_ERROR_MOTION);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_on_a_floor),
        cmocka_unit_test(points_and_balls_near_curved_surfaces),
        cmocka_unit_test(witness_points_are_on_the_shapes),
        cmocka_unit_test(a_witness_point_stays_on_a_corner_beside_a_huge_shape),
        cmocka_unit_test(exact_contact_on_a_flat_end_is_decided),
        cmocka_unit_test(ties_cost_only_width),
        cmocka_unit_test(one_direction_and_sweeps),
        cmocka_unit_test(rays_at_a_sphere),
        cmocka_unit_test(rays_at_a_disc),
        cmocka_unit_test(other_shapes_get_bounds_round_their_exact_answers),
        cmocka_unit_test(refusals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
