#include "sweep/key.h"

#include "exact/trusted.h"
#include "proofs/lemmas/keys.acsl"
#include "sweep/order.h"

int64_t sx_key(double value)
{
    uint64_t bits = bits_of_double(value);
    //@ assert zero: FirstIsZero;
    return bits < SIGN_BIT ? (int64_t)bits : -(int64_t)(bits - SIGN_BIT);
}

double sx_key_value(int64_t key)
{
    return double_of_bits(key < 0 ? SIGN_BIT + (uint64_t)-key : (uint64_t)key);
}

void sx_sort_values(const double *values, int32_t *order, int64_t *keys, int32_t *spare,
                    int32_t count)
{
    /*@ loop invariant bounds: 0 <= e <= count;
        loop invariant keyed: \forall integer f; 0 <= f < e ==> value_of_key(keys[f]) == values[f];
        loop assigns e, keys[0 .. count - 1];
        loop variant count - e;
    */
    for (int32_t e = 0; e < count; e++) {
        keys[e] = sx_key(values[e]);
    }
    sx_merge_sort(keys, order, spare, count);
    /*@ assert rise: \forall integer e, f; 0 <= e < count && 0 <= f < count && keys[e] < keys[f] ==>
          keys_rise(keys[e], keys[f]) && value_of_key(keys[e]) < value_of_key(keys[f]); */
    /*@ assert alike: \forall integer e, f; 0 <= e < count && 0 <= f < count ==>
          before(keys, e, f) ==> lies_before(values[e], e, values[f], f); */
    /*@ assert sorted: \forall integer i, j; 0 <= i < j < count ==>
          before(keys, order[i], order[j]) &&
          lies_before(values[order[i]], order[i], values[order[j]], order[j]); */
}
