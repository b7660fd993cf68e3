#include "exact/round.h"

#include "exact/trusted.h"

estimate estimate_of_big(const big *a)
{
    int dropped = big_bit_length(a) - 63;
    int64_t leading = big_leading(a, dropped);
    return estimate_of((uint64_t)(leading < 0 ? -leading : leading), dropped);
}

/*@ assigns \nothing; */
static estimate estimate_quotient(estimate a, estimate b)
{
    estimate root = estimate_inverse_root(b);
    return estimate_product(a, estimate_product(root, root));
}

/* |numerator^2 / radicand - addend^2|, with the subtraction done exactly. */
/*@ requires valid: \valid_read(s);
    assigns \nothing; */
static estimate difference_of_squares(const surd *s)
{
    big first;
    big addend2;
    big second;
    big difference;
    big_mul(&first, &s->numerator, &s->numerator);
    big_mul(&addend2, &s->addend, &s->addend);
    big_mul(&second, &s->radicand, &addend2);
    big_sub(&difference, &first, &second);
    return estimate_quotient(estimate_of_big(&difference), estimate_of_big(&s->radicand));
}

/* |s|, to a small fraction of a double's last place. */
/*@ requires valid: \valid_read(s);
    assigns \nothing; */
static estimate estimate_of_surd(const surd *s)
{
    estimate root = estimate_product(estimate_of_big(&s->numerator),
                                     estimate_inverse_root(estimate_of_big(&s->radicand)));
    estimate top = estimate_sum(root, estimate_of_big(&s->addend));
    sign addend = big_sign(&s->addend);
    if (addend != ZERO && addend != big_sign(&s->numerator)) {
        /* The terms may cancel, so x - y is taken as (x^2 - y^2) / (x + y). */
        top = estimate_quotient(difference_of_squares(s), top);
    }
    estimate quotient = estimate_quotient(top, estimate_of_big(&s->denominator));
    return estimate_of(quotient.significand, (int64_t)quotient.exponent - s->exponent);
}

/*@ requires valid: \valid_read(s);
    assigns \nothing;
    ensures nearest: \result.found ==> ExactSurd(*s) && \is_finite(\result.value) &&
                                       RoundsTo(\abs(Surd(*s)), \result.value); */
static rounding try_rounding(const surd *s, uint64_t bits)
{
    double value = double_of_bits(bits < INFINITY_BITS ? bits : 0);
    return (rounding){surd_rounds_to(s, value), value};
}

rounding surd_round_magnitude(const surd *s)
{
    uint64_t guess = estimate_bits(estimate_of_surd(s));
    rounding result = try_rounding(s, guess);
    if (!result.found) {
        result = try_rounding(s, guess + 1);
    }
    if (!result.found && guess > 0) {
        result = try_rounding(s, guess - 1);
    }
    return result;
}
