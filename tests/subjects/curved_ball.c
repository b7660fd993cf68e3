/* A plain engine in doubles for a ball or a point against a cylinder, a cone or an ellipsoid, in
 * pairs and casts. It is right unless the environment variable FAULT plants one of the faults that
 * is_planted asks about. */
#include <math.h>
#include <sepax_plugin.h>
#include <stdlib.h>
#include <string.h>

static bool is_planted(const char *fault)
{
    const char *planted = getenv("FAULT");
    return planted && strcmp(planted, fault) == 0;
}

static double dot(const double u[3], const double v[3])
{
    return u[0] * v[0] + u[1] * v[1] + u[2] * v[2];
}

/* A point's signed distance from a surface, and the outward normal at the nearest point. */
typedef struct height {
    double length, normal[3];
} height;

/* ---- In the shape's own frame ---- */

/* The outline is half of a section through the axis, anticlockwise, as (radius, z). Each end of an
 * edge is measured from its own corner, so that a point very near one gets an accurate normal. */
static height above_outline(double (*corners)[2], int count, double x, double z)
{
    height inside = {.length = -INFINITY};
    height corner = {.length = INFINITY};
    for (int i = 0; i < count; i++) {
        const double offset[2] = {x - corners[i][0], z - corners[i][1]};
        const double distance = hypot(offset[0], offset[1]);
        if (distance > 0 && distance < corner.length) {
            corner = (height){distance, {offset[0] / distance, 0, offset[1] / distance}};
        }
    }
    for (int i = 0; i + 1 < count; i++) {
        const double *from = corners[i];
        const double *to = corners[i + 1];
        const double length = hypot(to[0] - from[0], to[1] - from[1]);
        const double normal[2] = {(to[1] - from[1]) / length, (from[0] - to[0]) / length};
        const double past_start = (z - from[1]) * normal[0] - (x - from[0]) * normal[1];
        const double past_end = (z - to[1]) * normal[0] - (x - to[0]) * normal[1];
        const double *near = past_start < -past_end ? from : to;
        const height face = {(x - near[0]) * normal[0] + (z - near[1]) * normal[1],
                             {normal[0], 0, normal[1]}};
        if (face.length >= 0 && past_start >= 0 && past_end <= 0) {
            return face;
        }
        if (face.length > inside.length) {
            inside = face;
        }
    }
    return inside.length <= 0 ? inside : corner;
}

static height above_cylinder_or_cone(bool is_cone, const double sides[3], const double p[3])
{
    double radius = sides[0] / (is_planted("radius_as_diameter") ? 4 : 2);
    const double top = sides[2] / 2;
    double bearing = atan2(p[1], p[0]);
    if (!is_cone && is_planted("prism")) {
        const double step = acos(-1) / 8;
        bearing = step * round(bearing / step);
        radius *= cos(step / 2);
    }
    const double x = p[0] * cos(bearing) + p[1] * sin(bearing);
    double outline[4][2] = {{0, -top}, {radius, -top}, {is_cone ? 0 : radius, top}, {0, top}};
    height found = above_outline(outline, is_cone ? 3 : 4, x, p[2]);
    if (!is_cone && is_planted("capsule")) {
        const double beyond = p[2] - fmax(-top, fmin(p[2], top));
        const double distance = hypot(x, beyond);
        found = (height){distance - radius, {x / distance, 0, beyond / distance}};
    }
    return (height){
        found.length,
        {found.normal[0] * cos(bearing), found.normal[0] * sin(bearing), found.normal[2]}};
}

/* The nearest point is p - t g, where g[k] = p[k] / (t + r[k]^2). Bisection finds the Lagrange
 * multiplier t, shifted by the least r^2 so that it keeps its digits near that pole. On a plane
 * of symmetry t would be at the pole, so the point is moved off it by far less than a rounding. */
static height above_ellipsoid(int dimension, const double sides[3], const double point[3])
{
    double p[3] = {0};
    double squares[3] = {0};
    double least = INFINITY;
    double high = 0;
    for (int k = 0; k < dimension; k++) {
        squares[k] = pow(sides[k] / (is_planted("radius_as_diameter") ? 4 : 2), 2);
        p[k] = copysign(fmax(fabs(point[k]), 1e-20 * sides[k]), point[k]);
        least = fmin(least, squares[k]);
        high += fabs(p[k]) * sides[k];
    }
    double g[3] = {0};
    double low = 0;
    for (int step = 0; step < 120; step++) {
        const double middle = (low + high) / 2;
        double level = 0;
        for (int k = 0; k < dimension; k++) {
            g[k] = p[k] / (middle + (squares[k] - least));
            level += g[k] * g[k] * squares[k];
        }
        *(level > 1 ? &low : &high) = middle;
    }
    const double length = sqrt(dot(g, g));
    return (height){(high - least) * length, {g[0] / length, g[1] / length, g[2] / length}};
}

/* ---- In the world ---- */

