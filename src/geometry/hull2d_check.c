#include "geometry/hull2d_check.h"

#include "proofs/lemmas/chains.acsl"

#define AT_CORNER(i) SPOT(h, Corner(h, i))

/*@
predicate Listed{L}(hull2d h) = ValidHull2d(h) && CornersArePoints(h);

// What edges from .. to - 1 and their first corners have to say of point p.
predicate Keep{L}(hull2d h, integer from, integer to, integer p) =
  \forall integer i; from <= i < to ==> Leftness(h, i, p) >= 0 && WinsTie(h, i, p);
*/

/*@ requires valid: ValidHull2d(h) && p < h.point_count;
    assigns \nothing;
    ensures spot: FinitePoint(\result) && \result.x == SpotX(h, p) && \result.y == SpotY(h, p); */
static plane_point spot(hull2d h, uint32_t p)
{
    size_t first = 2 * (size_t)p;
    plane_point point = {h.xy[first], h.xy[first + 1]};
    return point;
}

/*@ requires valid: Listed(h) && i < 2 * h.corner_count;
    assigns \nothing;
    ensures corner: \result == Corner(h, i) && \result < h.point_count; */
static uint32_t corner(hull2d h, uint32_t i)
{
    return h.corners[i < h.corner_count ? i : i - h.corner_count];
}

/*@ requires valid: Listed(h) && i <= h.corner_count && p < h.point_count;
    assigns \nothing;
    ensures heading: \result == Towards(h, i, p); */
static int towards(hull2d h, uint32_t i, uint32_t p)
{
    return plane_heading(spot(h, corner(h, i)), spot(h, p));
}

/*@ requires valid: Listed(h) && i < h.corner_count && p < h.point_count;
    assigns \nothing;
    ensures sign: \result == RealSign(Leftness(h, i, p)); */
static int leftness(hull2d h, uint32_t i, uint32_t p)
{
    return plane_turn(spot(h, corner(h, i)), spot(h, corner(h, i + 1)), spot(h, p));
}

/*@ requires valid: ValidHull2d(h);
    assigns \nothing;
    ensures input_points: \result != 0 ==> CornersArePoints(h); */
static bool corners_are_points(hull2d h)
{
    /*@ loop invariant range: i <= h.corner_count;
        loop invariant input_points: \forall integer k; 0 <= k < i ==> h.corners[k] < h.point_count;
        loop assigns i;
        loop variant h.corner_count - i; */
    for (uint32_t i = 0; i < h.corner_count; i++) {
        if (h.corners[i] >= h.point_count) {
            return false;
        }
    }
    return h.corner_count > 0;
}

/*@ requires valid: Listed(h);
    assigns \nothing;
    ensures strictly_convex: \result != 0 ==> StrictlyConvex(h); */
static bool is_strictly_convex(hull2d h)
{
    if (h.corner_count < 3) {
        return true;
    }
    /*@ loop invariant range: i <= h.corner_count;
        loop invariant strictly_convex: \forall integer k; 0 <= k < i ==> TurnsLeft(h, k);
        loop assigns i;
        loop variant h.corner_count - i; */
    for (uint32_t i = 0; i < h.corner_count; i++) {
        if (leftness(h, i, corner(h, i + 2)) <= 0) {
            return false;
        }
    }
    return true;
}

/*@ requires valid: Listed(h);
    assigns \nothing;
    ensures chain: \result != 0 ==> Chain(h, from, to, way); */
static bool is_chain(hull2d h, uint32_t from, uint32_t to, int way)
{
    if (from >= to || to > h.corner_count) {
        return false;
    }
    /*@ loop invariant range: from <= i <= to;
        loop invariant chain: \forall integer k; from <= k < i ==> EdgeHeads(h, k, way);
        loop assigns i;
        loop variant to - i; */
    for (uint32_t i = from; i < to; i++) {
        if (towards(h, i, corner(h, i + 1)) != way) {
            return false;
        }
    }
    return true;
}

