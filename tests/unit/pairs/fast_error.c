/* The true error of the double-double pushes, measured with MPFR, is far below their error
 * bounds. */
#include "library/api/stages.h"
#include "library/fast/boxes/box_double_double.h"
#include "library/fast/features/feature_double_double.h"
#include "library/fast/filter_input.h"
#include "library/fast/polygons/polygon_double_double.h"
#include "oracle/nearest.h"
#include "oracle/oracle.h"
#include "oracle/posed.h"
#include "tests/support/brink.h"
#include "tests/support/disagreement.h"
#include "tests/support/generated.h"
#include "tests/support/unit.h"
#include "tool/generate/moves.h"

/* The largest error allowed here, as a fraction of its bound. The analysis promises 2^-5. */
#define MOST_SHARE_OF_BOUND 0x1p-10

static real_arena reals;
static int measured;
static double worst_share;

/* The exact push, top / sqrt(square), minus the candidate's. */
static double error_of(const candidate_axis *one, real top, real square)
{
    real claimed = real_add(&reals, real_of(&reals, -one->push), real_of(&reals, -one->push_rest));
    return real_nearest(top, square, claimed).value;
}

static void note_error(const candidate_axis *one, double error)
{
    measured++;
    worst_share = fmax(worst_share, fabs(error) / one->push_error);
}

static void measure(const char *suite, void (*each)(test_case *pair, bool single))
{
    measured = 0;
    worst_share = 0;
    for_generated_cases((generator_options){suite, .seed = 1}, 600, each);
    real_arena_free(&reals);
    assert_true(measured >= 400);
    assert_true(0 < worst_share && worst_share <= MOST_SHARE_OF_BOUND);
}

/* ---- Boxes ---- */

static real_vector exact_edge(const sx_shape *box, unsigned edge)
{
    sx_shape cube = *box;
    cube.sides[0] = cube.sides[1] = cube.sides[2] = 1;
    posed_shape posed;
    assert_int_equal(oracle_pose(&reals, &cube, &posed), SX_OK);
    return real_vector_subtract(&reals, posed.points[1U << edge], posed.points[0]);
}

static real_vector exact_axis(const box_pair *pair, unsigned number)
{
    if (number < FIRST_EDGE_PAIR) {
        return exact_edge(number < FIRST_B_FACE ? pair->a : pair->b, number % 3);
    }
    return real_cross(&reals, exact_edge(pair->a, (number - FIRST_EDGE_PAIR) / 3),
                      exact_edge(pair->b, number % 3));
}

static double error_along(const candidate_axis *one, const posed_shape both[2], real_vector axis)
{
    real_vector back = real_vector_negate(&reals, axis);
    real a_extent = real_dot(&reals, axis, oracle_support_point(&reals, &both[0], axis));
    real b_extent = real_dot(&reals, back, oracle_support_point(&reals, &both[1], back));
    real scale = real_multiply(&reals, both[0].scale, both[1].scale);
    return error_of(
        one,
        real_add(&reals, real_multiply(&reals, a_extent, both[1].scale),
                 real_multiply(&reals, b_extent, both[0].scale)),
        real_multiply(&reals, real_dot(&reals, axis, axis), real_multiply(&reals, scale, scale)));
}

static void measure_boxes(test_case *item, bool single)
{
    (void)single;
    steer_to_contact(item, 0);
    const sx_shape *shapes[2] = {&item->a.shape, &item->b.shape};
    sx_quaternion scaled[2];
    box_pair pair = {shapes[0], shapes[1],
                     near_unit_rotation(rotation_of_box(shapes[0]), &scaled[0]),
                     near_unit_rotation(rotation_of_box(shapes[1]), &scaled[1])};
    dd4_box a = dd4_box_of(pair.a_rotation, pair.a->sides);
    dd4_box b = dd4_box_of(pair.b_rotation, pair.b->sides);
    edge_table edges;
    tabulate_edges(&edges, &a, 0);
    tabulate_edges(&edges, &b, 4);
    double size = store_shift_as_column(&a, &pair);
    posed_shape both[2];
    assert_int_equal(oracle_pose(&reals, pair.a, &both[0]), SX_OK);
    assert_int_equal(oracle_pose(&reals, pair.b, &both[1]), SX_OK);
    for (unsigned number = 0; ALL_AXES >> number; number++) {
        candidate_axis one = box_candidate(&a, &b, dd4_axis(&edges, number), size);
        if (one.normal_error <= MOST_AXIS_ERROR) {
            real_vector axis = exact_axis(&pair, number);
            note_error(&one, fmin(error_along(&one, both, axis),
                                  error_along(&one, both, real_vector_negate(&reals, axis))));
        }
    }
    real_arena_empty(&reals);
}

static void box_pushes_are_far_inside_their_error_bound(void **state)
{
    (void)state;
    measure("boxes", measure_boxes);
}

/* ---- Polygons ---- */

static real_vector exactly_mapped(plane_map map, const double point[2])
{
    real_vector given = real_vector_of(&reals, point, 2);
    return (real_vector){{real_dot(&reals, real_vector_of(&reals, map.entries, 2), given),
                          real_dot(&reals, real_vector_of(&reals, map.entries + 2, 2), given),
                          given.at[2]}};
}

