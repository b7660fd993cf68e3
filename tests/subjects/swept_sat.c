/* A plain cast in doubles, as a plugin: the swept separating axis test, in 2D and 3D, with radii. It
 * is correct, unless the environment's FAULT names a fault to plant.
 *
 * Along any axis, the shapes' projections overlap for one interval of time. The shapes meet when all
 * these intervals do. The axes that matter come from each two features that could touch first. An
 * axis that is needless or inexact does no harm, since it is always measured on the whole shapes. */
#include "tool/generate/vector.h"

#include <float.h>
#include <sepax_plugin.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_POINTS = 32, TIME_STEPS = 8 };

static const char *const faults[] = {
    "time-steps",      "stops-short",       "exit-time",     "flipped-normal",  "centre-for-point",
    "endless-ray",     "no-edge-axes",      "sharp-corners", "needs-thickness", "skin",
    "ignores-overlap", "distance-for-time", "no-motion"};
static const char *planted = "";

static bool fault(const char *name)
{
    return planted[0] != '\0' && strcmp(planted, name) == 0;
}

/* ---- Vectors ---- */

static double largest_in(vec3 v)
{
    return greater_of(greater_of(fabs(v.at[0]), fabs(v.at[1])), fabs(v.at[2]));
}

/* Returns 0 for 0. */
static vec3 unit_of(vec3 v)
{
    const double largest = largest_in(v);
    return largest > 0 ? vec3_unit(vec3_divide(v, largest)) : v;
}

/* Returns the part of a vector that is square to a unit one. The second round removes what rounding
 * left, which matters if the two are nearly parallel. */
static vec3 part_across(vec3 v, vec3 unit)
{
    for (int round = 0; round < 2; round++) {
        v = vec3_subtract(v, vec3_scale(unit, vec3_dot(v, unit)));
    }
    return v;
}

static vec3 square_to_both(vec3 unit, vec3 v)
{
    return unit_of(vec3_cross(unit, part_across(v, unit)));
}

static vec3 scaled(const double *v, int dimension, int exponent)
{
    return (vec3){
        {ldexp(v[0], exponent), ldexp(v[1], exponent), dimension == 3 ? ldexp(v[2], exponent) : 0}};
}

/* ---- Shapes ---- */

typedef struct body {
    vec3 points[MOST_POINTS];
    size_t count;
    double size;
    bool joined[MOST_POINTS][MOST_POINTS]; /* [i][j], with j < i, is set if they may make an edge */
    vec3 edges[MOST_POINTS * MOST_POINTS / 2]; /* their directions */
    size_t tails[MOST_POINTS * MOST_POINTS / 2];
    size_t edge_count;
} body;

static double magnitude_of(const sx_plugin_shape *shape)
{
    double largest = greater_of(shape->radius, largest_in(vec3_of(shape->position, 3)));
    for (size_t i = 0; i < shape->point_count * (size_t)shape->dimension; i++) {
        largest = greater_of(largest, fabs(shape->points[i]));
    }
    return largest;
}

/* Lengths are multiplied by 2^exponent, so that no product overflows. */
static void pose(const sx_plugin_shape *shape, int exponent, vec3 origin, body *self)
{
    const vec3 shift = vec3_subtract(scaled(shape->position, 3, exponent), origin);
    self->count = shape->point_count;
    self->size = 2 * ldexp(shape->radius, exponent);
    self->edge_count = 0;
    for (size_t i = 0; i < self->count; i++) {
        const vec3 own =
            scaled(&shape->points[i * (size_t)shape->dimension], shape->dimension, exponent);
        for (int k = 0; k < 3; k++) {
            self->points[i].at[k] = vec3_dot(vec3_of(shape->matrix[k], 3), own) + shift.at[k];
        }
        self->size =
            greater_of(self->size, largest_in(vec3_subtract(self->points[i], self->points[0])));
        memset(self->joined[i], 0, sizeof self->joined[i]);
    }
}

static double reach_along(const body *self, vec3 axis)
{
    double reach = -INFINITY;
    for (size_t i = 0; i < self->count; i++) {
        reach = greater_of(reach, vec3_dot(self->points[i], axis));
    }
    return reach;
}

