/* Takes a shape's faces and edges from the library's exact hull of its points. */
#include "tool/draw/skeleton.h"

#include "library/prepared/prepared.h"
#include "oracle/oracle.h"
#include "tool/base/memory.h"
#include "tool/generate/moves.h"
#include "tool/judge/measure.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

vec3 direction_of(vec3 v)
{
    double length = length_of(v.at);
    for (int k = 0; k < 3; k++) {
        v.at[k] = length > 0 && isfinite(length) ? v.at[k] / length : 0;
    }
    return v;
}

static vec3 farthest_in_box(const skeleton *self, const vec3 *corners, vec3 direction)
{
    vec3 sides[3] = {0};
    for (int k = 0; k < self->dimension; k++) {
        sides[k] = vec3_subtract(corners[1 << k], corners[0]);
    }
    const sx_shape unit = {self->dimension, self->form, .sides = {1, 1, 1}};
    const vec3 point = curved_farthest(&unit, direction_of(columns_dot(sides, direction)));
    return vec3_add(corners[0], columns_times(sides, vec3_add(point, (vec3){{0.5, 0.5, 0.5}})));
}

vec3 curved_skeleton_farthest(const skeleton *self, vec3 direction)
{
    const size_t corners = (size_t)1 << self->dimension;
    const vec3 first = farthest_in_box(self, self->points, direction);
    const vec3 last = farthest_in_box(self, self->points + self->point_count - corners, direction);
    return vec3_dot(first, direction) >= vec3_dot(last, direction) ? first : last;
}

interval skeleton_shadow(const skeleton *self, vec3 axis)
{
    if (skeleton_is_curved(self)) {
        const vec3 least = curved_skeleton_farthest(self, vec3_scale(axis, -1));
        return (interval){vec3_dot(least, axis) - self->radius,
                          vec3_dot(curved_skeleton_farthest(self, axis), axis) + self->radius};
    }
    interval shadow = {INFINITY, -INFINITY};
    for (size_t i = 0; i < self->point_count; i++) {
        double along = vec3_dot(self->points[i], axis);
        shadow = (interval){fmin(shadow.min, along), fmax(shadow.max, along)};
    }
    return (interval){shadow.min - self->radius, shadow.max + self->radius};
}

double skeleton_size(const skeleton *shape)
{
    double size = 0;
    for (int k = 0; k < 3; k++) {
        interval shadow = skeleton_shadow(shape, vec3_axis(k, 1));
        size = fmax(size, shadow.max - shadow.min);
    }
    return size;
}

/* Returns the unit normal of the plane through three points. */
static vec3 normal_through(vec3 first, vec3 second, vec3 third)
{
    return direction_of(vec3_cross(direction_of(vec3_subtract(second, first)),
                                   direction_of(vec3_subtract(third, first))));
}

static void find_normals(skeleton *self, const mesh *hull, int dimension)
{
    const vec3 *at = self->points;
    self->normal_count = dimension == 2 ? hull->edge_count : hull->face_count;
    self->normals = must_allocate(self->normal_count, sizeof *self->normals);
    for (size_t i = 0; i < self->normal_count; i++) {
        if (dimension == 2) {
            vec3 side = vec3_subtract(at[hull->edges[i].head], at[hull->edges[i].tail]);
            self->normals[i] = direction_of(vec3_cross(side, vec3_axis(2, 1)));
        } else {
            const mesh_face face = hull->faces[i];
            self->normals[i] = normal_through(at[face.first], at[face.second], at[face.third]);
        }
    }
}

/* Three points are on one line if their shadow on each coordinate plane has no area. */
static bool are_collinear(vec3 p, vec3 q, vec3 r)
{
    bool flat = true;
    for (int i = 0; flat && i < 3; i++) {
        const int j = (i + 1) % 3;
        const double shadow[] = {p.at[i], p.at[j], q.at[i], q.at[j], r.at[i], r.at[j]};
        uint32_t corners[3];
        size_t count = 0;
        flat = sx_hull(shadow, 3, corners, &count) == SX_OK && count < 3;
    }
    return flat;
}

