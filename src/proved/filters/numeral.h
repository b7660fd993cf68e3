/* Exact products of doubles, for exact_turn.c. A numeral is a double written as three signed digits
 * in base 2^26. A product of two has five columns, as in long multiplication. They fit in 64 bits
 * with room to spare, so nothing is carried. */
#ifndef PROVED_FILTERS_NUMERAL_H
#define PROVED_FILTERS_NUMERAL_H

#include <stdint.h>

#include "spec/numbers.acsl"

#define DIGIT_BITS 26
#define RADIX 0x4000000
#define COLUMNS 5
#define MAX_DIGIT 0x8000000
#define MAX_COLUMN 0xc0000000000000 /* three products of digits */
#define MAX_TAIL 0x40000000LL       /* all the columns below a place, in units of that place */
#define MAX_PLACE 50

/* `place` is the power of the base at which the lowest digit, or column, stands. */
typedef struct {
    int64_t low, middle, high;
    int place;
} numeral;

typedef struct {
    int64_t columns[COLUMNS];
    int place;
} product;

#define WITHIN(x, limit) (-(limit) <= (x) <= (limit))

/*@
logic real AtPlace(real x, integer place) = Times(x, Power(DIGIT_BITS * place));

logic integer Digits(numeral n) = n.low + RADIX * (n.middle + RADIX * n.high);
logic real Numeral(numeral n) = AtPlace(Digits(n), n.place);
predicate SmallNumeral(numeral n) = WITHIN(n.place, MAX_PLACE) &&
  WITHIN(n.low, MAX_DIGIT) && WITHIN(n.middle, MAX_DIGIT) && WITHIN(n.high, MAX_DIGIT);

logic integer Columns(product p) = p.columns[0] + RADIX * (p.columns[1] + RADIX * (p.columns[2] +
                                   RADIX * (p.columns[3] + RADIX * p.columns[4])));
logic real Product(product p) = AtPlace(Columns(p), p.place);
predicate SmallProduct(product p) = WITHIN(p.place, 2 * MAX_PLACE) &&
  \forall integer k; 0 <= k < COLUMNS ==> WITHIN(p.columns[k], MAX_COLUMN);
*/

#endif
