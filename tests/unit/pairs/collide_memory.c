/* Each allocation of the pair calls fails in turn. */
#include "tests/support/allocations.h"
#include "tests/support/disagreement.h"
#include "tests/support/pairs.h"
#include "tests/support/unit.h"

#include <errno.h>
#include <pthread.h>

static const double pyramid[] = {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0.5, 0.5, 1, 0.5, 0, 0};

/* A call returns its status, and says whether it wrote to its output. */
typedef sx_status call(const sx_shape *a, const sx_shape *b, bool *written);

static void fail_each_allocation(call *tested, sx_shape a, sx_shape b)
{
    long live = allocations_live();
    for (long successes = 0;; successes++) {
        bool written = false;
        allocations_fail_after(successes);
        sx_status status = tested(&a, &b, &written);
        bool failed = allocations_stop_failing();
        assert_int_equal(status, failed ? SX_ERROR_MEMORY : SX_OK);
        assert_int_equal(written, !failed);
        assert_int_equal(allocations_live(), live);
        if (!failed) {
            assert_true(successes > 0);
            return;
        }
    }
}

static sx_status answer_by(collide_call *tested, const sx_shape *a, const sx_shape *b,
                           bool *written)
{
    const sx_answer untouched = {.depth = -1};
    sx_answer answer = untouched;
    sx_status status = tested(a, b, &answer);
    *written = !same_answer(&answer, &untouched);
    return status;
}

static sx_status call_collide(const sx_shape *a, const sx_shape *b, bool *written)
{
    return answer_by(sx_collide, a, b, written);
}

static sx_status call_proved(const sx_shape *a, const sx_shape *b, bool *written)
{
    return answer_by(sx_collide_proved, a, b, written);
}

static sx_status call_points(const sx_shape *a, const sx_shape *b, bool *written)
{
    sx_answer answer = {.depth = -1};
    double on_a[3] = {-7, -7, -7};
    double on_b[3] = {-7, -7, -7};
    sx_status status = sx_collide_points(a, b, &answer, on_a, on_b);
    *written = answer.depth != -1;
    for (int k = 0; k < 3; k++) {
        assert_true((on_a[k] != -7) == *written && (on_b[k] != -7) == *written);
    }
    return status;
}

static sx_status call_sat(const sx_shape *a, const sx_shape *b, bool *written)
{
    return answer_by(collide_by_sat, a, b, written);
}

static sx_status call_shadow(const sx_shape *a, const sx_shape *b, bool *written)
{
    return answer_by(collide_by_shadows, a, b, written);
}

/* For a pair that meets. */
static sx_status call_hit_batch(const sx_shape *a, const sx_shape *b, bool *written)
{
    *written = false;
    return sx_hit_batch(&(sx_shape_pair){a, b}, 1, written, NULL);
}

static sx_status call_push_apart(const sx_shape *a, const sx_shape *b, bool *written)
{
    double position[3] = {-7, -7, -7};
    sx_status status = sx_push_apart(a, b, position);
    *written = position[0] != -7 || position[1] != -7 || position[2] != -7;
    return status;
}

static sx_status call_prepare(const sx_shape *a, const sx_shape *b, bool *written)
{
    (void)b;
    sx_prepared *prepared = NULL;
    sx_status status = sx_prepare(a->dimension, a->points, a->point_count, &prepared);
    *written = prepared != NULL;
    sx_prepared_free(prepared);
    return status;
}

static sx_status call_certify(const sx_shape *a, const sx_shape *b, bool *written)
{
    sx_answer answer;
    sx_certificate *certificate = NULL;
    sx_status status = sx_certify(a, b, &answer, &certificate);
    *written = certificate != NULL;
    sx_certificate_free(certificate);
    return status;
}

static sx_status call_certify_proved(const sx_shape *a, const sx_shape *b, bool *written)
{
    sx_answer answer = {.depth = -1};
    sx_evidence *evidence = NULL;
    sx_status status = sx_certify_proved(a, b, &answer, &evidence);
    *written = evidence != NULL;
    assert_int_equal(answer.depth != -1, *written);
    sx_evidence_free(evidence);
    return status;
}

/* An empty certificate is tried in both tiers. */
static sx_status call_check(const sx_shape *a, const sx_shape *b, bool *written)
{
    sx_verdict verdict = {0};
    sx_status status = sx_check(a, b, &(sx_answer){0}, &(sx_certificate){0}, &verdict);
    *written = verdict.reason != NULL;
    return status;
}

static sx_status call_hull(const sx_shape *a, const sx_shape *b, bool *written)
{
    (void)b;
    uint32_t corners[64];
    size_t count = 0;
    sx_status status = sx_hull(a->points, a->point_count, corners, &count);
    *written = count > 0;
    return status;
}

/* The first 1, 2, 4 and 6 points are a point, a segment, a square and a solid. */
static void every_span_survives(void **state)
{
    (void)state;
    sx_shape mirrored = shape_of_points(3, pyramid, 6);
    mirrored.pose = (sx_pose){SX_MATRIX, .matrix = {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}}};
    for (size_t count = 1; count <= 6; count++) {
        sx_shape shape = shape_of_points(3, pyramid, count);
        fail_each_allocation(call_prepare, shape, shape);
        fail_each_allocation(call_sat, shape, mirrored);
        fail_each_allocation(call_shadow, mirrored, shape);
        fail_each_allocation(call_certify, shape, mirrored);
        fail_each_allocation(call_proved, shape, mirrored);
        fail_each_allocation(call_points, shape, mirrored);
        fail_each_allocation(call_certify_proved, shape, mirrored);
        fail_each_allocation(call_check, shape, mirrored);
    }
}

