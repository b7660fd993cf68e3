/* Each fast stage is right wherever it answers, and answers the pairs that it is meant for. */
#include "library/api/stages.h"
#include "library/fast/gjk_epa/gjk_epa.h"
#include "oracle/oracle.h"
#include "tests/support/brink.h"
#include "tests/support/disagreement.h"
#include "tests/support/each_stage.h"
#include "tests/support/generated.h"
#include "tests/support/pairs.h"
#include "tests/support/unit.h"

#include <math.h>

static dice source;

static void check_at_a_brink(test_case *pair, bool single)
{
    (void)single;
    steer_to_any_brink(pair, &source);
    sx_answer exact;
    bool is_valid = oracle_collide(&pair->a.shape, &pair->b.shape, &exact) == SX_OK;
    stage_fault fault = find_stage_fault(&pair->a.shape, &pair->b.shape, is_valid ? &exact : NULL);
    if (fault.differs) {
        print_steered_pair(pair);
        fail_msg("in %s, there is a fault in %s", fault.stage, fault.differs);
    }
}

static void every_stage_is_right_at_its_brink(void **state)
{
    (void)state;
    source = dice_for(1, 0);
    for_generated_cases((generator_options){"boxes", "all", .seed = 1}, 1200, check_at_a_brink);
    for_generated_cases((generator_options){"polygons", "all", 20, .seed = 2}, 1200,
                        check_at_a_brink);
    for_generated_cases((generator_options){"polytopes,rounded,rounded-2d", "all", 8, .seed = 3},
                        900, check_at_a_brink);
}

static stage deciding_stage(question asked, const test_case *pair)
{
    sx_prepared *prepared[2] = {0};
    sx_shape a = pair->a.shape;
    sx_shape b = pair->b.shape;
    if (a.dimension == 2) {
        a = prepared_twin(a, &prepared[0]);
        b = prepared_twin(b, &prepared[1]);
    }
    sx_answer answer;
    staged_result result = answer_in_stages(asked, &a, &b, &answer);
    sx_prepared_free(prepared[0]);
    sx_prepared_free(prepared[1]);
    assert_of_case(pair, result.status == SX_OK);
    return result.decided_by;
}

typedef enum { AS_GENERATED, CONTACT, MIDPOINT, TIE } brink;

typedef struct {
    brink at;
    double margin;
    question asked;
    stage meant;
} duty;

static duty tested;
static int fulfilled;

static void count_if_fulfilled(test_case *pair, bool single)
{
    (void)single;
    if (tested.at == CONTACT) {
        steer_to_contact(pair, tested.margin);
    } else if (tested.at == MIDPOINT) {
        steer_to_midpoint(pair, &source, tested.margin);
    } else if (tested.at == TIE) {
        steer_to_tie(pair, &source, tested.margin);
    }
    fulfilled += deciding_stage(tested.asked, pair) == tested.meant;
}

/* This also shows that the steering gets there. It does not always: two steps may find one axis,
 * and
 * a quarter of the midpoints are of distances. */
static void a_stage_decides_until_its_error_bound_is_reached(void **state)
{
    (void)state;
    const struct {
        duty wanted;
        int least; /* of 100 */
    } rows[] = {{{AS_GENERATED, 0, ASK_HIT, STAGE_DOUBLES}, 100},
                {{CONTACT, 0x1p-30, ASK_HIT, STAGE_DOUBLES}, 95},
                {{CONTACT, 0x1p-50, ASK_HIT, STAGE_DOUBLE_DOUBLES}, 90},
                {{CONTACT, -0x1p-80, ASK_HIT, STAGE_DOUBLE_DOUBLES}, 90},
                {{CONTACT, 0x1p-96, ASK_HIT, STAGE_SMALL_INTEGERS}, 90},
                {{CONTACT, 0x1p-10, ASK_ALL, STAGE_DOUBLE_DOUBLES}, 95},
                {{CONTACT, -0x1p-10, ASK_PENETRATION, STAGE_DOUBLES}, 95},
                {{CONTACT, -0x1p-10, ASK_ALL, STAGE_DOUBLE_DOUBLES}, 95},
                {{MIDPOINT, 0x1p-78, ASK_ALL, STAGE_DOUBLE_DOUBLES}, 40},
                {{MIDPOINT, 0x1p-96, ASK_ALL, STAGE_SMALL_INTEGERS}, 90},
                {{TIE, 0x1p-76, ASK_PENETRATION, STAGE_DOUBLE_DOUBLES}, 70},
                {{TIE, 0x1p-96, ASK_PENETRATION, STAGE_SMALL_INTEGERS}, 30}};
    source = dice_for(2, 0);
    for (size_t i = 0; i < 2 * sizeof rows / sizeof *rows; i++) {
        const char *suite = i % 2 ? "polygons" : "boxes";
        tested = rows[i / 2].wanted;
        fulfilled = 0;
        for_generated_cases((generator_options){suite, "random", .seed = 4}, 100,
                            count_if_fulfilled);
        if (fulfilled < rows[i / 2].least) {
            fail_msg("row %zu holds for only %d of 100 %s", i / 2, fulfilled, suite);
        }
    }
}

