/* The exact calls refuse curved shapes. The bounded calls refuse bad input, survive each failed
 * allocation, and do not depend on the rounding mode. A call that fails leaves its output alone. */
#include <fenv.h>
#include <math.h>
#include <string.h>

#include "sepax.h"
#include "tests/support/allocations.h"
#include "tests/support/unit.h"

static const double motion[] = {-8, 0.1, 0.3};

static void assert_exact_calls_refuse(const sx_shape *a, const sx_shape *b)
{
    sx_answer answer = {0};
    bool hit = false;
    double p[3];
    double q[3];
    sx_impact impact;
    sx_verdict verdict;
    sx_manifold *manifold = NULL;
    sx_certificate *certificate = NULL;
    sx_evidence *evidence = NULL;
    const sx_evidence empty = {.version = 2};
    const sx_shape_pair pair = {a, b};
    const sx_status statuses[] = {
        sx_collide(a, b, &answer),
        sx_penetrate(a, b, &answer),
        sx_hit(a, b, &hit),
        sx_collide_by(SX_METHOD_SAT, a, b, &answer),
        sx_collide_by(SX_METHOD_SHADOW, a, b, &answer),
        sx_collide_by(SX_METHOD_PROVED, a, b, &answer),
        sx_hit_batch(&pair, 1, &hit, NULL),
        sx_penetrate_batch(&pair, 1, &answer, NULL),
        sx_collide_batch(&pair, 1, &answer, NULL),
        sx_push_apart(a, b, p),
        sx_collide_manifold(a, b, &manifold),
        sx_cast(a, b, motion, &impact),
        sx_certify(a, b, &answer, &certificate),
        sx_certify_proved(a, b, &answer, &evidence),
        sx_check(a, b, &answer, &empty.certificate, &verdict),
    };
    for (size_t i = 0; i < sizeof statuses / sizeof *statuses; i++) {
        assert_int_equal(statuses[i], SX_ERROR_CURVED);
    }
    assert_int_equal(sx_collide_proved(a, b, &answer), SX_ERROR_ARGUMENT);
    assert_int_equal(sx_collide_points(a, b, &answer, p, q), SX_ERROR_ARGUMENT);
    assert_int_equal(sx_cast_proved(a, b, motion, &impact), SX_ERROR_ARGUMENT);
    assert_int_equal(sx_check_proved(a, b, &answer, &empty, &verdict), SX_ERROR_ARGUMENT);
}

/* Each shape has sides, points and a hull, so that a call could misread it as any other form. */
static void every_exact_call_refuses_a_curved_shape(void **state)
{
    (void)state;
    static const double points[] = {0, 0, 0, 1, 0, 1, 0, 1, 0};
    for (int i = 0; i < 4; i++) {
        const int dimension = i < 3 ? 3 : 2;
        sx_prepared *hull = NULL;
        assert_int_equal(sx_prepare(dimension, points, 3, &hull), SX_OK);
        const sx_shape curved = {dimension, i < 2 ? (sx_form)(SX_CYLINDER + i) : SX_ELLIPSOID,
                                 {1, 1, 1}, points,
                                 3,         .prepared = hull};
        assert_int_equal(sx_shape_validate(&curved), SX_OK);
        for (int form = SX_BOX; form <= SX_PREPARED; form++) {
            sx_shape other = curved;
            other.form = (sx_form)form;
            other.pose.position[0] = i % 2 == 0 ? 0.5 : 50;
            assert_exact_calls_refuse(&curved, &other);
            assert_exact_calls_refuse(&other, &curved);
        }
        assert_exact_calls_refuse(&curved, &curved);

        sx_scene *scene = NULL;
        const sx_frame frame = {.set = &(sx_body){.shape = &curved}, .set_count = 1};
        assert_int_equal(sx_scene_create(dimension, &scene), SX_OK);
        assert_int_equal(sx_scene_step(scene, &frame, NULL), SX_ERROR_CURVED);
        sx_scene_free(scene);
        sx_prepared_free(hull);
    }
}

typedef enum { COLLIDE, SWEEP, PUSH, CAST, CALL_COUNT } bounded_call;

typedef union {
    sx_bounded_answer answer;
    sx_interval push;
    sx_bounded_impact impact;
    unsigned char bytes[sizeof(sx_bounded_answer) + sizeof(sx_bounded_impact)];
} output;

