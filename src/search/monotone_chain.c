#include "search/monotone_chain.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

typedef struct {
    plane_point at;
    uint32_t number;
} numbered_point;

static int compare_numbered_points(const void *left, const void *right)
{
    const numbered_point *p = left;
    const numbered_point *q = right;
    if (p->at.x != q->at.x) {
        return p->at.x < q->at.x ? -1 : 1;
    }
    if (p->at.y != q->at.y) {
        return p->at.y < q->at.y ? -1 : 1;
    }
    return (p->number > q->number) - (p->number < q->number);
}

/* Of equal points only the first, which has the lowest number, may be a corner. */
static bool is_repeat(const numbered_point *sorted, uint32_t rank)
{
    return rank > 0 && plane_heading(sorted[rank - 1].at, sorted[rank].at) == 0;
}

/* Rounding moves the difference by less than 2 DBL_EPSILON of the products' sizes, and underflow by
 * less than DBL_MIN. After an overflow the comparison is false. */
static bool turns_left(plane_point a, plane_point b, plane_point c)
{
    double left = (b.x - a.x) * (c.y - a.y);
    double right = (b.y - a.y) * (c.x - a.x);
    double doubt = 4 * DBL_EPSILON * (fabs(left) + fabs(right)) + DBL_MIN;
    return fabs(left - right) > doubt ? left > right : plane_turn(a, b, c) > 0;
}

/* Ranks in the sorted list. The entries up to `floor` are settled. */
typedef struct {
    uint32_t *ranks;
    uint32_t length, floor;
} rank_stack;

static void push_turning_left(rank_stack *stack, const numbered_point *sorted, uint32_t rank)
{
    while (stack->length >= stack->floor + 2 &&
           !turns_left(sorted[stack->ranks[stack->length - 2]].at,
                       sorted[stack->ranks[stack->length - 1]].at, sorted[rank].at)) {
        stack->length--;
    }
    stack->ranks[stack->length++] = rank;
}

/* Leaves the lower chain and then the upper one, which ends where the lower began. A corner of the
 * lower chain is not offered to the upper, so no more than count + 1 ranks are ever held. */
static void scan_chains(const numbered_point *sorted, uint32_t count, rank_stack *stack)
{
    for (uint32_t rank = 0; rank < count; rank++) {
        if (!is_repeat(sorted, rank)) {
            push_turning_left(stack, sorted, rank);
        }
    }
    stack->floor = stack->length - 1;
    uint32_t lower = stack->floor;
    for (uint32_t rank = stack->ranks[lower]; rank > 0; rank--) {
        if (rank == stack->ranks[lower]) {
            lower--;
        } else if (!is_repeat(sorted, rank)) {
            push_turning_left(stack, sorted, rank);
        }
    }
    push_turning_left(stack, sorted, 0);
}

static void write_hints(const numbered_point *sorted, uint32_t count, const rank_stack *stack,
                        edge_hint *hints)
{
    edge_hint hint = {0, stack->length - 2};
    for (uint32_t rank = 0; rank < count; rank++) {
        if (hint.lower + 1 < stack->floor && rank == stack->ranks[hint.lower + 1]) {
            hint.lower++;
        }
        if (hint.upper > stack->floor && rank == stack->ranks[hint.upper]) {
            hint.upper--;
        }
        hints[sorted[rank].number] = hint;
    }
}

bool find_hull2d(const double *xy, uint32_t count, uint32_t *corners, edge_hint *hints,
                 hull2d *found)
{
    numbered_point *sorted = malloc(count * sizeof *sorted);
    if (sorted == NULL) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        sorted[i] = (numbered_point){{xy[2 * i], xy[2 * i + 1]}, (uint32_t)i};
    }
    qsort(sorted, count, sizeof *sorted, compare_numbered_points);

    rank_stack stack = {corners, 0, 0};
    scan_chains(sorted, count, &stack);
    write_hints(sorted, count, &stack, hints);
    *found = (hull2d){xy, count, corners, stack.length - 1, stack.floor};
    for (uint32_t i = 0; i < found->corner_count; i++) {
        corners[i] = sorted[corners[i]].number;
    }
    free(sorted);
    return true;
}
