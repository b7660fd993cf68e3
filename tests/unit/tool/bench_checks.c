/* The benchmark's checks pass right answers, and fail each kind of wrong one. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "tests/bench/checks/hulls.h"
#include "tests/bench/checks/pairs.h"
#include "tests/bench/checks/scenes.h"
#include "tests/bench/loads/points.h"
#include "tests/support/unit.h"

enum { PAIRS = 24, POINTS = 200, BODIES = 2000 };

typedef struct answered {
    pair_load load;
    sx_answer ours[PAIRS];
    contact theirs[PAIRS];
} answered;

/* The peer copies sepax. */
static answered answer(const char *name)
{
    answered self = {.load = pair_load_create(name, PAIRS)};
    assert_int_equal(sx_collide_batch(self.load.pairs, PAIRS, self.ours, NULL), SX_OK);
    for (size_t i = 0; i < PAIRS; i++) {
        const sx_answer *ours = &self.ours[i];
        self.theirs[i] =
            (contact){.hit = ours->state != SX_SEPARATED, .depth = ours->depth - ours->distance};
        memcpy(self.theirs[i].normal, ours->normal, sizeof ours->normal);
    }
    return self;
}

static const char *fault_of(const answered *self, promises promised, size_t sample_one_in)
{
    const char *fault =
        check_pairs(&self->load, self->ours, self->theirs, promised, sample_one_in).fault;
    return fault ? fault : "none";
}

static void a_wrong_answer_of_ours_is_a_fault(void **state)
{
    (void)state;
    answered right = answer("box-resting");
    const promises loose = {.tolerance = 1, .stray_share = 1};
    assert_string_equal(fault_of(&right, loose, 1), "none");

    answered wrong = right;
    wrong.ours[5].depth = nextafter(wrong.ours[5].depth, 1);
    assert_string_equal(fault_of(&wrong, loose, 1), "sepax's state or depth is not the oracle's");

    wrong = right;
    wrong.ours[5].normal[0] += 1e-12;
    assert_string_equal(fault_of(&wrong, loose, 1), "sepax's normal is wrong");

    /* It is outside the sample, but the peer differs. */
    wrong = right;
    wrong.ours[5].state = SX_SEPARATED;
    assert_string_equal(fault_of(&wrong, (promises){.only_hit = true}, PAIRS),
                        "sepax's hit is not the oracle's");
    pair_load_free(&right.load);
}

static void distances_are_checked_where_they_are_promised(void **state)
{
    (void)state;
    answered right = answer("boxes-apart");
    const promises close = {.has_distance = true, .tolerance = 1e-3};
    assert_int_equal(right.ours[0].state, SX_SEPARATED);
    assert_string_equal(fault_of(&right, close, 1), "none");

    answered wrong = right;
    wrong.ours[0].distance = nextafter(wrong.ours[0].distance, 0);
    assert_string_equal(fault_of(&wrong, close, PAIRS), "sepax's distance is not the oracle's");

    wrong = right;
    wrong.theirs[0].depth += 0.002;
    assert_string_equal(fault_of(&wrong, close, PAIRS), "the peer differs too often");
    pair_load_free(&right.load);
}

static void a_peer_is_held_to_its_promises(void **state)
{
    (void)state;
    answered self = answer("box-resting");
    self.theirs[1].depth *= 1.04;
    assert_string_equal(fault_of(&self, (promises){.slack = 0.05}, PAIRS), "none");
    assert_string_equal(fault_of(&self, (promises){.slack = 0.03}, PAIRS),
                        "the peer differs too often");
    self.theirs[2].normal[2] *= -1;
    assert_string_equal(fault_of(&self, (promises){.slack = 0.05}, PAIRS),
                        "the peer differs too often");
    pair_load_free(&self.load);
}

static void degenerate_boxes_must_be_in_exact_contact(void **state)
{
    (void)state;
    answered exact = answer("box-degenerate"), sunk = answer("box-resting");
    sunk.load.exact_contact = true;
    assert_string_equal(fault_of(&exact, (promises){0}, 1), "none");
    assert_string_equal(fault_of(&sunk, (promises){0}, 1), "the pair is not in exact contact");
    pair_load_free(&exact.load);
    pair_load_free(&sunk.load);
}

static void a_wrong_corner_is_a_fault(void **state)
{
    (void)state;
    double *points = points_create("hull-disc", POINTS);
    uint32_t corners[POINTS];
    hull found = {points, POINTS, corners, 0};
    assert_int_equal(sx_hull(points, POINTS, corners, &found.corner_count), SX_OK);
    double outline[2 * POINTS];
    for (size_t i = 0; i < found.corner_count; i++) {
        const size_t corner = corners[(i + 3) % found.corner_count];
        memcpy(&outline[2 * i], &points[2 * corner], 2 * sizeof *points);
    }
    assert_null(fault_of_hull(&found));
    assert_null(fault_of_outline(&found, outline, found.corner_count));
    corners[2] ^= 1;
    assert_non_null(fault_of_hull(&found));
    assert_non_null(fault_of_outline(&found, outline, found.corner_count));
    free(points);
}

static void a_hull_that_lacks_a_face_is_a_fault(void **state)
{
    (void)state;
    double *points = space_points_create("hull3d-ball", POINTS);
    sx_polyhedron *found = NULL;
    assert_int_equal(sx_hull_3d(points, POINTS, &found), SX_OK);
    assert_null(fault_of_polyhedron(points, POINTS, found));
    found->face_count--;
    assert_non_null(fault_of_polyhedron(points, POINTS, found));
    sx_polyhedron_free(found);
    free(points);
}

static void a_wrong_list_of_pairs_is_a_fault(void **state)
{
    (void)state;
    world boxes = world_create("broad-groups", BODIES);
    sx_scene *scene;
    assert_int_equal(sx_scene_create(3, &scene), SX_OK);
    sx_frame frame = world_first_frame(&boxes);
    assert_int_equal(sx_scene_step(scene, &frame, NULL), SX_OK);
    const sx_pairs before = plain_pairs(&boxes);
    frame = world_advance(&boxes);
    assert_int_equal(sx_scene_step(scene, &frame, NULL), SX_OK);
    const sx_pairs now = plain_pairs(&boxes), fewer = {now.items, now.count - 1};

    assert_null(fault_of_scene(scene, before, now));
    assert_string_equal(fault_of_scene(scene, before, fewer), "sepax's pairs are wrong");
    assert_string_equal(fault_of_scene(scene, (sx_pairs){0}, now),
                        "sepax's list of pairs that began is wrong");
    assert_null(fault_of_peer_pairs(now, fewer));
    assert_non_null(fault_of_peer_pairs(fewer, now));
    free((void *)before.items);
    free((void *)now.items);
    sx_scene_free(scene);
    world_free(&boxes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_answer_of_ours_is_a_fault),
        cmocka_unit_test(distances_are_checked_where_they_are_promised),
        cmocka_unit_test(a_peer_is_held_to_its_promises),
        cmocka_unit_test(degenerate_boxes_must_be_in_exact_contact),
        cmocka_unit_test(a_wrong_corner_is_a_fault),
        cmocka_unit_test(a_hull_that_lacks_a_face_is_a_fault),
        cmocka_unit_test(a_wrong_list_of_pairs_is_a_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
