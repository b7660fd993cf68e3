#include "filter/numeral.h"

#include "exact/dyadic.h"

/*@ requires small: WITHIN(x, 2 * MAX_DIGIT) && 0 <= bits < DIGIT_BITS;
    assigns \nothing;
    ensures small: WITHIN(\result, BASE * MAX_DIGIT);
    ensures value: \result == Times(x, Power(bits)); */
static int64_t shifted_digit(int64_t x, int bits)
{
    return x * ((int64_t)1 << bits);
}

numeral numeral_of_double(double x)
{
    dyadic d = dyadic_of_double(x);
    numeral n;
    n.place = (d.exponent + DIGIT_BITS * MAX_PLACE) / DIGIT_BITS - MAX_PLACE;
    int spare_bits = d.exponent - DIGIT_BITS * n.place;
    int64_t lower = shifted_digit(d.significand % BASE, spare_bits);
    int64_t upper = shifted_digit(d.significand / BASE, spare_bits);
    n.low = lower % BASE;
    n.middle = lower / BASE + upper % BASE;
    n.high = upper / BASE;
    return n;
}

product numeral_product(numeral u, numeral v)
{
    product p;
    p.columns[0] = u.low * v.low;
    p.columns[1] = u.low * v.middle + u.middle * v.low;
    p.columns[2] = u.low * v.high + u.middle * v.middle + u.high * v.low;
    p.columns[3] = u.middle * v.high + u.high * v.middle;
    p.columns[4] = u.high * v.high;
    p.place = u.place + v.place;
    return p;
}
