/* EPA, the expanding polytope algorithm (van den Bergen, 2001), in exact arithmetic. It finds the
 * penetration depth by growing a polytope round the origin, inside the Minkowski difference. Each
 * step expands the facet nearest the origin. If no support point lies beyond that facet, its plane
 * supports the whole set, and no supporting plane is nearer, since the set contains the polytope.
 *
 * A facet has `dimension` corners, so the same code serves 2D and 3D. Facets may be coplanar. */
#include <stdlib.h>
#include <string.h>

#include "oracle/minkowski.h"

typedef struct facet {
    real_vector corners[3];
    struct facet *across[3]; /* the neighbour that lacks corner i */
    real_plane plane;        /* its normal points outwards */
    real height_squared, normal_squared;
    bool removed;
    struct facet *next; /* in the list of those removed, or made, in one step */
} facet;

/* A binary heap of the facets, nearest first. Removed ones are skipped when they reach the top. */
typedef struct polytope {
    oracle_minkowski *set;
    facet **heap;
    size_t count, capacity;
} polytope;

static bool nearer(real_arena *scratch, const facet *f, const facet *g)
{
    return mpfr_less_p(real_multiply(scratch, f->height_squared, g->normal_squared),
                       real_multiply(scratch, g->height_squared, f->normal_squared));
}

static void enqueue(polytope *inner, facet *added)
{
    if (inner->count == inner->capacity) {
        inner->capacity = 2 * inner->capacity + 64;
        inner->heap = oracle_resize(inner->heap, inner->capacity, sizeof(facet *));
    }
    size_t at = inner->count++;
    while (at > 0 && nearer(&inner->set->scratch, added, inner->heap[(at - 1) / 2])) {
        inner->heap[at] = inner->heap[(at - 1) / 2];
        at = (at - 1) / 2;
    }
    inner->heap[at] = added;
}

