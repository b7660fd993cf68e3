/* Schoolbook addition and multiplication of small integers, and their conversion to doubles. */
#include "proved/integers/ieee.h"

#include <math.h>
#include <string.h>

#include "library/fast/small_integers/small.h"
#include "library/fast/stage.h"

typedef struct {
    uint64_t low, high;
} limb_pair;

/* x y + one + other, which always fits. */
static inline limb_pair multiply_add(uint64_t x, uint64_t y, uint64_t one, uint64_t other)
{
#if defined(__SIZEOF_INT128__) && !defined(SX_PORTABLE)
    __extension__ unsigned __int128 product = (unsigned __int128)x * y;
    limb_pair sum = {(uint64_t)product, (uint64_t)(product >> 64)};
#else
    uint64_t lows = (x & UINT32_MAX) * (y & UINT32_MAX);
    uint64_t first = (x >> 32) * (y & UINT32_MAX) + (lows >> 32);
    uint64_t second = (x & UINT32_MAX) * (y >> 32) + (first & UINT32_MAX);
    limb_pair sum = {x * y, (x >> 32) * (y >> 32) + (first >> 32) + (second >> 32)};
#endif
    sum.low += one;
    sum.high += sum.low < one;
    sum.low += other;
    sum.high += sum.low < other;
    return sum;
}

static inline uint64_t *take_limbs(limb_arena *arena, int count)
{
    if ((size_t)count > arena->capacity - arena->used) {
        arena->overflowed = true;
        return NULL;
    }
    uint64_t *limbs = arena->limbs + arena->used;
    arena->used += (size_t)count;
    return limbs;
}

/* Drops the zero limbs at each end. At least one limb must not be zero. */
static inline small_number trimmed(const uint64_t *limbs, int length, int place, int sign)
{
    while (limbs[length - 1] == 0) {
        length--;
    }
    int zeros = 0;
    while (limbs[zeros] == 0) {
        zeros++;
    }
    return (small_number){limbs + zeros, place + zeros, (int16_t)(length - zeros), (int16_t)sign};
}

small_number small_of(limb_arena *arena, double x)
{
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    uint64_t *limbs = bits << 1 == 0 ? NULL : take_limbs(arena, 2);
    if (limbs == NULL) {
        return (small_number){0};
    }
    const uint64_t leading_one = (uint64_t)1 << 52;
    int biased = (int)(bits >> 52 & 0x7ff);
    uint64_t mantissa = (bits & (leading_one - 1)) | (biased == 0 ? 0 : leading_one);
    /* Counted from 17 limbs below the units, so that it is positive. */
    int last_bit = (biased == 0 ? 1 : biased) - 1075 + 17 * 64;
    limbs[0] = mantissa << last_bit % 64;
    limbs[1] = mantissa >> 1 >> (63 - last_bit % 64);
    return trimmed(limbs, 2, last_bit / 64 - 17, bits >> 63 == 0 ? 1 : -1);
}

small_number small_copy(limb_arena *arena, small_number x)
{
    uint64_t *limbs = x.sign == 0 ? NULL : take_limbs(arena, x.length);
    if (limbs == NULL) {
        return (small_number){0};
    }
    x.limbs = memcpy(limbs, x.limbs, (size_t)x.length * sizeof *limbs);
    return x;
}

/* The copies lie side by side, so that one move takes them all down. */
void arena_keep_only(limb_arena *arena, size_t used, small_number *numbers, unsigned count)
{
    const size_t freed = arena->used - used;
    for (unsigned k = 0; k < count; k++) {
        numbers[k] = small_copy(arena, numbers[k]);
        numbers[k].limbs = numbers[k].sign == 0 ? NULL : numbers[k].limbs - freed;
    }
    arena->used -= freed;
    uint64_t *start = arena->limbs + used;
    memmove(start, start + freed, (arena->used - used) * sizeof *start);
}

static inline uint64_t limb_at(small_number x, int place)
{
    unsigned index = (unsigned)(place - x.place);
    return index < (unsigned)x.length ? x.limbs[index] : 0;
}

int small_compare_magnitudes(small_number x, small_number y)
{
    if (x.sign == 0 || y.sign == 0) {
        return (x.sign != 0) - (y.sign != 0);
    }
    if (small_top(x) != small_top(y)) {
        return small_top(x) > small_top(y) ? 1 : -1;
    }
    int i = x.length;
    int j = y.length;
    while (i > 0 && j > 0) {
        if (x.limbs[--i] != y.limbs[--j]) {
            return x.limbs[i] > y.limbs[j] ? 1 : -1;
        }
    }
    return (i > 0) - (j > 0);
}

