/* The stages that round a pair's closest features decide ordinary pairs, with the bits of the proved
 * call, and are right where one feature gives way to the next. */
#include "library/api/stages.h"
#include "library/fast/gjk_epa/support.h"
#include "tests/support/brink.h"
#include "tests/support/disagreement.h"
#include "tests/support/each_stage.h"
#include "tests/support/generated.h"
#include "tests/support/pairs.h"
#include "tests/support/unit.h"

#include <math.h>

static dice source;
static int rounded_count;

static void require_right_stages(const test_case *pair)
{
    sx_answer exact;
    assert_of_case(pair, sx_collide_proved(&pair->a.shape, &pair->b.shape, &exact) == SX_OK);
    stage_fault fault = find_stage_fault(&pair->a.shape, &pair->b.shape, &exact);
    if (fault.differs) {
        print_steered_pair(pair);
        fail_msg("in %s, there is a fault in %s", fault.stage, fault.differs);
    }
}

/* Returns whether double-doubles gave the answer. No normals tie then, so all its bits are known. */
static bool is_rounded_rightly(const sx_shape *a, const sx_shape *b)
{
    sx_answer answer;
    sx_answer exact;
    if (answer_in_stages(ASK_ALL, a, b, &answer).decided_by != STAGE_DOUBLE_DOUBLES) {
        return false;
    }
    assert_int_equal(sx_collide_proved(a, b, &exact), SX_OK);
    assert_true(same_answer(&answer, &exact));
    return true;
}

static void count_if_rounded(test_case *pair, bool single)
{
    (void)single;
    rounded_count += is_rounded_rightly(&pair->a.shape, &pair->b.shape);
}

static void random_pairs_are_rounded_to_the_proved_bits(void **state)
{
    (void)state;
    const char *const suites[] = {"boxes", "polytopes", "rounded", "rounded-2d"};
    for (size_t i = 0; i < sizeof suites / sizeof *suites; i++) {
        rounded_count = 0;
        for_generated_cases((generator_options){suites[i], "random", .seed = 1}, 200,
                            count_if_rounded);
        assert_in_range(rounded_count, 195, 200);
    }
}

static double tested_margin;

static void count_at_midpoint(test_case *pair, bool single)
{
    steer_to_midpoint(pair, &source, roll_sign(&source) * tested_margin);
    count_if_rounded(pair, single);
}

/* The steering misses some pairs, which are then rounded as ordinary ones are. */
static void lengths_are_rounded_until_the_error_bound_reaches_a_midpoint(void **state)
{
    (void)state;
    source = dice_for(2, 0);
    const generator_options options = {"polytopes,rounded,rounded-2d", "random", .seed = 2};
    tested_margin = 0x1p-72;
    rounded_count = 0;
    for_generated_cases(options, 200, count_at_midpoint);
    assert_in_range(rounded_count, 100, 200);
    tested_margin = 0x1p-100;
    rounded_count = 0;
    for_generated_cases(options, 200, count_at_midpoint);
    assert_in_range(rounded_count, 0, 20);
}

static void check_corner_to_corner(test_case *pair, bool single)
{
    (void)single;
    steer_to_corners(pair, &source, roll_magnitude(&source, -60, -36));
    require_right_stages(pair);
}

static void every_stage_is_right_where_features_change(void **state)
{
    (void)state;
    source = dice_for(3, 0);
    for_generated_cases((generator_options){"boxes,polytopes,rounded,rounded-2d", .seed = 3}, 600,
                        check_corner_to_corner);
}

/* ---- Prepared solids ---- */

enum { MOST_POINTS = 300 };

typedef enum { SPHERE, PRISM, CONE, LATTICE, REMOTE_SPHERE, SOLID_COUNT } solid_kind;

/* A prism has faces of many corners, a cone has a corner of many edges, and a lattice has points
 * that repeat or are no corners. */
static sx_shape roll_solid(solid_kind kind, double points[3 * MOST_POINTS])
{
    sphere_points(points, MOST_POINTS);
    for (size_t i = 0; i < MOST_POINTS; i++) {
        double *point = &points[3 * i];
        if (kind == PRISM || kind == CONE) {
            size_t spoke = kind == PRISM ? i / 2 : i;
            point[0] = cos((double)spoke);
            point[1] = sin((double)spoke);
            point[2] = kind == PRISM ? (double)(i % 2) : i == 0;
        }
        for (int k = 0; k < 3 && kind == LATTICE; k++) {
            point[k] = roll_integer(&source, -1, 1);
        }
        point[2] += kind == REMOTE_SPHERE ? 1e4 : 0;
    }
    sx_shape solid = shape_of_points(3, points, MOST_POINTS);
    solid.pose.offset[2] = kind == REMOTE_SPHERE ? -1e4 : 0;
    return solid;
}