static facet *dequeue(polytope *inner)
{
    real_arena *scratch = &inner->set->scratch;
    facet **heap = inner->heap;
    facet *nearest = heap[0];
    facet *last = heap[--inner->count];
    size_t at = 0;
    for (size_t child = 1; child < inner->count; child = 2 * at + 1) {
        if (child + 1 < inner->count && nearer(scratch, heap[child + 1], heap[child])) {
            child++;
        }
        if (!nearer(scratch, heap[child], last)) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    return nearest;
}

/* The one corner of f that g lacks, or -1 if they are not neighbours. Each point of the set is made
 * once and then shared, so its numbers' address names it. */
static int lone_corner(const facet *f, const facet *g, int dimension)
{
    int lone = -1;
    int shared = 0;
    for (int i = 0; i < dimension; i++) {
        bool is_shared = false;
        for (int j = 0; j < dimension; j++) {
            is_shared = is_shared || f->corners[i].at[0] == g->corners[j].at[0];
        }
        shared += is_shared;
        lone = is_shared ? lone : i;
    }
    return shared == dimension - 1 ? lone : -1;
}

static void join_if_neighbours(facet *f, facet *g, int dimension)
{
    int lone = lone_corner(f, g, dimension);
    if (lone >= 0) {
        f->across[lone] = g;
        g->across[lone_corner(g, f, dimension)] = f;
    }
}

/* Adds a facet to the heap and to the front of the list `made`, joined to its neighbours there. */
static facet *add_facet(polytope *inner, const real_vector corners[3], facet *made)
{
    oracle_minkowski *set = inner->set;
    facet *added = real_arena_take(&set->arena, sizeof *added);
    *added = (facet){.next = made};
    memcpy(added->corners, corners, sizeof added->corners);
    real_vector normal = real_normal(&set->scratch, corners, set->dimension);
    real height = real_dot(&set->scratch, normal, corners[0]);
    added->plane =
        (real_plane){real_vector_copy(&set->arena, normal), real_copy(&set->arena, height)};
    added->height_squared = real_multiply(&set->arena, height, height);
    added->normal_squared = real_copy(&set->arena, real_dot(&set->scratch, normal, normal));
    for (facet *other = made; other; other = other->next) {
        join_if_neighbours(added, other, set->dimension);
    }
    enqueue(inner, added);
    return added;
}

static void add_simplex(polytope *inner, const real_simplex *simplex)
{
    real_arena *scratch = &inner->set->scratch;
    facet *made = NULL;
    const int count = inner->set->dimension == 2 ? 3 : 4;
    for (int apex = 0; apex < count; apex++) {
        real_vector corners[3];
        for (int i = 0; i < 3; i++) {
            corners[i] = simplex->corners[(apex + 1 + i) % count];
        }
        real_plane plane = {.normal = real_normal(scratch, corners, inner->set->dimension)};
        plane.height = real_dot(scratch, plane.normal, corners[0]);
        if (real_beyond(scratch, plane, simplex->corners[apex])) {
            real_vector first = corners[0];
            corners[0] = corners[1];
            corners[1] = first;
        }
        made = add_facet(inner, corners, made);
    }
}

/* Removes the facets that `point` lies beyond, spreading from `first`, and closes the hole with a
 * cone. A facet of the cone is a removed one with a corner moved, so it too faces outwards. */
static void expand(polytope *inner, facet *first, real_vector point)
{
    int dimension = inner->set->dimension;
    facet *made = NULL;
    first->removed = true;
    first->next = NULL;
    for (facet *gone = first; gone; gone = gone->next) {
        for (int i = 0; i < dimension; i++) {
            facet *neighbour = gone->across[i];
            if (neighbour->removed) {
                continue;
            }
            if (real_beyond(&inner->set->scratch, neighbour->plane, point)) {
                neighbour->removed = true;
                neighbour->next = gone->next;
                gone->next = neighbour;
                continue;
            }
            real_vector corners[3];
            memcpy(corners, gone->corners, sizeof corners);
            corners[i] = point;
            made = add_facet(inner, corners, made);
            join_if_neighbours(made, neighbour, dimension);
        }
    }
}

/* A direction at right angles to a simplex that has too few corners to be solid. */
static real_vector perpendicular(real_arena *arena, const real_simplex *simplex, int dimension)
{
    if (simplex->count == dimension) {
        return real_normal(arena, simplex->corners, dimension);
    }
    real_vector x_axis = real_vector_of(arena, (double[]){1, 0, 0}, 3);
    if (simplex->count == 1) {
        return x_axis;
    }
    real_vector edge = real_vector_subtract(arena, simplex->corners[1], simplex->corners[0]);
    real_vector across = real_cross(arena, edge, x_axis);
    return real_vector_is_zero(across) ? real_vector_of(arena, (double[]){0, 1, 0}, 3) : across;
}

real_plane oracle_epa(oracle_minkowski *set, real_simplex simplex, normal_test *preferred,
                      const void *context)
{
    real_vector support;
    real_vector on_a;
    while (simplex.count <= set->dimension) {
        real_plane through_origin = {perpendicular(&set->arena, &simplex, set->dimension),
                                     real_of(&set->arena, 0)};
        if (!oracle_point_beyond(set, through_origin, &support, &on_a)) {
            return through_origin;
        }
        simplex.corners[simplex.count++] = support;
    }
    polytope inner = {.set = set};
    add_simplex(&inner, &simplex);
    facet least = {0};
    while (inner.count > 0) {
        real_arena_empty(&set->scratch);
        facet *nearest = dequeue(&inner);
        if (nearest->removed) {
            continue;
        }
        if (least.height_squared && nearer(&set->scratch, &least, nearest)) {
            break;
        }
        if (oracle_point_beyond(set, nearest->plane, &support, &on_a)) {
            expand(&inner, nearest, support);
            continue;
        }
        least = *nearest;
        if (!preferred || preferred(&set->scratch, least.plane.normal, context)) {
            break;
        }
    }
    free(inner.heap);
    return least.plane;
}
