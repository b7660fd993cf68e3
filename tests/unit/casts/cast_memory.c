/* Each allocation of the cast calls fails in turn. */
#include "tests/support/allocations.h"
#include "tests/support/casts.h"
#include "tests/support/unit.h"

typedef sx_status cast_call(const sx_shape *a, const sx_shape *b, const double *motion,
                            sx_impact *impact);

/* Returns how many allocations the call makes. The cast must be a hit. */
static long fail_each_allocation(cast_call *call, sx_shape a, sx_shape b)
{
    const sx_impact before = {.time = 7, .reserved = {7}};
    const long live = allocations_live();
    for (long successes = 0;; successes++) {
        sx_impact impact = before;
        allocations_fail_after(successes);
        const sx_status status = call(&a, &b, (const double[]){-8, 0.1, 0.3}, &impact);
        const bool failed = allocations_stop_failing();
        assert_int_equal(allocations_live(), live);
        assert_int_equal(status, failed ? SX_ERROR_MEMORY : SX_OK);
        assert_true(failed ? same_impact(&impact, &before) : impact.hit);
        if (!failed) {
            return successes;
        }
    }
}

static const sx_shape still = {3, .sides = {1, 2, 3}, .radius = 0.1,
                               .pose = {SX_QUATERNION, .rotation = {0.3, 0.5, 0.7, 0.2}}};
static const sx_shape moving = {
    3, .sides = {3, 1, 2},
    .pose = {SX_QUATERNION, .rotation = {0.9, 0.1, 0.4, 0.6}, .position = {5}}};

static void an_ordinary_cast_takes_no_memory_unless_it_is_proved(void **state)
{
    (void)state;
    assert_int_equal(fail_each_allocation(sx_cast, still, moving), 0);
    assert_int_equal(fail_each_allocation(sx_cast_proved, still, moving), 1);
}

/* The tiny parts make the numbers too long for the arenas' own limbs, and for the narrow tier. */
static void long_numbers_take_arenas_and_a_stack(void **state)
{
    (void)state;
    sx_shape a = still;
    sx_shape b = moving;
    a.pose.rotation.x = b.pose.rotation.y = 1e-300;
    assert_int_equal(fail_each_allocation(sx_cast, a, b), 3);
    assert_int_equal(fail_each_allocation(sx_cast_proved, a, b), 3);
    /* The normal of a start in contact needs a pair test. With one centre, opposite faces tie,
     * so that test takes exact numbers and allocates too. */
    b.pose.position[0] = 0;
    assert_true(fail_each_allocation(sx_cast, a, b) > 3);
    assert_true(fail_each_allocation(sx_cast_proved, a, b) > 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_ordinary_cast_takes_no_memory_unless_it_is_proved),
        cmocka_unit_test(long_numbers_take_arenas_and_a_stack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
