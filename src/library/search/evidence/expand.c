/* EPA's main loop, which always expands the facet nearest to the origin.
 *
 * A facet waits in a first heap, ordered by a lower bound on its distance from doubles. While
 * doubles can show that it is near and that a point lies above it, nothing exact is computed.
 * Otherwise it moves to a second heap, which is in exact order. The search ends when the top of
 * that heap is nearer than everything in the first, and no point lies above it. */
#include "library/search/evidence/expand.h"

#include <math.h>
#include <string.h>

#include "library/fast/scale.h"

/* Distances are first compared on this many leading limbs. */
enum { LEADING_LIMBS = 5 };

/* Doubles steer only by a facet whose distance they know to within this factor. */
#define SHARP_RATIO (1 + 0x1p-10)

/* Covers an underflow in a distance before it is scaled by at most 1 / LEAST_SIZE. */
#define UNDERFLOW_ROOM 0x1p-600

/* The square of a distance, as over / under. */
typedef struct {
    small_number over, under;
} squared_distance;

typedef struct exact_plane {
    small_push plane;
    squared_distance leading;
    double most_distance;
} exact_plane;

/* ---- Exact distances ---- */

static squared_distance leading_square(limb_arena *arena, const small_push *plane, int count)
{
    small_number push = small_leading(plane->push, count);
    small_vector axis = small_vector_leading(&plane->axis, count);
    return (squared_distance){small_leading(small_multiply(arena, push, push), count),
                              small_leading(small_dot(arena, &axis, &axis), count)};
}

/* The order of two squares from leading_square, or 0 if its errors could change that. */
static int certain_order(limb_arena *arena, squared_distance x, squared_distance y, int count)
{
    small_number left = small_multiply(arena, x.over, y.under);
    small_number excess = small_subtract(arena, left, small_multiply(arena, y.over, x.under));
    return small_top(excess) >= small_top(left) - count + 3 ? excess.sign : 0;
}

static bool lies_in_plane(const seeded_polytope *p, const cone *c, const cone *other)
{
    limb_arena *arena = &p->d->scratch;
    const small_push *plane = &other->exact->plane;
    const uint32_t *own = other->face.corners;
    for (int i = 0; i < p->d->dimension; i++) {
        uint32_t corner = c->face.corners[i];
        if (corner != own[0] && corner != own[1] && corner != own[2]) {
            small_vector point = exact_point(p->d, &p->vertices[corner]);
            if (small_compare(small_dot(arena, &plane->axis, &point), plane->push) != 0) {
                return false;
            }
        }
    }
    return true;
}

/* Long numbers mostly differ early, so the precision rises in steps. Most ties are coplanar. */
static bool is_nearer_in_limbs(const seeded_polytope *p, const cone *c, const cone *other)
{
    limb_arena *arena = &p->d->scratch;
    const exact_plane *x = c->exact;
    const exact_plane *y = other->exact;
    int order = certain_order(arena, x->leading, y->leading, LEADING_LIMBS);
    if (order == 0 && lies_in_plane(p, c, other)) {
        return false;
    }
    for (int count = 4 * LEADING_LIMBS; order == 0; count *= 2) {
        if (count > x->plane.push.length) {
            return small_push_is_less(arena, &x->plane, &y->plane);
        }
        squared_distance square = leading_square(arena, &x->plane, count);
        order = certain_order(arena, square, leading_square(arena, &y->plane, count), count);
    }
    return order < 0;
}

static bool store_number(seeded_polytope *p, small_number *x)
{
    size_t size = (size_t)x->length * sizeof *x->limbs;
    void *limbs = size == 0 ? NULL : polytope_take(p, size);
    x->limbs = limbs == NULL ? NULL : memcpy(limbs, x->limbs, size);
    return size == 0 || limbs != NULL;
}

/* Gives the facet its exact plane, and tight bounds on its distance. False on failure. */
static bool measure(seeded_polytope *p, cone *c)
{
    exact_plane *exact = polytope_take(p, sizeof *exact);
    if (exact == NULL) {
        return false;
    }
    exact->plane = facet_exact_plane(p->d, p->vertices, &c->face);
    exact->leading = leading_square(&p->d->scratch, &exact->plane, LEADING_LIMBS);
    small_number *n = exact->plane.axis.at;
    if (polytope_has_failed(p) || !store_number(p, &n[0]) || !store_number(p, &n[1]) ||
        !store_number(p, &n[2]) || !store_number(p, &exact->plane.push) ||
        !store_number(p, &exact->leading.over) || !store_number(p, &exact->leading.under)) {
        return false;
    }
    small_estimate push = small_estimate_of(exact->plane.push);
    small_estimate norm2 = small_estimate_of(exact->leading.under);
    small_estimate denominator = small_estimate_of(p->d->denominator);
    double distance =
        p->d->scale * ldexp(push.hi / (sqrt(norm2.hi) * denominator.hi),
                            push.exponent - norm2.exponent / 2 - denominator.exponent);
    c->face.least_distance = lane_max(distance * (1 - 0x1p-48) - UNDERFLOW_ROOM, 0);
    exact->most_distance = distance * (1 + 0x1p-48) + UNDERFLOW_ROOM;
    c->exact = exact;
    return true;
}

