/* Splits a double into digits, and multiplies two such numerals by long multiplication. These are
 * inline because passing their structs through memory costs a fifth of an exact turn. */
#ifndef PROVED_FILTERS_NUMERAL_PRODUCT_H
#define PROVED_FILTERS_NUMERAL_PRODUCT_H

#include "proved/filters/numeral.h"

#include "proofs/lemmas/filters/numerals.acsl"
#include "proved/integers/dyadic.h"

/*@ requires small: 0 <= bits < DIGIT_BITS;
    assigns \nothing;
    ensures small: 1 <= \result <= RADIX / 2;
    ensures value: \result == Power(bits); */
static inline int64_t digit_power(int bits)
{
    //@ assert shift: ShiftIsSmall(bits);
    return (int64_t)1 << bits;
}

/*@ requires small: WITHIN(x, 2 * MAX_DIGIT) && 1 <= factor <= RADIX / 2;
    assigns \nothing;
    ensures small: WITHIN(\result, \abs(x) * (RADIX / 2));
    ensures value: \result == Times(x, factor); */
static inline int64_t shifted_digit(int64_t x, int64_t factor)
{
    return x * factor;
}

/*@ requires finite: \is_finite(x);
    assigns \nothing;
    ensures small: SmallNumeral(\result);
    ensures value: Numeral(\result) == x; */
static inline numeral numeral_of_double(double x)
{
    dyadic d = dyadic_as_stored(x);
    if (d.significand == 0) { /* its exponent is the least, which would lengthen every sum */
        //@ assert nothing: FactorIsPlain(Power(d.exponent)) && FactorIsPlain(Power(0));
        return (numeral){0, 0, 0, 0};
    }
    int place = (d.exponent + DIGIT_BITS * MAX_PLACE) / DIGIT_BITS - MAX_PLACE;
    int spare_bits = d.exponent - DIGIT_BITS * place;
    int64_t low = d.significand % RADIX;
    int64_t high = d.significand / RADIX;
    int64_t factor = digit_power(spare_bits);
    int64_t lower = shifted_digit(low, factor);
    int64_t upper = shifted_digit(high, factor);
    numeral n = {lower % RADIX, lower / RADIX + upper % RADIX, upper / RADIX, place};
    //@ assert halves: d.significand == low + RADIX * high && Digits(n) == lower + RADIX * upper;
    /*@ assert digits: Digits(n) ==
          Times(low, Power(spare_bits)) + RADIX * Times(high, Power(spare_bits)); */
    /*@ assert value: DigitsAreValue(Digits(n), place, d.significand, d.exponent, low, high,
          spare_bits); */
    return n;
}

/*@ requires small: WITHIN(x, MAX_DIGIT) && WITHIN(y, MAX_DIGIT);
    assigns \nothing;
    ensures small: WITHIN(\result, MAX_COLUMN / 3);
    ensures value: \result == Mul(x, y); */
static inline int64_t numeral_term(int64_t x, int64_t y)
{
    return x * y;
}

/*@ requires small: SmallNumeral(u) && SmallNumeral(v);
    assigns \nothing;
    ensures small: SmallProduct(\result) && \result.place == u.place + v.place;
    ensures value: Product(\result) == Times(Numeral(u), Numeral(v)); */
static inline product numeral_product(numeral u, numeral v)
{
    product p;
    p.columns[0] = numeral_term(u.low, v.low);
    p.columns[1] = numeral_term(u.low, v.middle) + numeral_term(u.middle, v.low);
    p.columns[2] = numeral_term(u.low, v.high) + numeral_term(u.middle, v.middle) +
                   numeral_term(u.high, v.low);
    p.columns[3] = numeral_term(u.middle, v.high) + numeral_term(u.high, v.middle);
    p.columns[4] = numeral_term(u.high, v.high);
    p.place = u.place + v.place;
    //@ assert digits: DigitsMultiply(u, v) && Columns(p) == Times(Digits(u), Digits(v));
    //@ assert places: PlacesAdd(Digits(u), u.place, Digits(v), v.place);
    return p;
}

#endif
