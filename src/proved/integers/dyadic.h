/* Dyadic numbers, which are an integer times a power of two. Every finite double is one, and so
 * is the midpoint of two doubles. */
#ifndef PROVED_INTEGERS_DYADIC_H
#define PROVED_INTEGERS_DYADIC_H

#include <stdbool.h>

#include "proved/integers/trusted.h"

typedef struct {
    int64_t significand;
    int exponent;
} dyadic;

/*@ logic real Dyadic(dyadic d) = Times(d.significand, Power(d.exponent));
    predicate SmallDyadic(dyadic d) =
      -4 * HIDDEN_BIT < d.significand < 4 * HIDDEN_BIT && -1075 <= d.exponent <= 1100; */

/*@ assigns \nothing;
    ensures finite: \result != 0 <==> \is_finite(x); */
bool double_is_finite(double x);

/* Splits a finite x exactly. The significand is odd or 0, to keep later integers short. */
/*@ assigns \nothing;
    ensures small: SmallDyadic(\result);
    ensures value: \is_finite(x) ==> Dyadic(\result) == x; */
dyadic dyadic_of_double(double x);

/* The same, but quicker, since the significand keeps its low zero bits. */
/*@ assigns \nothing;
    ensures small: SmallDyadic(\result);
    ensures value: \is_finite(x) ==> Dyadic(\result) == x; */
dyadic dyadic_as_stored(double x);

/* Returns the midpoint of the doubles whose bit patterns are n and n + 1. */
/*@ requires range: n < INFINITY_BITS;
    assigns \nothing;
    ensures small: SmallDyadic(\result);
    ensures value: 2 * Dyadic(\result) == NthDouble(n) + NthDouble(n + 1); */
dyadic midpoint_after(uint64_t n);

#endif