/* To subtract is to add the complement and one, so one loop does both. */
small_number small_add(limb_arena *arena, small_number x, small_number y)
{
    if (x.sign == 0 || y.sign == 0) {
        return x.sign == 0 ? y : x;
    }
    int order = x.sign == y.sign ? 1 : small_compare_magnitudes(x, y);
    int bottom = x.place < y.place ? x.place : y.place;
    int length = (small_top(x) > small_top(y) ? small_top(x) : small_top(y)) - bottom;
    uint64_t *limbs = order == 0 ? NULL : take_limbs(arena, length + 1);
    if (limbs == NULL) {
        return (small_number){0};
    }
    uint64_t subtracts = x.sign != y.sign;
    uint64_t x_flip = -(uint64_t)(order < 0);
    uint64_t y_flip = -subtracts ^ x_flip;
    uint64_t carry = subtracts;
    for (int i = 0; i < length; i++) {
        uint64_t part = (limb_at(x, bottom + i) ^ x_flip) + carry;
        uint64_t sum = part + (limb_at(y, bottom + i) ^ y_flip);
        carry = (uint64_t)(part < carry) + (sum < part);
        limbs[i] = sum;
    }
    limbs[length] = carry - subtracts;
    return trimmed(limbs, length + 1, bottom, x.sign * order);
}

small_number small_multiply(limb_arena *arena, small_number x, small_number y)
{
    int length = x.length + y.length;
    uint64_t *limbs = x.sign == 0 || y.sign == 0 ? NULL : take_limbs(arena, length);
    if (limbs == NULL) {
        return (small_number){0};
    }
    small_number rows = x.length < y.length ? x : y;
    small_number columns = x.length < y.length ? y : x;
    limb_pair sum = {0, 0};
    uint64_t factor = rows.limbs[0];
    for (int j = 0; j < columns.length; j++) {
        sum = multiply_add(factor, columns.limbs[j], 0, sum.high);
        limbs[j] = sum.low;
    }
    limbs[columns.length] = sum.high;
    for (int i = 1; i < rows.length; i++) {
        sum.high = 0;
        factor = rows.limbs[i];
        /* Where the doubles' exponents are far apart, many limbs are zero. */
        for (int j = 0; factor != 0 && j < columns.length; j++) {
            sum = multiply_add(factor, columns.limbs[j], limbs[i + j], sum.high);
            limbs[i + j] = sum.low;
        }
        limbs[i + columns.length] = sum.high;
    }
    return trimmed(limbs, length, x.place + y.place, x.sign * y.sign);
}

/* Most of the exact stage's time goes here, so the calls are inlined. */
ALL_INLINED small_number small_sum_of_products(limb_arena *arena, const small_number x[3],
                                               const small_number y[3])
{
    small_number sum = small_multiply(arena, x[0], y[0]);
    sum = small_add(arena, sum, small_multiply(arena, x[1], y[1]));
    return small_add(arena, sum, small_multiply(arena, x[2], y[2]));
}

/* Dekker's FastTwoSum, which needs `part` to be smaller than the sum, or the sum to be 0. That
 * holds for the halves of limbs, taken from the top down. */
static inline void add_smaller(small_estimate *sum, double part)
{
    double hi = sum->hi + part;
    sum->lo += part - (hi - sum->hi);
    sum->hi = hi;
}

small_estimate small_estimate_of(small_number x)
{
    small_estimate sum = {0, 0, 64 * (small_top(x) - 1)};
    double weight = x.sign;
    for (int i = x.length - 1; i >= 0 && i >= x.length - 3; i--) {
        add_smaller(&sum, (uint32_t)(x.limbs[i] >> 32) * 0x1p32 * weight);
        add_smaller(&sum, (uint32_t)x.limbs[i] * weight);
        weight *= 0x1p-64;
    }
    double rest = sum.lo;
    sum.lo = 0;
    add_smaller(&sum, rest);
    return sum;
}

double small_ratio(small_number x, small_number y)
{
    small_estimate over = small_estimate_of(x);
    small_estimate under = small_estimate_of(y);
    return ldexp(over.hi / under.hi, over.exponent - under.exponent);
}
