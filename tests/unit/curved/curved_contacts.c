/* Curved pairs whose answers are known by construction: exact contacts, ties, flat shapes and
 * extreme numbers. */
#include <float.h>
#include <math.h>

#include "tests/support/unit.h"
#include "tests/unit/curved/known_shapes.h"
#include "tool/generate/random.h"

typedef struct {
    const char *name;
    sx_shape a, b;
    double push;
} known_pair;

static sx_bounded_answer assert_bounds(const known_pair *known, bool swaps, double width)
{
    sx_bounded_answer found;
    assert_int_equal(
        sx_collide_bounded(swaps ? &known->b : &known->a, swaps ? &known->a : &known->b, &found),
        SX_OK);
    if (!(found.push.low <= known->push && known->push <= found.push.high &&
          found.push.high - found.push.low <= width)) {
        fail_msg("%s: %.17g to %.17g", known->name, found.push.low, found.push.high);
    }
    return found;
}

static void a_push_that_is_a_double_is_found_exactly(void **state)
{
    (void)state;
    static const known_pair pairs[] = {
        {"standing", FLOOR, CYLINDER(0.7, 0.2, AT(0.3, 0.1, 0.1)), 0},
        {"overhanging", FLOOR, CYLINDER(2, 2, AT(10.6, 10.6, 1)), 0},
        {"sunk", FLOOR, CYLINDER(0.7, 1, AT(0.3, 0.1, 0.375)), 0.125},
        {"lifted", FLOOR, CYLINDER(0.7, 1, AT(0.3, 0.1, 0.5 + 0x1p-53)), -0x1p-53},
        {"lying", FLOOR, CYLINDER(0.6, 3, TURNED_AT(ON_ITS_SIDE, 0.1, 0.2, 0.3)), 0},
        {"on its apex", FLOOR, CONE(1, 0.6, TURNED_AT(UPSIDE_DOWN, 0.1, 0.2, 0.3)), 0},
        {"on its base", FLOOR, CONE(1, 0.6, AT(0.1, 0.2, 0.3)), 0},
        {"on its pole", FLOOR, EGG(AT(0.1, 0.2, 3)), 0},
        {"pole to pole", EGG(ORIGIN), EGG(AT(0, 4, 0)), 0},
        {"stacked", CYLINDER(2, 2, ORIGIN), CYLINDER(1, 2, AT(0.7, 0.9, 2)), 0},
        {"side by side", CYLINDER(2, 2, ORIGIN), CYLINDER(1, 2, AT(1.5, 0, 0.3)), 0},
        {"crossed", CYLINDER(2, 9, TURNED_AT(ACROSS, 0, 0, 0)),
         CYLINDER(1, 9, TURNED_AT(ON_ITS_SIDE, 0.3, 0.1, 1.5)), 0},
        {"apex to apex", CONE(2, 2, ORIGIN), CONE(1, 2, TURNED_AT(UPSIDE_DOWN, 0, 0, 2)), 0},
        {"ball on a cap", CYLINDER(2, 2, ORIGIN), BALL(0.5, AT(0.6, 0.7, 1.5)), 0},
        {"on a ramp",
         {3, .sides = {90, 90, 20}, TURNED_AT(TILT, 0, 0, 0)},
         CYLINDER(3, 30, TURNED_AT(TILT, 0.1, -24, 7)),
         0},
        {"discs in a plane", CYLINDER(2, 0, TURNED_AT(TILT, 0, 0, 0)),
         CONE(2, 0, TURNED_AT(TILT, 1.9, 0, 0)), 0},
        {"a segment", FLOOR, CYLINDER(0, 2, AT(0, 0, 0.5)), 0.5},
        {"two points", CONE(0, 0, ORIGIN), {3, SX_ELLIPSOID, AT(0, 0, 5)}, -5},
        {"one point", CONE(0, 0, AT(1, 2, 3)), CYLINDER(0, 0, AT(1, 2, 3)), 0},
        {"ellipses", {2, SX_ELLIPSOID, {2, 4}, ORIGIN}, {2, SX_ELLIPSOID, {6, 1}, AT(4, 0, 0)}, 0},
        {"nested", CYLINDER(200, 100, ORIGIN), CYLINDER(2, 3, ORIGIN), 51.5},
        {"coaxial", CYLINDER(2, 9, TURNED_AT(TILT, 0, 0, 0)),
         CYLINDER(1, 9, TURNED_AT(TILT, 0, 0, 0)), 1.5},
        {"ball on the axis", CYLINDER(2, 9, ORIGIN), BALL(0.25, AT(0, 0, 1)), 1.25},
        {"concentric", {3, SX_ELLIPSOID, {2, 2, 2}, ORIGIN}, BALL(1, ORIGIN), 2},
    };
    for (size_t i = 0; i < 2 * COUNT_OF(pairs); i++) {
        const double push = pairs[i / 2].push;
        const sx_bounded_answer found = assert_bounds(&pairs[i / 2], i % 2 == 1, 0);
        assert_true(found.has_hit && found.has_state && found.hit == (push >= 0));
        assert_int_equal(found.answer.state, push < 0   ? SX_SEPARATED
                                             : push > 0 ? SX_OVERLAPPING
                                                        : SX_TOUCHING);
    }
}

