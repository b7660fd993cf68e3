/* Curved casts and sweeps whose answers are known by construction. */
#include "tests/support/unit.h"
#include "tests/unit/curved/known_shapes.h"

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
        cmocka_unit_test(casts_are_decided_and_tight),
        cmocka_unit_test(a_graze_is_never_called_a_miss),
        cmocka_unit_test(a_sweep_covers_only_its_times),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
