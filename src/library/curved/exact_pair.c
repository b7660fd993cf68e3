/* The support functions of all the forms, in exact numbers.
 *
 * A shape with linear part M reaches as far along n as its unposed core does along the transpose of
 * M times n. Let e be that vector, with each coordinate multiplied by half the side. It is then
 * enough to know the unit shapes, which fill the cube from -1 to 1:
 *
 *   box        |ex| + |ey| + |ez|
 *   ellipsoid  sqrt(ex^2 + ey^2 + ez^2)
 *   cylinder   sqrt(ex^2 + ey^2) + |ez|
 *   cone       the greater of ez, at the apex, and sqrt(ex^2 + ey^2) - ez, on the rim
 *
 * Nothing is inverted, so singular matrices and zero sides need no care. */
#include "library/curved/exact_pair.h"

#include "library/curved/forms.h"
#include "proved/theorem/steps.h"

void exact_pair_init(exact_pair *pair, const sx_shape *a, const sx_shape *b, const double *motion)
{
    limb_arena *arena = &pair->arena;
    arena_init_with(arena, pair->limbs, PAIR_LIMBS);
    pair->status = SX_OK;
    pair->dimension = a->dimension;
    pair->is_curved = has_curved_form(a) || has_curved_form(b);
    for (int i = 0; i < 2; i++) {
        pair->shapes[i] = plain_shape(i == 0 ? a : b);
        pair->shapes[i].prepared = NULL;
        pair->maps[i] = small_map_of(arena, &pair->shapes[i]);
    }
    pair->denominator = small_multiply(arena, pair->maps[0].denominator, pair->maps[1].denominator);
    pair->shift = small_shift(arena, a, b);
    for (int k = 0; k < 3; k++) {
        pair->given_motion[k] = k < pair->dimension ? motion[k] : 0;
    }
    pair->motion = small_vector_of(arena, pair->given_motion, 3);
    pair->radii = small_add(arena, small_of(arena, a->radius), small_of(arena, b->radius));
}

/* How far an unposed core reaches along a direction: plain + sqrt(square). */
typedef struct {
    small_number plain, square;
} exact_reach;

static exact_reach reach_of_points(limb_arena *arena, const sx_shape *shape,
                                   const small_vector *direction)
{
    const size_t used = arena->used;
    small_number greatest = {0};
    for (size_t i = 0; i < shape->point_count; i++) {
        const size_t before = arena->used;
        const small_vector point =
            small_vector_of(arena, shape->points + i * (size_t)shape->dimension, shape->dimension);
        const small_number extent = small_dot(arena, &point, direction);
        if (i == 0 || small_compare(extent, greatest) > 0) {
            greatest = extent;
            arena_keep_only(arena, used, &greatest, 1);
        } else {
            arena->used = before;
        }
    }
    return (exact_reach){.plain = greatest};
}

static exact_reach reach_of(limb_arena *arena, const sx_shape *shape, const small_vector *direction)
{
    if (shape->form == SX_POINTS) {
        return reach_of_points(arena, shape, direction);
    }
    small_vector e = {0};
    for (int k = 0; k < shape->dimension; k++) {
        const small_number half_side =
            small_multiply(arena, small_of(arena, shape->sides[k]), small_of(arena, 0.5));
        e.at[k] = small_multiply(arena, direction->at[k], half_side);
    }
    const small_number ez = e.at[2];
    if (shape->form == SX_BOX) {
        const small_number across = small_add(arena, small_abs(e.at[0]), small_abs(e.at[1]));
        return (exact_reach){.plain = small_add(arena, across, small_abs(ez))};
    }
    if (shape->form == SX_ELLIPSOID) {
        return (exact_reach){.square = small_dot(arena, &e, &e)};
    }
    e.at[2] = (small_number){0};
    const small_number rim = small_dot(arena, &e, &e);
    if (shape->form == SX_CYLINDER) {
        return (exact_reach){small_abs(ez), rim};
    }
    const bool is_apex =
        sign_with_root(arena, small_add(arena, ez, ez), small_negate(small_one()), rim) >= 0;
    return is_apex ? (exact_reach){.plain = ez} : (exact_reach){small_negate(ez), rim};
}