/* ---- The test ---- */

typedef struct search {
    body a, b;
    vec3 motion;
    vec3 heading; /* of the motion; any direction if there is none */
    double radius;
    double enter, leave; /* the times between which no axis so far has a gap */
    vec3 normal;         /* the axis that gave `enter` */
} search;

static void try_direction(search *self, vec3 normal)
{
    const double gap = -reach_along(&self->b, vec3_scale(normal, -1)) -
                       reach_along(&self->a, normal) - self->radius;
    const double closing = -vec3_dot(self->motion, normal);
    if (closing > 0 && gap / closing > self->enter) {
        self->enter = gap / closing;
        self->normal = normal;
    } else if (closing < 0) {
        self->leave = fmin(self->leave, gap / closing);
    } else if (closing == 0 && gap > 0) {
        self->leave = -1;
    }
}

static void try_axis(search *self, vec3 unit)
{
    if (self->enter <= self->leave && largest_in(unit) > 0) {
        try_direction(self, unit);
        try_direction(self, vec3_scale(unit, -1));
    }
}

/* A line passes a sphere or a cylinder at this offset. If it goes in, this tries the normals where
 * it enters and leaves. */
static void try_round_part(search *self, vec3 offset, vec3 along)
{
    const double share =
        largest_in(offset) < self->radius ? vec3_length(vec3_divide(offset, self->radius)) : 1;
    for (int side = -1; side <= 1 && share < 1 && !fault("sharp-corners"); side += 2) {
        try_axis(self, unit_of(vec3_add(vec3_divide(offset, self->radius),
                                        vec3_scale(along, side * sqrt(1 - share * share)))));
    }
}

/* Whether the plane through a point has nearly all of the shape on one side. */
static bool may_be_face(const body *self, size_t point, vec3 normal)
{
    bool beyond[2] = {false, false};
    for (size_t i = 0; i < self->count && !(beyond[0] && beyond[1]); i++) {
        const double height = vec3_dot(vec3_subtract(self->points[i], self->points[point]), normal);
        beyond[height > 0] |= fabs(height) > 1e-6 * self->size;
    }
    return !(beyond[0] && beyond[1]);
}

static void try_faces_and_find_edges(search *self, body *shape)
{
    const vec3 *at = shape->points;
    for (size_t i = 0; i < shape->count; i++) {
        for (size_t j = 0; j < i; j++) {
            const vec3 side = unit_of(vec3_subtract(at[j], at[i]));
            for (size_t k = 0; k < j; k++) {
                const vec3 normal = square_to_both(side, vec3_subtract(at[k], at[i]));
                if (may_be_face(shape, i, normal)) {
                    try_axis(self, normal);
                    shape->joined[i][j] = shape->joined[i][k] = shape->joined[j][k] = true;
                }
            }
        }
    }
    for (size_t i = 0; i < shape->count; i++) {
        for (size_t j = 0; j < i; j++) {
            if (shape->joined[i][j] || shape->count == 2) {
                shape->tails[shape->edge_count] = i;
                shape->edges[shape->edge_count++] = unit_of(vec3_subtract(at[j], at[i]));
            }
        }
    }
}

/* `sign` is 1 if the edges are A's, and -1 if they are B's. */
static void try_edges_with_points(search *self, const body *shape, const body *other, double sign)
{
    for (size_t i = 0; i < shape->edge_count; i++) {
        const vec3 across = unit_of(part_across(self->heading, shape->edges[i]));
        const vec3 aside = vec3_cross(shape->edges[i], across);
        try_axis(self, across);
        try_axis(self, unit_of(aside));
        for (size_t j = 0; j < other->count; j++) {
            const vec3 between = vec3_subtract(other->points[j], shape->points[shape->tails[i]]);
            try_round_part(self, vec3_scale(aside, sign * vec3_dot(between, aside)), across);
        }
    }
}

