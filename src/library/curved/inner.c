/* Points are proposed in doubles, and are kept only if an exact test finds them inside. */
#include "library/curved/inner.h"

#include "library/curved/forms.h"

/* Whether a point lies in an unposed curved shape. Of a cone it knows only the base and the axis,
 * which hold all the extreme points. */
static bool is_inside(limb_arena *arena, const sx_shape *shape, const double point[3])
{
    const int round_axes = shape->form == SX_ELLIPSOID ? shape->dimension : 2;
    bool inside = shape->form != SX_CONE || 2 * point[2] == -shape->sides[2] ||
                  (point[0] == 0 && point[1] == 0);
    /* The sum of (2 x / side)^2 is sum / divisor. A zero side adds nothing, as its x must be 0. */
    const size_t used = arena->used;
    small_number sum = {0};
    small_number divisor = small_one();
    for (int k = 0; k < shape->dimension; k++) {
        inside = inside && fabs(2 * point[k]) <= shape->sides[k];
        if (inside && k < round_axes && point[k] != 0) {
            const small_number x = small_of(arena, 2 * point[k]);
            const small_number side = small_of(arena, shape->sides[k]);
            const small_number side_squared = small_multiply(arena, side, side);
            sum = small_add(arena, small_multiply(arena, sum, side_squared),
                            small_multiply(arena, small_multiply(arena, x, x), divisor));
            divisor = small_multiply(arena, divisor, side_squared);
        }
    }
    inside = inside && small_compare(sum, divisor) <= 0;
    arena->used = used;
    return inside;
}

/* Adds a point that is given in units of the half sides. If rounding leaves it outside, it is drawn
 * in a little. The point of a cap stays in the cap's plane. */
static void add_point(limb_arena *arena, const sx_shape *curved, approx_vector unit, double *points,
                      size_t *count)
{
    static const double factors[] = {1, 1 - 0x1p-52, 1 - 0x1p-50};
    double *point = points + *count * (size_t)curved->dimension;
    for (size_t i = 0; i < sizeof factors / sizeof *factors; i++) {
        const approx_vector halved = approx_scale(unit, factors[i] / 2);
        point[0] = halved.x * curved->sides[0];
        point[1] = halved.y * curved->sides[1];
        if (curved->dimension == 3) {
            point[2] = (curved->form == SX_ELLIPSOID ? halved.z : unit.z / 2) * curved->sides[2];
        }
        if (is_inside(arena, curved, point)) {
            ++*count;
            return;
        }
    }
}

static size_t inscribe_points(const sampled_pair *samples, int which, double *points)
{
    static const approx_vector quarters[4] = {{1, 0, 0}, {0, 1, 0}, {-1, 0, 0}, {0, -1, 0}};
    limb_arena *arena = &samples->pair->arena;
    const sx_shape *curved = &samples->pair->shapes[which];
    size_t count = 0;
    /* With subnormal sides, the centre may be the only point that is found inside. */
    add_point(arena, curved, (approx_vector){0, 0, 0}, points, &count);
    for (int level = -1; level <= 1; level++) {
        const bool has_ring = curved->form == SX_ELLIPSOID  ? level == 0
                              : curved->form == SX_CYLINDER ? level != 0
                                                            : level < 0;
        for (int i = 0; has_ring && i < 4; i++) {
            add_point(arena, curved, (approx_vector){quarters[i].x, quarters[i].y, level}, points,
                      &count);
        }
        if (level != 0 && curved->dimension == 3) {
            add_point(arena, curved, (approx_vector){0, 0, level}, points, &count);
        }
    }
    for (size_t i = 1; i <= samples->count && i <= MOST_INNER_SAMPLES; i++) {
        const approx_vector direction = samples->directions[samples->count - i];
        add_point(arena, curved, unit_support(samples, which, direction), points, &count);
    }
    return count;
}

void inscribe_polytopes(inner_pair *inner, const sampled_pair *samples)
{
    for (int i = 0; i < 2; i++) {
        sx_shape *shape = &inner->shapes[i];
        *shape = samples->pair->shapes[i];
        if (has_curved_form(shape)) {
            shape->form = SX_POINTS;
            shape->points = inner->points[i];
            shape->point_count = inscribe_points(samples, i, inner->points[i]);
        }
    }
}

/* The greatest double that is at most x + y / 2. */
static double plus_half_rounded_down(limb_arena *arena, double x, double y)
{
    const root_sum twice = {.plain = small_add(arena, small_of(arena, 2 * x), small_of(arena, y))};
    return root_sum_over(arena, &twice, small_of(arena, 2), (small_number){0}).low;
}

bool inscribe_capsules(inner_pair *inner, exact_pair *pair)
{
    for (int i = 0; i < 2; i++) {
        sx_shape *shape = &inner->shapes[i];
        *shape = pair->shapes[i];
        if (!has_curved_form(shape)) {
            continue;
        }
        if (shape->form == SX_CONE || shape->pose.linear == SX_MATRIX) {
            return false;
        }
        const double *sides = pair->shapes[i].sides;
        const double width = lane_min(lane_min(sides[0], sides[1]), sides[pair->dimension - 1]);
        const double length = shape->form == SX_CYLINDER
                                  ? plus_half_rounded_down(&pair->arena, sides[2], -2 * width)
                                  : 0;
        shape->form = SX_BOX;
        write_vector(shape->sides, (approx_vector){0, 0, length});
        shape->radius = plus_half_rounded_down(&pair->arena, shape->radius, width);
    }
    return true;
}
