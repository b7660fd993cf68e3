/* The bounded calls on awkward shapes of every form: flat, sheared, on a lattice, far away, and of
 * any size. The oracle's bounds are certain too, so the two must always meet.
 *
 * Usage: curved_properties [PAIRS] */
#include <math.h>
#include <stdlib.h>

#include "oracle/oracle.h"
#include "tests/support/casts.h"
#include "tests/support/pairs.h"
#include "tests/support/unit.h"

static size_t pair_count = 120;

enum { POINT_COUNT = 5 };

typedef enum { ON_LATTICE, GENERAL, MIXED_SIZES } number_style;

typedef struct {
    sx_shape shapes[2];
    double points[2][3 * POINT_COUNT];
    double motion[3];
} awkward_pair;

static double roll_number(dice *source, number_style style)
{
    if (style == ON_LATTICE || roll_one_in(source, 12)) {
        return roll_integer(source, -2, 2);
    }
    const double number = roll_real(source, -2, 2);
    return style == MIXED_SIZES && roll_one_in(source, 4)
               ? ldexp(number, roll_integer(source, -1074, 480))
               : number;
}

static void roll_numbers(dice *source, number_style style, double *numbers, int count)
{
    for (int k = 0; k < count; k++) {
        numbers[k] = roll_number(source, style);
    }
}

static void roll_pair(size_t index, number_style style, bool is_curved, awkward_pair *pair)
{
    static const sx_form forms[] = {SX_BOX, SX_POINTS, SX_ELLIPSOID, SX_CYLINDER, SX_CONE};
    dice source = dice_for(style, index);
    const int dimension = index % 5 == 0 ? 2 : 3;
    for (size_t i = 0; i < 2; i++) {
        sx_shape *shape = &pair->shapes[i];
        const int last_form = !is_curved ? 1 : dimension == 2 ? 2 : 4;
        const int form = roll_integer(&source, is_curved && i == index % 2 ? 2 : 0, last_form);
        *shape = (sx_shape){dimension, forms[form], .points = pair->points[i]};
        shape->point_count = 1 + roll_index(&source, POINT_COUNT);
        roll_numbers(&source, style, pair->points[i], 3 * POINT_COUNT);
        roll_numbers(&source, style, shape->pose.position, 3);
        for (int k = 0; k < 3; k++) {
            shape->sides[k] = 2 * fabs(roll_number(&source, style));
            shape->pose.position[k] /= 2;
            roll_numbers(&source, style, shape->pose.matrix[k], 3);
        }
        double q[3];
        roll_numbers(&source, style, q, 3);
        shape->pose.rotation = (sx_quaternion){1, q[0], q[1], q[2]};
        shape->pose.linear = (sx_linear)roll_integer(&source, SX_IDENTITY, SX_MATRIX);
        if (dimension == 2 && shape->pose.linear == SX_QUATERNION) {
            shape->pose.linear = SX_IDENTITY;
        }
        shape->radius = roll_one_in(&source, 4) ? fabs(roll_number(&source, style)) / 2 : 0;
    }
    roll_numbers(&source, style, pair->motion, 3);
    for (int k = 0; index % 3 == 0 && k < 3; k++) {
        pair->shapes[1].pose.position[k] -= 2 * pair->motion[k];
        pair->motion[k] *= 4;
    }
}

static void assert_meet(sx_interval one, sx_interval other, size_t index)
{
    if (!(one.low <= one.high && one.low <= other.high && other.low <= one.high)) {
        fail_msg("pair %zu: %.17g to %.17g does not meet %.17g to %.17g", index, one.low, one.high,
                 other.low, other.high);
    }
}

static void assert_answers_agree(const sx_bounded_answer *one, const sx_bounded_answer *other,
                                 size_t index)
{
    assert_meet(one->push, other->push, index);
    assert_true(!one->has_hit || !other->has_hit || one->hit == other->hit);
    assert_true(!one->has_state || !other->has_state || one->answer.state == other->answer.state);
}

static sx_bounded_answer collide(const sx_shape *a, const sx_shape *b)
{
    sx_bounded_answer found;
    assert_int_equal(sx_collide_bounded(a, b, &found), SX_OK);
    const double estimate = found.answer.depth - found.answer.distance;
    assert_true(found.push.low <= estimate && estimate <= found.push.high);
    assert_true(found.has_hit || (found.push.low < 0 && found.push.high >= 0));
    assert_true(found.has_state || (found.push.low <= 0 && found.push.high >= 0));
    assert_true(found.has_hit || !found.has_state);
    return found;
}