static void check_no_reference(test_case *pair, bool single)
{
    (void)single;
    for (question asked = ASK_HIT; asked <= ASK_ALL; asked++) {
        assert_of_case(pair, deciding_stage(asked, pair) != STAGE_REFERENCE);
    }
}

/* Among them are resting, aligned, parallel and exactly touching ones. */
static void ordinary_pairs_never_reach_the_reference(void **state)
{
    (void)state;
    in_both_precisions((generator_options){"pairs", .seed = 5}, 1500, check_no_reference);
}

/* Without a working filter, these would use up the exact planes that EPA is allowed. */
static void points_far_from_their_origin_keep_the_filter(void **state)
{
    (void)state;
    enum { COUNT = 128 };
    double points[2][3 * COUNT];
    sphere_points(points[0], COUNT);
    for (size_t i = 0; i < sizeof points[0] / sizeof(double); i++) {
        points[1][i / 3 * 3 + (i + 1) % 3] = points[0][i] + 1e6;
        points[0][i] -= 1e6;
    }
    sx_shape a = shape_of_points(3, points[0], COUNT);
    sx_shape b = shape_of_points(3, points[1], COUNT);
    b.pose = (sx_pose){SX_QUATERNION, {1, 1, 1, 1}, .position = {0.01 - 2e6, -2e6, -2e6}};
    sx_answer answer;
    assert_int_equal(answer_in_stages(ASK_ALL, &a, &b, &answer).decided_by, STAGE_DOUBLE_DOUBLES);
    assert_int_equal(answer.state, SX_OVERLAPPING);
    assert_true(agrees_with_oracle(SX_METHOD_AUTO, &a, &b));
}

/* Two copies of a round cloud, turned apart about one centre, and squashed along z. */
static stage search_concentric(size_t count, double thickness, sx_shape shapes[2],
                               sx_answer *answer)
{
    static double points[3 * SX_MAX_SHAPE_POINTS];
    sphere_points(points, count);
    for (size_t i = 0; i < count; i++) {
        points[3 * i + 2] *= thickness;
    }
    shapes[0] = shapes[1] = shape_of_points(3, points, count);
    shapes[1].pose = (sx_pose){SX_QUATERNION, .rotation = {0.8, 0, 0, 0.6}};
    return gjk_epa_answer(fastest_path(), ASK_ALL, (convex_pair){.a = &shapes[0], .b = &shapes[1]},
                          answer);
}

/* EPA needs more exact vertices than it can cache, and then more than its limits allow. */
static void a_long_search_is_right_or_declines(void **state)
{
    (void)state;
    sx_shape shapes[2];
    sx_answer answer;
    sx_answer exact;
    int answered = 0;
    for (int halvings = 0; halvings <= 40; halvings += 8) {
        if (search_concentric(60, ldexp(1, -halvings), shapes, &answer) != STAGE_REFERENCE) {
            assert_int_equal(oracle_collide(&shapes[0], &shapes[1], &exact), SX_OK);
            assert_null(answer_disagreement(&shapes[0], &shapes[1], &answer, &exact));
            answered++;
        }
    }
    assert_true(answered >= 3);
    assert_int_equal(search_concentric(SX_MAX_SHAPE_POINTS, 1, shapes, &answer), STAGE_REFERENCE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_stage_is_right_at_its_brink),
        cmocka_unit_test(a_stage_decides_until_its_error_bound_is_reached),
        cmocka_unit_test(a_long_search_is_right_or_declines),
        cmocka_unit_test(ordinary_pairs_never_reach_the_reference),
        cmocka_unit_test(points_far_from_their_origin_keep_the_filter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
