/* Finds the closest features of two zonotopes in doubles, has them rounded, and confirms them.
 *
 * For cores that are apart, that is a least squares problem with bounded variables, solved by an
 * active set method (Stark and Parker, 1995). For cores that overlap it is the separating axis
 * test. Either way the features are a point t of the zonotope: each t[i] is -1 or 1, except along the
 * features' edges, whose generators are called free. */
#include "library/fast/zonotopes/zonotopes.h"

#include "library/fast/zonotopes/zonotope.h"

typedef struct {
    double t[MAX_GENERATORS];
} coefficients;

/* A NaN becomes -1. */
static double clamped(double t)
{
    return lane_min(lane_max(t, -1), 1);
}

static bool is_free(double t)
{
    return fabs(t) < 1;
}

/* ---- The search for the point nearest to the origin ---- */

enum { MAX_STEPS = 16, NO_GENERATOR = MAX_GENERATORS };

static approx_vector point_at(const zonotope *z, const coefficients *at)
{
    approx_vector point = z->centre;
    for (unsigned i = 0; i < z->count; i++) {
        point = approx_add(point, approx_scale(z->generators[i].along, at->t[i]));
    }
    return point;
}

/* Moves along each generator in turn. Where they are perpendicular, that finds the nearest point. */
static approx_vector sweep(const zonotope *z, coefficients *at)
{
    approx_vector point = z->centre;
    for (unsigned i = 0; i < z->count; i++) {
        approx_vector along = z->generators[i].along;
        at->t[i] = clamped(approx_dot(along, point) * (-1 / approx_dot(along, along)));
        point = approx_add(point, approx_scale(along, at->t[i]));
    }
    return point;
}

/* How far to move along each of up to three generators to get nearest to the origin, by Cramer's
 * rule. */
static approx_vector least_squares(const approx_vector along[3], unsigned count,
                                   approx_vector point)
{
    if (count == 1) {
        return (approx_vector){-approx_dot(along[0], point) / approx_dot(along[0], along[0]), 0, 0};
    }
    approx_vector normal = approx_cross(along[0], along[1]);
    approx_vector third = count == 2 ? normal : along[2];
    approx_matrix cofactors = {approx_cross(along[1], third), approx_cross(third, along[0]),
                               normal};
    return approx_scale(approx_apply(cofactors, point), -1 / approx_dot(normal, third));
}

/* Moves towards the nearest point that the free generators and `entering` reach, and stops where one
 * of them meets its bound. Returns the share of the way that it went, or a NaN if it found no way. */
static double move_towards_origin(const zonotope *z, approx_vector point, unsigned entering,
                                  coefficients *at)
{
    unsigned movers[MAX_GENERATORS];
    unsigned count = 0;
    for (unsigned i = 0; i < z->count; i++) {
        movers[count] = i;
        count += is_free(at->t[i]) | (i == entering);
    }
    if (count == 0) {
        return 1;
    }
    count = count < 3 ? count : 3;
    const approx_vector along[3] = {z->generators[movers[0]].along,
                                    z->generators[movers[count / 2]].along,
                                    z->generators[movers[count - 1]].along};
    approx_vector solution = least_squares(along, count, point);
    const double way[3] = {PARTS(solution)};
    double rooms[3];
    double share = 1;
    for (unsigned k = 0; k < count; k++) {
        rooms[k] = fabs((copysign(1, way[k]) - at->t[movers[k]]) / way[k]);
        share = lane_min(rooms[k], share);
    }
    for (unsigned k = 0; k < count; k++) {
        /* The one that stops the move goes too far, so that it ends exactly at its bound. */
        at->t[movers[k]] =
            clamped(at->t[movers[k]] + way[k] * share + copysign(rooms[k] <= share, way[k]));
    }
    return isfinite(approx_total(solution)) ? share : NAN;
}

/* The least of x . p over the zonotope's points p, and the bound generator that x would gain most by
 * moving along. */
typedef struct {
    double least;
    unsigned entering;
} prospect;

static prospect prospect_from(const zonotope *z, const coefficients *at, approx_vector x)
{
    prospect seen = {approx_dot(x, z->centre), NO_GENERATOR};
    double most_gain = 0;
    for (unsigned i = 0; i < z->count; i++) {
        double slope = approx_dot(x, z->generators[i].along);
        double gain = fabs(slope) + at->t[i] * slope;
        seen.least -= fabs(slope);
        seen.entering = gain > most_gain ? i : seen.entering;
        most_gain = lane_max(gain, most_gain);
    }
    return seen;
}

typedef enum { SURE_MISS, SURE_HIT, SEEMS_NEAREST, LOST } search_end;

