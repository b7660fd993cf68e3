#include "filter/heading.h"

#include "exact/trusted.h"
#include "proofs/lemmas/nearest.acsl"

/* Comparing bits, unlike comparing doubles, assumes nothing of the floating-point mode. */
/*@ requires finite: \is_finite(x);
    assigns \nothing;
    ensures range: -INFINITY_BITS < \result < INFINITY_BITS;
    ensures value: x == (\result < 0 ? -NthDouble(-\result) : NthDouble(\result)); */
static int64_t rank_of_double(double x)
{
    uint64_t bits = bits_of_double(x);
    //@ assert zeros_agree: FirstIsZero;
    return bits < SIGN_BIT ? (int64_t)bits : -(int64_t)(bits - SIGN_BIT);
}

/*@ requires finite: \is_finite(from) && \is_finite(to);
    assigns \nothing;
    ensures sign: \result == RealSign(to - from); */
static int step_sign(double from, double to)
{
    int64_t start = rank_of_double(from);
    int64_t end = rank_of_double(to);
    //@ assert order: DoublesRise && FirstIsZero;
    //@ assert rising: start < end ==> from < to;
    //@ assert falling: end < start ==> to < from;
    //@ assert level: start == end ==> from == to;
    return start < end ? 1 : end < start ? -1 : 0;
}

int plane_heading(plane_point a, plane_point b)
{
    int across = step_sign(a.x, b.x);
    return across != 0 ? across : step_sign(a.y, b.y);
}
