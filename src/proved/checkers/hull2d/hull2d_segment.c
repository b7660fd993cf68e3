/* Checks that every point lies on the line through the hull's two ends, and between them. */
#include "proved/checkers/hull2d/hull2d_segment.h"

#include "proofs/lemmas/filters/sides.acsl"
#include "proved/checkers/hull2d/hull2d_corners.h"

/*@ predicate InLine(plane_point first, plane_point last, plane_point at) =
      Turn(PLACE(first), PLACE(last), PLACE(at)) == 0 &&
      Turn(PLACE(last), PLACE(first), PLACE(at)) == 0; */

/* Whether `at` comes after `end`, the given way. A point equal to the end passes if `may_tie`. */
/*@ requires finite: FinitePoint(end) && FinitePoint(at);
    assigns \nothing;
    ensures follows: \let found = Heading(PLACE(end), PLACE(at));
      \result != 0 ==> found == way || found == 0 && may_tie != 0; */
static inline bool follows(plane_point end, plane_point at, int way, bool may_tie)
{
    int found = plane_heading(end, at);
    return found == way || (found == 0 && may_tie);
}

/*@ requires finite: FinitePoint(first) && FinitePoint(last) && FinitePoint(at);
    assigns \nothing;
    ensures in_line: \result != 0 ==> InLine(first, last, at); */
static inline bool is_in_line(plane_point first, plane_point last, plane_point at)
{
    //@ assert reverses: TurnReverses(PLACE(first), PLACE(last), PLACE(at));
    return is_plainly_straight(first, last, at) || plane_turn(first, last, at) == 0;
}

/* Three comparisons settle nearly every point of a segment that lies along an axis. */
/*@ requires finite: FinitePoint(first) && FinitePoint(last) && FinitePoint(at);
    assigns \nothing;
    ensures inside: \result != 0 ==>
      Heading(PLACE(first), PLACE(at)) == 1 && Heading(PLACE(last), PLACE(at)) == -1;
    ensures in_line: \result != 0 ==> InLine(first, last, at); */
static inline bool is_plainly_inside(plane_point first, plane_point last, plane_point at)
{
    /*@ assert terms: TurnHasTerms(PLACE(first), PLACE(last), PLACE(at)) && FactorsGiveSigns &&
          TurnReverses(PLACE(first), PLACE(last), PLACE(at)); */
    return first.x < last.x
               ? first.y == last.y && at.y == first.y && first.x < at.x && at.x < last.x
               : first.x == last.x && at.x == first.x && first.y < at.y && at.y < last.y;
}

bool check_hull2d_segment(hull2d h)
{
    if (h.corner_count > 2 || !check_hull2d_corners(h)) {
        return false;
    }
    //@ assert ends: h.top == h.corner_count - 1;
    uint32_t first_number = corner_number(h, 0);
    uint32_t last_number = corner_number(h, h.top);
    plane_point first = spot(h, first_number);
    plane_point last = spot(h, last_number);
    /*@ loop invariant range: p <= h.point_count;
        loop invariant encloses: \forall integer k; 0 <= k < p ==> Encloses(h, k);
        loop invariant lowest_numbers: \forall integer k; 0 <= k < p ==> LosesTies(h, k);
        loop assigns p;
        loop variant h.point_count - p; */
    for (uint32_t p = 0; p < h.point_count; p++) {
        plane_point at = spot(h, p);
        if (!is_plainly_inside(first, last, at) &&
            !(follows(first, at, 1, first_number <= p) && follows(last, at, -1, last_number <= p) &&
              is_in_line(first, last, at))) {
            return false;
        }
        //@ assert on_edges: Leftness(h, 0, p) == 0 && Leftness(h, h.top, p) == 0;
        //@ assert ties: WinsTie(h, 0, p) && WinsTie(h, h.top, p);
        //@ assert settled: Encloses(h, p) && LosesTies(h, p);
    }
    return true;
}
