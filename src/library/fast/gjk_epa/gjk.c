/* GJK twice over: in doubles, to get near the answer cheaply, and in small integers, to finish
 * exactly. */
#include "library/fast/gjk_epa/gjk.h"

#include <math.h>

/* ---- In doubles ---- */

enum { MAX_APPROX_STEPS = 64 };

typedef struct {
    approx_vector at;
    double distance2;
    unsigned members;
} nearest_point;

/* Each offer_ function replaces `best` if the origin projects into its part of the simplex, and no
 * further away. */
static void offer(nearest_point *best, approx_vector at, unsigned members)
{
    double distance2 = approx_dot(at, at);
    if (distance2 <= best->distance2) {
        *best = (nearest_point){at, distance2, members};
    }
}

static void offer_edge(nearest_point *best, approx_vector p, approx_vector q, unsigned members)
{
    approx_vector edge = approx_subtract(q, p);
    if (approx_dot(p, edge) < 0 && approx_dot(q, edge) > 0) {
        /* Unlike p + t edge, this stays perpendicular to the edge when it is near zero. */
        approx_vector across = approx_cross(edge, approx_cross(p, q));
        offer(best, approx_scale(across, 1 / approx_dot(edge, edge)), members);
    }
}

static void offer_triangle(nearest_point *best, approx_vector p, approx_vector q, approx_vector r,
                           unsigned members)
{
    approx_plane plane = approx_plane_through(p, q, r);
    approx_vector n = plane.normal;
    if (approx_dot(n, approx_cross(p, q)) > 0 && approx_dot(n, approx_cross(q, r)) > 0 &&
        approx_dot(n, approx_cross(r, p)) > 0) {
        offer(best, approx_scale(n, plane.offset / approx_dot(n, n)), members);
    }
}

static bool seems_to_contain_origin(const support_point corners[4])
{
    approx_vector first = approx_cross(corners[0].at, corners[1].at);
    approx_vector second = approx_cross(corners[2].at, corners[3].at);
    double sense = approx_dot(second, corners[1].at);
    return sense * approx_dot(second, corners[0].at) < 0 &&
           sense * approx_dot(first, corners[3].at) > 0 &&
           sense * approx_dot(first, corners[2].at) < 0;
}

/* The simplex's nearest point to the origin. Only the faces, edges and corner that include the
 * newest corner can be nearer than the simplex was without it. */
static nearest_point nearest_with_newest(const simplex *s)
{
    if (s->count == 4 && seems_to_contain_origin(s->corners)) {
        return (nearest_point){.members = 15};
    }
    unsigned last = s->count - 1;
    approx_vector newest = s->corners[last].at;
    nearest_point best = {newest, approx_dot(newest, newest), 1U << last};
    for (unsigned i = 0; i < last; i++) {
        unsigned members = 1U << last | 1U << i;
        offer_edge(&best, s->corners[i].at, newest, members);
        for (unsigned j = 0; j < i; j++) {
            offer_triangle(&best, s->corners[j].at, s->corners[i].at, newest, members | 1U << j);
        }
    }
    return best;
}

static bool has_corner(const simplex *s, const support_point *v)
{
    for (unsigned i = 0; i < s->count; i++) {
        if (same_support_point(&s->corners[i], v)) {
            return true;
        }
    }
    return false;
}

bool gjk_in_doubles(const minkowski_difference *d, double enough_gap, simplex *near)
{
    near->count = 0;
    approx_vector toward = d->shift;
    double distance2 = INFINITY;
    for (int step = 0; step < MAX_APPROX_STEPS; step++) {
        support_point support = approx_support(d, toward);
        if (enough_gap < INFINITY && certain_gap(d, toward, &support) > enough_gap) {
            return true;
        }
        if (has_corner(near, &support)) {
            break;
        }
        near->corners[near->count++] = support;
        nearest_point nearest = nearest_with_newest(near);
        if (!(nearest.distance2 < distance2)) {
            near->count--;
            break;
        }
        *near = simplex_part(near, nearest.members);
        distance2 = nearest.distance2;
        toward = approx_scale(nearest.at, -1);
        if (near->count > (unsigned)d->dimension || distance2 == 0) {
            break;
        }
    }
    return false;
}

/* ---- In exact numbers ---- */

/* Each of these projects the origin onto the line, plane or space through some points. It returns
 * whether the points are affinely independent and the projection lies in their hull. If so,
 * `toward` points from the projection to the origin, or is zero if those coincide. */

static bool projects_into_edge(limb_arena *arena, const small_vector *p, small_vector *toward)
{
    small_vector edge = small_vector_subtract(arena, &p[1], &p[0]);
    small_number before = small_dot(arena, &p[0], &edge);
    small_number after = small_dot(arena, &p[1], &edge);
    if (before.sign > 0 || after.sign < 0 || small_vector_is_zero(&edge)) {
        return false;
    }
    small_vector from_head = small_vector_scale(arena, &p[1], before);
    small_vector from_tail = small_vector_scale(arena, &p[0], after);
    *toward = small_vector_subtract(arena, &from_head, &from_tail);
    return true;
}

static bool projects_into_triangle(limb_arena *arena, const small_vector *p, small_vector *toward)
{
    small_vector areas[3];
    small_vector normal = {0};
    for (int i = 0; i < 3; i++) {
        areas[i] = small_cross(arena, &p[i], &p[(i + 1) % 3]);
        normal = small_vector_add(arena, &normal, &areas[i]);
    }
    for (int i = 0; i < 3; i++) {
        if (small_leading_dot(arena, &normal, &areas[i]).sign < 0) {
            return false;
        }
    }
    int side = small_leading_dot(arena, &normal, &p[0]).sign;
    *toward = side == 0 ? (small_vector){0} : side < 0 ? normal : small_vector_negate(&normal);
    return !small_vector_is_zero(&normal);
}

