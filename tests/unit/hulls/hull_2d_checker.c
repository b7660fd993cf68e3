/* The checker of 2D hulls. */
#include "oracle/oracle.h"
#include "proved/checkers/hull2d/hull2d_check.h"
#include "proved/checkers/hull2d/hull2d_segment.h"
#include "tests/support/pairs.h"
#include "tests/support/unit.h"

#include <string.h>

enum { FEW = 5 };

static uint32_t edge_beside(hull2d claim, uint32_t p)
{
    if (claim.corner_count == 0) {
        return 0;
    }
    plane_point at = spot(claim, p);
    bool is_above = plane_turn(corner_spot(claim, 0), corner_spot(claim, claim.top), at) > 0;
    uint32_t edge = 0;
    for (uint32_t i = 0; i < claim.corner_count; i++) {
        int way = plane_heading(corner_spot(claim, i), at);
        edge = (is_above ? i >= claim.top && way <= 0 : i < claim.top && way >= 0) ? i : edge;
    }
    return edge;
}

/* Whether the checker accepts with any top, given the hints that suit that top best. */
static bool can_be_accepted(const double *xy, const uint32_t *corners, uint32_t corner_count)
{
    for (uint32_t top = 0; top <= corner_count; top++) {
        hull2d claim = {xy, FEW, corners, corner_count, top};
        uint32_t places[FEW];
        for (uint32_t p = 0; p < FEW; p++) {
            places[p] = edge_beside(claim, p);
        }
        if (check_hull2d(claim, (hull2d_hints){.places = places, .marks = (uint64_t[]){0}})) {
            return true;
        }
    }
    return false;
}

static bool can_be_a_segment(const double *xy, const uint32_t *corners, uint32_t corner_count)
{
    bool accepted = false;
    for (uint32_t top = 0; top <= corner_count; top++) {
        accepted = accepted || check_hull2d_segment((hull2d){xy, FEW, corners, corner_count, top});
    }
    return accepted;
}

static void try_every_list(const double *xy, const uint32_t *hull, size_t hull_count)
{
    for (uint32_t count = 0, lists = 1; count <= FEW; count++, lists *= FEW) {
        for (uint32_t list = 0; list < lists; list++) {
            uint32_t corners[FEW];
            for (uint32_t i = 0, rest = list; i < count; i++, rest /= FEW) {
                corners[i] = rest % FEW;
            }
            bool right = count == hull_count && memcmp(corners, hull, count * sizeof *hull) == 0;
            assert_int_equal(can_be_accepted(xy, corners, count), right);
            assert_int_equal(can_be_a_segment(xy, corners, count), right && count <= 2);
        }
    }
}

/* The proof says that nothing else is accepted. This also shows that the specification fits just
 * one list. The pentagon's lists include the star, which always turns left but goes round twice. */
static void the_checker_accepts_only_the_hull(void **state)
{
    (void)state;
    dice source = dice_for(2, 0);
    double xy[2 * FEW] = {0, 2, 1, 0, 3, 0, 4, 2, 2, 4};
    for (int trial = 0; trial < 40; trial++) {
        uint32_t hull[FEW];
        size_t hull_count;
        assert_int_equal(oracle_hull(xy, FEW, hull, &hull_count), SX_OK);
        try_every_list(xy, hull, hull_count);
        roll_lattice_points(&source, 2, trial % 3, xy, FEW);
    }
}

/* A square, and a fifth point that is said to be in the box. */
static bool accepts_in_box(double x, double y, inner_box box)
{
    const double xy[] = {0, 0, 4, 0, 4, 4, 0, 4, x, y};
    const hull2d square = {xy, 5, (uint32_t[]){0, 1, 2, 3}, 4, 2};
    uint64_t stale = UINT64_MAX;
    return check_hull2d(square, (hull2d_hints){&box, 1, (uint32_t[]){1, 2, 3, 4, 0}, &stale});
}

static void a_box_vouches_only_for_what_its_points_surround(void **state)
{
    (void)state;
    assert_true(accepts_in_box(1, 3, (inner_box){0, 4, 0, 4, 0, 1, 3, 2}));
    assert_false(accepts_in_box(5, 3, (inner_box){0, 4, 0, 4, 0, 1, 3, 2}));
    assert_false(accepts_in_box(4, 3, (inner_box){0, 4, 0, 4, 0, 1, 3, 2}));
    assert_false(accepts_in_box(-1, 3, (inner_box){-2, 4, 0, 4, 0, 1, 3, 2}));
    assert_false(accepts_in_box(5, 3, (inner_box){0, 6, 0, 4, 0, 1, 3, 2}));
    assert_false(accepts_in_box(1, -1, (inner_box){0, 4, -2, 4, 0, 1, 3, 2}));
    assert_false(accepts_in_box(1, 5, (inner_box){0, 4, 0, 6, 0, 1, 3, 2}));
    assert_false(accepts_in_box(1, 3, (inner_box){0, 4, 0, 4, 0, 1, 3, 5}));
    /* This box's own point is outside the hull, and has only the box to speak for it. */
    assert_false(accepts_in_box(5, 5, (inner_box){0, 4, 0, 4, 0, 1, 3, 4}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_checker_accepts_only_the_hull),
        cmocka_unit_test(a_box_vouches_only_for_what_its_points_surround),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
