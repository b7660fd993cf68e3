/* Curved pairs and casts whose answers are known by construction: exact contacts, ties, flat
 * shapes, grazes and extreme numbers. */
#include <float.h>
#include <math.h>

#include "sepax.h"
#include "tests/support/unit.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

#define CYLINDER(width, height, ...)                                                               \
    {                                                                                              \
        3, SX_CYLINDER, {width, width, height}, __VA_ARGS__                                        \
    }
#define CONE(width, height, ...)                                                                   \
    {                                                                                              \
        3, SX_CONE, {width, width, height}, __VA_ARGS__                                            \
    }
#define EGG(...)                                                                                   \
    {                                                                                              \
        3, SX_ELLIPSOID, {2, 4, 6}, __VA_ARGS__                                                    \
    }
#define BALL(size, ...)                                                                            \
    {                                                                                              \
        3, .radius = (size), __VA_ARGS__                                                           \
    }
#define AT(x, y, z) .pose = {.position = {x, y, z}}
#define TURNED_AT(turn, x, y, z) .pose = {SX_QUATERNION, .rotation = turn, .position = {x, y, z}}
#define ORIGIN AT(0, 0, 0)

/* Its top is at z = 0. */
#define FLOOR                                                                                      \
    {                                                                                              \
        3, .sides = {20, 20, 2}, AT(0, 0, -1)                                                      \
    }

#define ON_ITS_SIDE                                                                                \
    {                                                                                              \
        1, 1, 0, 0                                                                                 \
    }
#define ACROSS                                                                                     \
    {                                                                                              \
        1, 0, 1, 0                                                                                 \
    }
#define UPSIDE_DOWN                                                                                \
    {                                                                                              \
        0, 1, 0, 0                                                                                 \
    }
/* It takes z to (0, -24, 7) / 25, which is no vector of doubles. */
#define TILT                                                                                       \
    {                                                                                              \
        4, 3, 0, 0                                                                                 \
    }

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

