/* No load makes a frame quadratic. The measure is basic blocks run, which the compiler counts in
 * all of src/proved/sweep and src/library/scene (tests/scenes/part.mk), so no loop can be left out
 * of it. */
#include <stdio.h>

#include "tests/support/loads.h"
#include "tests/support/unit.h"

/* Four times the bodies cost a linear frame 4 times as much, and a quadratic one 16 times. */
enum { FEW = 2500, MANY = 4 * FEW, GROWTH_LIMIT = 10, TURNS = 4 };

static uint64_t blocks;

/* The compiler fixes this name. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
void __sanitizer_cov_trace_pc(void);
void __sanitizer_cov_trace_pc(void)
{
    blocks++;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static uint64_t cost_of_step(sx_scene *scene, const sx_frame *frame)
{
    blocks = 0;
    assert_int_equal(sx_scene_step(scene, frame, NULL), SX_OK);
    return blocks;
}

static uint64_t cost_of_turn(sx_scene *scene, const load *of, uint32_t count, uint32_t turn)
{
    sx_frame frame = load_frame(of, count, turn);
    uint64_t cost = cost_of_step(scene, &frame);
    load_frame_free(&frame);
    return cost;
}

typedef struct costs {
    double first, later; /* of the frame that builds the scene, and the most of any after it */
} costs;

static costs costs_of(const load *of, uint32_t count)
{
    sx_scene *scene;
    assert_int_equal(sx_scene_create(of->dimension, &scene), SX_OK);
    costs found = {(double)cost_of_turn(scene, of, count, 0), 0};
    for (uint32_t turn = 1; turn < TURNS; turn++) {
        double cost = (double)cost_of_turn(scene, of, count, turn);
        found.later = cost > found.later ? cost : found.later;
    }
    sx_scene_free(scene);
    return found;
}

static void no_load_is_quadratic(void **state)
{
    (void)state;
    printf("# blocks a body at %d bodies (growth from %d): first frame, later frames\n", MANY, FEW);
    for (const load *of = loads; of < loads + load_count; of++) {
        costs few = costs_of(of, FEW);
        costs many = costs_of(of, MANY);
        printf("# %-28s %6.0f (%.1f) %6.0f (%.1f)\n", of->name, many.first / (double)MANY,
               many.first / few.first, many.later / (double)MANY, many.later / few.later);
        assert_true(many.first < (double)GROWTH_LIMIT * few.first);
        assert_true(many.later < (double)GROWTH_LIMIT * few.later);
    }
}

static bool heap(moment at, sx_body *body)
{
    body->max[0] = at.turn;
    return true;
}

/* Here every body meets every other. */
static void the_measure_sees_a_quadratic_frame(void **state)
{
    (void)state;
    const load of = {"heap", 2, heap, NULL};
    assert_true(costs_of(&of, 800).later > (double)GROWTH_LIMIT * costs_of(&of, 200).later);
}

static double later_cost(bool (*place)(moment, sx_body *))
{
    return costs_of(&(load){"", 3, place, NULL}, MANY).later;
}

static void bodies_that_stand_still_cost_little(void **state)
{
    (void)state;
    assert_true(4 * later_cost(a_tenth_drifting) < later_cost(drifting));
}

static bool column(moment at, sx_body *body)
{
    *body = (sx_body){at.index, true, 0, {at.index, 0}, {at.index + 1, 1}, NULL};
    return true;
}

static void advance(moment at, double offset[3])
{
    offset[0] = at.turn;
}

static uint64_t cost_after_column(uint32_t count, const sx_frame *frame)
{
    const sx_body post = {.id = MANY, .min = {5.5, 1}, .max = {5.5, 2}};
    sx_scene *scene;
    assert_int_equal(sx_scene_create(2, &scene), SX_OK);
    cost_of_turn(scene, &(load){"column", 2, column, advance}, count, 0);
    cost_of_step(scene, &(sx_frame){.set = &post, .set_count = 1});
    uint64_t cost = cost_of_step(scene, frame);
    assert_true(sx_scene_began(scene).count > 0);
    sx_scene_free(scene);
    return cost;
}

static void moving_a_group_costs_nothing_for_the_pairs_inside_it(void **state)
{
    (void)state;
    const sx_frame frame = {.groups = &(sx_group){0, {1}}, .group_count = 1};
    assert_true(cost_after_column(MANY, &frame) < 2 * cost_after_column(MANY / 100, &frame));
}

static void moving_one_body_costs_nothing_for_those_far_away(void **state)
{
    (void)state;
    const sx_frame frame = {.set = &(sx_body){20, true, 0, {22, 0}, {23, 1}, NULL}, .set_count = 1};
    assert_true(cost_after_column(MANY, &frame) < 3 * cost_after_column(MANY / 100, &frame));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_load_is_quadratic),
        cmocka_unit_test(the_measure_sees_a_quadratic_frame),
        cmocka_unit_test(bodies_that_stand_still_cost_little),
        cmocka_unit_test(moving_a_group_costs_nothing_for_the_pairs_inside_it),
        cmocka_unit_test(moving_one_body_costs_nothing_for_those_far_away)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
