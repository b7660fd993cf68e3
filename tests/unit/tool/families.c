/* Generated cases are what their families say that they are. */
#include "tool/kinds/pair/families/families.h"
#include "oracle/oracle.h"
#include "tests/support/generated.h"
#include "tests/support/unit.h"
#include "tool/cases/solver.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static sx_answer answer_of(const test_case *item)
{
    sx_answer answer;
    assert_of_case(item, oracle_collide(&item->a.shape, &item->b.shape, &answer) == SX_OK);
    return answer;
}

static bool noted(const test_case *item, const char *words)
{
    return item->note && strstr(json_string_value(item->note), words);
}

/* Shapes of the contact families are from 1/8 to 7 across. */
static void check_contact(test_case *item, bool single)
{
    sx_answer answer = answer_of(item);
    sx_state state = noted(item, "apart")  ? SX_SEPARATED
                     : noted(item, "deep") ? SX_OVERLAPPING
                                           : SX_TOUCHING;
    assert_of_case(item, item->note && answer.state == state);
    double push = answer.depth + answer.distance;
    if (noted(item, "allowances")) {
        double tolerances = strtod(json_string_value(item->note), NULL) * (single ? 1e-4 : 1e-8);
        assert_of_case(item, push > tolerances / 10 && push < tolerances * 8);
    } else {
        assert_of_case(item, push <= 8 * (single ? FLT_EPSILON : DBL_EPSILON));
    }
}

static void contacts_are_as_noted(void **state)
{
    (void)state;
    const char *families = "resting,face-on-face,edge-on-edge,corner,ulp,extreme-contact";
    in_both_precisions((generator_options){"pairs", families, .seed = 1}, 1500, check_contact);
}

/* Whether a point lies strictly outside the hull of the others. */
static bool is_strict_corner(const sx_shape *shape, size_t index)
{
    size_t dimension = (size_t)shape->dimension;
    double others[3 * 16];
    assert_in_range(shape->point_count, 2, 16);
    memcpy(others, shape->points, shape->point_count * dimension * sizeof(double));
    memmove(&others[index * dimension], &others[(shape->point_count - 1) * dimension],
            dimension * sizeof(double));
    sx_shape rest = {shape->dimension, SX_POINTS, .points = others, shape->point_count - 1};
    sx_shape point = {shape->dimension, SX_POINTS, .points = &shape->points[index * dimension], 1};
    sx_answer answer;
    return oracle_collide(&rest, &point, &answer) == SX_OK && answer.state == SX_SEPARATED;
}

static void check_ordinary_shape(const test_case *item, const case_shape *given, bool single,
                                 double least_width)
{
    const sx_shape *shape = &given->shape;
    sx_answer with_itself;
    assert_int_equal(oracle_collide(shape, shape, &with_itself), SX_OK);
    assert_of_case(item, with_itself.depth >= least_width);
    assert_of_case(item, shape->pose.linear != SX_MATRIX || given->has_angle);
    sx_quaternion q = shape->pose.rotation;
    double excess = q.w * q.w + q.x * q.x + q.y * q.y + q.z * q.z - 1;
    assert_of_case(item, shape->pose.linear != SX_QUATERNION ||
                             fabs(excess) <= 4 * (single ? FLT_EPSILON : DBL_EPSILON));
    size_t count = shape->form == SX_POINTS ? shape->point_count : 0;
    for (size_t i = 0; i < count && count > 2; i++) {
        const double *points = shape->points;
        assert_of_case(item, shape->dimension == 3
                                 ? is_strict_corner(shape, i)
                                 : oracle_turn(&points[2 * i], &points[2 * ((i + 1) % count)],
                                               &points[2 * ((i + 2) % count)]) > 0);
    }
}

static void check_ordinary(test_case *item, bool single)
{
    /* Two families of casts are about thin targets: a wall, and one facet of a mesh. */
    const char *id = json_string_value(item->id);
    const double thinning = strstr(id, "/facet/") ? 0 : strstr(id, "/tunnelling/") ? 1.0 / 64 : 1;
    check_ordinary_shape(item, &item->a, single, 0.01 * thinning);
    if (!item->kind->has_bare_point || !item->kind->has_bare_point(item)) {
        check_ordinary_shape(item, &item->b, single, 0.01);
    }
}

static void the_default_mix_is_ordinary(void **state)
{
    (void)state;
    in_both_precisions((generator_options){"pairs", .seed = 2}, 400, check_ordinary);
    in_both_precisions((generator_options){"pairs", .max_points = 4, .seed = 2}, 400,
                       check_ordinary);
    in_both_precisions((generator_options){"casts,casts-2d,rays,rays-2d", .seed = 2}, 130,
                       check_ordinary);
}

