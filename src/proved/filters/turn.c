/* The orientation predicate in four steps. The floating-point filter decides nearly every turn. The
 * usual ties that it leaves lie along an axis, or on a grid of small whole numbers, and each has a
 * quick test. exact_turn decides the rest. */
#include "proved/filters/turn.h"

#include "proved/filters/exact_turn.h"

#include <stdint.h>

#define MAX_WHOLE 0x20000000

/* The parts of a point before the binary point. */
typedef struct {
    int32_t x, y;
} whole_point;

/*@ predicate SmallWhole(whole_point p) =
      -MAX_WHOLE <= p.x <= MAX_WHOLE && -MAX_WHOLE <= p.y <= MAX_WHOLE; */

/*@ requires small: FinitePoint(p) && Within(PLACE(p), MAX_WHOLE);
    assigns \nothing;
    ensures small: SmallWhole(\result); */
static whole_point whole_part(plane_point p)
{
    whole_point whole = {(int32_t)p.x, (int32_t)p.y};
    return whole;
}

/*@ requires finite: FinitePoint(p);
    assigns \nothing;
    ensures same: \result != 0 ==> p.x == whole.x && p.y == whole.y; */
static bool is_same_point(plane_point p, whole_point whole)
{
    return p.x == whole.x && p.y == whole.y;
}

/*@ requires small: -2 * MAX_WHOLE <= x <= 2 * MAX_WHOLE && -2 * MAX_WHOLE <= y <= 2 * MAX_WHOLE;
    assigns \nothing;
    ensures small: -4 * MAX_WHOLE * MAX_WHOLE <= \result <= 4 * MAX_WHOLE * MAX_WHOLE;
    ensures value: \result == Times(x, y); */
static int64_t whole_term(int64_t x, int64_t y)
{
    return x * y;
}

/*@ requires small: SmallWhole(a) && SmallWhole(b) && SmallWhole(c);
    assigns \nothing;
    ensures sign: \result == RealSign(Turn(PLACE(a), PLACE(b), PLACE(c))); */
static int whole_turn(whole_point a, whole_point b, whole_point c)
{
    int64_t left = whole_term(b.x - a.x, c.y - a.y);
    int64_t right = whole_term(b.y - a.y, c.x - a.x);
    //@ assert terms: TurnHasTerms(PLACE(a), PLACE(b), PLACE(c));
    return left > right ? 1 : left < right ? -1 : 0;
}

int plane_turn(plane_point a, plane_point b, plane_point c)
{
    double reach = larger(larger(reach_of_point(a), reach_of_point(b)), reach_of_point(c));
    if (reach <= MODERATE) {
        turn_estimate turn = rounded_turn(a, b, c);
        if (magnitude(turn.value) > turn.error_bound) {
            return turn.value > 0 ? 1 : -1;
        }
    }
    if (is_plainly_straight(a, b, c)) {
        return 0;
    }
    if (reach <= MAX_WHOLE) {
        whole_point u = whole_part(a);
        whole_point v = whole_part(b);
        whole_point w = whole_part(c);
        if (is_same_point(a, u) && is_same_point(b, v) && is_same_point(c, w)) {
            return whole_turn(u, v, w);
        }
    }
    return exact_turn(a, b, c);
}
