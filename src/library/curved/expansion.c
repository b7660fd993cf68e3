/* A vertex is a sample less an end of the path. In 2D it is also moved far up or down, so that the
 * polytope fills a prism whose least push is that of its cross-section. */
#include "library/curved/expansion.h"

#include "library/fast/double_double.h"

/* Two of the proved headers define this macro alike, but for the name of its parameter. */
#undef PARTS
#include "proved/filters/volume.h"

/* Samples crowd together near the answer, so triangles are thin. The grid makes their sides exact,
 * and exact products then give a normal that is right to the last bits. */
static approx_vector normal_of(approx_vector p, approx_vector q, approx_vector r)
{
    const approx_vector u = approx_subtract(q, p);
    const approx_vector v = approx_subtract(r, p);
    const dd4 ahead = quad_two_product(quad_of(u.y, u.z, u.x, 0), quad_of(v.z, v.x, v.y, 0));
    const dd4 behind = quad_two_product(quad_of(u.z, u.x, u.y, 0), quad_of(v.y, v.z, v.x, 0));
    double parts[4];
    quad_store(parts, dd4_rounded(dd4_subtract(ahead, behind)));
    return approx_vector_of(parts, 3);
}

static int side_of(approx_vector p, approx_vector q, approx_vector r, approx_vector v)
{
    return volume_sign((space_point){PARTS(p)}, (space_point){PARTS(q)}, (space_point){PARTS(r)},
                       (space_point){PARTS(v)});
}

static void set_triangle(expansion *e, size_t place, uint16_t p, uint16_t q, uint16_t r)
{
    const approx_vector normal =
        unit_vector(normal_of(e->vertices[p], e->vertices[q], e->vertices[r]));
    e->triangles[place] = (triangle){{p, q, r}, .normal = normal};
    e->distances[place] = approx_dot(normal, e->vertices[p]);
}

/* ---- The first tetrahedron ---- */

static approx_vector vertex_of(const sampled_pair *samples, approx_vector sample, approx_vector end,
                               bool is_up)
{
    approx_vector vertex = approx_subtract(sample, end);
    if (samples->pair->dimension == 2) {
        vertex.z = (is_up ? 2 : -2) * samples->grid;
    }
    return vertex;
}

/* Whether a point is outside the point, line or plane of the vertices so far. */
static bool adds_dimension(const expansion *e, approx_vector point)
{
    const approx_vector *v = e->vertices;
    if (e->vertex_count == 3) {
        return side_of(v[0], v[1], v[2], point) != 0;
    }
    if (e->vertex_count == 0) {
        return true;
    }
    const approx_vector away =
        e->vertex_count == 1 ? approx_subtract(point, v[0]) : normal_of(v[0], v[1], point);
    return approx_dot(away, away) > 0;
}

/* It need not hold the origin. A facet that has the origin outside is the nearest, and goes. */
static bool start_expansion(expansion *e, const sampled_pair *samples)
{
    e->vertex_count = 0;
    for (size_t i = 0; i < 4 * samples->count && e->vertex_count < 4; i++) {
        const size_t round = i / samples->count;
        const approx_vector point = vertex_of(samples, sample_point(samples, i % samples->count),
                                              samples->path[round % 2], round < 2);
        if (adds_dimension(e, point)) {
            e->vertices[e->vertex_count++] = point;
        }
    }
    if (e->vertex_count < 4) {
        return false;
    }
    approx_vector *v = e->vertices;
    if (side_of(v[0], v[1], v[2], v[3]) > 0) {
        const approx_vector first = v[0];
        v[0] = v[1];
        v[1] = first;
    }
    static const uint16_t corners[4][3] = {{0, 1, 2}, {1, 0, 3}, {2, 1, 3}, {0, 2, 3}};
    static const uint16_t neighbours[4][3] = {{1, 2, 3}, {0, 3, 2}, {0, 1, 3}, {0, 2, 1}};
    for (size_t t = 0; t < 4; t++) {
        set_triangle(e, t, corners[t][0], corners[t][1], corners[t][2]);
        memcpy(e->triangles[t].neighbours, neighbours[t], sizeof neighbours[t]);
    }
    e->triangle_count = 4;
    return true;
}

/* ---- A new vertex ---- */

