/* Which way three points of the plane turn, exactly, for any finite doubles. */
#ifndef FILTER_TURN_H
#define FILTER_TURN_H

#include "filter/heading.h"

/* 1 for a left turn, -1 for a right turn, and 0 for points in a line. */
/*@ requires finite: FinitePoint(a) && FinitePoint(b) && FinitePoint(c);
    assigns \nothing;
    ensures sign: \result == RealSign(Turn(PLACE(a), PLACE(b), PLACE(c))); */
int plane_turn(plane_point a, plane_point b, plane_point c);

#endif