exact_push push_along(exact_pair *pair, const sx_shape shapes[2], const small_vector *direction)
{
    limb_arena *arena = &pair->arena;
    const small_vector backwards = small_vector_negate(direction);
    const small_number radii =
        small_add(arena, small_of(arena, shapes[0].radius), small_of(arena, shapes[1].radius));
    root_sum sum = {.plain = small_multiply(arena, small_dot(arena, &backwards, &pair->shift),
                                            pair->denominator),
                    .factor = small_multiply(arena, radii, pair->denominator),
                    .radicand = small_dot(arena, direction, direction)};
    for (int i = 0; i < 2; i++) {
        /* Each map has its own denominator in it, and lacks the other's. */
        const small_vector scaled = small_vector_scale(arena, i == 0 ? direction : &backwards,
                                                       pair->maps[1 - i].denominator);
        const small_vector local = small_apply_transposed(arena, &pair->maps[i].matrix, &scaled);
        const exact_reach reach = reach_of(arena, &shapes[i], &local);
        sum.plain = small_add(arena, sum.plain, reach.plain);
        sum.squares[i] = reach.square;
    }
    return (exact_push){
        sum, small_multiply(arena, small_dot(arena, &backwards, &pair->motion), pair->denominator)};
}

root_sum push_at_time(exact_pair *pair, const exact_push *push, double time)
{
    limb_arena *arena = &pair->arena;
    root_sum sum = push->at_start;
    sum.plain =
        small_add(arena, sum.plain, small_multiply(arena, small_of(arena, time), push->rate));
    return sum;
}

sx_interval rounded_push(exact_pair *pair, const sx_shape shapes[2], const small_vector *direction,
                         sx_interval times)
{
    if (small_vector_is_zero(direction)) {
        (void)goes_well(pair, pair->arena.overflowed ? SX_ERROR_OVERFLOW : SX_ERROR_INTERNAL);
    }
    const size_t used = pair->arena.used;
    const exact_push push = push_along(pair, shapes, direction);
    const root_sum sum = push_at_time(pair, &push, push.rate.sign > 0 ? times.high : times.low);
    const sx_interval around =
        root_sum_over(&pair->arena, &sum, (small_number){0}, pair->denominator);
    pair->arena.used = used;
    return around;
}

/* The first division keeps the squares from underflowing. */
approx_vector unit_vector(approx_vector v)
{
    const double largest = lane_max(lane_max(fabs(v.x), fabs(v.y)), fabs(v.z));
    if (largest == 0) {
        return v;
    }
    const approx_vector scaled = {v.x / largest, v.y / largest, v.z / largest};
    const double length = sqrt(approx_dot(scaled, scaled));
    return (approx_vector){scaled.x / length, scaled.y / length, scaled.z / length};
}

approx_vector unit_direction(const small_vector *direction)
{
    const small_direction rounded = small_direction_of(direction);
    return unit_vector(approx_vector_of(rounded.hi, 3));
}

small_vector exact_direction(exact_pair *pair, approx_vector direction)
{
    const double parts[3] = {direction.x, direction.y, direction.z};
    return small_vector_of(&pair->arena, parts, pair->dimension);
}

small_vector part_across(exact_pair *pair, const small_vector *direction, const small_vector *axis)
{
    const small_vector sideways = small_cross(&pair->arena, axis, direction);
    return small_cross(&pair->arena, &sideways, axis);
}

static small_vector own_axis(exact_pair *pair, int shape, int k)
{
    const small_matrix *matrix = &pair->maps[shape].matrix;
    if (pair->shapes[shape].pose.linear != SX_MATRIX) {
        return small_column(matrix, k);
    }
    const bool is_plane = pair->dimension == 2;
    const small_vector one = small_column(matrix, (k + 1) % pair->dimension);
    const small_vector other = is_plane ? small_basis_vector(2) : small_column(matrix, (k + 2) % 3);
    return small_cross(&pair->arena, &one, &other);
}

size_t own_axes_near(exact_pair *pair, approx_vector normal, double least_cosine,
                     small_vector axes[6])
{
    size_t count = 0;
    for (int shape = 0; shape < 2; shape++) {
        for (int k = 0; k < pair->dimension; k++) {
            const small_vector axis = own_axis(pair, shape, k);
            const double cosine = approx_dot(unit_direction(&axis), normal);
            if (fabs(cosine) > least_cosine) {
                axes[count++] = cosine > 0 ? axis : small_vector_negate(&axis);
            }
        }
    }
    return count;
}