static bool sees(const expansion *e, approx_vector point, size_t place)
{
    const uint16_t *corners = e->triangles[place].corners;
    return side_of(e->vertices[corners[0]], e->vertices[corners[1]], e->vertices[corners[2]],
                   point) > 0;
}

/* Removes the triangles that the point sees, from one of them outwards. Returns how many there
 * were, and lists the edges around them. */
static size_t remove_seen(expansion *e, approx_vector point, size_t first, size_t *edge_count)
{
    size_t count = 1;
    e->places[0] = (uint16_t)first;
    e->distances[first] = INFINITY;
    for (size_t i = 0; i < count; i++) {
        const triangle *seen = &e->triangles[e->places[i]];
        for (int side = 0; side < 3; side++) {
            const uint16_t next = seen->neighbours[side];
            if (e->distances[next] == INFINITY) {
                continue;
            }
            if (sees(e, point, next)) {
                e->distances[next] = INFINITY;
                e->places[count++] = next;
            } else {
                e->horizon[(*edge_count)++] =
                    (horizon_edge){seen->corners[side], seen->corners[(side + 1) % 3], next};
            }
        }
    }
    return count;
}

/* The point must see triangle number `first`. */
static void add_vertex(expansion *e, approx_vector point, size_t first)
{
    size_t edge_count = 0;
    const size_t removed = remove_seen(e, point, first, &edge_count);
    const uint16_t apex = (uint16_t)e->vertex_count++;
    e->vertices[apex] = point;
    for (size_t i = 0; i < edge_count; i++) {
        const horizon_edge edge = e->horizon[i];
        const uint16_t place = i < removed ? e->places[i] : (uint16_t)e->triangle_count++;
        e->places[i] = e->starting_at[edge.from] = place;
        set_triangle(e, place, edge.from, edge.to, apex);
        e->triangles[place].neighbours[0] = edge.unseen;
        triangle *unseen = &e->triangles[edge.unseen];
        const int side = unseen->corners[0] == edge.to ? 0 : unseen->corners[1] == edge.to ? 1 : 2;
        unseen->neighbours[side] = place;
    }
    for (size_t i = 0; i < edge_count; i++) {
        const uint16_t next = e->starting_at[e->horizon[i].to];
        e->triangles[e->places[i]].neighbours[1] = next;
        e->triangles[next].neighbours[2] = e->places[i];
    }
}

/* ---- The search ---- */

static size_t nearest_triangle(const expansion *e)
{
    size_t nearest = 0;
    double least = INFINITY;
    for (size_t t = 0; t < e->triangle_count; t++) {
        if (e->distances[t] < least) {
            least = e->distances[t];
            nearest = t;
        }
    }
    return nearest;
}

/* Where a circle of directions ties, twice the samples leave a quarter of the gap, and where a
 * sphere of them does, a half. Otherwise the gap shrinks geometrically. So from FIRST_REVIEW on,
 * the search goes on only while each doubling divides the gap by LEAST_PROGRESS. */
enum { FIRST_REVIEW = 512, LEAST_PROGRESS = 6 };

bool expand_samples(expansion *room, sampled_pair *samples, approx_vector *normal)
{
    if (!start_expansion(room, samples)) {
        return false;
    }
    double least_push = INFINITY;
    double earlier_gap = INFINITY;
    for (size_t review = FIRST_REVIEW / 2; samples->count < MOST_SAMPLES;) {
        const size_t nearest = nearest_triangle(room);
        const approx_vector n = room->triangles[nearest].normal;
        const approx_vector point =
            vertex_of(samples, sample_along(samples, n), path_end_against(samples, n), n.z > 0);
        const double push = approx_dot(point, n);
        if (push - room->distances[nearest] <= SEARCH_TOLERANCE * samples->size) {
            *normal = n;
            return true;
        }
        if (push < least_push) {
            least_push = push;
            *normal = n;
        }
        if (samples->count >= review) {
            const double gap = least_push - room->distances[nearest];
            if ((double)LEAST_PROGRESS * gap > earlier_gap) {
                return false;
            }
            earlier_gap = gap;
            review *= 2;
        }
        (void)add_sample(samples, n);
        add_vertex(room, point, nearest);
    }
    return false;
}