static void rims_and_slanting_contacts_are_tight(void **state)
{
    (void)state;
    static const known_pair pairs[] = {
        {"on its rim", FLOOR, CYLINDER(1.5625, 3.125, TURNED_AT(TILT, 0.1, 0.2, 1.1875)), 0},
        {"rim sunk", FLOOR, CYLINDER(1.5625, 3.125, TURNED_AT(TILT, 0.1, 0.2, 1)), 0.1875},
        {"parallel", CYLINDER(6, 9, ORIGIN), CYLINDER(4, 9, AT(3, 4, 0.3)), 0},
        {"parallel and sunk", CYLINDER(6, 9, ORIGIN), CYLINDER(6, 9, AT(3, 4, 0.3)), 1},
        {"nearly coaxial", CYLINDER(2, 9, ORIGIN), CYLINDER(2, 9, AT(0x3p-30, 0x4p-30, 0)),
         2 - 0x5p-30},
    };
    for (size_t i = 0; i < 2 * COUNT_OF(pairs); i++) {
        (void)assert_bounds(&pairs[i / 2], i % 2 == 1, 1e-12);
    }
}

/* The cone's normals all but tie at its apex, where the samples' facets are long and very thin. The
 * shear keeps the cone's own axes from being normals there. */
static void a_point_at_or_just_inside_an_apex_is_tight(void **state)
{
    (void)state;
    for (size_t i = 0; i < 60; i++) {
        dice source = dice_for(1, i);
        sx_shape cone = CONE(2, 2, .pose = {SX_MATRIX, .matrix = {{1, 0, 0}, {0, 1, 0}}});
        cone.pose.matrix[0][2] = roll_real(&source, 2, 3);
        cone.pose.matrix[2][0] = roll_real(&source, -1, -0.5);
        cone.pose.matrix[2][2] = roll_real(&source, -0.5, 0.5);
        const double sunk = i % 3 == 0 ? 0 : ldexp(1, -roll_integer(&source, 10, 52));
        const sx_shape point = BALL(0, AT(cone.pose.matrix[0][2] * (1 - sunk), sunk / 8,
                                          cone.pose.matrix[2][2] * (1 - sunk)));
        sx_bounded_answer found;
        assert_int_equal(sx_collide_bounded(&cone, &point, &found), SX_OK);
        if (!(found.push.high >= 0 && found.push.high - found.push.low <= 1e-12)) {
            fail_msg("sunk by %g: %.17g to %.17g", sunk, found.push.low, found.push.high);
        }
    }
}

/* No capsule is tried under a matrix, so only the samples bound this one. */
static void a_tie_still_has_close_bounds(void **state)
{
    (void)state;
    static const known_pair tie = {
        "coaxial", CYLINDER(2, 9, ORIGIN),
        CYLINDER(1, 9, .pose = {SX_MATRIX, .matrix = {{2, 0, 0}, {0, 2, 0}, {0, 0, 1}}}), 2};
    assert_true(assert_bounds(&tie, false, 2e-4).push.high == 2);
}

