/* GJK ray casting in doubles, which steers the exact search.
 *
 * Only is_certain_miss needs an error bound. Any other error here, even an overflow, just leaves
 * more for the exact search to do. */
#include "library/fast/cast/steer.h"

#include <math.h>

#include "library/fast/scale.h"

enum { MAX_STEERING_STEPS = 64 };

/* A support point that is higher by less than this may differ only by rounding. */
#define LEAST_PROGRESS 0x1p-48

/* The ray and the sum of the radii, in the units of the approximate points. */
typedef struct {
    approx_vector velocity;
    double radii;
    unsigned dimension;
} approx_ray;

/* Where the ray first hits a part of the simplex, or else passes closest to it. */
typedef struct {
    double distance2; /* for a hit, the square of the radii */
    double time;
    approx_vector axis;
    unsigned members;
} approx_feature;

/* The ray's offset from a point, a line or a plane is start + t rate. The offset from a facet keeps
 * its direction, so rounding must not be allowed to turn it. */
static approx_feature approach(const approx_ray *ray, approx_vector start, approx_vector rate,
                               bool is_facet)
{
    const double radii2 = ray->radii * ray->radii;
    const double start2 = approx_dot(start, start);
    const double closing = -approx_dot(start, rate);
    if (start2 <= radii2 || closing <= 0) {
        return (approx_feature){.distance2 = lane_max(start2, radii2), .axis = start};
    }
    const double inverse = 1 / approx_dot(rate, rate);
    const approx_vector closest =
        is_facet ? (approx_vector){0}
                 : approx_scale(approx_cross(rate, approx_cross(start, rate)), inverse);
    const double closest2 = approx_dot(closest, closest);
    const double lead = closest2 < radii2 ? sqrt((radii2 - closest2) * inverse) : 0;
    const double time = closing * inverse - lead;
    if (time > 1) {
        const approx_vector end = approx_add(start, rate);
        return (approx_feature){.distance2 = approx_dot(end, end), .time = 1, .axis = end};
    }
    const approx_vector axis =
        closest2 == 0 ? start : approx_subtract(closest, approx_scale(rate, lead));
    return (approx_feature){.distance2 = lane_max(closest2, radii2), .time = time, .axis = axis};
}

static bool is_better(const approx_feature *one, const approx_feature *other)
{
    return one->distance2 < other->distance2 ||
           (one->distance2 == other->distance2 && one->time < other->time);
}

/* Each offer_ function replaces `best` if its part of the simplex is better, and the ray's point
 * projects into that part. */

static void offer_edge(const approx_ray *ray, approx_feature *best, approx_vector p,
                       approx_vector q, unsigned members)
{
    const approx_vector edge = approx_subtract(q, p);
    const approx_vector dual = approx_scale(edge, 1 / approx_dot(edge, edge));
    approx_feature found =
        approach(ray, approx_cross(dual, approx_cross(edge, p)),
                 approx_cross(dual, approx_cross(ray->velocity, edge)), ray->dimension == 2);
    const approx_vector at = approx_scale(ray->velocity, found.time);
    const double share = approx_dot(dual, approx_subtract(at, p));
    if (is_better(&found, best) && share >= 0 && share <= 1) {
        *best = found;
        best->members = members;
    }
}

static void offer_triangle(const approx_ray *ray, approx_feature *best, approx_vector p,
                           approx_vector q, approx_vector r, unsigned members)
{
    const approx_plane plane = approx_plane_through(p, q, r);
    const approx_vector n = plane.normal;
    const approx_vector dual = approx_scale(n, 1 / approx_dot(n, n));
    approx_feature found = approach(ray, approx_scale(dual, -plane.offset),
                                    approx_scale(dual, approx_dot(n, ray->velocity)), true);
    const approx_vector at = approx_scale(ray->velocity, found.time);
    p = approx_subtract(p, at);
    q = approx_subtract(q, at);
    r = approx_subtract(r, at);
    if (is_better(&found, best) && approx_dot(n, approx_cross(p, q)) >= 0 &&
        approx_dot(n, approx_cross(q, r)) >= 0 && approx_dot(n, approx_cross(r, p)) >= 0) {
        *best = found;
        best->members = members;
    }
}

/* Only the parts that include the newest corner can be better than the simplex was without it. */
static approx_feature best_with_newest(const approx_ray *ray, const simplex *s)
{
    const unsigned last = s->count - 1;
    const approx_vector newest = s->corners[last].at;
    approx_feature best = approach(ray, approx_scale(newest, -1), ray->velocity, false);
    best.members = 1U << last;
    for (unsigned i = 0; i < last; i++) {
        const unsigned members = 1U << last | 1U << i;
        offer_edge(ray, &best, s->corners[i].at, newest, members);
        for (unsigned j = 0; j < i; j++) {
            offer_triangle(ray, &best, s->corners[j].at, s->corners[i].at, newest,
                           members | 1U << j);
        }
    }
    return best;
}

/* `gap` is a lower bound on the cores' gap along the axis at time 0. The axis's coordinates are at
 * most 1 and its length is at least 1/2, so the error of its dot product, over that length, is below
 * 2^-50 of the velocity's three magnitudes. The last term covers underflow. */
static bool is_certain_miss(const approx_ray *ray, approx_vector axis, double gap)
{
    const double closing = -approx_dot(axis, ray->velocity) / approx_length(axis);
    const double most_closing = closing + 0x1p-48 * approx_total(approx_abs(ray->velocity));
    return gap > ray->radii * ROUNDING_ROOM + 0x1p-1000 &&
           gap > (ray->radii + most_closing) * ROUNDING_ROOM + 0x1p-1000;
}

bool cast_in_doubles(const minkowski_difference *d, approx_vector motion, simplex *near,
                     approx_vector *axis)
{
    const approx_ray ray = {approx_scale(motion, d->scale),
                            (d->shapes[0]->radius + d->shapes[1]->radius) * d->scale,
                            (unsigned)d->dimension};
    approx_feature best = {.distance2 = INFINITY, .axis = d->shift};
    near->count = 0;
    for (int step = 0; step < MAX_STEERING_STEPS && near->count <= ray.dimension; step++) {
        *axis = approx_direction(best.axis);
        const support_point support = approx_support(d, *axis);
        if (is_certain_miss(&ray, *axis, certain_gap(d, *axis, &support))) {
            return true;
        }
        if (near->count > 0 &&
            approx_dot(*axis, approx_subtract(support.at, near->corners[0].at)) <= LEAST_PROGRESS) {
            break;
        }
        near->corners[near->count++] = support;
        const approx_feature next = best_with_newest(&ray, near);
        if (!is_better(&next, &best)) {
            break; /* The simplex may hold the origin, so it keeps all its corners. */
        }
        best = next;
        *near = simplex_part(near, best.members);
        if (best.time <= 0 && best.distance2 <= ray.radii * ray.radii) {
            break;
        }
    }
    return false;
}