/* `vector` is the motion or the direction. Returns the bounds in `bounds`, which may be null. */
static sx_status call(bounded_call which, const sx_shape *a, const sx_shape *b,
                      const double *vector, sx_interval *bounds)
{
    output before;
    memset(before.bytes, 7, sizeof before.bytes);
    output out = before;
    const sx_status status =
        which == COLLIDE ? sx_collide_bounded(a, b, &out.answer)
        : which == SWEEP ? sx_sweep_bounded(a, b, vector, (sx_interval){0.1, 0.7}, &out.answer)
        : which == PUSH  ? sx_push_bounded(a, b, vector, &out.push)
                         : sx_cast_bounded(a, b, vector, &out.impact);
    assert_int_equal(memcmp(out.bytes, before.bytes, sizeof out.bytes) != 0, status == SX_OK);
    if (bounds != NULL) {
        *bounds = which == CAST ? out.impact.time : which == PUSH ? out.push : out.answer.push;
    }
    return status;
}

static const sx_shape cone = {
    3, SX_CONE, {1, 2, 3}, .pose = {SX_QUATERNION, .rotation = {0.3, 0.5, 0.7, 0.2}}};

static void bad_shapes_are_refused_for_their_cause(void **state)
{
    (void)state;
    static const struct {
        sx_shape shape;
        sx_status status;
    } faults[] = {
        {{2, .form = SX_CYLINDER}, SX_ERROR_FORM_IN_2D},
        {{2, .form = SX_CONE}, SX_ERROR_FORM_IN_2D},
        {{4, .form = SX_CONE}, SX_ERROR_DIMENSION},
        {{3, .form = (sx_form)(SX_ELLIPSOID + 1)}, SX_ERROR_ARGUMENT},
        {{3, SX_ELLIPSOID, .sides = {1, 1, -1}}, SX_ERROR_NEGATIVE_SIDE},
        {{3, SX_CYLINDER, .sides = {1, NAN, 1}}, SX_ERROR_NOT_FINITE},
        {{3, SX_CYLINDER, .sides = {1, 1, 2e300}}, SX_ERROR_MAGNITUDE},
        {{3, SX_CONE, .radius = -1}, SX_ERROR_NEGATIVE_RADIUS},
        {{3, SX_CONE, .pose.linear = SX_QUATERNION}, SX_ERROR_ZERO_QUATERNION},
        {{3, SX_CONE, {1e300}, .pose.position = {1e300}}, SX_ERROR_POSED_MAGNITUDE},
        {{3, .form = SX_PREPARED}, SX_ERROR_ARGUMENT},
    };
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        assert_int_equal(sx_shape_validate(&faults[i].shape), faults[i].status);
        for (bounded_call which = COLLIDE; which < CALL_COUNT; which++) {
            assert_int_equal(call(which, &cone, &faults[i].shape, motion, NULL), faults[i].status);
            assert_int_equal(call(which, &faults[i].shape, &cone, motion, NULL), faults[i].status);
        }
    }
}

static void bad_arguments_are_refused(void **state)
{
    (void)state;
    const sx_shape ellipse = {2, .form = SX_ELLIPSOID};
    for (bounded_call which = COLLIDE; which < CALL_COUNT; which++) {
        assert_int_equal(call(which, NULL, &cone, motion, NULL), SX_ERROR_ARGUMENT);
        assert_int_equal(call(which, &cone, NULL, motion, NULL), SX_ERROR_ARGUMENT);
        assert_int_equal(call(which, &cone, &ellipse, motion, NULL), SX_ERROR_DIMENSION);
    }
    for (bounded_call which = SWEEP; which < CALL_COUNT; which++) {
        assert_int_equal(call(which, &cone, &cone, NULL, NULL), SX_ERROR_ARGUMENT);
        assert_int_equal(call(which, &cone, &cone, (double[]){1, 1, NAN}, NULL),
                         SX_ERROR_NOT_FINITE);
        assert_int_equal(call(which, &ellipse, &ellipse, (double[]){1, 1, NAN}, NULL), SX_OK);
        assert_int_equal(call(which, &cone, &cone, (double[]){1e300, 0, 0}, NULL),
                         which == PUSH ? SX_OK : SX_ERROR_MOTION);
    }
    assert_int_equal(call(PUSH, &cone, &cone, (double[]){0, 0, 0}, NULL), SX_ERROR_ARGUMENT);
    assert_int_equal(sx_collide_bounded(&cone, &cone, NULL), SX_ERROR_ARGUMENT);
    assert_int_equal(sx_push_bounded(&cone, &cone, motion, NULL), SX_ERROR_ARGUMENT);
    assert_int_equal(sx_cast_bounded(&cone, &cone, motion, NULL), SX_ERROR_ARGUMENT);
    static const sx_interval bad_times[] = {{-0.1, 1}, {0, 1.1}, {0.6, 0.5}, {NAN, 1}, {0, NAN}};
    for (size_t i = 0; i < sizeof bad_times / sizeof *bad_times; i++) {
        sx_bounded_answer answer;
        assert_int_equal(sx_sweep_bounded(&cone, &cone, motion, bad_times[i], &answer),
                         SX_ERROR_ARGUMENT);
    }
}

