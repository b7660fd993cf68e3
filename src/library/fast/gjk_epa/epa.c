/* EPA, with each test filtered in doubles and, if too close to call, repeated in exact numbers.
 *
 * Why the result is the least push: the polytope stays convex, so it contains the ball about the
 * origin that touches its nearest facet. So does A - B, and no push is below that ball's radius. If
 * no point of A - B lies above the facet, the push along its normal equals the radius. */
#include "library/fast/gjk_epa/epa.h"

#include <math.h>

#include "library/fast/gjk_epa/facet.h"

/* In 2D this stands for a facet's third corner: its first one, lifted out of the plane along z. */
enum { LIFTED = UINT16_MAX };

/* Limits on the search. Round shapes that are nearly concentric need more vertices, and very thin
 * ones more exact planes. For those the reference is no slower. */
enum {
    MAX_VERTICES = 768,
    MAX_FACETS = 2 * MAX_VERTICES,
    MAX_HORIZON = 256,
    MAX_EXACT_PLANES = 4096
};

typedef struct {
    minkowski_difference *d;
    unsigned vertex_count, facet_count;
    support_point vertices[MAX_VERTICES];
    facet facets[MAX_FACETS];
} polytope;

static unsigned full_count(int dimension)
{
    return dimension == 2 ? 3 : 4;
}

/* The facet of a simplex opposite one corner. For one value of `flipped` all such facets face out,
 * and for the other all face in. */
static facet facet_opposite(int dimension, const support_point *corners, unsigned corner,
                            bool flipped)
{
    static const uint16_t triangle[3][3] = {{1, 2, LIFTED}, {2, 0, LIFTED}, {0, 1, LIFTED}};
    static const uint16_t tetrahedron[4][3] = {{1, 2, 3}, {0, 3, 2}, {0, 1, 3}, {0, 2, 1}};
    const uint16_t *at = dimension == 2 ? triangle[corner] : tetrahedron[corner];
    return facet_through(dimension, corners, at[flipped], at[!flipped], at[2]);
}

/* Returns 1 if the unflipped facets face in, -1 if they face out, and 0 for a flat simplex. */
static int inwardness(minkowski_difference *d, const simplex *s)
{
    facet first = facet_opposite(d->dimension, s->corners, 0, false);
    return facet_side(d, s->corners, &first, &s->corners[0]);
}

bool simplex_contains_origin(minkowski_difference *d, const simplex *s)
{
    const int dimension = d->dimension;
    int inward = s->count == full_count(dimension) ? inwardness(d, s) : 0;
    for (unsigned corner = 0; inward != 0 && corner < full_count(dimension); corner++) {
        facet f = facet_opposite(dimension, s->corners, corner, inward > 0);
        if (facet_side(d, s->corners, &f, NULL) > 0) {
            return false;
        }
    }
    return inward != 0;
}

/* The horizon is the boundary of the hole left by the facets that a new vertex can see: their
 * edges, except those that two of them share. */
typedef struct {
    unsigned count;
    uint32_t edges[MAX_HORIZON][2];
} horizon;

static bool add_to_horizon(horizon *hole, uint32_t tail, uint32_t head)
{
    for (unsigned i = 0; i < hole->count; i++) {
        if (hole->edges[i][0] == head && hole->edges[i][1] == tail) {
            hole->count--;
            hole->edges[i][0] = hole->edges[hole->count][0];
            hole->edges[i][1] = hole->edges[hole->count][1];
            return true;
        }
    }
    if (hole->count == MAX_HORIZON) {
        return false;
    }
    hole->edges[hole->count][0] = tail;
    hole->edges[hole->count++][1] = head;
    return true;
}

static bool remove_visible_facets(polytope *p, const support_point *v, horizon *hole)
{
    hole->count = 0;
    for (unsigned i = p->facet_count; i-- > 0;) {
        if (facet_side(p->d, p->vertices, &p->facets[i], v) > 0) {
            const uint32_t *at = p->facets[i].corners;
            if ((at[2] != LIFTED && !add_to_horizon(hole, at[0], at[1])) ||
                !add_to_horizon(hole, at[1], at[2]) || !add_to_horizon(hole, at[2], at[0])) {
                return false;
            }
            p->facets[i] = p->facets[--p->facet_count];
        }
    }
    return true;
}

/* Expands the polytope to `v`, which lies above some facet, by joining it to each edge of the
 * horizon. Returns false if there is no room. */
