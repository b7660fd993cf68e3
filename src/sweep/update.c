/* Two boxes can start or stop meeting only if a min of one crosses a max of the other. Insertion
 * sort swaps every two endpoints that have crossed, so it is enough to test the boxes at a swap. */
#include "sweep/sweep.h"

#include "proofs/lemmas/pigeonhole.h"

/*@ // If e has overtaken f since the keys were `was`, and one is a min and the other a max, the
    // set is right about their boxes.
    predicate noticed{L}(sx_pair_set *pairs, sx_boxes *boxes, int64_t *was, integer e, integer f) =
      before(was, f, e) && e % 2 != f % 2 ==> settled(pairs, boxes, e / 2, f / 2);

    predicate crossings_noticed{L}(sx_pair_set *pairs, sx_boxes *boxes, int64_t *was,
                                   int32_t *order) =
      \forall integer i, j; 0 <= i < j < 2 * boxes->count ==>
        noticed(pairs, boxes, was, order[i], order[j]);

    predicate changes_settled{L}(sx_pair_set *pairs, sx_boxes *boxes, int64_t *was, int64_t *keys) =
      \forall integer a, b; 0 <= a < boxes->count && 0 <= b < boxes->count ==>
        (reaches(was, a, b) <==> reaches(keys, a, b)) || settled(pairs, boxes, a, b);

    // Sorted up to position `last`, but that the endpoint at `sinking` may belong further down.
    predicate almost_sorted{L}(int64_t *keys, int32_t *order, integer last, integer sinking) =
      \forall integer i, j; 0 <= i < j <= last && j != sinking ==> before(keys, order[i], order[j]);

    predicate swapped{Then, Now}(int32_t *order, integer j) =
      \at(order[j], Now) == \at(order[j - 1], Then) &&
      \at(order[j - 1], Now) == \at(order[j], Then) &&
      \forall integer i; i != j && i != j - 1 ==> \at(order[i], Now) == \at(order[i], Then);
*/

/*@ requires order: \valid(order + (0 .. count - 1)) && 0 < j <= last < count;
    requires permutation: within(order, 0, count) && distinct(order, count);
    requires sorted: almost_sorted(keys, order, last, j) && before(keys, order[j], order[j - 1]);
    assigns order[j - 1 .. j];
    ensures swapped: swapped{Pre, Post}(order, j);
    ensures permutation: within(order, 0, count) && distinct(order, count);
    ensures sorted: almost_sorted(keys, order, last, j - 1);
*/
static void swap_down(int32_t *order, int64_t j)
/*@ ghost (const int64_t *keys, int64_t last, int64_t count) */
{
    int32_t sinking = order[j];
    order[j] = order[j - 1];
    order[j - 1] = sinking;
}

/* Moves the endpoint at position `last` down to its place among those before it. */
/*@ requires boxes: are_boxes(boxes) && \valid_read(keys + (0 .. 2 * boxes->count - 1));
    requires order: \valid(order + (0 .. 2 * boxes->count - 1)) && 0 <= last < 2 * boxes->count;
    requires budget: budget >= 0;
    requires is_set: is_pair_set(pairs);
    requires permutation: within(order, 0, 2 * boxes->count) && distinct(order, 2 * boxes->count);
    requires sorted: sorted(keys, order, 0, last);
    requires noticed: crossings_noticed(pairs, boxes, was, order);
    assigns SX_CONTENTS(pairs), order[0 .. 2 * boxes->count - 1];
    ensures budget: -1 <= \result <= budget;
    ensures is_set: is_pair_set(pairs);
    ensures corrected: only_corrected{Pre, Post}(pairs, boxes);
    ensures permutation: within(order, 0, 2 * boxes->count) && distinct(order, 2 * boxes->count);
    ensures sorted: \result >= 0 ==> sorted(keys, order, 0, last + 1);
    ensures noticed: \result >= 0 ==> crossings_noticed(pairs, boxes, was, order);
*/
static int64_t sink(const sx_boxes *boxes, const int64_t *keys, int32_t *order, int64_t last,
                    sx_pair_set *pairs, int64_t budget) /*@ ghost (const int64_t *was) */
{
    int64_t j = last;
    /*@ loop invariant bounds: 0 <= j <= last && 0 <= budget <= \at(budget, Pre);
        loop invariant is_set: is_pair_set(pairs);
        loop invariant corrected: only_corrected{Pre, Here}(pairs, boxes);
        loop invariant within: within(order, 0, 2 * boxes->count);
        loop invariant distinct: distinct(order, 2 * boxes->count);
        loop invariant sorted: almost_sorted(keys, order, last, j);
        loop invariant noticed: crossings_noticed(pairs, boxes, was, order);
        loop assigns j, budget, SX_CONTENTS(pairs), order[0 .. 2 * boxes->count - 1];
        loop variant j;
    */
    while (j > 0 && sx_before(keys, order[j], order[j - 1])) {
        int32_t e = order[j];
        int32_t f = order[j - 1];
        if (budget == 0 || (e % 2 != f % 2 && !sx_settle(boxes, e / 2, f / 2, pairs))) {
            return -1;
        }
        //@ assert earlier_crossings: crossings_noticed(pairs, boxes, was, order);
        //@ assert this_crossing: noticed(pairs, boxes, was, e, f);
        swap_down(order, j) /*@ ghost (keys, last, 2 * boxes->count) */;
        budget--;
        j--;
    }
    //@ assert in_place: \forall integer i; 0 <= i < j ==> before(keys, order[i], order[j]);
    return budget;
}

