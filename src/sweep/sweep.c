#include "sweep/sweep.h"

#include "proofs/lemmas/pigeonhole.h"

/*@ // The set is right about the box that opens at position i and each that opens within it.
    predicate swept{L}(sx_pair_set *pairs, sx_boxes *boxes, int32_t *order, integer i, integer end) =
      \forall integer j; i < j < end && order[i] % 2 == 0 && order[j] % 2 == 0 ==>
        meet(boxes, order[i] / 2, order[j] / 2) ==> settled(pairs, boxes, order[i] / 2, order[j] / 2);
*/

bool sx_settle(const sx_boxes *boxes, int32_t a, int32_t b, sx_pair_set *pairs)
{
    int32_t low = a < b ? a : b;
    int32_t high = a < b ? b : a;
    if (low < high && sx_boxes_meet(boxes, low, high)) {
        return sx_pair_set_insert(pairs, (uint32_t)low, (uint32_t)high);
    }
    sx_pair_set_delete(pairs, (uint32_t)low, (uint32_t)high);
    return true;
}

/*@ requires boxes: are_boxes(boxes) && 0 <= axis < boxes->dimension;
    requires order: \valid_read(order + (0 .. 2 * boxes->count - 1));
    requires in_order: in_order(boxes->keys[axis], order, 2 * boxes->count);
    requires opens: 0 <= i < 2 * boxes->count && order[i] % 2 == 0;
    requires is_set: is_pair_set(pairs);
    assigns SX_CONTENTS(pairs);
    ensures is_set: is_pair_set(pairs);
    ensures corrected: only_corrected{Pre, Post}(pairs, boxes);
    ensures swept: \result ==> swept(pairs, boxes, order, i, 2 * boxes->count);
    ensures full: !\result ==> pairs->count == pairs->capacity;
*/
static bool sweep_box(const sx_boxes *boxes, int32_t axis, const int32_t *order, int64_t i,
                      sx_pair_set *pairs)
{
    const int64_t *keys = boxes->keys[axis];
    int32_t box = order[i] / 2;
    int64_t closes = keys[order[i] + 1];
    int64_t j = i + 1;
    /*@ loop invariant bounds: i < j <= 2 * boxes->count;
        loop invariant is_set: is_pair_set(pairs);
        loop invariant corrected: only_corrected{Pre, Here}(pairs, boxes);
        loop invariant swept: swept(pairs, boxes, order, i, j);
        loop assigns j, SX_CONTENTS(pairs);
        loop variant 2 * boxes->count - j;
    */
    for (; j < 2 * boxes->count && keys[order[j]] <= closes; j++) {
        int32_t other = order[j] / 2;
        if (order[j] % 2 == 0 && sx_boxes_meet(boxes, box, other) &&
            !sx_settle(boxes, box, other, pairs)) {
            return false;
        }
    }
    //@ assert beyond: \forall integer k; j <= k < 2 * boxes->count ==> closes < keys[order[k]];
    /*@ assert pruned: \forall integer k; j <= k < 2 * boxes->count && order[k] % 2 == 0 ==>
          !meet(boxes, box, order[k] / 2); */
    return true;
}

bool sx_sweep(const sx_boxes *boxes, int32_t axis, const int32_t *order, sx_pair_set *pairs)
{
    sx_pair_set_clear(pairs);
    /*@ loop invariant bounds: 0 <= i <= 2 * boxes->count;
        loop invariant once_each: is_pair_set(pairs);
        loop invariant sound: \forall integer low, high;
          !wanted(boxes, low, high) ==> right_about(pairs, boxes, low, high);
        loop invariant complete: \forall integer k; 0 <= k < i ==>
          swept(pairs, boxes, order, k, 2 * boxes->count);
        loop assigns i, SX_CONTENTS(pairs);
        loop variant 2 * boxes->count - i;
    */
    for (int64_t i = 0; i < 2 * boxes->count; i++) {
        if (order[i] % 2 == 0 && !sweep_box(boxes, axis, order, i, pairs)) {
            return false;
        }
    }
    //@ ghost pigeonhole(order, (int32_t)(2 * boxes->count));
    /*@ assert both_open: \forall integer low, high; wanted(boxes, low, high) ==>
          listed(order, 2 * boxes->count, 2 * low) && listed(order, 2 * boxes->count, 2 * high); */
    return true;
}