static void place_at_random(sx_shape *shape)
{
    shape->pose.linear = SX_QUATERNION;
    shape->pose.rotation = (sx_quaternion){roll_real(&source, -1, 1), roll_real(&source, -1, 1),
                                           roll_real(&source, -1, 1), roll_real(&source, -1, 1)};
    for (int k = 0; k < 3; k++) {
        shape->pose.position[k] = roll_real(&source, -2.5, 2.5);
    }
}

static void prepared_solids_are_rounded_to_the_proved_bits(void **state)
{
    (void)state;
    source = dice_for(4, 0);
    static double points[2][3 * MOST_POINTS];
    for (solid_kind kind = SPHERE; kind < SOLID_COUNT; kind++) {
        sx_prepared *prepared[2] = {0};
        sx_shape a = prepared_twin(roll_solid(kind, points[0]), &prepared[0]);
        sx_shape b = prepared_twin(roll_solid(kind % REMOTE_SPHERE, points[1]), &prepared[1]);
        rounded_count = 0;
        for (int round = 0; round < 30; round++) {
            place_at_random(&b);
            rounded_count += is_rounded_rightly(&a, &b);
        }
        /* EPA needs exact numbers to see that a point lies in the plane of a square face. */
        assert_in_range(rounded_count, kind == LATTICE ? 20 : 27, 30);
        sx_prepared_free(prepared[0]);
        sx_prepared_free(prepared[1]);
    }
}

/* Rounding may stop a climb anywhere on a part of a hull that is all but level. */
static void the_greatest_extent_is_found_wherever_a_climb_stops(void **state)
{
    (void)state;
    static double points[3 * MOST_POINTS];
    const sx_shape cone = roll_solid(CONE, points);
    sx_prepared *prepared = NULL;
    assert_int_equal(sx_prepare(3, points, MOST_POINTS, &prepared), SX_OK);
    support_shape scanned;
    support_shape climbed;
    assert_true(support_shape_init(&scanned, &cone, NULL) ==
                support_shape_init(&climbed, &cone, corner_graph_in(prepared)));
    const approx_vector down = {0x1p-44, 0, -1};
    const double greatest = greatest_extent(&scanned, down, approx_shape_support(&scanned, down));
    for (uint32_t corner = 0; corner < MOST_POINTS; corner++) {
        assert_true(same_double(greatest_extent(&climbed, down, corner), greatest));
    }
    sx_prepared_free(prepared);
}

/* Each spindle just fits in its bounding ball, and they touch tip to tip. */
static void bounding_balls_do_not_part_shapes_that_touch(void **state)
{
    (void)state;
    source = dice_for(5, 0);
    for (int round = 0; round < 100; round++) {
        double points[5 * 3] = {[6] = 0.25, [10] = 0.25, [14] = 0.25};
        sx_prepared *prepared = NULL;
        sx_pose poses[2] = {0};
        for (int k = 0; k < 3; k++) {
            points[k] = roll_real(&source, 0.5, 1);
            points[3 + k] = -points[k];
            poses[0].position[k] = 2 * points[3 + k];
            poses[1].position[k] = round % 2 ? 0x1p30 : 0;
            poses[1].offset[k] = -poses[1].position[k];
        }
        sx_shape a = prepared_twin(shape_of_points(3, points, 5), &prepared);
        sx_shape b = a;
        a.pose = poses[0];
        b.pose = poses[1];
        bool hit = false;
        assert_int_equal(sx_hit(&a, &b, &hit), SX_OK);
        assert_true(hit);
        sx_prepared_free(prepared);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_pairs_are_rounded_to_the_proved_bits),
        cmocka_unit_test(lengths_are_rounded_until_the_error_bound_reaches_a_midpoint),
        cmocka_unit_test(every_stage_is_right_where_features_change),
        cmocka_unit_test(prepared_solids_are_rounded_to_the_proved_bits),
        cmocka_unit_test(the_greatest_extent_is_found_wherever_a_climb_stops),
        cmocka_unit_test(bounding_balls_do_not_part_shapes_that_touch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
