/* The volume is a sum of 24 products of an x, a y and a z, whose sizes may be 6,000 bits apart. A
 * tally adds them all. Nothing is rounded, and no input makes it overflow or give up. */
#include "proved/filters/exact_volume.h"

#include "proofs/lemmas/polyhedron/places.acsl"
#include "proofs/lemmas/polyhedron/volumes.acsl"
#include "proved/filters/numeral_product.h"
#include "proved/filters/tally.h"

/* A point's coordinates, and the lowest and highest of their places. */
typedef struct {
    numeral x, y, z;
    int lowest, highest;
} numeral_point;

#define NUMERALS(p) Numeral(p.x), Numeral(p.y), Numeral(p.z)

/*@
predicate SmallNumeralPoint(numeral_point p) =
  SmallNumeral(p.x) && SmallNumeral(p.y) && SmallNumeral(p.z) &&
  -MAX_PLACE <= p.lowest && p.highest <= MAX_PLACE && p.lowest <= p.x.place <= p.highest &&
  p.lowest <= p.y.place <= p.highest && p.lowest <= p.z.place <= p.highest;

predicate FitsTally(tally t, numeral n) =
  SmallNumeral(n) && t.bottom <= 3 * n.place <= t.top - TRIPLE_COLUMNS;
predicate PointFitsTally(tally t, numeral_point p) =
  FitsTally(t, p.x) && FitsTally(t, p.y) && FitsTally(t, p.z);
*/

/*@ assigns \nothing;
    ensures least: \result == \min(i, j); */
static int lower_place(int i, int j)
{
    return i < j ? i : j;
}

/*@ assigns \nothing;
    ensures most: \result == \max(i, j); */
static int higher_place(int i, int j)
{
    return i > j ? i : j;
}

/*@ requires finite: FiniteSpacePoint(p);
    assigns \nothing;
    ensures small: SmallNumeralPoint(\result);
    ensures value: RealEqual(NUMERALS(\result), PARTS(p)); */
static numeral_point numerals_of(space_point p)
{
    numeral x = numeral_of_double(p.x);
    numeral y = numeral_of_double(p.y);
    numeral z = numeral_of_double(p.z);
    numeral_point numerals = {x, y, z, lower_place(x.place, lower_place(y.place, z.place)),
                              higher_place(x.place, higher_place(y.place, z.place))};
    return numerals;
}

/*@ requires small: SmallNumeral(n);
    assigns \nothing;
    ensures small: SmallNumeral(\result) && \result.place == n.place;
    ensures value: Numeral(\result) == -Numeral(n); */
static numeral negated(numeral n)
{
    numeral minus = {-n.low, -n.middle, -n.high, n.place};
    //@ assert opposite: PlaceAdds(Digits(n), Digits(minus), 0.0, n.place);
    //@ assert zero: PlaceKeepsSign(0.0, n.place);
    return minus;
}

/*@ requires room: HAS_ROOM(t, load, 2 * TRIPLE_LOAD);
    requires fit: FitsTally(t, x) && FitsTally(t, y) && FitsTally(t, to) && FitsTally(t, from);
    assigns TALLIED(t);
    ensures sum: Tally(t) ==
      \old(Tally(t)) + Block(Numeral(x), Numeral(y), Numeral(to), Numeral(from));
    ensures load: Loaded(t, load + 2 * TRIPLE_LOAD); */
static void add_block(tally t, numeral x, numeral y, numeral to, numeral from)
/*@ ghost (int64_t load) */
{
    product base = numeral_product(x, y);
    tally_add(t, base, to) /*@ ghost (load) */;
    tally_add(t, base, negated(from)) /*@ ghost (load + TRIPLE_LOAD) */;
}

/*@ requires room: HAS_ROOM(t, load, 6 * TRIPLE_LOAD);
    requires fit: FitsTally(t, x) &&
      PointFitsTally(t, a) && PointFitsTally(t, b) && PointFitsTally(t, c);
    assigns TALLIED(t);
    ensures sum: Tally(t) ==
      \old(Tally(t)) + Cofactor(Numeral(x), NUMERALS(a), NUMERALS(b), NUMERALS(c));
    ensures load: Loaded(t, load + 6 * TRIPLE_LOAD); */
static void add_cofactor(tally t, numeral x, numeral_point a, numeral_point b, numeral_point c)
/*@ ghost (int64_t load) */
{
    add_block(t, x, a.y, b.z, c.z) /*@ ghost (load) */;
    add_block(t, x, b.y, c.z, a.z) /*@ ghost (load + 2 * TRIPLE_LOAD) */;
    add_block(t, x, c.y, a.z, b.z) /*@ ghost (load + 4 * TRIPLE_LOAD) */;
}

/*@ requires valid: ValidTally(t);
    requires fit: PointFitsTally(t, a) && PointFitsTally(t, b) && PointFitsTally(t, c) &&
      PointFitsTally(t, p);
    assigns TALLIED(t);
    ensures sign:
      \result == RealSign(Volume(NUMERALS(a), NUMERALS(b), NUMERALS(c), NUMERALS(p))); */
static int tally_volume(tally t, numeral_point a, numeral_point b, numeral_point c, numeral_point p)
{
    tally_clear(t);
    add_cofactor(t, a.x, b, p, c) /*@ ghost (0) */;
    add_cofactor(t, b.x, a, c, p) /*@ ghost (6 * TRIPLE_LOAD) */;
    add_cofactor(t, c.x, p, b, a) /*@ ghost (12 * TRIPLE_LOAD) */;
    add_cofactor(t, p.x, c, a, b) /*@ ghost (18 * TRIPLE_LOAD) */;
    //@ assert expands: VolumeExpands(NUMERALS(a), NUMERALS(b), NUMERALS(c), NUMERALS(p));
    return tally_sign(t);
}

int exact_volume(space_point a, space_point b, space_point c, space_point p)
{
    numeral_point u = numerals_of(a);
    numeral_point v = numerals_of(b);
    numeral_point w = numerals_of(c);
    numeral_point q = numerals_of(p);
    int lowest = lower_place(lower_place(u.lowest, v.lowest), lower_place(w.lowest, q.lowest));
    int highest =
        higher_place(higher_place(u.highest, v.highest), higher_place(w.highest, q.highest));
    int64_t columns[TALLY_COLUMNS];
    tally t = {columns, 3 * lowest, 3 * highest + TRIPLE_COLUMNS};
    return tally_volume(t, u, v, w, q);
}
