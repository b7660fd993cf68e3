/* sx_hull and the parts of its search. agreement.c runs the families. */
#include "library/search/hull2d/buckets.h"
#include "library/search/hull2d/monotone_chain.h"
#include "library/search/hull2d/point_sort.h"
#include "library/search/hull2d/rough_hull.h"
#include "oracle/oracle.h"
#include "tests/support/unit.h"
#include "tool/generate/random.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

static void assert_hull(const double *xy, size_t count, const uint32_t *hull, size_t hull_count)
{
    uint32_t *corners = malloc((count + 1) * sizeof *corners);
    size_t corner_count;
    assert_int_equal(sx_hull(xy, count, corners, &corner_count), SX_OK);
    assert_int_equal(corner_count, hull_count);
    assert_memory_equal(corners, hull, hull_count * sizeof *hull);
    free(corners);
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

typedef enum {
    SQUARE,
    DISC,
    TWICE_ROUND_A_CIRCLE,
    SORTED_GRID,
    FEW_PLACES,
    UPRIGHT_LINE,
    SLOPING_LINE,
    LEVEL_LINE_AND_A_POINT,
    WHOLE_DIAGONAL,
    REPEATS_NEAR_A_LINE,
    SLIVER,
    HUGE_SLIVER,
    TINY_SLIVER,
    NESTED_CLUSTERS,
    WILD_EXPONENTS,
    SUBNORMALS,
    LAYOUT_COUNT
} layout;

static plane_point laid_point(layout kind, dice *source, size_t i, size_t count)
{
    double u = roll_real(source, -1, 1);
    double v = roll_real(source, -1, 1);
    int exponent = roll_integer(source, -1074, 990);
    double angle = 7 * (double)(i % (count / 2));
    switch (kind) {
    case DISC:
        return (plane_point){sqrt(fabs(u)) * cos(angle), sqrt(fabs(u)) * sin(angle)};
    case TWICE_ROUND_A_CIRCLE:
        return (plane_point){cos(angle), sin(angle)};
    case SORTED_GRID:
        return (plane_point){floor((double)i / 37), (double)(i % 37)};
    case FEW_PLACES:
        return (plane_point){round(u), round(v)}; /* with both zeros */
    case UPRIGHT_LINE:
        return (plane_point){0.1, v};
    case SLOPING_LINE:
        return (plane_point){u, 0.3 * u + 0.1};
    case LEVEL_LINE_AND_A_POINT:
        return (plane_point){u, i == 7 ? nextafter(0.1, 1) : 0.1};
    case WHOLE_DIAGONAL:
        return (plane_point){3 * round(40 * u), -2 * round(40 * u)};
    case REPEATS_NEAR_A_LINE:
        return (plane_point){0.8 * round(200 * u), 0.6 * round(200 * u)};
    case SLIVER:
        return (plane_point){u, 1e-9 * v - u};
    case HUGE_SLIVER:
        return (plane_point){u * 1e299, (u + 1e-9 * v) * 1e299};
    case TINY_SLIVER:
        return (plane_point){u * 0x1p-500, 0.3 * u * 0x1p-500};
    case NESTED_CLUSTERS:
        return (plane_point){1 + ldexp(1, -abs(exponent) % 50) + u * 0x1p-48, v};
    case WILD_EXPONENTS:
        return (plane_point){ldexp(u, exponent), ldexp(v, roll_integer(source, -1074, 990))};
    case SUBNORMALS:
        return (plane_point){u * 0x1p-1068, v * 0x1p-1068};
    default:
        return (plane_point){u, v};
    }
}

static double *laid_points(layout kind, size_t count)
{
    dice source = dice_for(4, count);
    double *xy = malloc(2 * count * sizeof *xy);
    for (size_t i = 0; i < count; i++) {
        plane_point point = laid_point(kind, &source, i, count);
        xy[2 * i] = point.x;
        xy[2 * i + 1] = point.y;
    }
    return xy;
}

/* The sizes are either side of where columns begin, past one stretch of the checker, and past
 * where rough hulls begin. */
static void every_layout_has_the_oracles_hull(void **state)
{
    (void)state;
    enum { MOST = 4200 };
    const size_t counts[] = {63, 64, 300, MOST};
    for (layout kind = SQUARE; kind < LAYOUT_COUNT; kind++) {
        for (size_t k = 0; k < sizeof counts / sizeof *counts; k++) {
            double *xy = laid_points(kind, counts[k]);
            uint32_t exact[MOST];
            size_t exact_count;
            assert_int_equal(oracle_hull(xy, counts[k], exact, &exact_count), SX_OK);
            assert_hull(xy, counts[k], exact, exact_count);
            free(xy);
        }
    }
}

/* With so many, the boxes come from a sample. The checker vouches for the answer. */
static void every_layout_has_a_hull_when_large(void **state)
{
    (void)state;
    enum { COUNT = 70000 };
    uint32_t *corners = malloc(COUNT * sizeof *corners);
    for (layout kind = SQUARE; kind < LAYOUT_COUNT; kind++) {
        double *xy = laid_points(kind, COUNT);
        size_t corner_count;
        assert_int_equal(sx_hull(xy, COUNT, corners, &corner_count), SX_OK);
        free(xy);
    }
    free(corners);
}

static void every_layout_is_sorted(void **state)
{
    (void)state;
    enum { COUNT = 5000 };
    void *scratch = malloc(point_sort_bytes(COUNT));
    for (layout kind = SQUARE; kind < LAYOUT_COUNT; kind++) {
        double *xy = laid_points(kind, COUNT);
        uint32_t numbers[COUNT];
        for (uint32_t i = 0; i < COUNT; i++) {
            numbers[i] = i;
        }
        sort_points(xy, numbers, COUNT, scratch);
        /* Rising strictly, with equal points by number, they are also a permutation. */
        for (size_t i = 1; i < COUNT; i++) {
            int way = plane_heading(point_at(xy, numbers[i - 1]), point_at(xy, numbers[i]));
            assert_true(way > 0 || (way == 0 && numbers[i - 1] < numbers[i]));
        }
        free(xy);
    }
    free(scratch);
}

static void boxes_hold_most_points_of_a_filled_shape(void **state)
{
    (void)state;
    enum { COUNT = 100000 };
    const layout kinds[] = {SQUARE, DISC, SORTED_GRID};
    for (size_t k = 0; k < sizeof kinds / sizeof *kinds; k++) {
        double *xy = laid_points(kinds[k], COUNT);
        const columns strips = columns_across(xy, COUNT);
        point_buckets buckets;
        assert_true(create_buckets(&strips, &buckets));
        assert_int_equal(rough_sample_size(&strips, buckets.boxes), 0);
        fill_buckets(&strips, NULL, &buckets);
        assert_in_range(buckets.starts[2 * (size_t)strips.count], 4, COUNT / 10);
        free(buckets.boxes);
        free(xy);
    }
}

static void a_rough_hull_covers_most_points_of_a_sliver(void **state)
{
    (void)state;
    enum { COUNT = 20000, SAMPLE = COUNT / 32 };
    double *xy = laid_points(SLIVER, COUNT);
    const columns strips = columns_across(xy, COUNT);
    point_buckets buckets;
    assert_true(create_buckets(&strips, &buckets));
    assert_int_equal(rough_sample_size(&strips, buckets.boxes), SAMPLE);
    double sample[2 * SAMPLE];
    take_rough_sample(&strips, SAMPLE, sample);
    const columns sample_strips = columns_across(sample, SAMPLE);
    found_hull2d rough;
    assert_true(find_hull2d(&sample_strips, &rough) && is_useful_rough_hull(&rough.hull));
    fill_buckets(&strips, &rough.hull, &buckets);
    assert_in_range(buckets.starts[2 * (size_t)strips.count], 4, COUNT / 8);
    free(rough.memory);
    free(buckets.boxes);
    free(xy);
}

static void bad_input_leaves_the_output_alone(void **state)
{
    (void)state;
    uint32_t corners[2] = {7, 7};
    size_t count = 7;
    assert_int_equal(sx_hull((double[]){0, 0, 1, NAN}, 2, corners, &count), SX_ERROR_NOT_FINITE);
    assert_int_equal(sx_hull((double[]){NAN, 0, 1, 1}, 2, corners, &count), SX_ERROR_NOT_FINITE);
    assert_int_equal(sx_hull((double[]){0, 0, 2e300, 1}, 2, corners, &count), SX_ERROR_MAGNITUDE);
    assert_int_equal(sx_hull(NULL, 2, corners, &count), SX_ERROR_ARGUMENT);
    assert_int_equal(sx_hull((double[]){0, 0}, 1, NULL, &count), SX_ERROR_ARGUMENT);
    assert_int_equal(sx_hull((double[]){0, 0}, 1, corners, NULL), SX_ERROR_ARGUMENT);
    assert_true(count == 7 && corners[0] == 7 && corners[1] == 7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(degenerate_input_has_a_hull),
        cmocka_unit_test(one_point_can_hide_many),
        cmocka_unit_test(the_most_points_are_all_corners),
        cmocka_unit_test(every_layout_has_the_oracles_hull),
        cmocka_unit_test(every_layout_has_a_hull_when_large),
        cmocka_unit_test(every_layout_is_sorted),
        cmocka_unit_test(boxes_hold_most_points_of_a_filled_shape),
        cmocka_unit_test(a_rough_hull_covers_most_points_of_a_sliver),
        cmocka_unit_test(bad_input_leaves_the_output_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
