#include "exact/dyadic.h"

static dyadic nth_double(uint64_t n)
{
    if (n < HIDDEN_BIT) {
        return (dyadic){(int64_t)n, -1074};
    }
    return (dyadic){(int64_t)(HIDDEN_BIT + n % HIDDEN_BIT), (int)(n / HIDDEN_BIT) - 1075};
}

static dyadic shortened(dyadic d)
{
    while (d.significand != 0 && d.significand % 256 == 0) {
        d.significand /= 256;
        d.exponent += 8;
    }
    while (d.significand != 0 && d.significand % 2 == 0) {
        d.significand /= 2;
        d.exponent++;
    }
    return d;
}

bool double_is_finite(double x)
{
    return bits_of_double(x) % SIGN_BIT < INFINITY_BITS;
}

dyadic dyadic_of_double(double x)
{
    uint64_t bits = bits_of_double(x);
    dyadic d = shortened(nth_double(bits % SIGN_BIT));
    if (bits >= SIGN_BIT) {
        d.significand = -d.significand;
    }
    return d;
}

dyadic midpoint_after(uint64_t n)
{
    dyadic d = nth_double(n);
    return (dyadic){2 * d.significand + 1, d.exponent - 1};
}