static void check_no_thickness(test_case *item, bool single)
{
    (void)single;
    sx_answer a;
    sx_answer b;
    assert_int_equal(oracle_collide(&item->a.shape, &item->a.shape, &a), SX_OK);
    assert_int_equal(oracle_collide(&item->b.shape, &item->b.shape, &b), SX_OK);
    assert_of_case(item, a.state == SX_TOUCHING || b.state == SX_TOUCHING);
}

static void flat_shapes_are_exactly_flat(void **state)
{
    (void)state;
    in_both_precisions(
        (generator_options){"boxes,polygons,polytopes", "flat,collinear,point", .seed = 3}, 90,
        check_no_thickness);
}

static void check_two_corners(test_case *item, bool single)
{
    (void)single;
    uint32_t corners[32];
    size_t count;
    assert_int_equal(oracle_hull(item->numbers, item->count, corners, &count), SX_OK);
    assert_of_case(item, item->count > 2 && count <= 2);
}

static void collinear_points_are_exactly_collinear(void **state)
{
    (void)state;
    in_both_precisions((generator_options){"hulls", "collinear", .seed = 4}, 50, check_two_corners);
}

static solver *scenes_so_far;

static void check_valid_and_small(test_case *item, bool single)
{
    (void)single;
    case_answer answer = {0};
    problem why;
    assert_of_case(item, solver_answer(scenes_so_far, item, &answer, &why));
    answer_free(&answer);
    assert_of_case(item, item->a.shape.point_count <= 7 && item->b.shape.point_count <= 7 &&
                             item->count <= 7 && item->frame.set_count <= 7);
}

static void every_family_is_valid_and_heeds_max_points(void **state)
{
    (void)state;
    for (int single = 0; single < 2; single++) {
        scenes_so_far = solver_create((solver_options){.method = SOLVE_ORACLE});
        /* This reaches every family but the curved ones, which curved_families.c tests. */
        for_generated_cases((generator_options){"all", "all", 7, 5, .single = single}, 3700,
                            check_valid_and_small);
        solver_free(scenes_so_far);
    }
}

static size_t polished, declined;

/* Each method may choose another normal, and rounds it in its own way. */
static void check_polish(test_case *item, bool single)
{
    (void)single;
    const sx_answer exact = answer_of(item);
    for (sx_method method = SX_METHOD_AUTO; method <= SX_METHOD_SAT; method++) {
        sx_answer rough;
        vec3 normal;
        assert_int_equal(sx_collide_by(method, &item->a.shape, &item->b.shape, &rough), SX_OK);
        bool found = polish_normal(&item->a, &item->b, &rough, &normal);
        *(found ? &polished : &declined) += 1;
        for (int k = 0; found && k < 3; k++) {
            /* Double-doubles lose the last bits of a part that all but cancels. */
            assert_of_case(item, fabs(normal.at[k] - exact.normal[k]) < 0x1p-66);
        }
    }
}

static void a_polished_normal_is_the_oracles(void **state)
{
    (void)state;
    in_both_precisions((generator_options){"boxes,polygons", .seed = 6}, 600, check_polish);
    assert_true(polished > 3 * declined && declined > 0);
    in_both_precisions((generator_options){"pairs", .max_points = 6, .seed = 7}, 150, check_polish);
}

static void points_on_the_circle_are_correctly_rounded(void **state)
{
    (void)state;
    dice source = dice_for(8, 0);
    for (int i = 0; i < 30000; i++) {
        double offset = roll_magnitude(&source, i % 2 ? -1 : -60, i % 3 ? 1 : 15);
        double angle = roll_integer(&source, -8, 8) * FULL_TURN / 8 + offset;
        case_shape turned = {.shape.dimension = 2};
        case_shape_set_angle(&turned, angle);
        vec3 point = point_on_circle(angle);
        assert_true(point.at[0] == turned.shape.pose.matrix[0][0] &&
                    point.at[1] == turned.shape.pose.matrix[1][0]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(contacts_are_as_noted),
        cmocka_unit_test(a_polished_normal_is_the_oracles),
        cmocka_unit_test(points_on_the_circle_are_correctly_rounded),
        cmocka_unit_test(the_default_mix_is_ordinary),
        cmocka_unit_test(flat_shapes_are_exactly_flat),
        cmocka_unit_test(collinear_points_are_exactly_collinear),
        cmocka_unit_test(every_family_is_valid_and_heeds_max_points),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