/* No capsule is tried under a matrix, so only the samples bound this one. */
static void a_tie_still_has_close_bounds(void **state)
{
    (void)state;
    static const known_pair tie = {
        "coaxial", CYLINDER(2, 9, ORIGIN),
        CYLINDER(1, 9, .pose = {SX_MATRIX, .matrix = {{2, 0, 0}, {0, 2, 0}, {0, 0, 1}}}), 2};
    assert_true(assert_bounds(&tie, false, 2e-4).push.high == 2);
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

#define MISS (-1)

typedef struct {
    const char *name;
    sx_shape a, b;
    double motion[3];
    double time, width;
} known_cast;

static void casts_are_decided_and_tight(void **state)
{
    (void)state;
    static const known_cast casts[] = {
        {"at a cap", CYLINDER(2, 2, ORIGIN), BALL(0, AT(0.1, 0.2, 3)), {0.3, 0, -8}, 0.25, 0},
        {"at an apex", CONE(2, 2, ORIGIN), BALL(0, AT(0, 0, 3)), {0, 0, -8}, 0.25, 0},
        {"at a disc", CYLINDER(2, 0, ORIGIN), BALL(0, AT(0.6, 0.7, 2)), {0, 0, -8}, 0.25, 0},
        {"in a disc's plane",
         CYLINDER(10, 0, ORIGIN),
         BALL(0, AT(3, 8, 0)),
         {0, -8, 0},
         0.5,
         1e-13},
        {"at a side", CYLINDER(10, 2, ORIGIN), BALL(0, AT(3, 8, 0.1)), {0, -8, 0}, 0.5, 1e-13},
        {"at a slope", CONE(4, 4, ORIGIN), BALL(0, AT(3, 0, 0)), {-8, 0, 0}, 0.25, 1e-13},
        {"ending on it", EGG(ORIGIN), BALL(0, AT(0, 0, 5)), {0, 0, -2}, 1, 0},
        {"ending short", EGG(ORIGIN), BALL(0, AT(0, 0, 5)), {0, 0, -2 + 0x1p-52}, MISS, 0},
        {"starting on it", EGG(ORIGIN), BALL(0, AT(0, 0, 3)), {1, 0, 2}, 0, 0},
        {"starting inside", EGG(ORIGIN), BALL(0, AT(0.1, 0.2, 0.3)), {9, 0, 0}, 0, 0},
        {"going in", CYLINDER(10, 2, ORIGIN), BALL(0, AT(3, 4, 0)), {-1, -2, 0}, 0, 1e-12},
        {"going away", EGG(ORIGIN), BALL(0, AT(1, 2, 3)), {1, 2, 3}, MISS, 0},
        {"still and apart", EGG(ORIGIN), BALL(0, AT(1, 2, 3)), {0, 0, 0}, MISS, 0},
        {"still and inside", EGG(ORIGIN), BALL(3, AT(1, 2, 3)), {0, 0, 0}, 0, 0},
        {"sliding on", FLOOR, CYLINDER(2, 2, AT(13, 0.3, 1)), {-8, 0, 0}, 0.25, 1e-13},
        {"sliding above", FLOOR, CYLINDER(2, 2, AT(13, 0, 1 + 0x1p-52)), {-8, 0, 0}, MISS, 0},
        {"endless",
         CYLINDER(10, 2, ORIGIN),
         BALL(0, AT(3, 8, 0)),
         {0, -0x1p990, 0},
         0x1p-988,
         0x1p-1028},
        {"endless miss", EGG(ORIGIN), BALL(0, AT(-9, -4, 0)), {7e299, 7e299, 1e298}, MISS, 0},
        {"from afar",
         CYLINDER(10, 2, ORIGIN),
         BALL(0, AT(3, 0x1p900, 0)),
         {0, -0x1p901, 0},
         0.5,
         0x1p-53},
        {"at a point", CONE(0, 0, AT(1, 2, 3)), BALL(0, ORIGIN), {4, 8, 12}, 0.25, 0},
        {"subnormal",
         CYLINDER(0x5p-1073, 0x1p-1073, ORIGIN),
         BALL(0, AT(0x3p-1074, 0x1p-1071, 0)),
         {0, -0x1p-1071, 0},
         0.5,
         1e-12},
        {"odd subnormal",
         CONE(0x3p-1074, 0x3p-1074, ORIGIN),
         BALL(0, AT(0x2p-1074, 0, 0)),
         {-0x2p-1074, 0, 0},
         0.625,
         1e-12},
    };
    for (const known_cast *c = casts; c < casts + COUNT_OF(casts); c++) {
        sx_bounded_impact found;
        assert_int_equal(sx_cast_bounded(&c->a, &c->b, c->motion, &found), SX_OK);
        const bool holds = found.time.low <= c->time && c->time <= found.time.high &&
                           found.time.high - found.time.low <= c->width;
        if (!found.has_hit || found.impact.hit != (c->time != MISS) ||
            (found.impact.hit && !holds)) {
            fail_msg("%s: decided %d, hit %d, %.17g to %.17g", c->name, found.has_hit,
                     found.impact.hit, found.time.low, found.time.high);
        }
    }
}

/* The ray touches the cylinder at time 1/2, in a point that the search has no cause to sample. */
static void a_graze_is_never_called_a_miss(void **state)
{
    (void)state;
    const sx_shape cylinder = CYLINDER(10, 2, ORIGIN);
    const sx_shape ray = BALL(0, AT(7, 1, 0));
    sx_bounded_impact found;
    assert_int_equal(sx_cast_bounded(&cylinder, &ray, (double[]){-8, 6, 0}, &found), SX_OK);
    assert_true(found.impact.hit && found.time.high >= 0.5);
    assert_true(0.5 - 1e-5 < found.time.low && found.time.low <= 0.5);
}

static void a_sweep_covers_only_its_times(void **state)
{
    (void)state;
    const sx_shape egg = EGG(ORIGIN);
    const sx_shape ball = BALL(0.5, AT(0, 0, 11));
    const double motion[] = {0, 0, -16};
    static const struct {
        sx_interval times;
        double push;
    } sweeps[] = {{{0, 0.25}, -3.5}, {{0.125, 0.46875}, 0}, {{1, 1}, -1.5}, {{0, 1}, 1.5}};
    for (size_t i = 0; i < COUNT_OF(sweeps); i++) {
        sx_bounded_answer found;
        assert_int_equal(sx_sweep_bounded(&egg, &ball, motion, sweeps[i].times, &found), SX_OK);
        assert_true(found.push.low <= sweeps[i].push && sweeps[i].push <= found.push.high);
        assert_true(found.has_state && found.push.high - found.push.low <= 1e-12);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_push_that_is_a_double_is_found_exactly),
        cmocka_unit_test(rims_and_slanting_contacts_are_tight),
        cmocka_unit_test(a_tie_still_has_close_bounds),
        cmocka_unit_test(a_push_below_the_least_double_keeps_its_sign),
        cmocka_unit_test(the_longest_numbers_fit),
        cmocka_unit_test(casts_are_decided_and_tight),
        cmocka_unit_test(a_graze_is_never_called_a_miss),
        cmocka_unit_test(a_sweep_covers_only_its_times),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