static height above_shape(const sx_plugin_shape *shape, const double point[3])
{
    const sx_form form = sx_plugin_form(shape);
    const int shift = form != SX_ELLIPSOID && is_planted("along_y") ? 2 : 0;
    const double sign = form == SX_CONE && is_planted("upside_down") ? -1 : 1;
    double own[3] = {0};
    for (int i = 0; i < 9; i++) {
        own[i % 3] +=
            sign * shape->matrix[i / 3][(i + shift) % 3] * (point[i / 3] - shape->position[i / 3]);
    }
    own[2] -= form == SX_CONE && is_planted("base_origin") ? shape->sides[2] / 2 : 0;
    const height local = form == SX_ELLIPSOID
                             ? above_ellipsoid(shape->dimension, shape->sides, own)
                             : above_cylinder_or_cone(form == SX_CONE, shape->sides, own);
    height found = {.length = local.length - shape->radius};
    for (int i = 0; i < 9; i++) {
        found.normal[i / 3] += sign * shape->matrix[i / 3][(i + shift) % 3] * local.normal[i % 3];
    }
    return found;
}

static bool is_solid_and_curved(const sx_plugin_shape *shape)
{
    return sx_plugin_form(shape) >= SX_CYLINDER && shape->is_rigid && shape->sides[0] > 0 &&
           shape->sides[1] > 0 && shape->sides[shape->dimension - 1] > 0;
}

static bool is_ball(const sx_plugin_shape *shape)
{
    return shape->point_count == 1 && shape->points[0] == 0 && shape->points[1] == 0 &&
           shape->points[shape->dimension - 1] == 0;
}

static sx_plugin_skip reason_to_skip(const sx_plugin_shape *a, const sx_plugin_shape *b)
{
    return (is_solid_and_curved(a) && is_ball(b)) || (is_ball(a) && is_solid_and_curved(b))
               ? NULL
               : "not a ball and a solid curved shape";
}

typedef struct contact {
    double gap, normal[3], point_a[3], point_b[3];
} contact;

/* B has moved by time * motion. */
static contact find_contact(const sx_plugin_shape *a, const sx_plugin_shape *b,
                            const double motion[3], double time)
{
    const sx_plugin_shape *ball = is_ball(b) ? b : a;
    const double sign = ball == b ? 1 : -1;
    double centre[3];
    for (int k = 0; k < 3; k++) {
        centre[k] = ball->position[k] + sign * time * motion[k];
    }
    const height found = above_shape(ball == b ? a : b, centre);
    contact made = {.gap = found.length - ball->radius};
    for (int k = 0; k < 3; k++) {
        const double carried = ball == b ? 0 : time * motion[k];
        const double on_ball = centre[k] + carried - ball->radius * found.normal[k];
        const double on_curve = centre[k] + carried - found.length * found.normal[k];
        made.normal[k] = sign * found.normal[k];
        made.point_a[k] = ball == b ? on_curve : on_ball;
        made.point_b[k] = ball == b ? on_ball : on_curve;
    }
    return made;
}

static void spoil(contact *made)
{
    const double angle = is_planted("normal") ? 0.01 : 0;
    const double x = made->normal[0];
    made->normal[0] = x * cos(angle) - made->normal[1] * sin(angle);
    made->normal[1] = x * sin(angle) + made->normal[1] * cos(angle);
    made->point_a[0] += is_planted("point") ? 0.01 : 0;
}

static sx_plugin_skip collide(const sx_plugin_shape *a, const sx_plugin_shape *b,
                              sx_plugin_answer *answer, sx_plugin_points *points)
{
    if (reason_to_skip(a, b)) {
        return reason_to_skip(a, b);
    }
    contact made = find_contact(a, b, (const double[3]){0}, 0);
    spoil(&made);
    *answer = (sx_plugin_answer){
        made.gap <= 0,      .has_depth = true,           .has_distance = true,
        .has_normal = true, .depth = fmax(-made.gap, 0), .distance = fmax(made.gap, 0)};
    points->has_point_a = points->has_point_b = points->has_manifold = true;
    points->manifold[points->manifold_count++].separation = made.gap;
    for (int k = 0; k < 3; k++) {
        answer->normal[k] = made.normal[k];
        points->point_a[k] = points->manifold[0].point[k] = made.point_a[k];
        points->point_b[k] = made.point_b[k];
    }
    return NULL;
}

/* Conservative advancement. The gap is convex in time, so Newton's method never oversteps. */
static sx_plugin_skip cast(const sx_plugin_shape *a, const sx_plugin_shape *b,
                           const double motion[3], sx_plugin_impact *impact)
{
    if (reason_to_skip(a, b)) {
        return reason_to_skip(a, b);
    }
    const double close_enough =
        1e-10 * fmin(fmax(a->sides[0], b->sides[0]), sqrt(dot(motion, motion)));
    double time = 0;
    contact made = find_contact(a, b, motion, time);
    for (int step = 0; step < 100 && made.gap > close_enough; step++) {
        const double speed = -dot(made.normal, motion);
        if (speed <= 0 || time + made.gap / speed > 1) {
            return NULL;
        }
        time += (made.gap - close_enough / 2) / speed;
        made = find_contact(a, b, motion, time);
    }
    spoil(&made);
    *impact =
        (sx_plugin_impact){true, true, true, true, .time = time * (is_planted("early") ? 0.99 : 1)};
    memcpy(impact->normal, made.normal, sizeof made.normal);
    memcpy(impact->point, made.point_a, sizeof made.point_a);
    return NULL;
}

const sx_plugin *sx_plugin_entry(void)
{
    static sx_plugin_2 plugin = {.collide_points = collide, .cast = cast, .takes_curved = true};
    plugin.base.version = is_planted("version_2") ? SX_PLUGIN_VERSION_2 : SX_PLUGIN_VERSION_3;
    return &plugin.base;
}
