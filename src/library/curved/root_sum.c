/* A sign is found by squaring the roots away. A quotient is guessed with Newton's method, and is
 * then bracketed by exact signs alone, so a bad guess only costs time. */
#include "proved/integers/ieee.h"

#include <float.h>
#include <math.h>
#include <string.h>

#include "library/curved/root_sum.h"

/* ---- Signs ---- */

/* The square of plain + factor sqrt(radicand) is squared.plain + squared.factor sqrt(radicand). */
typedef struct {
    small_number plain, factor;
} squared;

static squared square_with_root(limb_arena *arena, small_number plain, small_number factor,
                                small_number radicand)
{
    const small_number cross = small_multiply(arena, plain, factor);
    const small_number rooted =
        small_multiply(arena, small_multiply(arena, factor, factor), radicand);
    return (squared){small_add(arena, small_multiply(arena, plain, plain), rooted),
                     small_add(arena, cross, cross)};
}

int sign_with_root(limb_arena *arena, small_number plain, small_number factor,
                   small_number radicand)
{
    const int root_sign = factor.sign * radicand.sign;
    if (plain.sign * root_sign >= 0) {
        return plain.sign != 0 ? plain.sign : root_sign;
    }
    const size_t used = arena->used;
    const int order =
        small_compare(small_multiply(arena, plain, plain),
                      small_multiply(arena, small_multiply(arena, factor, factor), radicand));
    arena->used = used;
    return plain.sign * order;
}

/* The sign of plain + factor sqrt(radicand) + sqrt(square). If the first two terms are negative
 * together, then the sum has the sign of `square` less their square. */
static int sign_with_two_roots(limb_arena *arena, small_number plain, small_number factor,
                               small_number radicand, small_number square)
{
    const int first = sign_with_root(arena, plain, factor, radicand);
    if (first >= 0 || square.sign == 0) {
        return first != 0 ? first : square.sign;
    }
    const squared rest = square_with_root(arena, plain, factor, radicand);
    return sign_with_root(arena, small_subtract(arena, square, rest.plain),
                          small_negate(rest.factor), radicand);
}

/* The same step again, where (sqrt(x) + sqrt(y))^2 is x + y + sqrt(4 x y). */
static int sign_with_three_roots(limb_arena *arena, const root_sum *sum)
{
    const small_number both = small_add(arena, sum->squares[0], sum->squares[1]);
    if (sum->squares[0].sign == 0 || sum->squares[1].sign == 0) {
        return sign_with_two_roots(arena, sum->plain, sum->factor, sum->radicand, both);
    }
    if (sign_with_root(arena, sum->plain, sum->factor, sum->radicand) >= 0) {
        return 1;
    }
    const squared rest = square_with_root(arena, sum->plain, sum->factor, sum->radicand);
    const small_number product = small_multiply(arena, sum->squares[0], sum->squares[1]);
    return sign_with_two_roots(arena, small_subtract(arena, both, rest.plain),
                               small_negate(rest.factor), sum->radicand,
                               small_multiply(arena, product, small_of(arena, 4)));
}

int root_sum_sign(limb_arena *arena, const root_sum *sum)
{
    const size_t used = arena->used;
    const int sign = sign_with_three_roots(arena, sum);
    arena->used = used;
    return sign;
}

/* ---- The guess ---- */

small_number small_scaled(limb_arena *arena, double x, int exponent)
{
    const int bits = (exponent % 64 + 64) % 64;
    small_number scaled = small_of(arena, x * (double)((uint64_t)1 << bits));
    scaled.place += scaled.sign == 0 ? 0 : (exponent - bits) / 64;
    return scaled;
}

small_number rough_quotient(limb_arena *arena, small_number x, small_number y)
{
    const small_estimate over = small_estimate_of(x);
    const small_estimate under = small_estimate_of(y);
    return y.sign == 0 ? y
                       : small_scaled(arena, over.hi / under.hi, over.exponent - under.exponent);
}

static small_number rough_root(limb_arena *arena, small_number square)
{
    const small_estimate estimate = small_estimate_of(square);
    return small_scaled(arena, sqrt(estimate.hi), estimate.exponent / 2);
}

