/* The search for a cast's evidence. GJK ray casting finds the first contact. The same search then
 * finds the cores' closest approach by a time on each side of it: the earlier gives the axis, and
 * the later the meeting. */
#include "proved/theorem/trusted.h"

#include <stdlib.h>
#include <string.h>

#include "library/fast/cast/cast.h"
#include "library/fast/cast/impact.h"
#include "library/fast/floats.h"
#include "library/search/evidence/packing.h"
#include "library/search/evidence/room.h"

/* The evidence before it is packed. Its numbers are in the scratch arena. */
typedef struct {
    sx_impact impact;
    small_vector axis, tie_axis;
    simplex meeting;
    small_number weights[5]; /* one for each corner of the meeting, and then the time's */
} draft_evidence;

/* Finds where the cores, which are the shapes without their radii, first meet by the time `end`, or
 * else come closest. */
static void approach_cores(const exact_ray *ray, const feature *first, small_number end,
                           feature *closest)
{
    exact_ray bare = *ray;
    bare.reach2 = (small_number){0};
    bare.end = end;
    cast_in_integers(&bare, first->part, closest);
}

/* ---- Staying apart ---- */

/* Rounded shapes first graze at this very time. The feature is the nearest for a while before it,
 * and its axis at any time in that while will do. */
static small_vector axis_before_graze(minkowski_difference *d, const feature *first,
                                      small_number time)
{
    limb_arena *arena = &d->scratch;
    for (small_number share = small_of(arena, 0.5);; share = small_multiply(arena, share, share)) {
        const exact_time earlier =
            dyadic_time(small_subtract(arena, time, small_multiply(arena, time, share)));
        const small_vector axis = vector_at_rational(arena, &first->axis, &earlier);
        const support_point highest = exact_support(d, &axis);
        if (value_at(arena, feature_height(d, first, &highest), &earlier).sign <= 0 ||
            arena->overflowed) {
            return axis;
        }
    }
}

static void draft_axes(const exact_ray *ray, const feature *first, draft_evidence *draft)
{
    limb_arena *arena = &ray->d->scratch;
    /* An axis that does not turn with time separates the shapes until they meet. */
    if (small_vector_is_zero(&first->axis.rate)) {
        draft->axis = first->axis.start;
        return;
    }
    const small_number end = midpoint_towards(arena, draft->impact.time, 0);
    const size_t used = arena->used;
    feature closest;
    approach_cores(ray, first, end, &closest);
    if (arena->overflowed) {
        return;
    }
    draft->axis = closest.axis.start;
    arena_keep_only(arena, used, draft->axis.at, 3);
    if (small_leading_dot(arena, &draft->axis, &ray->motion).sign == 0) {
        draft->tie_axis = axis_before_graze(ray->d, first, end);
    }
}

/* ---- The meeting ---- */

/* A time that is not before the exact one, and that rounds to the same double. */
static small_number meeting_deadline(limb_arena *arena, const exact_time *time, double rounded)
{
    const small_number latest = midpoint_towards(arena, rounded, 1);
    const small_number early = close_quotient(arena, time_past(arena, time, latest), time->under);
    const small_number half = small_multiply(arena, early, small_of(arena, 0.5));
    return small_add(arena, latest, small_leading(half, 1));
}

static void weigh_at_clamped_time(limb_arena *arena, const feature *f, small_number *weights)
{
    for (unsigned i = 0; i < f->part.count; i++) {
        const small_number gain = small_multiply(arena, f->weights[i].rate, f->time.over);
        weights[i] = small_add(arena, f->weights[i].start, gain);
    }
    weights[f->part.count] = small_multiply(arena, f->total, f->time.over);
}

/* Here the weighted point is the one nearest to the ray's whole line. So its weights are those of
 * the origin in the feature's shadow along the motion, which are much shorter than its own. */
static void weigh_along_motion(const exact_ray *ray, const feature *f, small_number *weights)
{
    limb_arena *arena = &ray->d->scratch;
    const unsigned count = f->part.count;
    small_vector basis[3];
    memcpy(basis, f->points, count * sizeof *basis);
    if (count == 2) {
        const small_vector edge = small_vector_subtract(arena, &basis[1], &basis[0]);
        basis[2] = small_cross(arena, &ray->motion, &edge);
    }
    const small_number length = small_dot(arena, &ray->motion, &ray->velocity);
    weights[count] = (small_number){0};
    for (unsigned i = 0; i < count; i++) {
        small_number weight = small_one();
        if (count > 1) {
            const small_vector area = small_cross(arena, &basis[(i + 1) % 3], &basis[(i + 2) % 3]);
            weight = small_abs(small_dot(arena, &area, &ray->motion));
        }
        const small_number along = small_dot(arena, &basis[i], &ray->motion);
        weights[i] = small_multiply(arena, weight, length);
        weights[count] = small_add(arena, weights[count], small_multiply(arena, weight, along));
    }
}