static void measure_task(const side_task *task)
{
    four_pushes pushes;
    push_four((const side_task *[]){task, task, task, task}, &pushes);
    candidate_axis one = candidate_at(&pushes, 0);
    real_vector tail = exactly_mapped(task->own_map, task->tail);
    real_vector side =
        real_vector_subtract(&reals, exactly_mapped(task->own_map, task->head), tail);
    real_vector shift = real_vector_add(&reals, real_vector_of(&reals, task->shift_hi, 2),
                                        real_vector_of(&reals, task->shift_lo, 2));
    real_vector corner =
        real_vector_add(&reals, exactly_mapped(task->other_map, task->corner), shift);
    real area = real_cross(&reals, side, real_vector_subtract(&reals, corner, tail)).at[2];
    note_error(&one, error_of(&one, real_multiply(&reals, area, real_of(&reals, task->handedness)),
                              real_dot(&reals, side, side)));
}

static void measure_polygons(test_case *item, bool single)
{
    (void)single;
    steer_to_contact(item, 0x1p-5);
    sx_prepared *prepared[2] = {0};
    sx_shape a = prepared_twin(item->a.shape, &prepared[0]);
    sx_shape b = prepared_twin(item->b.shape, &prepared[1]);
    packed_polygon spares[2];
    polygon_queue queue = {0};
    sx_answer answer;
    filter_polygons_portable(ASK_ALL, posed_polygon_of(&a, &spares[0]),
                             posed_polygon_of(&b, &spares[1]), &answer, &queue);
    for (unsigned i = 0; i < queue.task_count; i++) {
        measure_task(&queue.tasks[i]);
    }
    sx_prepared_free(prepared[0]);
    sx_prepared_free(prepared[1]);
    real_arena_empty(&reals);
}

static void polygon_pushes_are_far_inside_their_error_bound(void **state)
{
    (void)state;
    measure("polygons", measure_polygons);
}

/* ---- Closest features ---- */

/* A posed point times the scales of both shapes. */
static real_vector scaled_by_both(const posed_shape both[2], unsigned side, size_t number)
{
    return real_vector_scale(&reals, both[side].points[number], both[1 - side].scale);
}

/* Any corners and edges will do, since the error does not depend on whether they are the closest. */
static void measure_features(test_case *item, bool single)
{
    (void)single;
    static unsigned turn;
    /* Against a twin that has barely moved, both the axis and w are far below their sizes. */
    case_shape twin = item->a;
    twin.shape.pose.rotation.x += 0x1p-20;
    twin.shape.pose.offset[0] = 0x1p-20;
    const case_shape *other = turn % 2 == 0 ? &item->b : &twin;
    const sx_shape *shapes[2] = {&item->a.shape, &other->shape};
    closest_features features = {.cores_overlap = true, .edge_count = turn++ % 3};
    sx_quaternion scaled[2];
    posed_shape both[2];
    vec3 ends[2][2];
    real_vector edges[2];
    for (unsigned side = 0; side < 2; side++) {
        const case_shape *shape = side == 0 ? &item->a : other;
        size_t last = oracle_point_count(shapes[side]) - 1;
        assert_int_equal(oracle_pose(&reals, shapes[side], &both[side]), SX_OK);
        ends[side][0] = shape_point(shape, 0);
        ends[side][1] = shape_point(shape, last);
        edges[side] = real_vector_subtract(&reals, both[side].points[last], both[side].points[0]);
        features.shapes[side] = shapes[side];
        features.rotations[side] = near_unit_rotation(&shapes[side]->pose.rotation, &scaled[side]);
        features.corners[side] = ends[side][0].at;
        features.edges[side] = (feature_edge){side, ends[side][0].at, ends[side][1].at};
    }
    real_vector w =
        real_vector_subtract(&reals, scaled_by_both(both, 0, 0), scaled_by_both(both, 1, 0));
    real_vector across = features.edge_count == 1 ? real_cross(&reals, w, edges[0]) : edges[1];
    real_vector axis = features.edge_count == 0 ? w : real_cross(&reals, edges[0], across);
    real offset = real_dot(&reals, axis, w);
    real sense = real_of(&reals, real_sign(offset));
    real norm2 = real_dot(&reals, axis, axis);
    real scale = real_multiply(&reals, both[0].scale, both[1].scale);
    fine_push fine = push_of_features(&features);
    for (int k = 0; k < 4 && isfinite(QUAD_PART(fine.errors, 0)); k++) {
        candidate_axis part = {.push = QUAD_PART(fine.parts.hi, k),
                               .push_rest = QUAD_PART(fine.parts.lo, k),
                               .push_error = QUAD_PART(fine.errors, k)};
        real top = real_multiply(&reals, k < 3 ? axis.at[k] : offset, sense);
        real square =
            k < 3 ? norm2 : real_multiply(&reals, norm2, real_multiply(&reals, scale, scale));
        note_error(&part, error_of(&part, top, square));
    }
    real_arena_empty(&reals);
}

static void features_are_far_inside_their_error_bound(void **state)
{
    (void)state;
    measure("boxes,polytopes", measure_features);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(box_pushes_are_far_inside_their_error_bound),
        cmocka_unit_test(polygon_pushes_are_far_inside_their_error_bound),
        cmocka_unit_test(features_are_far_inside_their_error_bound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
