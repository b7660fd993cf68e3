/* The turn is a sum of six products, whose sizes may be 4,000 bits apart. Adding their columns from
 * the top down settles its sign as soon as the sum outweighs all that is left, which is usually
 * within a few columns. Nothing is rounded, and no input makes it overflow or give up. */
#include "filter/turn.h"

#include "filter/numeral.h"

/* What the columns of one product that lie below a place can come to, in units of that place. */
#define MAX_TAIL 0x40000000LL

/* The number plus[0] + plus[1] + plus[2] - minus[0] - minus[1] - minus[2]. */
typedef struct {
    product plus[3], minus[3];
} expansion;

static int64_t column_at(const product *p, int place)
{
    int k = place - p->place;
    return 0 <= k && k < COLUMNS ? p->columns[k] : 0;
}

static int64_t column_sum(const expansion *e, int place)
{
    return column_at(&e->plus[0], place) - column_at(&e->minus[0], place) +
           column_at(&e->plus[1], place) - column_at(&e->minus[1], place) +
           column_at(&e->plus[2], place) - column_at(&e->minus[2], place);
}

typedef struct {
    int bottom, top;
} place_range;

static place_range range_including(place_range range, const product *p)
{
    place_range wider = {p->place < range.bottom ? p->place : range.bottom,
                         p->place + COLUMNS > range.top ? p->place + COLUMNS : range.top};
    return wider;
}

static place_range range_of(const expansion *e)
{
    place_range range = {e->plus[0].place, e->plus[0].place};
    for (int i = 0; i < 3; i++) {
        range = range_including(range_including(range, &e->plus[i]), &e->minus[i]);
    }
    return range;
}

static int expansion_sign(const expansion *e)
{
    place_range range = range_of(e);
    int64_t sum = 0;
    for (int place = range.top; place > range.bottom && -6 * MAX_TAIL <= sum && sum <= 6 * MAX_TAIL;
         place--) {
        sum = sum * BASE + column_sum(e, place - 1);
    }
    return sum > 0 ? 1 : sum < 0 ? -1 : 0;
}

int plane_turn(plane_point a, plane_point b, plane_point c)
{
    numeral ax = numeral_of_double(a.x);
    numeral ay = numeral_of_double(a.y);
    numeral bx = numeral_of_double(b.x);
    numeral by = numeral_of_double(b.y);
    numeral cx = numeral_of_double(c.x);
    numeral cy = numeral_of_double(c.y);
    expansion e;
    e.plus[0] = numeral_product(ax, by);
    e.minus[0] = numeral_product(ay, bx);
    e.plus[1] = numeral_product(bx, cy);
    e.minus[1] = numeral_product(by, cx);
    e.plus[2] = numeral_product(cx, ay);
    e.minus[2] = numeral_product(cy, ax);
    return expansion_sign(&e);
}