static void draft_meeting(const exact_ray *ray, const feature *first, draft_evidence *draft)
{
    limb_arena *arena = &ray->d->scratch;
    feature closest = *first;
    if (ray->reach2.sign != 0 && !first->starts_in_contact) {
        const small_number end = meeting_deadline(arena, &first->time, draft->impact.time);
        approach_cores(ray, first, end, &closest);
    }
    if (arena->overflowed) {
        return;
    }
    draft->meeting = closest.part;
    if (closest.is_clamped) {
        weigh_at_clamped_time(arena, &closest, draft->weights);
    } else {
        weigh_along_motion(ray, &closest, draft->weights);
    }
}

/* ---- The search ---- */

static cast_evidence *pack_cast(const draft_evidence *draft)
{
    const unsigned count = draft->meeting.count;
    const size_t limb_count = packed_limb_count(draft->axis.at, 3) +
                              packed_limb_count(draft->tie_axis.at, 3) +
                              packed_limb_count(draft->weights, count + 1);
    cast_evidence *packed = calloc(1, sizeof *packed + limb_count * sizeof(uint32_t));
    if (packed == NULL) {
        return NULL;
    }
    packed->hit = draft->impact.hit;
    packed->time = draft->impact.time;
    memcpy(packed->normal, draft->impact.normal, sizeof packed->normal);
    memcpy(packed->point, draft->impact.point, sizeof packed->point);
    uint32_t *spare = (uint32_t *)(packed + 1);
    sx_certificate *certificate = &packed->certificate;
    pack_integers(draft->axis.at, 3, certificate->axis, &spare);
    pack_integers(draft->tie_axis.at, 3, packed->tie_axis, &spare);
    sx_integer weights[5];
    pack_integers(draft->weights, count + 1, weights, &spare);
    packed->time_weight = weights[count];
    for (unsigned i = 0; i < count; i++) {
        const support_point *corner = &draft->meeting.corners[i];
        if (weights[i].length > 0) {
            certificate->terms[certificate->term_count++] =
                (sx_term){corner->a, corner->b, weights[i]};
        }
    }
    return packed;
}

/* Returns null if memory runs out or the arenas overflow. */
static cast_evidence *cast_in_arenas(minkowski_difference *d, const shape_pair *shapes,
                                     motion_vector motion)
{
    exact_ray ray;
    feature first;
    cast_shapes(d, &shapes->a, &shapes->b, (approx_vector){PARTS(motion)}, &ray, &first);
    if (d->scratch.overflowed) {
        return NULL;
    }
    draft_evidence draft = {.impact = round_impact(&ray, &first)};
    if (!first.meets) {
        draft.axis = first.axis.start;
    } else if (!d->scratch.overflowed) {
        if (draft.impact.time > 0) {
            draft_axes(&ray, &first, &draft);
        }
        draft_meeting(&ray, &first, &draft);
    }
    return d->scratch.overflowed ? NULL : pack_cast(&draft);
}

/* Its arenas must be off the stack before the pair test sets up its own. */
static NOT_INLINED cast_evidence *cast_with_enough_room(const shape_pair *shapes,
                                                        motion_vector motion)
{
    minkowski_difference d;
    cast_evidence *packed = NULL;
    for (arena_room room = {0}; try_more_room(&room, &d);) {
        packed = cast_in_arenas(&d, shapes, motion);
    }
    return packed;
}

cast_evidence *search_cast(shape_pair shapes, motion_vector motion)
{
    const float_mode callers = floats_standardise();
    cast_evidence *packed = cast_with_enough_room(&shapes, motion);
    if (packed != NULL && packed->hit &&
        add_starting_normal(&shapes.a, &shapes.b, packed->normal) != SX_OK) {
        free(packed);
        packed = NULL;
    }
    if (floats_restore(&callers, SX_OK) != SX_OK) {
        free(packed);
        return NULL;
    }
    return packed;
}

void cast_evidence_free(cast_evidence *evidence)
{
    free(evidence);
}
