/* Non-negative numbers to 64 bits, with a far wider range than a double's.
 *
 * Only integers are used, so the bytes are the same with any compiler, processor and floating-point
 * mode. Estimates are guesses, or are held to a tolerance by tests: only their safety is proved. */
#ifndef EXACT_ESTIMATE_H
#define EXACT_ESTIMATE_H

#include <stdbool.h>
#include <stdint.h>

#include "spec/doubles.acsl"

typedef struct {
    uint64_t significand; /* 0, or its top bit is set */
    int exponent;
} estimate;

/* significand * 2^exponent */
/*@ requires range: -0x10000000000 <= exponent <= 0x10000000000;
    assigns \nothing; */
estimate estimate_of(uint64_t significand, int64_t exponent);

/*@ assigns \nothing; */
estimate estimate_of_magnitude(double x);

/*@ assigns \nothing; */
estimate estimate_sum(estimate a, estimate b);

/* Of two doubles, it rounds to their IEEE product. */
/*@ assigns \nothing; */
estimate estimate_product(estimate a, estimate b);

/* 1 / sqrt(a), for a > 0 */
/*@ assigns \nothing; */
estimate estimate_inverse_root(estimate a);

/* The bits of the nearest finite double. */
/*@ assigns \nothing;
    ensures finite: \result < INFINITY_BITS; */
uint64_t estimate_bits(estimate a);

/* The nearest finite double to a or -a, but never -0. */
/*@ assigns \nothing;
    ensures finite: \is_finite(\result); */
double estimate_double(estimate a, bool negative);

#endif
