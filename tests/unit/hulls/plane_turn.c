/* Each stage of the turn of three points, against the oracle's. */
#include "library/search/hull2d/close_turn.h"
#include "oracle/oracle.h"
#include "proved/filters/exact_turn.h"
#include "proved/filters/turn.h"
#include "tests/support/unit.h"
#include "tool/generate/moves.h"
#include "tool/generate/random.h"

#include <float.h>
#include <math.h>

static int checked_turn(const double xy[6])
{
    plane_point a = {xy[0], xy[1]};
    plane_point b = {xy[2], xy[3]};
    plane_point c = {xy[4], xy[5]};
    int turn = oracle_turn(xy, xy + 2, xy + 4);
    double reach = larger(larger(reach_of_point(a), reach_of_point(b)), reach_of_point(c));
    assert_int_equal(exact_turn(a, b, c), turn);
    assert_int_equal(plane_turn(a, b, c), turn);
    assert_int_equal(turns_left(a, b, c, reach <= MODERATE), turn > 0);
    assert_int_equal(is_left_of(a, b, c, reach <= MODERATE), turn > 0);
    assert_true(reach > MODERATE || close_turn(a, b, c) == turn);
    return turn;
}

static void the_turn_is_exact_at_the_ends_of_the_range(void **state)
{
    (void)state;
    const double values[] = {-DBL_MAX, -DBL_TRUE_MIN, -0.0, DBL_MIN, 1 - DBL_EPSILON / 2, DBL_MAX};
    for (int choice = 0; choice < 6 * 6 * 6 * 6 * 6 * 6; choice++) {
        double xy[6];
        for (int k = 0, rest = choice; k < 6; k++, rest /= 6) {
            xy[k] = values[rest % 6];
        }
        checked_turn(xy);
    }
}

/* Three points of a line through the origin, at any scales, and then one of them moved an ulp. */
static void the_turn_sees_one_ulp(void **state)
{
    (void)state;
    dice source = dice_for(1, 0);
    for (int trial = 0; trial < 5000; trial++) {
        double x = roll_magnitude(&source, -1, 1);
        double y = roll_magnitude(&source, -1, 1);
        int reach = roll_one_in(&source, 2) ? 3 : 1000;
        double xy[6];
        for (size_t k = 0; k < 3; k++) {
            double scale = roll_sign(&source);
            scale = ldexp(scale, roll_integer(&source, -reach, reach));
            xy[2 * k] = scale * x;
            xy[2 * k + 1] = scale * y;
        }
        assert_int_equal(checked_turn(xy), 0);
        xy[5] = nextafter(xy[5], INFINITY);
        assert_int_equal(checked_turn(xy), (xy[2] > xy[0]) - (xy[2] < xy[0]));
    }
}

/* The line misses the origin by far less than an ulp, so the differences need their low parts, and
 * the turn passes through the error bound of the double-doubles. */
static void the_turn_sees_far_below_an_ulp(void **state)
{
    (void)state;
    dice source = dice_for(2, 0);
    for (int trial = 0; trial < 5000; trial++) {
        const double x = roll_magnitude(&source, -1, 1);
        const double y = roll_magnitude(&source, -1, 1);
        const double near = ldexp(1, -roll_integer(&source, 1, 70));
        const double missed = nudged(near * y, roll_integer(&source, -2, 2), false);
        const int turn = checked_turn((double[]){near * x, missed, x, y, 2 * x, 2 * y});
        assert_int_equal(turn, (missed > near * y) - (missed < near * y));
    }
}

static bool doubles_decide(const double xy[6])
{
    turn_estimate turn = rounded_turn((plane_point){xy[0], xy[1]}, (plane_point){xy[2], xy[3]},
                                      (plane_point){xy[4], xy[5]});
    return fabs(turn.value) > turn.error_bound;
}

/* The proof says that the filter is right. This also shows that it is of use: it declines only
 * within a few ulps of a line, or near underflow. */
static void doubles_decide_all_but_a_few_ulps(void **state)
{
    (void)state;
    enum { ULPS = 40 };
    dice source = dice_for(3, 0);
    const int exponents[] = {-540, -250, 0, 497};
    for (int trial = 0; trial < 400; trial++) {
        int exponent = exponents[trial % 4];
        double xy[6];
        for (size_t k = 0; k < 4; k++) {
            xy[k] = ldexp(roll_real(&source, 1, 2), exponent) * (k < 2 ? -1 : 1);
        }
        xy[4] = xy[0] + 1.5 * (xy[2] - xy[0]);
        double on_line = xy[1] + 1.5 * (xy[3] - xy[1]);
        int declined = 0;
        for (int ulps = -ULPS; ulps <= ULPS; ulps++) {
            xy[5] = nudged(on_line, ulps, false);
            checked_turn(xy);
            declined += !doubles_decide(xy);
        }
        assert_in_range(declined, exponent < -500 ? 2 * ULPS + 1 : 1,
                        exponent < -500 ? 2 * ULPS + 1 : ULPS);
    }
}

/* Neighbouring Fibonacci numbers turn by 1, which the doubles of their products cannot show. The
 * last of them are too large for the stage of whole numbers, and the halves are not whole. */
static void whole_numbers_turn_by_one(void **state)
{
    (void)state;
    double low = 1;
    double high = 1;
    for (int step = 0, sign = -1; step < 50; step++, sign = -sign) {
        double next = low + high;
        assert_int_equal(checked_turn((double[]){0, 0, low, high, high, next}), -sign);
        assert_int_equal(checked_turn((double[]){0, 0, low, high, high / 2, next / 2}), -sign);
        assert_int_equal(checked_turn((double[]){-low, -high, 0, 0, low, high}), 0);
        low = high;
        high = next;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_turn_is_exact_at_the_ends_of_the_range),
        cmocka_unit_test(the_turn_sees_one_ulp),
        cmocka_unit_test(the_turn_sees_far_below_an_ulp),
        cmocka_unit_test(doubles_decide_all_but_a_few_ulps),
        cmocka_unit_test(whole_numbers_turn_by_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
