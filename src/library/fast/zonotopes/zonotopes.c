/* Finds the closest features of two zonotopes, has them rounded, and confirms them with a filter. */
#include "library/fast/zonotopes/zonotopes.h"

#include "library/fast/zonotopes/zonotope_search.h"

/* Whether the origin's projection is certainly inside the edge or the parallelogram that has this
 * middle and these generators. */
static bool projects_inside(const zonotope *z, const unsigned edges[2], unsigned count,
                            approx_vector middle, approx_vector normal)
{
    const double size = z->size;
    bool is_inside = true;
    for (unsigned i = 0; i < count; i++) {
        const generator *other = &z->generators[edges[count - 1 - i]];
        approx_vector across = count == 1 ? other->along : approx_cross(normal, other->along);
        is_inside &= fabs(approx_dot(middle, across)) + ZONOTOPE_ERROR * size * other->size <
                     fabs(approx_dot(z->generators[edges[i]].along, across));
    }
    return is_inside;
}

/* The free generators are exactly perpendicular to the exact normal. If each other one leans the way
 * of its t, then the features hold the support points along that normal. */
static bool confirm(const zonotope *z, const coefficients *at, bool cores_overlap,
                    approx_vector normal)
{
    unsigned edges[MAX_GENERATORS] = {0};
    unsigned count = 0;
    approx_vector middle = z->centre;
    bool supports = true;
    for (unsigned i = 0; i < z->count; i++) {
        const generator *one = &z->generators[i];
        double t = (int)at->t[i];
        middle = approx_add(middle, approx_scale(one->along, t));
        bool leans = t * approx_dot(normal, one->along) > ZONOTOPE_ERROR * one->size;
        supports &= leans || is_free(at->t[i]);
        edges[count] = i;
        count += is_free(at->t[i]);
    }
    /* Of two opposite facets, the nearer is on the far side of the origin from the centre. */
    return supports && (cores_overlap ? -approx_dot(normal, z->centre) > ZONOTOPE_ERROR * z->size
                                      : projects_inside(z, edges, count, middle, normal));
}

/* Returns how many generators are free. `edges` gets those of the first two. */
static unsigned list_edges(const zonotope *z, const coefficients *at, feature_edge edges[2])
{
    unsigned count = 0;
    for (unsigned i = 0; i < z->count; i++) {
        if (count < 2) {
            edges[count] = z->generators[i].edge;
        }
        count += is_free(at->t[i]);
    }
    return count;
}

/* A corner of one core's feature, in its own frame. A box's is stored in `spare`. */
static const double *corner_of(const zonotope *z, const coefficients *at, unsigned side,
                               const sx_shape *shape, double spare[3])
{
    unsigned i = z->firsts[side];
    if (z->points[side] != NULL) {
        bool is_segment = i < (side == 0 ? z->firsts[1] : z->count);
        const feature_edge *edge = &z->generators[i].edge;
        return is_segment ? (const double *[]){edge->tail, edge->head}[at->t[i] > 0]
                          : z->points[side];
    }
    for (int k = 0; k < shape->dimension; k++) {
        spare[k] = shape->sides[k] > 0 ? copysign(shape->sides[k] / 2, at->t[i++]) : 0;
    }
    return spare;
}

static stage answer_in_dimension(fast_path path, question asked, const sx_shape *a,
                                 const sx_shape *b, int dimension, sx_answer *answer)
{
    zonotope z;
    if (!zonotope_init(&z, a, b, dimension)) {
        return STAGE_REFERENCE;
    }
    coefficients at;
    search_end end = z.count == 0 && asked == ASK_ALL
                         ? SEEMS_NEAREST
                         : search_nearest(&z, asked, a->radius + b->radius, &at);
    if (end == SURE_MISS || end == SURE_HIT) {
        write_bare_state(answer, end == SURE_MISS ? SX_SEPARATED : SX_OVERLAPPING);
        return STAGE_DOUBLES;
    }
    closest_features features;
    features.edge_count = list_edges(&z, &at, features.edges);
    features.cores_overlap = features.edge_count > 2;
    if (end == LOST || (features.cores_overlap && !search_facets(&z, &at))) {
        return STAGE_REFERENCE;
    }
    if (features.cores_overlap) {
        features.edge_count = list_edges(&z, &at, features.edges);
    }
    double corners[2][3];
#pragma GCC unroll 2
    for (unsigned side = 0; side < 2; side++) {
        features.shapes[side] = side == 0 ? a : b;
        features.rotations[side] = z.rotations[side];
        features.corners[side] = corner_of(&z, &at, side, features.shapes[side], corners[side]);
    }
    rounded_push least;
    return ON_PATH(path, round_features, &features, &least) &&
                   confirm(&z, &at, features.cores_overlap, approx_vector_of(least.normal, 3))
               ? answer_with_push(asked, &least, answer)
               : STAGE_REFERENCE;
}

static bool may_be_zonotope(const sx_shape *shape)
{
    return shape != NULL && (shape->form == SX_BOX || ends_of(shape).point_count > 0);
}

ALL_INLINED stage zonotope_answer(fast_path path, question asked, const sx_shape *a,
                                  const sx_shape *b, sx_answer *answer)
{
    if (!may_be_zonotope(a) || !may_be_zonotope(b) || a->dimension != b->dimension) {
        return STAGE_REFERENCE;
    }
    /* With the dimension known, the compiler makes a copy for each that never tests it. */
    if (a->dimension == 3) {
        return answer_in_dimension(path, asked, a, b, 3, answer);
    }
    return a->dimension == 2 ? answer_in_dimension(path, asked, a, b, 2, answer) : STAGE_REFERENCE;
}
