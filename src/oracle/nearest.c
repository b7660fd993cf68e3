/* Correct rounding by interval arithmetic at rising precision (Ziv's strategy). */
#include "oracle/nearest.h"

#include <math.h>

enum { FIRST_PRECISION = 120, SPARE_PRECISION = 2400, NEGLIGIBLE_EXPONENT = -100 };

/* Bounds the value from the side that `way` names, and rounds that bound to the nearest double. */
static real_rounded rounded_bound(real top, real square, real shift, mpfr_prec_t precision,
                                  mpfr_rnd_t way)
{
    mpfr_t bound;
    mpfr_init2(bound, precision);
    bool needs_larger_root = (way == MPFR_RNDD) == (real_sign(top) > 0);
    mpfr_sqrt(bound, square, needs_larger_root ? MPFR_RNDU : MPFR_RNDD);
    mpfr_div(bound, top, bound, way);
    if (shift) {
        mpfr_add(bound, bound, shift, way);
    }
    real_rounded rounded = {real_sign(bound), mpfr_get_d(bound, MPFR_RNDN) + 0.0};
    mpfr_clear(bound);
    return rounded;
}

/* Narrows two bounds until they round alike. That ends even where the value is 0 or a tie: then the
 * quotient and the root have finitely many bits, so with enough precision both bounds are exact. */
real_rounded real_nearest(real top, real square, real shift)
{
    mpfr_flags_t flags = mpfr_flags_save();
    for (mpfr_prec_t precision = FIRST_PRECISION;; precision *= 2) {
        real_rounded low = rounded_bound(top, square, shift, precision, MPFR_RNDD);
        real_rounded high = rounded_bound(top, square, shift, precision, MPFR_RNDU);
        if (low.sign == high.sign && low.value == high.value) {
            mpfr_flags_restore(flags, MPFR_FLAGS_ALL);
            return low;
        }
    }
}

double real_to_double(real x, mpfr_rnd_t way)
{
    mpfr_flags_t flags = mpfr_flags_save();
    double value = mpfr_get_d(x, way) + 0.0;
    mpfr_flags_restore(flags, MPFR_FLAGS_ALL);
    return value;
}

real real_over_root(real_arena *arena, real top, real square)
{
    if (real_sign(top) == 0) {
        return top;
    }
    mpfr_flags_t flags = mpfr_flags_save();
    mpfr_t quotient;
    mpfr_init2(quotient, mpfr_min_prec(top) + mpfr_min_prec(square) + SPARE_PRECISION);
    mpfr_sqrt(quotient, square, MPFR_RNDN);
    mpfr_div(quotient, top, quotient, MPFR_RNDN);
    real kept = real_copy(arena, quotient);
    mpfr_clear(quotient);
    mpfr_flags_restore(flags, MPFR_FLAGS_ALL);
    return kept;
}

static long top_exponent(const real_vector *vectors, size_t count)
{
    long top = mpfr_get_emin();
    for (size_t i = 0; i < count; i++) {
        for (int k = 0; k < 3; k++) {
            real entry = vectors[i].at[k];
            if (mpfr_regular_p(entry) && mpfr_get_exp(entry) > top) {
                top = mpfr_get_exp(entry);
            }
        }
    }
    return top;
}

void real_approximate(const real_vector *vectors, size_t count, double (*approximate)[3])
{
    mpfr_flags_t flags = mpfr_flags_save();
    long top = top_exponent(vectors, count);
    for (size_t i = 0; i < count; i++) {
        for (int k = 0; k < 3; k++) {
            long exponent = 0;
            double fraction = mpfr_get_d_2exp(&exponent, vectors[i].at[k], MPFR_RNDZ);
            bool negligible = fraction == 0 || exponent - top < NEGLIGIBLE_EXPONENT;
            approximate[i][k] = negligible ? 0 : ldexp(fraction, (int)(exponent - top));
        }
    }
    mpfr_flags_restore(flags, MPFR_FLAGS_ALL);
}