static sx_bounded_impact cast(const awkward_pair *pair)
{
    sx_bounded_impact found;
    assert_int_equal(sx_cast_bounded(&pair->shapes[0], &pair->shapes[1], pair->motion, &found),
                     SX_OK);
    assert_null(malformed_impact(&found.impact, pair->shapes[0].dimension));
    assert_true(found.time.low <= found.impact.time && found.impact.time <= found.time.high);
    return found;
}

static void assert_one_step(sx_interval bounds)
{
    assert_true(bounds.low <= bounds.high && bounds.high <= nextafter(bounds.low, INFINITY));
}

static void hold_to_oracle(number_style style, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        awkward_pair pair;
        roll_pair(i, style, true, &pair);
        const sx_shape *a = &pair.shapes[0];
        const sx_shape *b = &pair.shapes[1];
        const sx_interval times = {i % 4 == 0 ? 0 : 0.3, i % 4 < 2 ? 0.3 : 1};
        sx_bounded_answer ours = collide(a, b);
        sx_bounded_answer theirs;
        assert_int_equal(oracle_sweep_bounded(a, b, NULL, (sx_interval){0, 0}, &theirs), SX_OK);
        assert_answers_agree(&ours, &theirs, i);

        sx_interval pushes[2];
        assert_int_equal(sx_push_bounded(a, b, ours.answer.normal, &pushes[0]), SX_OK);
        assert_int_equal(oracle_push_bounded(a, b, ours.answer.normal, &pushes[1]), SX_OK);
        assert_meet(pushes[0], pushes[1], i);
        assert_one_step(pushes[0]);

        assert_int_equal(sx_sweep_bounded(a, b, pair.motion, times, &ours), SX_OK);
        assert_int_equal(oracle_sweep_bounded(a, b, pair.motion, times, &theirs), SX_OK);
        assert_answers_agree(&ours, &theirs, i);

        const sx_bounded_impact impact = cast(&pair);
        sx_bounded_impact twin;
        assert_int_equal(oracle_cast_bounded(a, b, pair.motion, &twin), SX_OK);
        assert_true(!impact.has_hit || !twin.has_hit || impact.impact.hit == twin.impact.hit);
        if (impact.impact.hit && twin.impact.hit && (impact.has_hit || twin.has_hit)) {
            assert_meet(impact.time, twin.time, i);
        }
    }
}

static void the_bounds_meet_those_of_the_oracle(void **state)
{
    (void)state;
    hold_to_oracle(ON_LATTICE, pair_count / 3);
    hold_to_oracle(GENERAL, pair_count / 4);
    hold_to_oracle(MIXED_SIZES, pair_count / 12);
}

/* Each witness point is in its shape, and they lie along the normal from each other. */
static void assert_witnesses(const sx_shape shapes[2], const sx_bounded_answer *found)
{
    for (int i = 0; i < 2; i++) {
        sx_shape ball = {shapes[i].dimension, .radius = 1e-11};
        for (int k = 0; k < 3; k++) {
            ball.pose.position[k] = i == 0 ? found->point_a[k] : found->point_b[k];
            const double move = found->push.high * found->answer.normal[k];
            assert_true(fabs(found->point_a[k] - found->point_b[k] - move) < 1e-5);
        }
        assert_true(collide(&shapes[i], &ball).hit);
    }
}

static void swapping_the_shapes_keeps_bounds_that_are_tight(void **state)
{
    (void)state;
    for (size_t i = 0; i < pair_count; i++) {
        awkward_pair pair;
        roll_pair(i, GENERAL, true, &pair);
        const sx_bounded_answer found = collide(&pair.shapes[0], &pair.shapes[1]);
        const sx_bounded_answer swapped = collide(&pair.shapes[1], &pair.shapes[0]);
        assert_answers_agree(&found, &swapped, i);
        assert_witnesses(pair.shapes, &found);
        /* Under their matrices, these shapes are about 4 across. */
        if (found.push.high - found.push.low > 4e-12) {
            fail_msg("pair %zu: %.17g to %.17g", i, found.push.low, found.push.high);
        }
    }
}