static void a_large_shape_survives(void **state)
{
    (void)state;
    enum { COUNT = 300 };
    double points[3 * COUNT];
    sphere_points(points, COUNT);
    sx_shape tip = shape_of_points(3, pyramid, 6);
    tip.pose.position[0] = 0.875;
    fail_each_allocation(call_proved, shape_of_points(3, points, COUNT), tip);
}

/* The line's points are many and only nearly collinear, so a rough hull is found first. */
static void hulls_in_2d_survive(void **state)
{
    (void)state;
    enum { COUNT = 4096 };
    static double points[2 * COUNT];
    for (size_t i = 0; i < COUNT; i++) {
        points[2 * i] = 0.8 * (double)i;
        points[2 * i + 1] = 0.6 * (double)i;
    }
    const sx_shape line = shape_of_points(2, points, COUNT);
    fail_each_allocation(call_hull, line, line);
    const sx_shape few = shape_of_points(2, pyramid, 9);
    fail_each_allocation(call_hull, few, few);
}

static void the_wide_tier_survives(void **state)
{
    (void)state;
    const double spike[] = {0x1p-1074, 0, 0, 1e300, 1, 0, 0, 1e300, 1, 1, 0, 1e300, 1, 1, 1};
    sx_shape a = shape_of_points(3, spike, 5);
    fail_each_allocation(call_prepare, a, a);
    fail_each_allocation(call_sat, a, shape_of_points(3, pyramid, 1));
    fail_each_allocation(call_proved, a, a);
    fail_each_allocation(call_points, a, a);
    fail_each_allocation(call_certify_proved, a, a);
}

/* These boxes are too large for the fast stages, which allocate nothing. */
static void the_default_calls_survive(void **state)
{
    (void)state;
    const double side = 0x1p950;
    for (int i = 1; i <= 8; i++) {
        sx_shape a = {3, .sides = {side, side, side},
                      .pose = {SX_QUATERNION, .rotation = {i, 1, 2, 3}}};
        sx_shape b = {3, .sides = {side, side, side},
                      .pose.position = {side / 4, side / 2, side / 8}};
        fail_each_allocation(call_collide, a, b);
        fail_each_allocation(call_hit_batch, a, b);
        fail_each_allocation(call_push_apart, a, b);
    }
}

static void the_narrow_checker_needs_no_heap(void **state)
{
    (void)state;
    const sx_shape a = shape_of_points(3, pyramid, 6);
    sx_answer answer;
    sx_evidence *evidence = NULL;
    assert_int_equal(sx_certify_proved(&a, &a, &answer, &evidence), SX_OK);
    sx_verdict verdicts[2];
    allocations_fail_after(0);
    assert_int_equal(sx_check_proved(&a, &a, &answer, evidence, &verdicts[0]), SX_OK);
    assert_int_equal(sx_check(&a, &a, &answer, &evidence->certificate, &verdicts[1]), SX_OK);
    assert_false(allocations_stop_failing());
    assert_true(verdicts[0].accepted && verdicts[1].accepted);
    sx_evidence_free(evidence);
}

/* ---- The wide tier's thread ---- */

static bool refuse_next_thread;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
typedef int thread_maker(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *);
thread_maker __real_pthread_create, __wrap_pthread_create;

int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                          void *(*function)(void *), void *argument)
{
    if (refuse_next_thread) {
        refuse_next_thread = false;
        return EAGAIN;
    }
    return __real_pthread_create(thread, attributes, function, argument);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static void a_refused_thread_is_a_lack_of_memory(void **state)
{
    (void)state;
    sx_shape a = shape_of_points(3, pyramid, 6);
    sx_shape b = a;
    a.pose = (sx_pose){SX_QUATERNION, .rotation = {0.9, 1e-300, 0.3, 0.2}};
    b.pose = (sx_pose){SX_QUATERNION, .rotation = {0.3, 0.5, 1e-300, 0.7}};
    call *const calls[] = {call_proved, call_points, call_certify_proved,
                           call_sat,    call_shadow, call_check};
    const long live = allocations_live();
    for (size_t i = 0; i < sizeof calls / sizeof *calls; i++) {
        bool written = false;
        refuse_next_thread = true;
        assert_int_equal(calls[i](&a, &b, &written), SX_ERROR_MEMORY);
        assert_false(written);
        assert_int_equal(calls[i](&a, &b, &written), SX_OK);
        assert_true(written);
        assert_int_equal(allocations_live(), live);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_span_survives),
        cmocka_unit_test(a_large_shape_survives),
        cmocka_unit_test(hulls_in_2d_survive),
        cmocka_unit_test(the_wide_tier_survives),
        cmocka_unit_test(the_default_calls_survive),
        cmocka_unit_test(the_narrow_checker_needs_no_heap),
        cmocka_unit_test(a_refused_thread_is_a_lack_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
