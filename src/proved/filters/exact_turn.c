/* The turn is a sum of six products, whose sizes may be 4,000 bits apart. Adding their columns from
 * the top down settles its sign as soon as the sum outweighs all that is left, which is usually
 * within a few columns. Nothing is rounded, and no input makes it overflow or give up. */
#include "proved/filters/exact_turn.h"

#include "proofs/lemmas/filters/tails.acsl"
#include "proved/filters/numeral_product.h"

/* The number a - b + c - d + e - f. */
typedef struct {
    product a, b, c, d, e, f;
} expansion;

typedef struct {
    int bottom, top;
} place_range;

#define EACH(Holds, x, at)                                                                         \
    (Holds(x.a, at) && Holds(x.b, at) && Holds(x.c, at) && Holds(x.d, at) && Holds(x.e, at) &&     \
     Holds(x.f, at))

/*@
predicate SmallExpansion(expansion x) =
  SmallProduct(x.a) && SmallProduct(x.b) && SmallProduct(x.c) &&
  SmallProduct(x.d) && SmallProduct(x.e) && SmallProduct(x.f);
logic real Total(expansion x) =
  Product(x.a) - Product(x.b) + Product(x.c) - Product(x.d) + Product(x.e) - Product(x.f);
logic real Rest(expansion x, integer place) = Tail(x.a, place) - Tail(x.b, place) +
  Tail(x.c, place) - Tail(x.d, place) + Tail(x.e, place) - Tail(x.f, place);

predicate LiesIn(product p, place_range range) = range.bottom <= p.place <= range.top - COLUMNS;
predicate SmallRange(place_range range) =
  -2 * MAX_PLACE <= range.bottom <= range.top <= 2 * MAX_PLACE + COLUMNS;
*/

/*@ requires small: \valid_read(p) && SmallProduct(*p) && WITHIN(place, 3 * MAX_PLACE);
    assigns \nothing;
    ensures small: WITHIN(\result, MAX_COLUMN);
    ensures column: RADIX * Tail(*p, place + 1) == \result + Tail(*p, place); */
static inline int64_t column_at(const product *p, int place)
{
    int k = place - p->place;
    return 0 <= k && k < COLUMNS ? p->columns[k] : 0;
}

/*@ requires valid: \valid_read(p) && \valid_read(q);
    requires small: SmallProduct(*p) && SmallProduct(*q) && WITHIN(place, 3 * MAX_PLACE);
    assigns \nothing;
    ensures small: WITHIN(\result, 2 * MAX_COLUMN);
    ensures column: RADIX * (Tail(*p, place + 1) - Tail(*q, place + 1)) ==
                    \result + Tail(*p, place) - Tail(*q, place); */
static inline int64_t column_difference(const product *p, const product *q, int place)
{
    return column_at(p, place) - column_at(q, place);
}

/*@ requires small: \valid_read(x) && SmallExpansion(*x) && WITHIN(place, 3 * MAX_PLACE);
    assigns \nothing;
    ensures small: WITHIN(\result, 6 * MAX_COLUMN);
    ensures column: RADIX * Rest(*x, place + 1) == \result + Rest(*x, place); */
static inline int64_t column_sum(const expansion *x, int place)
{
    int64_t first = column_difference(&x->a, &x->b, place);
    int64_t second = column_difference(&x->c, &x->d, place);
    return first + second + column_difference(&x->e, &x->f, place);
}

/*@ requires small: SmallRange(range) && WITHIN(place, 2 * MAX_PLACE);
    assigns \nothing;
    ensures small: SmallRange(\result);
    ensures wider: \result.bottom <= range.bottom && range.top <= \result.top;
    ensures includes: \result.bottom <= place <= \result.top - COLUMNS; */
static place_range range_including(place_range range, int place)
{
    place_range wider = {place < range.bottom ? place : range.bottom,
                         place + COLUMNS > range.top ? place + COLUMNS : range.top};
    return wider;
}

/*@ requires small: SmallExpansion(x);
    assigns \nothing;
    ensures small: SmallRange(\result);
    ensures includes: EACH(LiesIn, x, \result); */
static inline place_range range_of(expansion x)
{
    place_range range = {x.a.place, x.a.place + COLUMNS};
    range = range_including(range, x.b.place);
    range = range_including(range, x.c.place);
    range = range_including(range, x.d.place);
    range = range_including(range, x.e.place);
    return range_including(range, x.f.place);
}

/*@ ghost
  /@ requires whole: SmallExpansion(x) && EACH(LiesIn, x, range);
     assigns \nothing;
     ensures sign: RealSign(Total(x)) == RealSign(Rest(x, range.top));
     ensures none_below: Rest(x, range.bottom) == 0; @/
  static void rest_is_all(expansion x, place_range range)
  {
      int top = range.top;
      /@ assert tails: EACH(TailFacts, x, top); @/
      /@ assert unit: SumKeepsPlace(Tail(x.a, top), Tail(x.b, top), Tail(x.c, top), Tail(x.d, top),
                                    Tail(x.e, top), Tail(x.f, top), Rest(x, top), top); @/
      /@ assert total: Total(x) == AtPlace(Rest(x, top), top); @/
      /@ assert bottom: EACH(TailFacts, x, range.bottom); @/
      /@ assert signs: PowerIsPositive(DIGIT_BITS * top) && FactorsGiveSigns; @/
  }

  /@ requires small: SmallExpansion(x);
     assigns \nothing;
     ensures small: WITHIN(Rest(x, place), 6 * MAX_TAIL); @/
  static void rest_is_small(expansion x, int place)
  {
      /@ assert tails: EACH(TailFacts, x, place); @/
  }
*/

/*@ requires small: SmallExpansion(x);
    assigns \nothing;
    ensures sign: \result == RealSign(Total(x)); */
static inline int expansion_sign(expansion x)
{
    place_range range = range_of(x);
    //@ ghost rest_is_all(x, range);
    int64_t sum = 0;
    int place = range.top;
    /*@ loop invariant range: range.bottom <= place <= range.top;
        loop invariant sign: RealSign(Total(x)) == RealSign(sum + Rest(x, place));
        loop assigns place, sum;
        loop variant place - range.bottom; */
    while (place > range.bottom && -6 * MAX_TAIL <= sum && sum <= 6 * MAX_TAIL) {
        place--;
        sum = sum * RADIX + column_sum(&x, place);
    }
    //@ ghost rest_is_small(x, place);
    return sum > 0 ? 1 : sum < 0 ? -1 : 0;
}

int exact_turn(plane_point a, plane_point b, plane_point c)
{
    numeral ax = numeral_of_double(a.x);
    numeral ay = numeral_of_double(a.y);
    numeral bx = numeral_of_double(b.x);
    numeral by = numeral_of_double(b.y);
    numeral cx = numeral_of_double(c.x);
    numeral cy = numeral_of_double(c.y);
    expansion x = {numeral_product(ax, by), numeral_product(ay, bx), numeral_product(bx, cy),
                   numeral_product(by, cx), numeral_product(cx, ay), numeral_product(cy, ax)};
    //@ assert expands: TurnExpands(PLACE(a), PLACE(b), PLACE(c));
    return expansion_sign(x);
}
