/* The separating axis test for two boxes in double-doubles, along their candidate axes only.
 *
 * By the table in double_double.h, an edge's coordinates are within 40 u^2, an axis's within 900
 * u^2, and a push within 2^13 u^2 times the pair's size. */
#ifndef LIBRARY_FAST_BOXES_BOX_DOUBLE_DOUBLE_H
#define LIBRARY_FAST_BOXES_BOX_DOUBLE_DOUBLE_H

#include "library/fast/bits.h"
#include "library/fast/boxes/box_pair.h"
#include "library/fast/candidate_axes.h"
#include "library/fast/double_double_pose.h"

/* A box as its rotation matrix times |q|^2 / 2, whose columns lie along the edges. Its half width
 * along n is the sum over the columns of weight |n . column|. */
typedef dd4_matrix dd4_box;

static inline dd4_box dd4_box_of(const sx_quaternion *rotation, const double sides[3])
{
    return dd4_rotation(*rotation, quad_of_three(sides));
}

/* Columns 0 to 2 are A's edges, and 4 to 6 are B's. */
typedef struct {
    double hi[3][8], lo[3][8];
} edge_table;

static inline void tabulate_edges(edge_table *table, const dd4_box *box, size_t first)
{
    quad_store(&table->hi[0][first], box->x.hi);
    quad_store(&table->hi[1][first], box->y.hi);
    quad_store(&table->hi[2][first], box->z.hi);
    quad_store(&table->lo[0][first], box->x.lo);
    quad_store(&table->lo[1][first], box->y.lo);
    quad_store(&table->lo[2][first], box->z.lo);
}

static inline dd4 edge_at(const edge_table *table, size_t k)
{
    return (dd4){quad_of(table->hi[0][k], table->hi[1][k], table->hi[2][k], 0),
                 quad_of(table->lo[0][k], table->lo[1][k], table->lo[2][k], 0)};
}

/* The axis of this number in an axis_set. A face's normal is a cross product of edges too, so no
 * branch is needed. */
static inline dd4 dd4_axis(const edge_table *table, unsigned axis)
{
    static const uint8_t firsts[] = {1, 2, 0, 5, 6, 4, 0, 0, 0, 1, 1, 1, 2, 2, 2};
    static const uint8_t seconds[] = {2, 0, 1, 6, 4, 5, 4, 5, 6, 4, 5, 6, 4, 5, 6};
    return dd4_cross(edge_at(table, firsts[axis]), edge_at(table, seconds[axis]));
}

/* A push is the two half widths minus |n . shift|, where the shift runs between the centres. So
 * storing the shift as A's fourth column, with weight -1, gets it at no cost. Returns the size of
 * the pair. */
static inline double store_shift_as_column(dd4_box *a, const box_pair *pair)
{
    quad apart;
    dd4 shift = dd4_shift(&pair->a->pose, &pair->b->pose, 3, &apart);
    a->x = dd4_with_last_of(a->x, DD4_PICK(shift, 0, 0, 0, 0));
    a->y = dd4_with_last_of(a->y, DD4_PICK(shift, 1, 1, 1, 1));
    a->z = dd4_with_last_of(a->z, DD4_PICK(shift, 2, 2, 2, 2));
    a->weights = dd4_with_last_of(a->weights, (dd4){quad_all(-1), quad_all(0)});

    quad sizes =
        quad_add(apart, quad_add(quad_of_three(pair->a->sides), quad_of_three(pair->b->sides)));
    return QUAD_PART(sizes, 0) + QUAD_PART(sizes, 1) + QUAD_PART(sizes, 2);
}

static inline candidate_axis box_candidate(const dd4_box *a, const dd4_box *b, dd4 axis,
                                           double size)
{
    dd4 a_dots = dots_with_columns(axis, a);
    dd4 b_dots = dots_with_columns(axis, b);
    dd4 push = dd4_total(dd4_add(dd4_multiply(dd4_abs(a_dots), a->weights),
                                 dd4_multiply(dd4_abs(b_dots), b->weights)));
    candidate_axis result = candidate_of(dd4_normalise(axis), push, size);
    quad a_rounded = dd4_rounded(a_dots);
    double shift = QUAD_PART(a_rounded, 3);
    double sense = copysign(1, shift);
    result.normal[0] *= sense;
    result.normal[1] *= sense;
    result.normal[2] *= sense;
    /* The normal may point either way, so it cannot be used. The push is still right. */
    if (fabs(shift) <= DOUBLE_DOUBLE_ERROR * size && result.normal_error < MOST_AXIS_ERROR) {
        result.normal_error = MOST_AXIS_ERROR;
    }
    return result;
}

static inline stage box_double_double(question asked, const box_pair *pair, axis_set axes,
                                      sx_answer *answer)
{
    dd4_box a = dd4_box_of(pair->a_rotation, pair->a->sides);
    dd4_box b = dd4_box_of(pair->b_rotation, pair->b->sides);
    edge_table edges;
    tabulate_edges(&edges, &a, 0);
    tabulate_edges(&edges, &b, 4);
    double size = store_shift_as_column(&a, pair);

    candidate_axis candidates[MAX_CANDIDATES];
    unsigned count = 0;
    for (uint64_t left = axes; left != 0; left = without_first(left)) {
        candidates[count++] = box_candidate(&a, &b, dd4_axis(&edges, first_member(left)), size);
    }
    return pick_least_candidate(asked, candidates, count, 1, answer);
}

#endif