/* In a tie, several steps give the normal and the bounds. With a radius, the normal is a lever. */
static void witness_points_differ_by_a_push_within_the_bounds(void **state)
{
    (void)state;
    static const sx_shape pairs[][2] = {
        {{3, SX_ELLIPSOID, {5, 5, 5}, ORIGIN}, {3, SX_ELLIPSOID, {5, 4, 4}, ORIGIN}},
        {CYLINDER(2, 6, ORIGIN), CYLINDER(4, 1, ORIGIN)},
        {CONE(2, 9, ORIGIN), BALL(1, ORIGIN)},
        {EGG(.radius = 1), CYLINDER(2, 2, TURNED_AT(TILT, 3 - 0x1p-22, 0, 0))},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        sx_bounded_answer found;
        assert_int_equal(sx_collide_bounded(&pairs[i][0], &pairs[i][1], &found), SX_OK);
        double between[3];
        for (int k = 0; k < 3; k++) {
            between[k] = found.point_a[k] - found.point_b[k];
        }
        const double length = hypot(hypot(between[0], between[1]), between[2]);
        assert_true(found.push.low - 1e-11 <= length && length <= found.push.high + 1e-11);
        sx_interval push;
        assert_int_equal(sx_push_bounded(&pairs[i][0], &pairs[i][1], between, &push), SX_OK);
        assert_true(push.high <= found.push.high + 1e-8);
    }
}

static void a_push_below_the_least_double_keeps_its_sign(void **state)
{
    (void)state;
    const sx_shape floor = FLOOR;
    sx_shape coin = CYLINDER(1, DBL_TRUE_MIN, ORIGIN);
    sx_bounded_answer found;
    coin.pose.position[2] = DBL_TRUE_MIN;
    assert_int_equal(sx_collide_bounded(&floor, &coin, &found), SX_OK);
    assert_true(found.push.high == 0 && found.has_hit && !found.hit && found.has_state);
    assert_int_equal(found.answer.state, SX_SEPARATED);

    sx_interval push;
    coin.pose.position[2] = 0;
    assert_int_equal(sx_push_bounded(&floor, &coin, (double[]){0, 0, DBL_MAX}, &push), SX_OK);
    assert_true(push.low == 0 && push.high == DBL_TRUE_MIN);
    assert_int_equal(sx_collide_bounded(&floor, &coin, &found), SX_OK);
    assert_true(found.has_hit && found.hit);
    assert_true(!found.has_state || found.answer.state == SX_OVERLAPPING);
}

/* The numbers of a push are longest when each input spans the whole range of the doubles. */
static void the_longest_numbers_fit(void **state)
{
    (void)state;
    const sx_shape a = {3,
                        SX_ELLIPSOID,
                        {1e299, 3e-320, 1e298},
                        .radius = 7e-320,
                        .pose = {SX_QUATERNION,
                                 {1e300, 3e-320, 7e299, 1e-310},
                                 .position = {5e-320, 1e-310, 3e-320}}};
    const sx_shape b = {3,
                        SX_CYLINDER,
                        {3e-320, 2e299, 5e-320},
                        .pose = {SX_QUATERNION,
                                 {5e-320, 3e299, 1e-315, 9e299},
                                 .position = {1e298, 3e-320, 1e297},
                                 .offset = {1e-320}}};
    const double motion[] = {1e299, 3e-320, 1e298};
    sx_bounded_answer found;
    sx_bounded_impact impact;
    assert_int_equal(sx_sweep_bounded(&a, &b, motion, (sx_interval){3e-320, 0.3}, &found), SX_OK);
    assert_true(found.push.high - found.push.low <= 1e287);
    assert_int_equal(sx_cast_bounded(&a, &b, motion, &impact), SX_OK);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_push_that_is_a_double_is_found_exactly),
        cmocka_unit_test(rims_and_slanting_contacts_are_tight),
        cmocka_unit_test(a_point_at_or_just_inside_an_apex_is_tight),
        cmocka_unit_test(a_tie_still_has_close_bounds),
        cmocka_unit_test(witness_points_differ_by_a_push_within_the_bounds),
        cmocka_unit_test(a_push_below_the_least_double_keeps_its_sign),
        cmocka_unit_test(the_longest_numbers_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
