/* Reads shapes into floats and writes answers, for the two textbook tests of a 3D pair. */
#include "subjects/textbook/body.h"

#include <math.h>

vec3 plus(vec3 a, vec3 b)
{
    return (vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

vec3 minus(vec3 a, vec3 b)
{
    return (vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

vec3 times(vec3 a, float factor)
{
    return (vec3){a.x * factor, a.y * factor, a.z * factor};
}

vec3 cross(vec3 a, vec3 b)
{
    return (vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

float dot(vec3 a, vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

float length(vec3 a)
{
    return sqrtf(dot(a, a));
}

vec3 normalised(vec3 a)
{
    return times(a, 1 / length(a));
}

static float number(const json_t *value)
{
    return (float)json_number_value(value);
}

static vec3 vector_from(const json_t *list)
{
    return (vec3){number(json_array_get(list, 0)), number(json_array_get(list, 1)),
                  number(json_array_get(list, 2))};
}

static vec3 rotated(const json_t *rotation, vec3 v)
{
    vec3 axis = {number(json_object_get(rotation, "x")), number(json_object_get(rotation, "y")),
                 number(json_object_get(rotation, "z"))};
    vec3 twice = times(cross(axis, v), 2);
    return plus(v, plus(times(twice, number(json_object_get(rotation, "w"))), cross(axis, twice)));
}

static vec3 box_corner(vec3 sides, int index)
{
    return (vec3){sides.x * (index & 1 ? 0.5F : -0.5F), sides.y * (index & 2 ? 0.5F : -0.5F),
                  sides.z * (index & 4 ? 0.5F : -0.5F)};
}

static const char *read_body(const json_t *shape, body *self)
{
    const json_t *box = json_object_get(shape, "box");
    const json_t *points = json_object_get(shape, "points");
    const json_t *position = json_object_get(shape, "position");
    if (json_array_size(position) != 3 || json_object_get(shape, "matrix") ||
        json_object_get(shape, "radius") || (!box && !points)) {
        return "not a pair of rigid 3D polytopes";
    }
    if (json_array_size(points) > MOST_CORNERS) {
        return "too many points";
    }
    *self = (body){.count = box ? 8 : (int)json_array_size(points)};
    for (int i = 0; i < self->count; i++) {
        vec3 local =
            box ? box_corner(vector_from(box), i) : vector_from(json_array_get(points, (size_t)i));
        self->corners[i] =
            plus(rotated(json_object_get(shape, "rotation"), local), vector_from(position));
        self->centre = plus(self->centre, times(self->corners[i], 1 / (float)self->count));
    }
    return NULL;
}

const char *read_bodies(const json_t *item, body bodies[2])
{
    if (json_object_get(item, "motion")) {
        return "a cast, not a pair";
    }
    const char *reason = read_body(json_object_get(item, "a"), &bodies[0]);
    return reason ? reason : read_body(json_object_get(item, "b"), &bodies[1]);
}

const char *read_boxes(const json_t *item, body boxes[2])
{
    const int are_boxes = json_object_get(json_object_get(item, "a"), "box") &&
                          json_object_get(json_object_get(item, "b"), "box");
    return are_boxes ? read_bodies(item, boxes) : "not a pair of boxes";
}

vec3 edge(const body *box, int axis)
{
    return minus(box->corners[1 << axis], box->corners[0]);
}

json_t *answer_hit(const body bodies[2], float depth, vec3 direction)
{
    float sign = dot(direction, minus(bodies[1].centre, bodies[0].centre)) < 0 ? -1 : 1;
    vec3 normal = times(direction, sign);
    return adapter_hit(depth, (const double[]){normal.x, normal.y, normal.z}, 3);
}
