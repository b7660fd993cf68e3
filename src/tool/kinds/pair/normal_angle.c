/* Finds the right normal that is nearest to a direction, by a cutting-plane method on the unit
 * sphere.
 *
 * Without the radii, the push along a unit vector n is the greatest v.n over the corners v of the
 * Minkowski difference A - B. So n is right if v.n <= level for every corner: each corner rules out
 * a cap of the sphere. The nearest n outside some caps is the direction itself, or the nearest point
 * of one cap's rim, or a point where two rims cross. These are the candidates. The search takes the
 * nearest candidate, finds the corner that objects to it most, and cuts that corner's cap away,
 * until no corner objects. A curved shape has support points in the place of corners. */
#include "tool/kinds/pair/normal_angle.h"

#include "oracle/oracle.h"
#include "tool/base/memory.h"
#include "tool/cases/curved.h"
#include "tool/draw/skeleton.h"
#include "tool/generate/moves.h"
#include "tool/judge/facing.h"
#include "tool/judge/rules.h"

#include <stdlib.h>

/* Only round shapes of hundreds of points, one near the middle of the other, need so many. */
enum { MOST_CAPS = 256 };

double angle_between(vec3 u, vec3 v)
{
    u = direction_of(u);
    v = direction_of(v);
    const vec3 across = vec3_cross(u, v);
    return atan2(hypot(hypot(across.at[0], across.at[1]), across.at[2]), vec3_dot(u, v));
}

/* A shape's posed points, scaled as all the search's lengths are. A curved shape has none. */
typedef struct point_set {
    const sx_shape *shape;
    int exponent;
    double (*points)[3];
    size_t count;
} point_set;

typedef struct candidate {
    vec3 unit;
    double angle;
} candidate;

/* Its lengths are scaled by a power of two to at most 1, so that nothing overflows. */
typedef struct angle_search {
    int dimension;
    point_set a, b;
    vec3 direction;
    double rim_level; /* rims are drawn a little above the true level, for the corners' rounding */
    double cap_level; /* and a cap begins above that, for the candidates' own rounding */
    vec3 corners[MOST_CAPS];
    size_t corner_count;
    candidate *candidates; /* none is in a cap */
    size_t candidate_count;
} angle_search;

static sx_status pose_points(const sx_shape *shape, int exponent, point_set *set)
{
    *set = (point_set){shape, .exponent = exponent};
    if (is_curved(shape)) {
        return SX_OK;
    }
    set->count = oracle_point_count(shape);
    set->points = must_allocate(set->count, sizeof *set->points);
    const sx_status status = oracle_posed_points(shape, set->points);
    for (size_t i = 0; i < set->count; i++) {
        for (int k = 0; k < 3; k++) {
            set->points[i][k] = ldexp(set->points[i][k], exponent);
        }
    }
    return status;
}

static vec3 farthest_along(double (*points)[3], size_t count, vec3 direction)
{
    vec3 farthest = vec3_of(points[0], 3);
    for (size_t i = 1; i < count; i++) {
        const vec3 point = vec3_of(points[i], 3);
        farthest = vec3_dot(vec3_subtract(point, farthest), direction) > 0 ? point : farthest;
    }
    return farthest;
}

static vec3 support_point(const point_set *set, vec3 direction)
{
    if (!is_curved(set->shape)) {
        return farthest_along(set->points, set->count, direction);
    }
    facing_room room;
    const case_shape facing = {.shape = facing_polytope(set->shape, direction, &room)};
    double points[MOST_FACING_POINTS][3] = {0};
    for (size_t i = 0; i < facing.shape.point_count; i++) {
        const vec3 point = shape_place(&facing, shape_turn(&facing, shape_point(&facing, i)));
        for (int k = 0; k < 3; k++) {
            points[i][k] = ldexp(point.at[k], set->exponent);
        }
    }
    return farthest_along(points, facing.shape.point_count, direction);
}

static bool is_in_cap(const angle_search *self, vec3 corner, vec3 unit)
{
    return vec3_dot(corner, unit) > self->cap_level;
}

static void add_candidate(angle_search *self, vec3 unit)
{
    for (size_t i = 0; i < self->corner_count; i++) {
        if (is_in_cap(self, self->corners[i], unit)) {
            return;
        }
    }
    APPEND(self->candidates, self->candidate_count) =
        (candidate){unit, angle_between(unit, self->direction)};
}

