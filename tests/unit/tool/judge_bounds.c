/* The judge's verdicts where bounds are wide. The bounds here are made up, so that the tests do not
 * depend on how tight the library's are. */
#include "tests/support/unit.h"
#include "tool/kinds/pair/pair.h"

#include <math.h>

/* B has sunk 0.5 into the top of A. */
static const sx_shape cylinder = {3, SX_CYLINDER, .sides = {4, 4, 2}};
static const sx_shape box = {3, SX_BOX, .sides = {2, 2, 2}, .pose.position = {0, 0, 1.5}};

static verdict_kind verdict_on(rules terms, double low, double high, pair_answer claim)
{
    const sx_answer estimate = {high > 0 ? SX_OVERLAPPING : SX_SEPARATED, fmax(high, 0),
                                fmax(-high, 0), .normal = {0, 0, 1}};
    return judge_any_pair(&terms, &cylinder, &box, &estimate, (sx_interval){low, high}, &claim)
        .kind;
}

static pair_answer hit_of(bool hit)
{
    return (pair_answer){.has_hit = true, .hit = hit};
}

static pair_answer depth_of(double depth)
{
    return (pair_answer){.has_depth = true, .answer.depth = depth};
}

static pair_answer state_of(sx_state state)
{
    return (pair_answer){.has_state = true, .answer.state = state};
}

static const rules usual = {0};

static void a_depth_is_wrong_only_outside_the_bounds(void **state)
{
    (void)state;
    assert_int_equal(verdict_on(usual, 0.5, 0.5 + 1e-12, depth_of(0.5)), VERDICT_PASSED);
    assert_int_equal(verdict_on(usual, 0.4, 0.5, depth_of(0.4)), VERDICT_UNDECIDED);
    assert_int_equal(verdict_on(usual, 0.4, 0.5, depth_of(0.5)), VERDICT_UNDECIDED);
    assert_int_equal(verdict_on(usual, 0.4, 0.5, depth_of(0.399)), FINDING_DEPTH);
    assert_int_equal(verdict_on(usual, 0.4, 0.5, depth_of(0.501)), FINDING_DEPTH);
    assert_int_equal(verdict_on((rules){.slop = 0.06}, 0.4, 0.5, depth_of(0.45)), VERDICT_PASSED);
}

static void a_hit_is_judged_where_the_bounds_agree(void **state)
{
    (void)state;
    assert_int_equal(verdict_on(usual, 0.4, 0.5, hit_of(true)), VERDICT_PASSED);
    assert_int_equal(verdict_on(usual, 0.4, 0.5, hit_of(false)), FINDING_MISSED_HIT);
    assert_int_equal(verdict_on(usual, -0.5, -0.4, hit_of(true)), FINDING_FALSE_HIT);
    assert_int_equal(verdict_on(usual, 1e-10, 0.5, hit_of(false)), VERDICT_UNDECIDED);
    assert_int_equal(verdict_on(usual, -0.1, 0.5, hit_of(true)), VERDICT_UNDECIDED);
}

static void exact_rules_demand_only_what_the_bounds_decide(void **state)
{
    (void)state;
    const rules exact = {.exact = true};
    assert_int_equal(verdict_on(exact, 0, 1e-20, hit_of(false)), FINDING_MISSED_HIT);
    assert_int_equal(verdict_on(exact, 0, 1e-20, hit_of(true)), VERDICT_PASSED);
    assert_int_equal(verdict_on(exact, 0, 1e-20, state_of(SX_TOUCHING)), VERDICT_UNDECIDED);
    assert_int_equal(verdict_on(exact, 0, 0, state_of(SX_TOUCHING)), VERDICT_PASSED);
    assert_int_equal(verdict_on(exact, -1e-20, 0, hit_of(true)), VERDICT_UNDECIDED);
    assert_int_equal(verdict_on(exact, -1e-20, 0, hit_of(false)), VERDICT_UNDECIDED);
    assert_int_equal(verdict_on(exact, -1e-20, 0, state_of(SX_OVERLAPPING)), FINDING_STATE);
}

static void a_normal_is_wrong_only_above_the_upper_bound(void **state)
{
    (void)state;
    const pair_answer up = {.has_normal = true, .answer.normal = {0, 0, 1}};
    const pair_answer aside = {.has_normal = true, .answer.normal = {1, 0, 0}};
    assert_int_equal(verdict_on(usual, 0.5, 0.5, up), VERDICT_PASSED);
    assert_int_equal(verdict_on(usual, 0.4, 0.5, up), VERDICT_UNDECIDED);
    assert_int_equal(verdict_on(usual, 0.4, 2.9, aside), FINDING_NORMAL);
    assert_int_equal(verdict_on(usual, 0.4, 3.1, aside), VERDICT_UNDECIDED);
}

static void a_finding_does_not_outlast_wrong_bounds(void **state)
{
    (void)state;
    assert_int_equal(verdict_on(usual, 0.7, 0.7, depth_of(0.5)), FINDING_DEPTH);
    assert_int_equal(verdict_on((rules){.confirms_bounds = true}, 0.7, 0.7, depth_of(0.5)),
                     VERDICT_OWN_ERROR);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_depth_is_wrong_only_outside_the_bounds),
        cmocka_unit_test(a_hit_is_judged_where_the_bounds_agree),
        cmocka_unit_test(exact_rules_demand_only_what_the_bounds_decide),
        cmocka_unit_test(a_normal_is_wrong_only_above_the_upper_bound),
        cmocka_unit_test(a_finding_does_not_outlast_wrong_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
