/* The 2D hull against the oracle's, and the quick turns against the exact one. */
#include "proved/checkers/hull2d/hull2d.h"
#include "fuzz/harness/agreement.h"
#include "library/search/hull2d/close_turn.h"
#include "proved/filters/exact_turn.h"
#include "tool/generate/moves.h"
#include "tool/kinds/list.h"

#include <math.h>

/* The filter's error bound is a few ulps wide, so this many take a point right across it. */
enum { ULPS = 12 };

static bool is_finite_point(plane_point p)
{
    return isfinite(p.x) && isfinite(p.y);
}

static void require_exact_turn(plane_point a, plane_point b, plane_point c)
{
    if (!is_finite_point(a) || !is_finite_point(b) || !is_finite_point(c)) {
        return;
    }
    int exact = exact_turn(a, b, c);
    bool moderate =
        larger(larger(reach_of_point(a), reach_of_point(b)), reach_of_point(c)) <= MODERATE;
    require(plane_turn(a, b, c) == exact && turns_left(a, b, c, moderate) == (exact > 0) &&
                (!moderate || close_turn(a, b, c) == exact),
            "a quick turn is the exact one");
}

static plane_point scaled_point(dice *source, const test_case *item, int exponent)
{
    plane_point p = point_at(item->numbers, (uint32_t)roll_index(source, item->count));
    return (plane_point){ldexp(p.x, exponent), ldexp(p.y, exponent)};
}

/* Moves a third point across the line of two of the case's, perhaps scaled to where the filter
 * meets underflow or overflow. */
static void cross_a_line(dice *source, const test_case *item)
{
    const int scales[] = {0, 0, -255, -530, 500};
    int exponent = scales[roll_index(source, sizeof scales / sizeof *scales)];
    exponent += roll_integer(source, -30, 30);
    plane_point a = scaled_point(source, item, exponent);
    plane_point b = scaled_point(source, item, exponent);
    double along = roll_real(source, -2, 3);
    plane_point c = {a.x + along * (b.x - a.x), a.y + along * (b.y - a.y)};
    for (int ulps = -ULPS; is_finite_point(c) && ulps <= ULPS; ulps++) {
        require_exact_turn(a, b, (plane_point){c.x, nudged(c.y, ulps, false)});
    }
}

static void check_hull_and_turns(series *cases)
{
    dice source = series_dice(cases);
    const test_case *item = &cases->items[0];
    for (int line = 0; item->kind == &hull_kind && item->count > 0 && line < 4; line++) {
        cross_a_line(&source, item);
    }
    require_agreement(cases);
}

/* With 64 points or more, there are columns and inner boxes. */
case_target this_target = {.wanted.starts = {"hulls", "all", .max_points = 96},
                           .check = check_hull_and_turns};