static bool projects_into_tetrahedron(limb_arena *arena, const small_vector *p,
                                      small_vector *toward)
{
    small_vector first = small_cross(arena, &p[0], &p[1]);
    small_vector second = small_cross(arena, &p[2], &p[3]);
    const int weights[4] = {small_leading_dot(arena, &second, &p[1]).sign,
                            -small_leading_dot(arena, &second, &p[0]).sign,
                            small_leading_dot(arena, &first, &p[3]).sign,
                            -small_leading_dot(arena, &first, &p[2]).sign};
    bool has_positive = false;
    bool has_negative = false;
    for (int i = 0; i < 4; i++) {
        has_positive = has_positive || weights[i] > 0;
        has_negative = has_negative || weights[i] < 0;
    }
    *toward = (small_vector){0};
    return has_positive != has_negative;
}

static bool is_further(limb_arena *arena, const small_vector *axis, const small_vector *point,
                       const small_vector *other)
{
    small_vector step = small_vector_subtract(arena, point, other);
    return small_leading_dot(arena, axis, &step).sign > 0;
}

/* Whether the simplex's nearest point to the origin is the projection onto the points in
 * `members`. */
static bool is_nearest_part(limb_arena *arena, const small_vector *points, unsigned count,
                            unsigned members, small_vector *toward)
{
    small_vector part[4];
    unsigned size = 0;
    for (unsigned i = 0; i < count; i++) {
        if (members >> i & 1) {
            part[size++] = points[i];
        }
    }
    if (size == 1) {
        *toward = small_vector_negate(&part[0]);
    }
    bool is_nearest = size == 1 || (size == 2 && projects_into_edge(arena, part, toward)) ||
                      (size == 3 && projects_into_triangle(arena, part, toward)) ||
                      (size == 4 && projects_into_tetrahedron(arena, part, toward));
    for (unsigned i = 0; is_nearest && i < count; i++) {
        is_nearest = (members >> i & 1) != 0 || !is_further(arena, toward, &points[i], &part[0]);
    }
    return is_nearest;
}

/* GJK's distance subalgorithm, by trying every subset. Cuts the simplex down to independent corners
 * that hold its nearest point. `toward` gets the direction from there to the origin. The corners in
 * `needed` are known to stay. */
static bool reduce_simplex(minkowski_difference *d, simplex *s, unsigned needed,
                           small_vector *toward)
{
    small_vector points[4];
    for (unsigned i = 0; i < s->count; i++) {
        points[i] = exact_point(d, &s->corners[i]);
    }
    size_t used = d->scratch.used;
    for (unsigned members = (1U << s->count) - 1; members != 0; members--) {
        if ((members & needed) == needed &&
            is_nearest_part(&d->scratch, points, s->count, members, toward)) {
            *s = simplex_part(s, members);
            return true;
        }
        d->scratch.used = used;
    }
    return false;
}

/* A nonzero vector perpendicular to a simplex that is not yet of full dimension. */
static small_vector perpendicular_to(minkowski_difference *d, const simplex *s)
{
    if (s->count == 1) {
        return small_basis_vector(0);
    }
    small_vector first = exact_point(d, &s->corners[0]);
    small_vector second = exact_point(d, &s->corners[1]);
    small_vector edge = small_vector_subtract(&d->scratch, &second, &first);
    small_vector other = small_basis_vector(edge.at[0].sign == 0 && edge.at[1].sign == 0 ? 0 : 2);
    if (s->count == 3) {
        small_vector third = exact_point(d, &s->corners[2]);
        other = small_vector_subtract(&d->scratch, &third, &first);
    }
    return small_cross(&d->scratch, &edge, &other);
}

/* Adds corners to a simplex that contains the origin until it has full dimension, as EPA needs. No
 * push is negative here, so one that is zero is the least: the cores just touch. */
static search_result fill_simplex(minkowski_difference *d, simplex *s, small_push *least)
{
    while (s->count <= (unsigned)d->dimension) {
        least->axis = perpendicular_to(d, s);
        support_point support = exact_support(d, &least->axis);
        small_vector point = exact_point(d, &support);
        least->push = small_dot(&d->scratch, &least->axis, &point);
        if (least->push.sign == 0) {
            return FOUND_LEAST_PUSH;
        }
        s->corners[s->count++] = support;
    }
    return FOUND_ORIGIN_INSIDE;
}

search_result gjk_in_integers(minkowski_difference *d, bool is_gap_enough, simplex *near,
                              small_push *least)
{
    size_t used = d->scratch.used;
    unsigned needed = 0;
    /* Each step ends strictly nearer to the origin, so no simplex comes twice. */
    for (;;) {
        d->scratch.used = used;
        if (!reduce_simplex(d, near, needed, &least->axis) || d->scratch.overflowed) {
            return FOUND_NOTHING;
        }
        if (small_vector_is_zero(&least->axis)) {
            return fill_simplex(d, near, least);
        }
        support_point support = exact_support(d, &least->axis);
        small_vector point = exact_point(d, &support);
        small_vector corner = exact_point(d, &near->corners[0]);
        if (!is_further(&d->scratch, &least->axis, &point, &corner)) {
            least->push = small_dot(&d->scratch, &least->axis, &corner);
            return FOUND_LEAST_PUSH;
        }
        if (is_gap_enough && small_leading_dot(&d->scratch, &least->axis, &point).sign < 0) {
            return FOUND_SEPARATION;
        }
        needed = 1U << near->count;
        near->corners[near->count++] = support;
    }
}
