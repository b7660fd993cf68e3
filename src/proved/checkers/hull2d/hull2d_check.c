/* The second half of the checker of 2D hulls: every point is inside the polygon. A point passes
 * if it is a corner, or is in an inner box, or lies between an edge and the chord from the first
 * corner to the top one. */
#include "proved/checkers/hull2d/hull2d_check.h"

#include "proofs/lemmas/hull2d/inner_boxes.h"
#include "proved/checkers/hull2d/hull2d_corners.h"

/* Whether point p lies at or beyond corner i, the given way, and does not take its place. */
/*@ requires valid: Listed(h) && i <= h.corner_count && p < h.point_count;
    assigns \nothing;
    ensures beyond: \result != 0 ==> Towards(h, i, p) == way || Towards(h, i, p) == 0;
    ensures tie: \result != 0 ==> WinsTie(h, i, p); */
static inline bool is_beyond(hull2d h, uint32_t i, uint32_t p, int way)
{
    int found = plane_heading(corner_spot(h, i), spot(h, p));
    return found == 0 ? corner_number(h, i) <= p : found == way;
}

/*@ requires valid: Listed(h) && from <= to <= h.corner_count && p < h.point_count;
    assigns \nothing;
    ensures sign: \result == RealSign(Chord(h, from, to, p)); */
static inline int side_of(hull2d h, uint32_t from, uint32_t to, uint32_t p)
{
    return plane_turn(corner_spot(h, from), corner_spot(h, to), spot(h, p));
}

/* The usual case of half_keeps, in plain doubles. It takes no branch on the way that the edge
 * runs, since points come beside the two chains in no order. */
/*@ requires valid: Listed(h) && from <= edge < to <= h.corner_count && p < h.point_count;
    requires heads: EdgeHeads(h, edge, way);
    assigns \nothing;
    ensures between: \result != 0 ==>
      Towards(h, edge, p) == way && Towards(h, edge + 1, p) == -way && way != 0;
    ensures inside: \result != 0 ==> Leftness(h, edge, p) > 0 && Chord(h, from, to, p) < 0; */
static inline bool is_clearly_kept(hull2d h, uint32_t from, uint32_t to, uint32_t edge, uint32_t p)
/*@ ghost (int way) */
{
    plane_point at = spot(h, p);
    plane_point tail = corner_spot(h, edge);
    plane_point head = corner_spot(h, edge + 1);
    plane_point start = corner_spot(h, from);
    plane_point end = corner_spot(h, to);
    double reach = larger(larger(reach_of_point(tail), reach_of_point(head)),
                          larger(reach_of_point(start), reach_of_point(end)));
    if (larger(reach, reach_of_point(at)) > MODERATE || at.x <= smaller(tail.x, head.x) ||
        at.x >= larger(tail.x, head.x)) {
        return false;
    }
    turn_estimate beside = rounded_turn(tail, head, at);
    turn_estimate across = rounded_turn(start, end, at);
    return beside.value > beside.error_bound && across.value < -across.error_bound;
}

/*@ requires valid: Polygon(h) && Half(h, from, to, way) && from <= edge < to && p < h.point_count;
    assigns \nothing;
    ensures settled: \result != 0 ==> Settled(h, p); */
static bool half_keeps(hull2d h, uint32_t from, uint32_t to, int way, uint32_t edge, uint32_t p)
{
    if (!is_clearly_kept(h, from, to, edge, p) /*@ ghost (way) */ &&
        (!is_beyond(h, edge, p, way) || !is_beyond(h, edge + 1, p, -way) ||
         side_of(h, edge, edge + 1, p) < 0 || side_of(h, from, to, p) > 0)) {
        return false;
    }
    //@ assert beside: ConvexChain(h, from, to, way) && Leftness(h, edge, p) >= 0;
    //@ ghost spread_back(h, from, to, way, edge, p);
    //@ ghost spread_on(h, from, to, way, edge, p);
    //@ ghost half_settles(h, from, to, way, p);
    return true;
}

/*@ requires valid: Polygon(h) && edge < h.corner_count && p < h.point_count;
    assigns \nothing;
    ensures settled: \result != 0 ==> Settled(h, p); */
static bool edge_keeps(hull2d h, uint32_t edge, uint32_t p)
{
    if (h.corner_count == 1) {
        //@ assert alone: EndsAreInLine(AT_CORNER(0), AT_CORNER(1));
        return is_beyond(h, 0, p, 0);
    }
    return edge < h.top ? half_keeps(h, 0, h.top, 1, edge, p)
                        : half_keeps(h, h.top, h.corner_count, -1, edge, p);
}

/*@
predicate MarksAreSettled{L}(hull2d h, uint64_t *marks) =
  \forall integer p; 0 <= p < h.point_count && Marked(marks, p) ==> Settled(h, p);
predicate Ready{L}(hull2d h, hull2d_hints hints) =
  Polygon(h) && ValidHints(h, hints) && MarksAreSettled(h, hints.marks);
*/