/* Any point x of the zonotope bounds the cores' distance: it is at most |x|, and at least the least
 * x . p over |x|. So the search ends early if that answers the question. */
static search_end search_nearest(const zonotope *z, question asked, double radii, coefficients *at)
{
    const double slack = ZONOTOPE_ERROR * (z->size + radii);
    approx_vector x = sweep(z, at);
    double share = 0;
    for (int step = 0; step < MAX_STEPS && !isnan(share); step++) {
        prospect seen = prospect_from(z, at, x);
        double length2 = approx_dot(x, x);
        if (asked != ASK_ALL) {
            double length = sqrt(length2) + slack;
            bool misses = seen.least > (radii + slack) * length;
            if (misses | ((asked == ASK_HIT) & (length < radii))) {
                return misses ? SURE_MISS : SURE_HIT;
            }
        }
        /* This only steers. It is a little above what rounding leaves of the difference. */
        if (length2 - seen.least <= 0x1p-48 * z->size * z->size) {
            return SEEMS_NEAREST;
        }
        share = move_towards_origin(z, x, share == 1 ? seen.entering : NO_GENERATOR, at);
        x = point_at(z, at);
    }
    return LOST;
}

/* ---- The search for the facet nearest to the origin ---- */

/* Each facet is parallel to two generators. Returns true if the origin is certainly inside, and the
 * pair in `at` certainly has the nearest one, on one side or the other. */
static bool search_facets(const zonotope *z, coefficients *at)
{
    const generator *all = z->generators;
    double least = INFINITY;
    double least_error = 0;
    double rival = INFINITY; /* no other pair has a smaller depth */
    unsigned pair[2] = {0, 1};
    for (unsigned j = 1; j < z->count; j++) {
        for (unsigned i = 0; i < j; i++) {
            approx_vector axis = approx_cross(all[i].along, all[j].along);
            double push = -fabs(approx_dot(axis, z->centre));
            for (unsigned k = 0; k < z->count; k++) {
                push += fabs(approx_dot(axis, all[k].along));
            }
            double inverse = 1 / approx_length(axis);
            double depth = push * inverse;
            double error = ZONOTOPE_ERROR * z->size * all[i].size * all[j].size * inverse;
            if (!(depth > error)) {
                return false;
            }
            bool is_least = depth < least;
            rival = lane_min(rival, is_least ? least - least_error : depth - error);
            least = is_least ? depth : least;
            least_error = is_least ? error : least_error;
            pair[0] = is_least ? i : pair[0];
            pair[1] = is_least ? j : pair[1];
        }
    }
    approx_vector axis = approx_cross(all[pair[0]].along, all[pair[1]].along);
    double outward = -approx_dot(axis, z->centre);
    for (unsigned k = 0; k < z->count; k++) {
        at->t[k] = copysign(1, outward) * copysign(1, approx_dot(axis, all[k].along));
    }
    at->t[pair[0]] = at->t[pair[1]] = 0;
    return least + least_error < rival;
}

/* ---- Rounding the features, and confirming them ---- */

/* Whether the origin's projection is certainly inside the edge or the parallelogram that has this
 * middle and these generators. */
static bool projects_inside(const generator *const edges[2], unsigned count, approx_vector middle,
                            approx_vector normal, double size)
{
    bool is_inside = true;
    for (unsigned i = 0; i < count; i++) {
        const generator *other = edges[count - 1 - i];
        approx_vector across = count == 1 ? other->along : approx_cross(normal, other->along);
        is_inside &= fabs(approx_dot(middle, across)) + ZONOTOPE_ERROR * size * other->size <
                     fabs(approx_dot(edges[i]->along, across));
    }
    return is_inside;
}

/* The free generators are exactly perpendicular to the exact normal. If each other one leans the way
 * of its t, then the features hold the support points along that normal. */
static bool confirm(const zonotope *z, const coefficients *at, bool cores_overlap,
                    approx_vector normal)
{
    const generator *edges[MAX_GENERATORS];
    unsigned count = 0;
    approx_vector middle = z->centre;
    bool supports = true;
    for (unsigned i = 0; i < z->count; i++) {
        const generator *one = &z->generators[i];
        double t = (int)at->t[i];
        middle = approx_add(middle, approx_scale(one->along, t));
        supports &=
            is_free(at->t[i]) | (t * approx_dot(normal, one->along) > ZONOTOPE_ERROR * one->size);
        edges[count] = one;
        count += is_free(at->t[i]);
    }
    /* Of two opposite facets, the nearer is on the far side of the origin from the centre. */
    return supports && (cores_overlap ? -approx_dot(normal, z->centre) > ZONOTOPE_ERROR * z->size
                                      : projects_inside(edges, count, middle, normal, z->size));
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