static bool add_vertex(polytope *p, const support_point *v)
{
    horizon hole;
    if (p->vertex_count == MAX_VERTICES || !remove_visible_facets(p, v, &hole) ||
        p->d->scratch.overflowed || hole.count > MAX_FACETS - p->facet_count) {
        return false;
    }
    uint32_t apex = p->vertex_count++;
    p->vertices[apex] = *v;
    for (unsigned i = 0; i < hole.count; i++) {
        /* Any three in a row of these are the new facet, in the same cyclic order. In 2D, take the
         * three that end with LIFTED. */
        const uint32_t round[5] = {hole.edges[i][0], hole.edges[i][1], apex, hole.edges[i][0],
                                   hole.edges[i][1]};
        const uint32_t *at = round + (round[0] == LIFTED ? 1 : round[1] == LIFTED ? 2 : 0);
        p->facets[p->facet_count++] =
            facet_through(p->d->dimension, p->vertices, at[0], at[1], at[2]);
    }
    return true;
}

static const facet *approx_nearest_facet(const polytope *p)
{
    unsigned nearest = 0;
    double least = INFINITY;
    for (unsigned i = 0; i < p->facet_count; i++) {
        nearest = p->facets[i].least_distance < least ? i : nearest;
        least = lane_min(p->facets[i].least_distance, least);
    }
    return &p->facets[nearest];
}

static bool lies_in_plane_of(const polytope *p, const facet *f, const facet *other)
{
    for (int i = 0; i < p->d->dimension; i++) {
        if (facet_side(p->d, p->vertices, other, &p->vertices[f->corners[i]]) != 0) {
            return false;
        }
    }
    return true;
}

/* The facet that is exactly nearest to the origin. `nearest` starts as the one whose
 * distance has the least lower bound. */
static const facet *exact_nearest_facet(const polytope *p, const facet *nearest)
{
    limb_arena *arena = &p->d->scratch;
    size_t used = arena->used;
    double most = facet_most_distance(nearest);
    for (const facet *f = p->facets; f < p->facets + p->facet_count && !arena->overflowed; f++) {
        if (f->least_distance > most || f == nearest || lies_in_plane_of(p, f, nearest)) {
            continue;
        }
        small_push rival = facet_exact_plane(p->d, p->vertices, f);
        small_push holder = facet_exact_plane(p->d, p->vertices, nearest);
        nearest = small_push_is_less(arena, &rival, &holder) ? f : nearest;
        most = lane_min(most, facet_most_distance(f));
        arena->used = used;
    }
    return nearest;
}

static bool confirm_facet(fast_path path, const polytope *p, const facet *f, rounded_push *rounded)
{
    simplex corners;
    corners.count = (unsigned)p->d->dimension;
    for (unsigned i = 0; i < corners.count; i++) {
        corners.corners[i] = p->vertices[f->corners[i]];
    }
    return confirm_depth(path, p->d, &corners, rounded);
}

search_result epa_penetration(fast_path path, minkowski_difference *d, const simplex *s,
                              rounded_push *rounded, small_push *least)
{
    polytope p;
    p.d = d;
    const int dimension = d->dimension;
    p.vertex_count = p.facet_count = full_count(dimension);
    bool flipped = inwardness(d, s) > 0;
    for (unsigned corner = 0; corner < full_count(dimension); corner++) {
        p.vertices[corner] = s->corners[corner];
        p.facets[corner] = facet_opposite(dimension, s->corners, corner, flipped);
    }
    size_t used = d->scratch.used;
    support_point next;
    bool has_stalled = false;
    do {
        d->scratch.used = used;
        const facet *nearest = approx_nearest_facet(&p);
        next = approx_support(d, nearest->plane.normal);
        if (approx_height(nearest->plane, next.at) <= HEIGHT_ERROR) {
            /* Doubles see no progress. The first time, that usually means that this is the end. If the
             * filter cannot confirm it, take this step in exact numbers. */
            nearest = exact_nearest_facet(&p, nearest);
            if (!has_stalled && confirm_facet(path, &p, nearest, rounded)) {
                return FOUND_ROUNDED_PUSH;
            }
            has_stalled = true;
            *least = facet_exact_plane(d, p.vertices, nearest);
            next = exact_support(d, &least->axis);
            small_vector point = exact_point(d, &next);
            if (small_compare(small_dot(&d->scratch, &least->axis, &point), least->push) <= 0) {
                return FOUND_LEAST_PUSH;
            }
            d->scratch.used = used;
        }
    } while (d->exact_planes <= MAX_EXACT_PLANES && add_vertex(&p, &next));
    return FOUND_NOTHING;
}
