/* Small integers: the exact numbers of the last fast stage. Each is an integer of 64-bit limbs
 * times a power of 2^64, so any double is one. Unlike the reference's fixed-width `big`, it takes
 * only the limbs that it needs, so it is cheap for ordinary input. This arithmetic is fuzzed
 * against MPFR, not proved.
 *
 * Limbs come from an arena. A result that does not fit is zero and sets `overflowed`,
 * and the caller must then discard its work. */
#ifndef LIBRARY_FAST_SMALL_INTEGERS_SMALL_H
#define LIBRARY_FAST_SMALL_INTEGERS_SMALL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { ARENA_LIMBS = 4096 };

/* A bump allocator. To free all numbers made since some point, put `used` back to what it was
 * then. */
typedef struct {
    size_t used, capacity;
    bool overflowed;
    uint64_t *limbs;
    uint64_t own_limbs[ARENA_LIMBS];
} limb_arena;

/* Uses the caller's limbs, for numbers that are too long for the arena's own. */
static inline void arena_init_with(limb_arena *arena, uint64_t *limbs, size_t capacity)
{
    arena->used = 0;
    arena->capacity = capacity;
    arena->overflowed = false;
    arena->limbs = limbs;
}

static inline void arena_init(limb_arena *arena)
{
    arena_init_with(arena, arena->own_limbs, ARENA_LIMBS);
}

/* The value is sign (limbs[0] + limbs[1] 2^64 + ...) 2^(64 place). Neither end limb is 0, so each
 * value has one form, and {0} is zero. */
typedef struct {
    const uint64_t *limbs;
    int32_t place;
    int16_t length, sign;
} small_number;

/* |x| is below 2^(64 top), and unless it is zero, at least 2^(64 top - 64). */
static inline int small_top(small_number x)
{
    return x.place + x.length;
}

/* Drops all but the leading `count` limbs, for a relative error below 2^(64 - 64 count). */
static inline small_number small_leading(small_number x, int count)
{
    int dropped = x.length > count ? x.length - count : 0;
    while (dropped > 0 && x.limbs[dropped] == 0) {
        dropped++;
    }
    return dropped == 0 ? x
                        : (small_number){x.limbs + dropped, x.place + dropped,
                                         (int16_t)(x.length - dropped), x.sign};
}

/* x must be finite. */
small_number small_of(limb_arena *arena, double x);

small_number small_add(limb_arena *arena, small_number x, small_number y);
small_number small_multiply(limb_arena *arena, small_number x, small_number y);
small_number small_sum_of_products(limb_arena *arena, const small_number x[3],
                                   const small_number y[3]);
small_number small_copy(limb_arena *arena, small_number x);

/* Frees all that was made since arena->used was `used`, except for these numbers, which it moves. */
void arena_keep_only(limb_arena *arena, size_t used, small_number *numbers, unsigned count);

/* -1, 0 or 1 as |x| is below, equal to or above |y|. */
int small_compare_magnitudes(small_number x, small_number y);

static inline small_number small_one(void)
{
    static const uint64_t one = 1;
    return (small_number){&one, 0, 1, 1};
}

static inline small_number small_negate(small_number x)
{
    x.sign = (int16_t)-x.sign;
    return x;
}

static inline small_number small_abs(small_number x)
{
    return x.sign < 0 ? small_negate(x) : x;
}

static inline small_number small_subtract(limb_arena *arena, small_number x, small_number y)
{
    return small_add(arena, x, small_negate(y));
}

static inline int small_compare(small_number x, small_number y)
{
    if (x.sign != y.sign) {
        return x.sign > y.sign ? 1 : -1;
    }
    return x.sign * small_compare_magnitudes(x, y);
}

/* A number as a double-double with its own exponent: (hi + lo) 2^exponent has a relative error
 * below 2^-100. `hi` is hi + lo rounded, and is 0 or from 1 to 2^64 in magnitude. The exponent is a
 * multiple of 64. */
typedef struct {
    double hi, lo;
    int exponent;
} small_estimate;

small_estimate small_estimate_of(small_number x);

/* Approximates x / y with three roundings, unless that overflows or underflows. */
double small_ratio(small_number x, small_number y);

#endif