/* Between them, these are apart, overlap, touch, tie, need the wide tier, and have no curved shape. */
static const sx_shape pairs[][2] = {
    {{3, SX_ELLIPSOID, .sides = {1, 2, 3}}, {3, SX_CONE, {3, 1, 2}, .pose.position = {5, 0.1, 0}}},
    {{3, SX_CYLINDER, .sides = {1, 1, 3}}, {3, SX_BOX, {1, 1, 1}, .pose.position = {0.8, 0.7, 0}}},
    {{3, SX_CYLINDER, .sides = {2, 2, 2}}, {3, SX_CONE, {1, 1, 2}, .pose.position = {0.3, 0, 2}}},
    {{3, SX_CYLINDER, .sides = {2, 2, 9}}, {3, .radius = 1}},
    {{3, SX_CYLINDER, {2, 2, 2}, .pose = {SX_QUATERNION, .rotation = {1, 0, 0, 1e-300}}},
     {3, SX_BOX, {1, 1, 2}, .pose.position = {0.3, 0, 2}}},
    {{3, SX_BOX, .sides = {1, 2, 3}}, {3, SX_BOX, {3, 1, 2}, .pose.position = {5, 0.1, 0}}},
};

enum { PAIR_COUNT = sizeof pairs / sizeof *pairs };

static void each_allocation_may_fail(void **state)
{
    (void)state;
    const long live = allocations_live();
    for (int i = 0; i < PAIR_COUNT * CALL_COUNT; i++) {
        const sx_shape *pair = pairs[i / CALL_COUNT];
        bool failed = true;
        for (long successes = 0; failed; successes++) {
            allocations_fail_after(successes);
            const sx_status status =
                call((bounded_call)(i % CALL_COUNT), &pair[0], &pair[1], motion, NULL);
            failed = allocations_stop_failing();
            assert_int_equal(status, failed ? SX_ERROR_MEMORY : SX_OK);
            assert_int_equal(allocations_live(), live);
            assert_true(failed || successes > 0);
        }
    }
}

static void the_rounding_mode_changes_nothing(void **state)
{
    (void)state;
    static const int modes[] = {FE_DOWNWARD, FE_TOWARDZERO, FE_UPWARD};
    for (int i = 0; i < PAIR_COUNT * CALL_COUNT; i++) {
        const sx_shape *pair = pairs[i / CALL_COUNT];
        const bounded_call which = (bounded_call)(i % CALL_COUNT);
        sx_interval usual;
        sx_interval odd;
        assert_int_equal(call(which, &pair[0], &pair[1], motion, &usual), SX_OK);
        fesetround(modes[i % 3]);
        const sx_status status = call(which, &pair[0], &pair[1], motion, &odd);
        const int mode_after = fegetround();
        fesetround(FE_TONEAREST);
        assert_int_equal(status, SX_OK);
        assert_int_equal(mode_after, modes[i % 3]);
        assert_memory_equal(&usual, &odd, sizeof usual);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_exact_call_refuses_a_curved_shape),
        cmocka_unit_test(bad_shapes_are_refused_for_their_cause),
        cmocka_unit_test(bad_arguments_are_refused),
        cmocka_unit_test(each_allocation_may_fail),
        cmocka_unit_test(the_rounding_mode_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
