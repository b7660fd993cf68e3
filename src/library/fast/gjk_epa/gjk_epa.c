/* Runs GJK and then, if the cores overlap, EPA. */
#include "library/fast/gjk_epa/gjk_epa.h"

#include "library/fast/answers.h"
#include "library/fast/gjk_epa/epa.h"
#include "library/fast/scale.h"

/* The radius of a ball about the pose's origin that holds a shape in 3D, if that is quick to find. */
static double bounding_radius(const sx_shape *shape, const corner_graph *graph)
{
    double farthest = graph != NULL           ? graph->farthest
                      : shape->form == SX_BOX ? approx_length(approx_vector_of(shape->sides, 3)) / 2
                                              : INFINITY;
    return shape->pose.linear == SX_MATRIX ? INFINITY : farthest + shape->radius;
}

/* The two differences may cancel, so the 2^-53 of each that is rounded away is added to the reach.
 * ROUNDING_ROOM covers every other rounding, and LEAST_SIZE every underflow. If the square of the reach
 * overflows, the test fails. */
static bool are_bounding_balls_apart(convex_pair pair)
{
    const sx_pose *a = &pair.a->pose;
    const sx_pose *b = &pair.b->pose;
    approx_vector moved = approx_between(a->position, b->position, 3);
    approx_vector slid = approx_between(a->offset, b->offset, 3);
    approx_vector shift = approx_add(moved, slid);
    double reach = bounding_radius(pair.a, pair.a_graph) + bounding_radius(pair.b, pair.b_graph) +
                   0x1p-52 * (size_of_vector(moved) + size_of_vector(slid)) + LEAST_SIZE;
    return approx_dot(shift, shift) > reach * reach * ROUNDING_ROOM;
}

stage gjk_epa_answer(fast_path path, question asked, convex_pair pair, sx_answer *answer)
{
    const sx_shape *a = pair.a;
    const sx_shape *b = pair.b;
    if (asked != ASK_ALL && a->dimension == 3 && are_bounding_balls_apart(pair)) {
        return answer_with_state(STAGE_DOUBLES, asked, SX_SEPARATED, answer);
    }
    minkowski_difference d;
    arena_init(&d.cache);
    arena_init(&d.scratch);
    if (!minkowski_init(&d, pair)) {
        return STAGE_REFERENCE;
    }
    double radii = a->radius + b->radius;
    /* Cores further apart than this are separated even with their radii. The last term covers an
     * underflow in the first. */
    double enough_gap = asked == ASK_ALL ? INFINITY : radii * ROUNDING_ROOM * d.scale + 0x1p-1000;
    simplex near;
    if (gjk_in_doubles(&d, enough_gap, &near)) {
        return answer_with_state(STAGE_DOUBLES, asked, SX_SEPARATED, answer);
    }
    rounded_push rounded = {.push = 0};
    if (near.count <= (unsigned)d.dimension && confirm_distance(path, &d, &near, &rounded)) {
        return answer_with_push(asked, &rounded, answer);
    }
    small_push least;
    search_result found = simplex_contains_origin(&d, &near)
                              ? FOUND_ORIGIN_INSIDE
                              : gjk_in_integers(&d, asked != ASK_ALL && radii == 0, &near, &least);
    if (found == FOUND_ORIGIN_INSIDE && asked != ASK_HIT && !d.scratch.overflowed) {
        d.scratch.used = 0;
        found = epa_penetration(path, &d, &near, &rounded, &least);
    }
    if (found == FOUND_NOTHING || d.scratch.overflowed) {
        return STAGE_REFERENCE;
    }
    if (found == FOUND_ROUNDED_PUSH) {
        stage by = answer_with_push(asked, &rounded, answer);
        return d.exact_planes > 0 ? STAGE_SMALL_INTEGERS : by;
    }
    if (found != FOUND_LEAST_PUSH) {
        return answer_with_state(d.has_exact_maps ? STAGE_SMALL_INTEGERS : STAGE_DOUBLES, asked,
                                 found == FOUND_SEPARATION ? SX_SEPARATED : SX_OVERLAPPING, answer);
    }
    small_number exact_radii =
        small_add(&d.scratch, small_of(&d.scratch, a->radius), small_of(&d.scratch, b->radius));
    return small_answer(&d.scratch, asked, &least, d.denominator, exact_radii, answer);
}