/* ---- Pairing heaps (Fredman, Sedgewick, Sleator and Tarjan, 1986) ---- */

/* The two facets are from one heap, so both are measured or neither is. */
static bool is_nearer(const seeded_polytope *p, const cone *c, const cone *other)
{
    if (c->exact == NULL || c->exact->most_distance < other->face.least_distance ||
        other->exact->most_distance < c->face.least_distance) {
        return c->face.least_distance < other->face.least_distance;
    }
    size_t used = p->d->scratch.used;
    bool nearer = is_nearer_in_limbs(p, c, other);
    p->d->scratch.used = used;
    return nearer;
}

static cone *meld(const seeded_polytope *p, cone *heap, cone *other)
{
    if (heap == NULL || other == NULL) {
        return heap == NULL ? other : heap;
    }
    cone *top = is_nearer(p, other, heap) ? other : heap;
    cone *below = top == heap ? other : heap;
    below->sibling = top->child;
    top->child = below;
    return top;
}

static cone *without_top(const seeded_polytope *p, cone *heap)
{
    cone *pairs = NULL;
    for (cone *rest = heap->child; rest != NULL;) {
        cone *first = rest;
        cone *second = first->sibling;
        rest = second == NULL ? NULL : second->sibling;
        cone *pair = meld(p, first, second);
        pair->sibling = pairs;
        pairs = pair;
    }
    heap->child = NULL;
    cone *whole = NULL;
    while (pairs != NULL) {
        cone *pair = pairs;
        pairs = pair->sibling;
        whole = meld(p, whole, pair);
    }
    return whole;
}

/* A facet that has left the polytope stays in its heap until it comes to the top. */
static cone *with_live_top(const seeded_polytope *p, cone *heap)
{
    while (heap != NULL && !is_live(heap)) {
        heap = without_top(p, heap);
    }
    return heap;
}

/* ---- The search ---- */

static bool expand_exactly(seeded_polytope *p, cone *c, const small_vector *normal)
{
    support_point point = exact_support(p->d, normal);
    return polytope_add_if_above(p, c, &point);
}

/* As the seed shrinks, the facet's plane tends to that through the origin and the other corners.
 * Returns false, with that plane's normal, if no point lies above it. */
static bool expand_past_seed(seeded_polytope *p, cone *c, small_vector *normal)
{
    int seed = shortest_seed(p, c);
    support_point u = p->vertices[c->face.corners[(seed + 1) % 3]];
    support_point v = p->vertices[c->face.corners[(seed + 2) % 3]];
    approx_vector rounded = approx_cross(u.at, v.at);
    support_point point = approx_support(p->d, rounded);
    if (approx_dot(rounded, point.at) <= HEIGHT_ERROR) {
        small_vector exact_u = exact_point(p->d, &u);
        small_vector exact_v = exact_point(p->d, &v);
        *normal = small_cross(&p->d->scratch, &exact_u, &exact_v);
        point = exact_support(p->d, normal);
        small_vector exact = exact_point(p->d, &point);
        if (small_leading_dot(&p->d->scratch, normal, &exact).sign <= 0) {
            return false;
        }
    }
    return polytope_add_if_above(p, c, &point);
}

static bool expand_in_doubles(seeded_polytope *p, cone *c, const cone *rival)
{
    double most = facet_most_distance(&c->face);
    if (most > c->face.least_distance * SHARP_RATIO ||
        (rival != NULL && most >= rival->face.least_distance)) {
        return false;
    }
    support_point point = approx_support(p->d, c->face.plane.normal);
    return approx_height(c->face.plane, point.at) > HEIGHT_ERROR &&
           polytope_add_if_above(p, c, &point);
}

way_out expand_polytope(seeded_polytope *p)
{
    cone *waiting = NULL;
    cone *measured = NULL;
    const cone *last_queued = NULL;
    way_out found = {0};
    while (!polytope_has_failed(p)) {
        p->d->scratch.used = 0;
        for (cone *c = p->newest; c != last_queued; c = c->older) {
            waiting = is_live(c) ? meld(p, waiting, c) : waiting;
        }
        last_queued = p->newest;
        waiting = with_live_top(p, waiting);
        measured = with_live_top(p, measured);
        if (measured != NULL &&
            (waiting == NULL || waiting->face.least_distance > measured->exact->most_distance)) {
            if (!expand_exactly(p, measured, &measured->exact->plane.axis)) {
                return (way_out){measured->exact->plane.axis, measured,
                                 measured->exact->most_distance};
            }
        } else if (shortest_seed(p, waiting) >= 0) {
            if (!expand_past_seed(p, waiting, &found.axis)) {
                break;
            }
        } else if (!expand_in_doubles(p, waiting, measured)) {
            cone *c = waiting;
            waiting = without_top(p, waiting);
            measured = measure(p, c) ? meld(p, measured, c) : measured;
        }
    }
    return found;
}