/* Joins each two points that lie on one edge of the hull, whether or not they are its corners. */
static void find_edges(skeleton *self, const mesh *hull, const case_shape *whole)
{
    uint64_t joined[MOST_SKELETON_POINTS] = {0};
    for (const mesh_edge *edge = hull->edges; edge < hull->edges + hull->edge_count; edge++) {
        uint64_t on_edge = 0;
        for (size_t i = 0; i < self->point_count; i++) {
            bool on = i == edge->tail || i == edge->head ||
                      are_collinear(shape_point(whole, edge->tail), shape_point(whole, edge->head),
                                    shape_point(whole, i));
            on_edge |= (uint64_t)on << i;
        }
        for (size_t i = 0; i < self->point_count; i++) {
            joined[i] |= on_edge >> i & 1 ? on_edge : 0;
        }
    }
    for (size_t i = 0; i < self->point_count; i++) {
        for (size_t j = 0; j < i; j++) {
            if (joined[i] >> j & 1) {
                self->edges = must_grow(self->edges, self->edge_count, sizeof *self->edges);
                self->edges[self->edge_count][0] = i;
                self->edges[self->edge_count++][1] = j;
            }
        }
    }
}

/* The hull is that of the points before the pose, because rounding posed points would split
 * faces. */
static void find_features(skeleton *self, const case_shape *whole)
{
    const int dimension = whole->shape.dimension;
    double points[3 * MOST_SKELETON_POINTS];
    for (size_t i = 0; i < self->point_count; i++) {
        memcpy(&points[i * (size_t)dimension], shape_point(whole, i).at,
               (size_t)dimension * sizeof *points);
    }
    sx_prepared *prepared = NULL;
    if (sx_prepare(dimension, points, self->point_count, &prepared) == SX_OK &&
        sx_prepared_features(prepared).span == dimension) {
        find_normals(self, &prepared_shape_of(prepared)->hull, dimension);
        find_edges(self, &prepared_shape_of(prepared)->hull, whole);
    }
    sx_prepared_free(prepared);
}

skeleton skeleton_of(const sx_shape *shape)
{
    size_t count = oracle_point_count(shape);
    skeleton self = {must_allocate(count, sizeof(vec3)), count, .radius = shape->radius,
                     .form = shape->form, .dimension = shape->dimension};
    const sx_shape boxed = boxed_if_curved(shape);
    double(*posed)[3] = must_allocate(count, sizeof *posed);
    bool valid = oracle_posed_points(&boxed, posed) == SX_OK;
    for (size_t i = 0; valid && i < count; i++) {
        self.points[i] = vec3_of(posed[i], 3);
    }
    free(posed);
    if (valid && !is_curved(shape) && count <= MOST_SKELETON_POINTS) {
        find_features(&self, &(case_shape){.shape = *shape});
    }
    return self;
}

vec3 skeletons_of(const test_case *pair, skeleton both[2])
{
    sx_shape a = pair->a.shape;
    sx_shape b = pair->b.shape;
    for (int k = 0; k < 3; k++) {
        a.pose.offset[k] = b.pose.offset[k] = -a.pose.position[k];
    }
    bool within_limits = oracle_shape_validate(&a) == SX_OK && oracle_shape_validate(&b) == SX_OK;
    both[0] = skeleton_of(within_limits ? &a : &pair->a.shape);
    both[1] = skeleton_of(within_limits ? &b : &pair->b.shape);
    return within_limits ? vec3_of(a.pose.position, a.dimension) : (vec3){{0}};
}

void skeleton_free(skeleton *self)
{
    free(self->points);
    free(self->normals);
    free(self->edges);
}

vec3 skeleton_centre(const skeleton *self)
{
    vec3 sum = {{0}};
    for (size_t i = 0; i < self->point_count; i++) {
        sum = vec3_add(sum, self->points[i]);
    }
    return vec3_scale(sum, 1 / (double)self->point_count);
}