/* Two inductions, outwards from the edge that point p lies beside. */
/*@ ghost
  /@ requires chain: Chain(h, from, to, way) && (way == 1 || way == -1) && from <= edge < to;
     requires convex: StrictlyConvex(h) && (to - from >= 2 ==> h.corner_count >= 3);
     requires beside: Towards(h, edge, p) != -way && Keep(h, edge, edge + 1, p);
     assigns \nothing;
     ensures earlier_edges: Keep(h, from, edge + 1, p);
     ensures after_start: Towards(h, from, p) != -way; @/
  static void spread_back(hull2d h, uint32_t from, uint32_t to, int way, uint32_t edge, uint32_t p)
  {
      /@ loop invariant range: from <= i <= edge;
         loop invariant earlier_edges: Keep(h, i, edge + 1, p);
         loop invariant after_start: Towards(h, i, p) != -way;
         loop assigns i;
         loop variant i; @/
      for (uint32_t i = edge; i > from; i--) {
          /@ assert bend: EdgeHeads(h, i - 1, way) && EdgeHeads(h, i, way) &&
            TurnsLeft(h, i - 1); @/
          /@ assert left: Leftness(h, i, p) >= 0; @/
          /@ assert spreads:
               SpreadsBack(AT_CORNER(i - 1), AT_CORNER(i), AT_CORNER(i + 1), SPOT(h, p), way); @/
          /@ assert earlier: Leftness(h, i - 1, p) >= 0 && Towards(h, i - 1, p) == way; @/
      }
  }

  /@ requires chain: Chain(h, from, to, way) && (way == 1 || way == -1) && from <= edge < to;
     requires convex: StrictlyConvex(h) && (to - from >= 2 ==> h.corner_count >= 3);
     requires beside: Towards(h, edge + 1, p) != way && Keep(h, edge, edge + 1, p);
     requires tie: WinsTie(h, edge + 1, p);
     assigns \nothing;
     ensures later_edges: Keep(h, edge, to, p);
     ensures before_end: Towards(h, to, p) != way; @/
  static void spread_on(hull2d h, uint32_t from, uint32_t to, int way, uint32_t edge, uint32_t p)
  {
      /@ loop invariant range: edge < i <= to;
         loop invariant later_edges: Keep(h, edge, i, p) && WinsTie(h, i, p);
         loop invariant before_end: Towards(h, i, p) != way;
         loop assigns i;
         loop variant to - i; @/
      for (uint32_t i = edge + 1; i < to; i++) {
          /@ assert bend: EdgeHeads(h, i - 1, way) && EdgeHeads(h, i, way) &&
            TurnsLeft(h, i - 1); @/
          /@ assert left: Leftness(h, i - 1, p) >= 0; @/
          /@ assert spreads:
               SpreadsOn(AT_CORNER(i - 1), AT_CORNER(i), AT_CORNER(i + 1), SPOT(h, p), way); @/
          /@ assert later: Leftness(h, i, p) >= 0 && Towards(h, i + 1, p) == -way; @/
      }
  }
*/

/* Whether point p lies at or beyond corner i, the given way, and does not take its place. */
/*@ requires valid: Listed(h) && i <= h.corner_count && p < h.point_count;
    assigns \nothing;
    ensures beyond: \result != 0 ==> Towards(h, i, p) == way || Towards(h, i, p) == 0;
    ensures tie: \result != 0 ==> WinsTie(h, i, p); */
static bool is_beyond(hull2d h, uint32_t i, uint32_t p, int way)
{
    int found = towards(h, i, p);
    return found == 0 ? corner(h, i) <= p : found == way;
}

/* One test against the edge that p lies beside stands for tests against the whole chain. */
/*@ requires valid: Listed(h) && p < h.point_count;
    requires chain: Chain(h, from, to, way) && (way == 1 || way == -1);
    requires convex: StrictlyConvex(h) && (to - from >= 2 ==> h.corner_count >= 3);
    assigns \nothing;
    ensures all_edges: \result != 0 ==> Keep(h, from, to, p);
    ensures between: \result != 0 ==> Towards(h, from, p) != -way && Towards(h, to, p) != way; */
static bool chain_keeps(hull2d h, uint32_t from, uint32_t to, int way, uint32_t edge, uint32_t p)
{
    if (edge < from || edge >= to || !is_beyond(h, edge, p, way) ||
        !is_beyond(h, edge + 1, p, -way) || leftness(h, edge, p) < 0) {
        return false;
    }
    //@ ghost spread_back(h, from, to, way, edge, p);
    //@ ghost spread_on(h, from, to, way, edge, p);
    return true;
}

/*@ requires valid: Listed(h) && p < h.point_count;
    requires shape: StrictlyConvex(h) && OnceRound(h);
    assigns \nothing;
    ensures encloses: \result != 0 ==> Encloses(h, p);
    ensures lowest_numbers: \result != 0 ==> LosesTies(h, p); */
static bool encloses(hull2d h, edge_hint hint, uint32_t p)
{
    if (h.corner_count == 1) {
        return is_beyond(h, 0, p, 0) && leftness(h, 0, p) >= 0;
    }
    return chain_keeps(h, 0, h.top, 1, hint.lower, p) &&
           chain_keeps(h, h.top, h.corner_count, -1, hint.upper, p);
}

/*@ requires valid: Listed(h);
    assigns \nothing;
    ensures once_round: \result != 0 ==> OnceRound(h); */
static bool is_once_round(hull2d h)
{
    if (h.corner_count == 1) {
        return h.top == 0;
    }
    return is_chain(h, 0, h.top, 1) && is_chain(h, h.top, h.corner_count, -1);
}

bool check_hull2d(hull2d h, const edge_hint *hints)
{
    if (!corners_are_points(h) || !is_strictly_convex(h) || !is_once_round(h)) {
        return false;
    }
    /*@ loop invariant range: p <= h.point_count;
        loop invariant encloses: \forall integer k; 0 <= k < p ==> Encloses(h, k);
        loop invariant lowest_numbers: \forall integer k; 0 <= k < p ==> LosesTies(h, k);
        loop assigns p;
        loop variant h.point_count - p; */
    for (uint32_t p = 0; p < h.point_count; p++) {
        if (!encloses(h, hints[p], p)) {
            return false;
        }
    }
    return true;
}
