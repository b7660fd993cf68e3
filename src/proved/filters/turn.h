/* The orientation predicate (orient2d): whether three points of the plane turn left, turn right or
 * lie in a line. It is exact for any finite doubles. These functions and all their callers need
 * IEEE 754's default mode (library/fast/floats.h). */
#ifndef PROVED_FILTERS_TURN_H
#define PROVED_FILTERS_TURN_H

#include "proved/filters/rounded_turn.h"

#include "proofs/lemmas/factors.acsl"

#include <stdbool.h>

/* Finds the ties that need no arithmetic: a line along an axis, or a repeated point. */
/*@ requires finite: FinitePoint(a) && FinitePoint(b) && FinitePoint(c);
    assigns \nothing;
    ensures straight: \result != 0 ==> Turn(PLACE(a), PLACE(b), PLACE(c)) == 0; */
static inline bool is_plainly_straight(plane_point a, plane_point b, plane_point c)
{
    /*@ assert terms: TurnHasTerms(PLACE(a), PLACE(b), PLACE(c)) && FactorsGiveSigns &&
          EndsAreInLine(PLACE(a), PLACE(b)); */
    return ((b.x == a.x || c.y == a.y) && (b.y == a.y || c.x == a.x)) || plane_heading(b, c) == 0;
}

/* 1 for a left turn, -1 for a right turn, and 0 for points in a line. */
/*@ requires finite: FinitePoint(a) && FinitePoint(b) && FinitePoint(c);
    assigns \nothing;
    ensures sign: \result == RealSign(Turn(PLACE(a), PLACE(b), PLACE(c))); */
int plane_turn(plane_point a, plane_point b, plane_point c);

/* For inner loops, which check once for all their points that they are moderate, and so can inline
 * the filter. */
/*@ requires finite: FinitePoint(a) && FinitePoint(b) && FinitePoint(c);
    requires moderate: are_moderate != 0 ==> Moderate(a) && Moderate(b) && Moderate(c);
    assigns \nothing;
    ensures left: \result != 0 <==> Turn(PLACE(a), PLACE(b), PLACE(c)) > 0; */
static inline bool turns_left(plane_point a, plane_point b, plane_point c, bool are_moderate)
{
    if (are_moderate) {
        turn_estimate turn = rounded_turn(a, b, c);
        if (turn.value > turn.error_bound) {
            return true;
        }
        if (turn.value < -turn.error_bound) {
            return false;
        }
    }
    return plane_turn(a, b, c) > 0;
}

#endif