static void try_all_axes(search *self)
{
    body *a = &self->a;
    body *b = &self->b;
    try_axis(self, self->heading);
    for (size_t i = 0; i < a->count * b->count; i++) {
        const vec3 between = vec3_subtract(b->points[i / a->count], a->points[i % a->count]);
        const vec3 offset = part_across(between, self->heading);
        try_axis(self, unit_of(offset));
        try_round_part(self, offset, self->heading);
    }
    if (self->enter > self->leave) {
        return;
    }
    try_faces_and_find_edges(self, a);
    try_faces_and_find_edges(self, b);
    try_edges_with_points(self, a, b, 1);
    try_edges_with_points(self, b, a, -1);
    for (size_t i = 0; i < a->edge_count * b->edge_count && !fault("no-edge-axes"); i++) {
        try_axis(self, square_to_both(a->edges[i % a->edge_count], b->edges[i / a->edge_count]));
    }
}

/* ---- The plugin ---- */

static void plant_fault(const search *self, const double motion[3], sx_plugin_impact *impact)
{
    if (fault("time-steps")) {
        impact->hit &= ceil(self->enter * (double)TIME_STEPS) / (double)TIME_STEPS <= self->leave;
    } else if (fault("stops-short")) {
        impact->time *= 0.9;
    } else if (fault("exit-time")) {
        impact->time = self->enter > 0 ? self->leave : 0;
    } else if (fault("needs-thickness")) {
        impact->hit &= self->leave - self->enter > 1e-9;
    } else if (fault("ignores-overlap")) {
        impact->hit &= self->enter > 0;
    } else if (fault("distance-for-time")) {
        impact->time *= vec3_length(vec3_of(motion, 3));
    } else if (fault("no-motion")) {
        *impact = (sx_plugin_impact){.hit = impact->hit && self->enter == 0};
    }
}

static sx_plugin_skip cast(const sx_plugin_shape *a, const sx_plugin_shape *b,
                           const double motion[3], sx_plugin_impact *impact)
{
    static search self;
    if (a->point_count > MOST_POINTS || b->point_count > MOST_POINTS) {
        return "too many points";
    }
    int exponent = 0;
    const double magnitude = frexp(
        greater_of(greater_of(magnitude_of(a), magnitude_of(b)), largest_in(vec3_of(motion, 3))),
        &exponent);
    const vec3 origin = scaled(a->position, 3, -exponent);
    pose(a, -exponent, origin, &self.a);
    pose(b, -exponent, origin, &self.b);
    self.motion = scaled(motion, 3, -exponent);
    self.heading = largest_in(self.motion) > 0 ? unit_of(self.motion) : vec3_axis(0, 1);
    /* Without a skin, rounding could let a ray leave a triangle before it has entered. */
    const double skin = fault("skin") ? ldexp(0.002, -exponent) : 6 * DBL_EPSILON * magnitude;
    self.radius = ldexp(a->radius, -exponent) + ldexp(b->radius, -exponent) + skin;
    self.enter = 0;
    self.leave = fault("endless-ray") ? INFINITY : 1;
    self.normal = (vec3){{0}};
    try_all_axes(&self);

    /* The axes do not tell where two solids touch, so only a ray gets a point. */
    const bool is_ray = b->point_count == 1 && b->radius == 0;
    *impact = (sx_plugin_impact){self.enter <= self.leave, true, true,
                                 is_ray || fault("centre-for-point"), .time = self.enter};
    const vec3 point = fault("centre-for-point")
                           ? (vec3){{0}}
                           : vec3_add(self.b.points[0], vec3_scale(self.motion, self.enter));
    for (int k = 0; k < 3; k++) {
        impact->normal[k] = fault("flipped-normal") ? -self.normal.at[k] : self.normal.at[k];
        impact->point[k] = ldexp(point.at[k] + origin.at[k], exponent);
    }
    plant_fault(&self, motion, impact);
    return NULL;
}

const sx_plugin *sx_plugin_entry(void)
{
    static const sx_plugin_2 plugin = {{.version = SX_PLUGIN_VERSION_2}, .cast = cast};
    const char *wanted = getenv("FAULT");
    for (size_t i = 0; wanted && i < sizeof faults / sizeof *faults; i++) {
        planted = strcmp(wanted, faults[i]) == 0 ? faults[i] : planted;
    }
    return wanted && strcmp(wanted, planted) != 0 ? NULL : &plugin.base;
}
