#include "exact/surd.h"

#include "exact/dyadic.h"

/* The sign of p / sqrt(radicand) - c. */
static sign compare_root(const big *p, const big *radicand, const big *c)
{
    sign left = big_sign(p);
    sign right = big_sign(c);
    if (left == OVERFLOWED || right == OVERFLOWED) {
        return OVERFLOWED;
    }
    if (left != right) {
        return left > right ? POSITIVE : NEGATIVE;
    }
    big p2;
    big c2;
    big c2_radicand;
    big_mul(&p2, p, p);
    big_mul(&c2, c, c);
    big_mul(&c2_radicand, radicand, &c2);
    return left == NEGATIVE ? big_compare(&c2_radicand, &p2) : big_compare(&p2, &c2_radicand);
}

/* The sign of s - d. Both are multiplied by s's divisor, and by a power of two that leaves
 * integers, and the addend changes sides. Nothing cancels, since nothing is rounded. */
static sign compare_surd(const surd *s, dyadic d)
{
    if (big_sign(&s->radicand) != POSITIVE || big_sign(&s->denominator) != POSITIVE) {
        return OVERFLOWED;
    }
    int64_t exponent = (int64_t)d.exponent + s->exponent;
    uint32_t left_bits = exponent < 0 ? (uint32_t)-exponent : 0;
    uint32_t right_bits = exponent < 0 ? 0 : (uint32_t)exponent;
    big significand;
    big product;
    big target;
    big_set(&significand, d.significand);
    big_mul(&product, &s->denominator, &significand);
    big_shift_left(&target, &product, right_bits);
    big numerator;
    big addend;
    big rest;
    big_shift_left(&numerator, &s->numerator, left_bits);
    big_shift_left(&addend, &s->addend, left_bits);
    big_sub(&rest, &target, &addend);
    return compare_root(&numerator, &s->radicand, &rest);
}

sign surd_sign(const surd *s)
{
    if (big_sign(&s->radicand) != POSITIVE || big_sign(&s->denominator) != POSITIVE) {
        return OVERFLOWED;
    }
    big rest;
    big_negate(&rest, &s->addend);
    return compare_root(&s->numerator, &s->radicand, &rest);
}

/* The sign of |s| less the midpoint of doubles n and n + 1. */
static sign compare_with_midpoint(const surd *s, sign side, uint64_t n)
{
    dyadic midpoint = midpoint_after(n);
    if (side != NEGATIVE) {
        return compare_surd(s, midpoint);
    }
    midpoint.significand = -midpoint.significand;
    sign order = compare_surd(s, midpoint);
    return order == OVERFLOWED ? OVERFLOWED : (sign)-order;
}

bool surd_rounds_to(const surd *s, double rounded)
{
    uint64_t bits = bits_of_double(rounded);
    uint64_t n = bits == SIGN_BIT ? 0 : bits;
    sign side = surd_sign(s);
    if (side == OVERFLOWED || n >= INFINITY_BITS) {
        return false;
    }
    if (side == ZERO) {
        return n == 0;
    }
    sign below = n == 0 ? POSITIVE : compare_with_midpoint(s, side, n - 1);
    sign above = compare_with_midpoint(s, side, n);
    bool wins_ties = n % 2 == 0;
    return (below == POSITIVE || (below == ZERO && wins_ties)) &&
           (above == NEGATIVE || (above == ZERO && wins_ties));
}
