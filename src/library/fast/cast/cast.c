/* The main loop of the exact search, and support points along an axis that holds a square root. */
#include "library/fast/cast/cast.h"

#include "library/fast/cast/steer.h"

/* Approaches the feature's time from a rational time on one side of it. Returns true with a point
 * that is above the feature just before its time. Returns false once it reaches a time at which no
 * point is above the feature.
 *
 * Otherwise the highest point sinks to the feature's level on the way, and stays down. The next try
 * is at the time when it does. This is Newton's method, and it meets no point twice. */
static bool find_point_above_from(minkowski_difference *d, const feature *f, exact_time start,
                                  support_point *above)
{
    limb_arena *arena = &d->scratch;
    const size_t used = arena->used;
    for (exact_time time = start; !arena->overflowed;) {
        const small_vector axis = vector_at_rational(arena, &f->axis, &time);
        *above = exact_support(d, &axis);
        const linear_number height = feature_height(d, f, above);
        if (value_at(arena, height, &time).sign <= 0) {
            arena->used = used;
            return false;
        }
        if (sign_just_before(arena, height, &f->time) > 0) {
            return true;
        }
        /* The height is made again, so that the arena does not grow with the number of tries. */
        arena->used = used;
        time = time_of_zero(feature_height(d, f, above));
    }
    return false;
}

/* Looks for a point of A - B that is above the feature just before its time. Heights are linear in
 * time, so there is none if there is none at an earlier time, nor at one that is not earlier. */
static bool find_point_above(minkowski_difference *d, const feature *f, support_point *above)
{
    if (small_vector_is_zero(&f->axis.rate)) {
        return find_point_above_from(d, f, dyadic_time((small_number){0}), above);
    }
    return find_point_above_from(d, f, rational_before(&d->scratch, &f->time), above) ||
           find_point_above_from(d, f, rational_not_before(&d->scratch, &f->time), above);
}

void cast_in_integers(const exact_ray *ray, simplex near, feature *first)
{
    limb_arena *arena = &ray->d->scratch;
    const size_t used = arena->used;
    for (unsigned needed = 0;;) {
        arena->used = used;
        find_first_feature(ray, &near, needed, first);
        const size_t kept = arena->used;
        support_point above;
        if (arena->overflowed || first->starts_in_contact ||
            !find_point_above(ray->d, first, &above)) {
            arena->used = kept;
            return;
        }
        near = first->part;
        needed = 1U << near.count;
        near.corners[near.count++] = above;
    }
}

void cast_shapes(minkowski_difference *d, const sx_shape *a, const sx_shape *b,
                 approx_vector motion, exact_ray *ray, feature *first)
{
    limb_arena *arena = &d->scratch;
    simplex near;
    approx_vector axis;
    if (!minkowski_init(d, (convex_pair){.a = a, .b = b})) {
        const small_vector any_direction = small_basis_vector(0);
        near = (simplex){{exact_support(d, &any_direction)}, 1};
    } else if (cast_in_doubles(d, motion, &near, &axis)) {
        first->meets = first->starts_in_contact = false;
        first->axis = (linear_vector){.start = small_vector_of(arena, (double[]){PARTS(axis)}, 3)};
        return;
    }
    find_exact_maps(d);
    const small_number radii =
        small_add(arena, small_of(arena, a->radius), small_of(arena, b->radius));
    const small_number reach = small_multiply(arena, radii, d->denominator);
    ray->d = d;
    ray->motion = small_vector_of(arena, (double[]){PARTS(motion)}, 3);
    ray->velocity = small_vector_scale(arena, &ray->motion, d->denominator);
    ray->reach2 = small_multiply(arena, reach, reach);
    ray->end = small_one();
    cast_in_integers(ray, near, first);
}
