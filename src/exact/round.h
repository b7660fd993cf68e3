/* Rounding by a guess, which the proved check of surd.h must then accept. */
#ifndef EXACT_ROUND_H
#define EXACT_ROUND_H

#include "exact/estimate.h"
#include "exact/surd.h"

/* |a| */
/*@ requires valid: \valid_read(a);
    assigns \nothing; */
TIERED estimate estimate_of_big(const big *a);

typedef struct {
    bool found; /* false on overflow */
    double value;
} rounding;

/*@ requires valid: \valid_read(s);
    assigns \nothing;
    ensures nearest: \result.found ==> ExactSurd(*s) && \is_finite(\result.value) &&
                                       RoundsTo(\abs(Surd(*s)), \result.value); */
TIERED rounding surd_round_magnitude(const surd *s);

#endif
