/* Reads the closest features from a simplex, has them rounded, and confirms them with the filter. */
#include "library/fast/gjk_epa/confirm.h"

static void add_to_feature(shape_feature *feature, uint32_t number)
{
    bool is_new = true;
    for (unsigned i = 0; i < feature->count; i++) {
        is_new &= feature->corners[i] != number;
    }
    feature->corners[feature->count] = number;
    feature->count += is_new;
}

/* The simplex lies in the features' difference. If they have just as many edges as it has dimensions,
 * the two span the same line or plane. Returns true if that also supports A - B. */
static bool confirm_support(fast_path path, const minkowski_difference *d, const simplex *s,
                            bool cores_overlap, rounded_push *least)
{
    shape_feature own[2] = {{.count = 0}, {.count = 0}};
    for (unsigned i = 0; i < s->count; i++) {
        add_to_feature(&own[0], s->corners[i].a);
        add_to_feature(&own[1], s->corners[i].b);
    }
    if (own[0].count + own[1].count != s->count + 1) {
        return false;
    }
    closest_features features;
    features.cores_overlap = cores_overlap;
    features.edge_count = 0;
    for (unsigned side = 0; side < 2; side++) {
        const support_shape *c = &d->cores[side];
        features.shapes[side] = d->shapes[side];
        features.rotations[side] = &c->rotation;
        features.corners[side] = shape_point(c, own[side].corners[0]);
        for (unsigned i = 1; i < own[side].count; i++) {
            features.edges[features.edge_count++] =
                (feature_edge){side, features.corners[side], shape_point(c, own[side].corners[i])};
        }
    }
    if (!ON_PATH(path, round_features, &features, least)) {
        return false;
    }
    approx_vector normal = approx_vector_of(least->normal, 3);
    return is_certain_support(&d->cores[0], normal, &own[0]) &&
           is_certain_support(&d->cores[1], approx_scale(normal, -1), &own[1]);
}

bool confirm_depth(fast_path path, const minkowski_difference *d, const simplex *facet,
                   rounded_push *least)
{
    return confirm_support(path, d, facet, true, least);
}

/* Coordinates are at most 1 and within POINT_ERROR, so those of the edge are at most 2 and within
 * twice that. With its roundings, each dot product is within 13 POINT_ERROR, far below the bound. */
static bool projects_inside_edge(approx_vector p, approx_vector q)
{
    approx_vector edge = approx_subtract(q, p);
    return approx_dot(p, edge) < -HEIGHT_ERROR && approx_dot(q, edge) > HEIGHT_ERROR;
}

/* The normal's line passes through the triangle if the normal is on the same side of the three planes
 * that join the origin to an edge. */
static bool projects_inside_triangle(const support_point corners[3], approx_vector normal)
{
    const approx_vector origin = {0};
    double least = INFINITY;
    double most = -INFINITY;
    for (int i = 0; i < 3; i++) {
        approx_plane side = approx_plane_through(origin, corners[i].at, corners[(i + 1) % 3].at);
        double height = approx_height(side, normal);
        least = lane_min(height, least);
        most = lane_max(height, most);
    }
    return least > HEIGHT_ERROR || most < -HEIGHT_ERROR;
}

bool confirm_distance(fast_path path, const minkowski_difference *d, const simplex *near,
                      rounded_push *least)
{
    const support_point *corners = near->corners;
    return (near->count != 2 || projects_inside_edge(corners[0].at, corners[1].at)) &&
           confirm_support(path, d, near, false, least) &&
           (near->count != 3 ||
            projects_inside_triangle(corners, approx_vector_of(least->normal, 3)));
}