/*@ requires valid: Polygon(h) && \valid(marks + (0 .. MARK_WORDS(h.point_count) - 1));
    assigns marks[0 .. MARK_WORDS(h.point_count) - 1];
    ensures settled: MarksAreSettled(h, marks); */
static void mark_corners(hull2d h, uint64_t *marks)
{
    clear_marks(marks, h.point_count);
    /*@ loop invariant range: i <= h.corner_count;
        loop invariant settled: MarksAreSettled(h, marks);
        loop assigns i, marks[0 .. MARK_WORDS(h.point_count) - 1];
        loop variant h.corner_count - i; */
    for (uint32_t i = 0; i < h.corner_count; i++) {
        //@ ghost corner_is_settled(h, i);
        add_mark(marks, h.corners[i]);
    }
}

/*@ requires valid: Ready(h, hints) && p < h.point_count;
    assigns \nothing;
    ensures settled: \result != 0 ==> Settled(h, p); */
static inline bool rim_keeps(hull2d h, hull2d_hints hints, uint32_t p)
{
    if (is_marked(hints.marks, p)) {
        return true;
    }
    uint32_t place = hints.places[p];
    return place >= hints.box_count && place - hints.box_count < h.corner_count &&
           edge_keeps(h, place - hints.box_count, p);
}

/*@ requires valid: Ready(h, hints);
    assigns \nothing;
    ensures enclosed: \result != 0 ==> p < h.point_count && Encloses(h, p); */
static bool is_enclosed_point(hull2d h, hull2d_hints hints, uint32_t p)
{
    return p < h.point_count && rim_keeps(h, hints, p);
}

/*@ requires valid: ValidHull2d(h);
    requires points: box.south_west < h.point_count && box.south_east < h.point_count &&
                     box.north_west < h.point_count && box.north_east < h.point_count;
    assigns \nothing;
    ensures surrounded: \result != 0 ==> Surrounded(h, box); */
static bool is_surrounded(hull2d h, inner_box box)
{
    plane_point south_west = spot(h, box.south_west);
    plane_point south_east = spot(h, box.south_east);
    plane_point north_west = spot(h, box.north_west);
    plane_point north_east = spot(h, box.north_east);
    return larger(south_west.x, north_west.x) <= box.west &&
           smaller(south_east.x, north_east.x) >= box.east &&
           larger(south_west.y, south_east.y) <= box.south &&
           smaller(north_west.y, north_east.y) >= box.north;
}

/*@ requires valid: Ready(h, hints);
    assigns \nothing;
    ensures inside: \result != 0 ==> BoxIsInside(h, box); */
static bool box_is_inside(hull2d h, hull2d_hints hints, inner_box box)
{
    return is_enclosed_point(h, hints, box.south_west) &&
           is_enclosed_point(h, hints, box.south_east) &&
           is_enclosed_point(h, hints, box.north_west) &&
           is_enclosed_point(h, hints, box.north_east) && is_surrounded(h, box);
}

/*@ predicate BoxesAreInside{L}(hull2d h, inner_box *boxes, integer count) =
      \forall integer k; 0 <= k < count ==> BoxIsInside(h, boxes[k]); */

/*@ requires valid: Ready(h, hints);
    assigns \nothing;
    ensures inside: \result != 0 ==> BoxesAreInside(h, hints.boxes, hints.box_count); */
static bool boxes_are_inside(hull2d h, hull2d_hints hints)
{
    /*@ loop invariant range: k <= hints.box_count;
        loop invariant inside: BoxesAreInside(h, hints.boxes, k);
        loop assigns k;
        loop variant hints.box_count - k; */
    for (uint32_t k = 0; k < hints.box_count; k++) {
        if (!box_is_inside(h, hints, hints.boxes[k])) {
            return false;
        }
    }
    return true;
}

/*@ requires valid: Ready(h, hints) && p < h.point_count;
    requires inside: BoxesAreInside(h, hints.boxes, hints.box_count);
    assigns \nothing;
    ensures settled: \result != 0 ==> Settled(h, p); */
static inline bool place_keeps(hull2d h, hull2d_hints hints, uint32_t p)
{
    uint32_t place = hints.places[p];
    if (place >= hints.box_count) {
        return rim_keeps(h, hints, p);
    }
    if (!box_holds(&hints.boxes[place], spot(h, p))) {
        return false;
    }
    //@ ghost box_settles(h, hints.boxes[place], p);
    return true;
}

bool check_hull2d(hull2d h, hull2d_hints hints)
{
    if (!check_hull2d_corners(h)) {
        return false;
    }
    mark_corners(h, hints.marks);
    if (!boxes_are_inside(h, hints)) {
        return false;
    }
    /*@ loop invariant range: p <= h.point_count;
        loop invariant encloses: \forall integer k; 0 <= k < p ==> Encloses(h, k);
        loop invariant lowest_numbers: \forall integer k; 0 <= k < p ==> LosesTies(h, k);
        loop assigns p;
        loop variant h.point_count - p; */
    for (uint32_t p = 0; p < h.point_count; p++) {
        if (!place_keeps(h, hints, p)) {
            return false;
        }
    }
    return true;
}
