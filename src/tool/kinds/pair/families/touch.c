/* Finds the features of short shapes along a direction, and makes them meet. */
#include "tool/kinds/pair/families/touch.h"

#include "oracle/oracle.h"

#include <math.h>

turned_points turn_points(const case_shape *shape)
{
    turned_points turned = {.count = oracle_point_count(&shape->shape)};
    for (size_t i = 0; i < turned.count; i++) {
        turned.at[i] = shape_turn(shape, shape_point(shape, i));
    }
    return turned;
}

feature feature_along(const turned_points *shape, vec3 direction)
{
    feature found = {0};
    double farthest = -INFINITY;
    for (size_t i = 0; i < shape->count; i++) {
        vec3 point = shape->at[i];
        double reach = vec3_dot(point, direction);
        if (reach > farthest) {
            farthest = reach;
            found.count = 0;
        }
        if (reach == farthest && found.count++ < 3) {
            found.points[found.count - 1] = point;
        }
    }
    return found;
}

static vec3 random_point_in(draft *self, feature part)
{
    vec3 point = part.points[0];
    for (size_t i = 1; i < part.count && i < 3; i++) {
        point = vec3_between(point, part.points[i], roll_integer(&self->dice, 1, 3) / 4.0);
    }
    return point;
}

bool has_radius(const draft *self)
{
    return self->a->shape.radius > 0 || self->b->shape.radius > 0;
}

void touch_along(draft *self, vec3 normal)
{
    vec3 position = random_vector(self, 1);
    for (int k = 0; k < 3; k++) {
        self->a->shape.pose.position[k] = snapped(position.at[k], 1.0 / 64);
    }
    const turned_points a = turn_points(self->a);
    const turned_points b = turn_points(self->b);
    vec3 on_a = random_point_in(self, feature_along(&a, normal));
    vec3 on_b = random_point_in(self, feature_along(&b, vec3_scale(normal, -1)));
    move_to_meet(self->a, self->b, has_radius(self) ? vec3_add(on_a, normal) : on_a, on_b);
}

double random_exact_shape(draft *self, case_shape *shape)
{
    random_shape(self, shape, few_points(self));
    double step = random_exact_rotation(self, shape);
    move_snap(shape, step);
    return step;
}

void random_exact_pair(draft *self)
{
    double step = random_exact_shape(self, self->a);
    random_exact_shape(self, self->b);
    self->b->shape.radius = snapped(self->b->shape.radius, step);
}

vec3 random_chord(draft *self, const turned_points *shape)
{
    vec3 from = shape->at[roll_index(&self->dice, shape->count)];
    return vec3_subtract(shape->at[roll_index(&self->dice, shape->count)], from);
}

/* The gap between rounded cores needs an exact length, which only A's own axes give. */
vec3 random_face_normal(draft *self)
{
    if (has_radius(self)) {
        int axis = roll_integer(&self->dice, 0, self->dimension - 1);
        double gap = self->a->shape.radius + self->b->shape.radius;
        return shape_turn(self->a, vec3_axis(axis, roll_sign(&self->dice) * gap));
    }
    const turned_points a = turn_points(self->a);
    for (;;) {
        vec3 first = random_chord(self, &a);
        vec3 second = self->dimension == 3 ? random_chord(self, &a) : vec3_axis(2, 1);
        vec3 normal = vec3_cross(first, second);
        if (vec3_dot(normal, normal) > 0 &&
            feature_along(&a, normal).count >= (size_t)self->dimension) {
            return normal;
        }
    }
}

/* A shape's image through its centre has a face opposite each of its faces. */
vec3 touch_face_to_face(draft *self)
{
    double step = random_exact_shape(self, self->a);
    if (self->suite & (POLYGONS | POLYTOPES)) {
        copy_a_to_b(self);
        double factor = -roll_integer(&self->dice, 1, 2);
        move_stretch(self->b, (vec3){{factor, factor, factor}});
    } else {
        random_shape(self, self->b, few_points(self));
        move_copy_rotation(self->b, self->a);
        move_snap(self->b, step);
    }
    vec3 normal = random_face_normal(self);
    touch_along(self, normal);
    return normal;
}

bool find_crossing_edges(draft *self, vec3 *normal)
{
    enum { TRIES = 400 };
    const turned_points a = turn_points(self->a);
    const turned_points b = turn_points(self->b);
    for (int tries = 0; tries < TRIES; tries++) {
        vec3 first = random_chord(self, &a);
        *normal = vec3_cross(first, random_chord(self, &b));
        feature on_a = feature_along(&a, *normal);
        if (on_a.count != 2) {
            continue;
        }
        feature on_b = feature_along(&b, vec3_scale(*normal, -1));
        vec3 across = vec3_cross(vec3_subtract(on_a.points[1], on_a.points[0]),
                                 vec3_subtract(on_b.points[1], on_b.points[0]));
        if (on_b.count == 2 && vec3_dot(across, across) > 0) {
            return true;
        }
    }
    return false;
}

void touch_edge_to_edge(draft *self)
{
    vec3 normal;
    do {
        random_exact_pair(self);
    } while (!find_crossing_edges(self, &normal));
    touch_along(self, normal);
}

void touch_with_corner(draft *self)
{
    random_exact_pair(self);
    bool on_face = has_radius(self) || roll_one_in(&self->dice, 2);
    vec3 normal = on_face ? random_face_normal(self) : random_direction(self);
    for (int k = 0; k < 3 && !on_face; k++) {
        normal.at[k] = snapped(normal.at[k], 1.0 / 64);
    }
    touch_along(self, normal);
}