/*@ requires boxes: are_boxes(boxes) && \valid_read(keys + (0 .. 2 * boxes->count - 1));
    requires order: \valid(order + (0 .. 2 * boxes->count - 1));
    requires budget: budget >= -1;
    requires is_set: is_pair_set(pairs);
    requires in_order: in_order(was, order, 2 * boxes->count);
    assigns SX_CONTENTS(pairs), order[0 .. 2 * boxes->count - 1];
    ensures budget: -1 <= \result <= budget;
    ensures is_set: is_pair_set(pairs);
    ensures corrected: only_corrected{Pre, Post}(pairs, boxes);
    ensures sorted: \result >= 0 ==> in_order(keys, order, 2 * boxes->count);
    ensures permutation: permutation(order, 2 * boxes->count);
    ensures settled: \result >= 0 ==> changes_settled(pairs, boxes, was, keys);
*/
static int64_t sort_by_swaps(const sx_boxes *boxes, const int64_t *keys, int32_t *order,
                             sx_pair_set *pairs, int64_t budget) /*@ ghost (const int64_t *was) */
{
    /*@ loop invariant bounds: 0 <= i <= 2 * boxes->count && -1 <= budget <= \at(budget, Pre);
        loop invariant is_set: is_pair_set(pairs);
        loop invariant corrected: only_corrected{Pre, Here}(pairs, boxes);
        loop invariant within: within(order, 0, 2 * boxes->count);
        loop invariant distinct: distinct(order, 2 * boxes->count);
        loop invariant sorted: budget >= 0 ==> sorted(keys, order, 0, i);
        loop invariant noticed: budget >= 0 ==> crossings_noticed(pairs, boxes, was, order);
        loop assigns i, budget, SX_CONTENTS(pairs), order[0 .. 2 * boxes->count - 1];
        loop variant 2 * boxes->count - i;
    */
    for (int64_t i = 0; i < 2 * boxes->count && budget >= 0; i++) {
        budget = sink(boxes, keys, order, i, pairs, budget) /*@ ghost (was) */;
    }
    //@ ghost pigeonhole(order, (int32_t)(2 * boxes->count));
    return budget;
}

int64_t sx_sweep_update(const sx_boxes *boxes, int32_t *const *orders, sx_pair_set *pairs,
                        int64_t budget) /*@ ghost (const sx_boxes *was) */
{
    budget = sort_by_swaps(boxes, boxes->keys[0], orders[0], pairs, budget) /*@ ghost (was->keys[0]) */;
    budget = sort_by_swaps(boxes, boxes->keys[1], orders[1], pairs, budget) /*@ ghost (was->keys[1]) */;
    if (boxes->dimension == 3) {
        budget = sort_by_swaps(boxes, boxes->keys[2], orders[2], pairs, budget) /*@ ghost (was->keys[2]) */;
    }
    return budget;
}