/* One step of Newton's method, which gains 50 bits. Returns the magnitude of the change. */
static small_number improve_root(limb_arena *arena, small_number square, small_number *root)
{
    const small_number residual =
        small_subtract(arena, square, small_multiply(arena, *root, *root));
    const small_number change = rough_quotient(arena, residual, small_add(arena, *root, *root));
    *root = small_add(arena, *root, change);
    return small_abs(change);
}

/* The terms may cancel, so the roots are improved until their last change is less than the sum.
 * MOST_STEPS is enough for the whole range of the doubles. An exact 0 would take all the steps, and
 * so is tested for. */
static double guess_quotient(limb_arena *arena, const root_sum *sum, small_number plain,
                             small_number factor)
{
    enum { MOST_STEPS = 48 };
    const size_t used = arena->used;
    const small_number squares[3] = {sum->squares[0], sum->squares[1], sum->radicand};
    const small_number factors[3] = {small_one(), small_one(), sum->factor};
    small_number roots[3];
    for (int k = 0; k < 3; k++) {
        roots[k] = rough_root(arena, squares[k]);
    }
    for (int step = 1;; step++) {
        small_number total = sum->plain;
        small_number changes = {0};
        for (int k = 0; k < 3; k++) {
            const small_number change = improve_root(arena, squares[k], &roots[k]);
            changes =
                small_add(arena, changes, small_multiply(arena, change, small_abs(factors[k])));
            total = small_add(arena, total, small_multiply(arena, roots[k], factors[k]));
        }
        if (small_compare_magnitudes(changes, total) <= 0 || step == MOST_STEPS) {
            const small_number divisor =
                small_add(arena, plain, small_multiply(arena, factor, roots[2]));
            const small_number first = rough_quotient(arena, total, divisor);
            const small_number rest =
                small_subtract(arena, total, small_multiply(arena, first, divisor));
            return small_ratio(small_add(arena, first, rough_quotient(arena, rest, divisor)),
                               small_one());
        }
        if (step == 2 && root_sum_sign(arena, sum) == 0) {
            return 0;
        }
        arena_keep_only(arena, used, roots, 3);
    }
}

/* ---- The bracket ---- */

/* The finite doubles are numbered in order, with both zeros at ZERO_RANK. */
#define ZERO_RANK ((uint64_t)1 << 63)

static uint64_t rank_of(double x)
{
    const double size = fmin(fabs(x), DBL_MAX);
    uint64_t bits;
    memcpy(&bits, &size, sizeof bits);
    return x < 0 ? ZERO_RANK - bits : ZERO_RANK + bits;
}

static double double_of_rank(uint64_t rank)
{
    const uint64_t bits = rank < ZERO_RANK ? ZERO_RANK - rank : rank - ZERO_RANK;
    double size;
    memcpy(&size, &bits, sizeof size);
    return rank < ZERO_RANK ? -size : size;
}

/* Exponential search from the guess, which turns into bisection once it has gone too far. */
sx_interval root_sum_over(limb_arena *arena, const root_sum *sum, small_number plain,
                          small_number factor)
{
    const size_t used = arena->used;
    uint64_t below = rank_of(-DBL_MAX);
    uint64_t above = rank_of(DBL_MAX);
    uint64_t tried = rank_of(guess_quotient(arena, sum, plain, factor));
    uint64_t stride = 1;
    while (above - below > 1) {
        arena->used = used;
        const small_number quotient = small_of(arena, double_of_rank(tried));
        root_sum rest = *sum;
        rest.plain = small_subtract(arena, sum->plain, small_multiply(arena, quotient, plain));
        rest.factor = small_subtract(arena, sum->factor, small_multiply(arena, quotient, factor));
        const int sign = root_sum_sign(arena, &rest);
        below = sign >= 0 ? tried : below;
        above = sign <= 0 ? tried : above;
        const uint64_t half = (above - below) / 2;
        const uint64_t step = stride < half ? stride : half;
        tried = sign > 0 ? below + step : above - step;
        stride = 2 * step;
    }
    arena->used = used;
    return (sx_interval){double_of_rank(below), double_of_rank(above)};
}