static void scale_and_move(awkward_pair *pair, int exponent, double offset)
{
    for (int i = 0; i < 2; i++) {
        sx_shape *shape = &pair->shapes[i];
        shape->radius = ldexp(shape->radius, exponent);
        for (int k = 0; k < 3 * POINT_COUNT; k++) {
            pair->points[i][k] = ldexp(pair->points[i][k], exponent);
        }
        for (int k = 0; k < 3; k++) {
            shape->sides[k] = ldexp(shape->sides[k], exponent);
            shape->pose.position[k] = ldexp(shape->pose.position[k], exponent);
            shape->pose.offset[k] = offset;
            pair->motion[k] = ldexp(pair->motion[k], i == 0 ? exponent : 0);
        }
    }
}

/* The lattice can be scaled exactly even into the subnormals, where each bound may lose a step. */
static void size_and_place_cost_no_accuracy(void **state)
{
    (void)state;
    static const int exponents[] = {990, -900, 333, -1072};
    for (size_t i = 0; i < pair_count / 2; i++) {
        const int exponent = exponents[i % 4];
        awkward_pair pair;
        roll_pair(i, exponent < -1000 ? ON_LATTICE : GENERAL, true, &pair);
        sx_bounded_answer usual = collide(&pair.shapes[0], &pair.shapes[1]);
        const sx_bounded_impact usual_impact = cast(&pair);
        scale_and_move(&pair, exponent, i % 3 == 0 ? 1e299 : 0);
        const sx_bounded_answer scaled = collide(&pair.shapes[0], &pair.shapes[1]);
        usual.push = (sx_interval){nextafter(ldexp(usual.push.low, exponent), -INFINITY),
                                   nextafter(ldexp(usual.push.high, exponent), INFINITY)};
        assert_answers_agree(&usual, &scaled, i);
        assert_true(scaled.push.high - scaled.push.low <=
                    usual.push.high - usual.push.low + ldexp(1e-12, exponent));
        const sx_bounded_impact impact = cast(&pair);
        if (impact.has_hit && usual_impact.has_hit) {
            assert_int_equal(impact.impact.hit, usual_impact.impact.hit);
            assert_meet(impact.time, usual_impact.time, i);
        }
    }
}

static void polytopes_get_the_exact_answer_within_one_step(void **state)
{
    (void)state;
    for (size_t i = 0; i < 2 * pair_count; i++) {
        awkward_pair pair;
        roll_pair(i, i % 16 == 7 ? MIXED_SIZES : i % 4 < 2 ? GENERAL : ON_LATTICE, false, &pair);
        const sx_shape *a = &pair.shapes[0];
        const sx_shape *b = &pair.shapes[1];
        sx_bounded_answer exact;
        assert_int_equal(sx_collide_points(a, b, &exact.answer, exact.point_a, exact.point_b),
                         SX_OK);
        const sx_bounded_answer found = collide(a, b);
        assert_true(found.has_state && same_answer(&found.answer, &exact.answer));
        assert_memory_equal(found.point_a, exact.point_a, sizeof exact.point_a);
        assert_memory_equal(found.point_b, exact.point_b, sizeof exact.point_b);
        assert_one_step(found.push);

        sx_impact exact_impact;
        assert_int_equal(sx_cast_proved(a, b, pair.motion, &exact_impact), SX_OK);
        const sx_bounded_impact impact = cast(&pair);
        assert_true(impact.has_hit && same_impact(&impact.impact, &exact_impact));
        if (i % 16 != 7) {
            assert_one_step(impact.time);
        }
    }
}

static void a_prepared_shape_is_its_points(void **state)
{
    (void)state;
    double points[3 * 100];
    sphere_points(points, 100);
    sx_prepared *hull = NULL;
    assert_int_equal(sx_prepare(3, points, 100, &hull), SX_OK);
    const sx_shape plain = shape_of_points(3, points, 100);
    const sx_shape prepared = {3, SX_PREPARED, .prepared = hull};
    for (int i = 0; i < 6; i++) {
        const sx_shape cone = {3, SX_CONE, {1, 1, 2}, .pose.position = {0.4 * i, 0.1, 0.2}};
        const sx_interval one = collide(&cone, &plain).push;
        const sx_interval other = collide(&cone, &prepared).push;
        assert_memory_equal(&one, &other, sizeof one);
    }
    sx_prepared_free(hull);
}

int main(int argc, char **argv)
{
    pair_count = argc > 1 ? strtoul(argv[1], NULL, 10) : pair_count;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bounds_meet_those_of_the_oracle),
        cmocka_unit_test(swapping_the_shapes_keeps_bounds_that_are_tight),
        cmocka_unit_test(size_and_place_cost_no_accuracy),
        cmocka_unit_test(polytopes_get_the_exact_answer_within_one_step),
        cmocka_unit_test(a_prepared_shape_is_its_points),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
