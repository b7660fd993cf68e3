/* Splits a double into its significand and exponent, by reading its bits. */
#include "proved/integers/dyadic.h"

#include "proofs/lemmas/integers/dyadic.acsl"

/*@ requires range: n < SIGN_BIT;
    assigns \nothing;
    ensures parts: \result.significand == Significand(n) && \result.exponent == Exponent(n);
    ensures small: 0 <= \result.significand < 2 * HIDDEN_BIT && -1074 <= \result.exponent <= 972; */
static dyadic nth_double(uint64_t n)
{
    if (n < HIDDEN_BIT) {
        return (dyadic){(int64_t)n, -1074};
    }
    return (dyadic){(int64_t)(HIDDEN_BIT + n % HIDDEN_BIT), (int)(n / HIDDEN_BIT) - 1075};
}

/* Drops the zero bits at the low end, of which there are at most 52: whole bytes first. */
/*@ requires small: 0 < d.significand && -1074 <= d.exponent <= 972;
    assigns \nothing;
    ensures same: Dyadic(\result) == Dyadic(d);
    ensures small: 0 < \result.significand <= d.significand && -1074 <= \result.exponent <= 1100; */
static dyadic shortened(dyadic d)
{
    int64_t rest = d.significand;
    int dropped = 0;
    /*@ loop invariant small: 0 < rest <= d.significand && 0 <= dropped < 60;
        loop invariant same: Times(rest, Power(d.exponent + dropped)) == Dyadic(d);
        loop assigns rest, dropped;
        loop variant rest; */
    for (; dropped < 52 && rest % 256 == 0; dropped += 8) {
        //@ assert same: ByteMoves(rest, rest / 256, d.exponent + dropped);
        rest /= 256;
    }
    /*@ loop invariant small: 0 < rest <= d.significand && 0 <= dropped < 60;
        loop invariant same: Times(rest, Power(d.exponent + dropped)) == Dyadic(d);
        loop assigns rest, dropped;
        loop variant rest; */
    for (; dropped < 52 && rest % 2 == 0; dropped++) {
        //@ assert same: BitMoves(rest, rest / 2, d.exponent + dropped);
        rest /= 2;
    }
    return (dyadic){rest, d.exponent + dropped};
}

bool double_is_finite(double x)
{
    return bits_of_double(x) % SIGN_BIT < INFINITY_BITS;
}

dyadic dyadic_of_double(double x)
{
    uint64_t bits = bits_of_double(x);
    dyadic d = nth_double(bits % SIGN_BIT);
    if (d.significand != 0) {
        d = shortened(d);
    }
    //@ assert sign: SignMoves(d.significand, d.exponent);
    return (dyadic){bits < SIGN_BIT ? d.significand : -d.significand, d.exponent};
}

dyadic dyadic_as_stored(double x)
{
    uint64_t bits = bits_of_double(x);
    dyadic d = nth_double(bits % SIGN_BIT);
    //@ assert sign: SignMoves(d.significand, d.exponent);
    d.significand = bits < SIGN_BIT ? d.significand : -d.significand;
    return d;
}

dyadic midpoint_after(uint64_t n)
{
    dyadic d = nth_double(n);
    //@ assert next: NextDouble(n) && OddIsHalfway(d.significand, d.exponent);
    return (dyadic){2 * d.significand + 1, d.exponent - 1};
}
