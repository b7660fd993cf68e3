/* The exact turn, the checker of 2D hulls, and sx_hull. agreement.c runs the families. */
#include "geometry/hull2d_check.h"
#include "oracle/oracle.h"
#include "tests/support/pairs.h"
#include "tests/support/unit.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static int checked_turn(const double xy[6])
{
    int turn = plane_turn((plane_point){xy[0], xy[1]}, (plane_point){xy[2], xy[3]},
                          (plane_point){xy[4], xy[5]});
    assert_int_equal(turn, oracle_turn(xy, xy + 2, xy + 4));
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

enum { FEW = 5 };

/* Whether the checker accepts with any top, given the hints that suit that top best. */
static bool can_be_accepted(const double *xy, const uint32_t *corners, uint32_t corner_count)
{
    for (uint32_t top = 0; top <= corner_count; top++) {
        hull2d claim = {xy, FEW, corners, corner_count, top};
        edge_hint hints[FEW] = {{0}};
        for (size_t p = 0; p < FEW; p++) {
            plane_point at = {xy[2 * p], xy[2 * p + 1]};
            hints[p].upper = top;
            for (uint32_t i = 0; i < corner_count; i++) {
                const double *corner = xy + 2 * (size_t)corners[i];
                int way = plane_heading((plane_point){corner[0], corner[1]}, at);
                hints[p].lower = i < top && way >= 0 ? i : hints[p].lower;
                hints[p].upper = i >= top && way <= 0 ? i : hints[p].upper;
            }
        }
        if (check_hull2d(claim, hints)) {
            return true;
        }
    }
    return false;
}

static void try_every_list(const double *xy, const uint32_t *hull, size_t hull_count)
{
    for (uint32_t count = 0, lists = 1; count <= FEW; count++, lists *= FEW) {
        for (uint32_t list = 0; list < lists; list++) {
            uint32_t corners[FEW];
            for (uint32_t i = 0, rest = list; i < count; i++, rest /= FEW) {
                corners[i] = rest % FEW;
            }
            bool right = count == hull_count && memcmp(corners, hull, count * sizeof *hull) == 0;
            assert_int_equal(can_be_accepted(xy, corners, count), right);
        }
    }
}

/* The proof says that nothing else is accepted. This also shows that the specification fits just
 * one list. The pentagon's lists include the star, which always turns left but goes round twice. */
static void the_checker_accepts_only_the_hull(void **state)
{
    (void)state;
    dice source = dice_for(2, 0);
    double xy[2 * FEW] = {0, 2, 1, 0, 3, 0, 4, 2, 2, 4};
    for (int trial = 0; trial < 40; trial++) {
        uint32_t hull[FEW];
        size_t hull_count;
        assert_int_equal(oracle_hull(xy, FEW, hull, &hull_count), SX_OK);
        try_every_list(xy, hull, hull_count);
        roll_lattice_points(&source, 2, trial % 3, xy, FEW);
    }
}

static void assert_hull(const double *xy, size_t count, const uint32_t *hull, size_t hull_count)
{
    uint32_t corners[8];
    size_t corner_count;
    assert_int_equal(sx_hull(xy, count, corners, &corner_count), SX_OK);
    assert_int_equal(corner_count, hull_count);
    assert_memory_equal(corners, hull, hull_count * sizeof *hull);
}

static void degenerate_input_has_a_hull(void **state)
{
    (void)state;
    assert_hull(NULL, 0, (uint32_t[]){0}, 0);
    assert_hull((double[]){0, -0.0, -0.0, 0, 0, 0}, 3, (uint32_t[]){0}, 1);
    assert_hull((double[]){1, 1, 1, 2, 1, 0, 1, 2, 1, 0}, 5, (uint32_t[]){2, 1}, 2);
    assert_hull((double[]){-1e300, -1e300, 1e300, 1e300, 0, DBL_TRUE_MIN, 0, 0}, 4,
                (uint32_t[]){0, 1, 2}, 3);
}

/* The last point hides all but the first of the arc before it, so one step must drop several. */
static void one_point_can_hide_many(void **state)
{
    (void)state;
    assert_hull((double[]){0, 0, 1, -3, 2, -5, 3, -6, 4, -20, 5, 0}, 6, (uint32_t[]){0, 4, 5}, 3);
}

/* On a parabola every point is a corner. They come in a scattered order. */
static void the_most_points_are_all_corners(void **state)
{
    (void)state;
    const size_t count = SX_MAX_HULL_POINTS;
    const size_t stride = 1236067;
    double *xy = malloc(2 * count * sizeof *xy);
    uint32_t *corners = malloc(count * sizeof *corners);
    for (size_t i = 0; i < count; i++) {
        xy[2 * i] = (double)((uint64_t)i * stride % count);
        xy[2 * i + 1] = xy[2 * i] * xy[2 * i];
    }
    size_t corner_count = 0;
    assert_int_equal(sx_hull(xy, count + 1, corners, &corner_count), SX_ERROR_TOO_MANY_HULL_POINTS);
    assert_int_equal(sx_hull(xy, count, corners, &corner_count), SX_OK);
    assert_int_equal(corner_count, count);
    for (size_t i = 0; i < count; i++) {
        assert_int_equal((uint64_t)corners[i] * stride % count, i);
    }
    free(corners);
    free(xy);
}

static void bad_input_leaves_the_output_alone(void **state)
{
    (void)state;
    uint32_t corners[2] = {7, 7};
    size_t count = 7;
    assert_int_equal(sx_hull((double[]){0, 0, 1, NAN}, 2, corners, &count), SX_ERROR_NOT_FINITE);
    assert_int_equal(sx_hull((double[]){0, 0, 2e300, 1}, 2, corners, &count), SX_ERROR_MAGNITUDE);
    assert_int_equal(sx_hull(NULL, 2, corners, &count), SX_ERROR_ARGUMENT);
    assert_int_equal(sx_hull((double[]){0, 0}, 1, NULL, &count), SX_ERROR_ARGUMENT);
    assert_int_equal(sx_hull((double[]){0, 0}, 1, corners, NULL), SX_ERROR_ARGUMENT);
    assert_true(count == 7 && corners[0] == 7 && corners[1] == 7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_turn_is_exact_at_the_ends_of_the_range),
        cmocka_unit_test(the_turn_sees_one_ulp),
        cmocka_unit_test(the_checker_accepts_only_the_hull),
        cmocka_unit_test(degenerate_input_has_a_hull),
        cmocka_unit_test(one_point_can_hide_many),
        cmocka_unit_test(the_most_points_are_all_corners),
        cmocka_unit_test(bad_input_leaves_the_output_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