/* A plane through the origin, by two unit vectors at right angles. */
typedef struct plane_axes {
    vec3 x, y;
} plane_axes;

static plane_axes plane_across(vec3 unit)
{
    const vec3 x = direction_of(vec3_cross(unit, vec3_axis(fabs(unit.at[0]) > 0.5 ? 1 : 0, 1)));
    return (plane_axes){x, vec3_cross(unit, x)};
}

/* Returns the plane's unit vector at this angle from its x axis. */
static vec3 unit_in(plane_axes plane, double angle)
{
    return vec3_add(vec3_scale(plane.x, cos(angle)), vec3_scale(plane.y, sin(angle)));
}

static double bearing_in(plane_axes plane, vec3 v)
{
    return atan2(vec3_dot(v, plane.y), vec3_dot(v, plane.x));
}

/* Adds the two points, if any, where a plane cuts the rim of a corner's cap. */
static void add_rim_points(angle_search *self, vec3 corner, plane_axes plane)
{
    const double cosine =
        self->rim_level / hypot(vec3_dot(corner, plane.x), vec3_dot(corner, plane.y));
    if (fabs(cosine) <= 1) {
        const double middle = bearing_in(plane, corner);
        add_candidate(self, unit_in(plane, middle + acos(cosine)));
        add_candidate(self, unit_in(plane, middle - acos(cosine)));
    }
}

static void cut_cap_away(angle_search *self, vec3 corner)
{
    size_t kept = 0;
    for (size_t i = 0; i < self->candidate_count; i++) {
        self->candidates[kept] = self->candidates[i];
        kept += !is_in_cap(self, corner, self->candidates[i].unit);
    }
    self->candidate_count = kept;
    if (self->dimension == 2) {
        add_rim_points(self, corner, (plane_axes){vec3_axis(0, 1), vec3_axis(1, 1)});
    } else {
        const plane_axes sideways = plane_across(self->direction);
        add_rim_points(
            self, corner,
            (plane_axes){self->direction, unit_in(sideways, bearing_in(sideways, corner))});
        /* Two rims cross where their corners give the same push. */
        for (size_t i = 0; i < self->corner_count; i++) {
            add_rim_points(self, corner,
                           plane_across(direction_of(vec3_subtract(corner, self->corners[i]))));
        }
    }
    self->corners[self->corner_count++] = corner;
}

static normal_angle search(angle_search *self)
{
    while (self->candidate_count > 0) {
        candidate nearest = self->candidates[0];
        for (size_t i = 1; i < self->candidate_count; i++) {
            nearest = self->candidates[i].angle < nearest.angle ? self->candidates[i] : nearest;
        }
        const vec3 corner = vec3_subtract(support_point(&self->a, nearest.unit),
                                          support_point(&self->b, vec3_scale(nearest.unit, -1)));
        const bool objects = is_in_cap(self, corner, nearest.unit);
        if (!objects || self->corner_count == MOST_CAPS) {
            return (normal_angle){nearest.angle, .is_lower_bound = objects};
        }
        cut_cap_away(self, corner);
    }
    return (normal_angle){INFINITY, false};
}

sx_status angle_to_right_normal(const normal_question *asked, normal_angle *angle)
{
    int exponent = 0;
    frexp(asked->magnitude, &exponent);
    const double level = ldexp(asked->most_push - asked->a->radius - asked->b->radius, -exponent);
    /* A curved shape's points are posed in doubles, where others' are correctly rounded. */
    const double roundings = is_curved(asked->a) || is_curved(asked->b) ? 4 : 1;
    const double rounding =
        roundings * ldexp(rules_rounding(&(rules){0}, asked->magnitude), -exponent);
    angle_search self = {.dimension = asked->a->dimension,
                         .direction = direction_of(asked->direction),
                         .rim_level = level + rounding,
                         .cap_level = level + 3 * rounding};
    sx_status status = pose_points(asked->a, -exponent, &self.a);
    status = status != SX_OK ? status : pose_points(asked->b, -exponent, &self.b);
    if (status == SX_OK) {
        add_candidate(&self, self.direction);
        /* A guess at a cause may give no normal for its answer. */
        if (vec3_length(asked->exact) > 0) {
            add_candidate(&self, asked->exact);
        }
        *angle = search(&self);
    }
    free(self.a.points);
    free(self.b.points);
    free(self.candidates);
    return status;
}
