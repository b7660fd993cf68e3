/* Reads shapes, rows of numbers and scene names from JSON, and checks them. */
#include "tool/cases/read_shape.h"

#include "tool/cases/curved.h"
#include "tool/cases/fields.h"
#include "tool/meshes/mesh_file.h"

#include <string.h>

typedef struct shape_reader {
    mesh_cache *meshes;
    test_case *owner;
    case_shape *result;
    sx_shape *shape;
    double mesh_scale[3];
    problem *why;
} shape_reader;

static bool read_box(const shape_reader *self, const json_node *value)
{
    sx_shape *shape = self->shape;
    shape->form = SX_BOX;
    if (!read_vector(value, &shape->dimension, shape->sides, self->why)) {
        return false;
    }
    for (int i = 0; i < shape->dimension; i++) {
        if (shape->sides[i] < 0) {
            refuse_for_status(self->why, SX_ERROR_NEGATIVE_SIDE);
            return refuse_within(self->why, "[%d]", i);
        }
    }
    return true;
}

/* Reads one factor for all axes, or one for each. */
static bool read_scale(const json_node *value, int dimension, double scale[3], problem *why)
{
    if (node_is(value, JSON_ARRAY)) {
        return read_vector(value, &dimension, scale, why);
    }
    if (!read_number(value, scale, why)) {
        return false;
    }
    scale[1] = scale[2] = scale[0];
    return true;
}

static bool read_points(const shape_reader *self, const json_node *value)
{
    const size_t count = node_item_count(value);
    if (!node_is(value, JSON_ARRAY)) {
        return refuse_value(self->why, "an array of points, such as [[0,0],[1,0]]", value);
    }
    if (count == 0 || count > SX_MAX_SHAPE_POINTS) {
        return refuse_for_status(self->why,
                                 count == 0 ? SX_ERROR_NO_POINTS : SX_ERROR_TOO_MANY_SHAPE_POINTS);
    }
    double *points = case_allocate(self->owner, count, sizeof(double[3]));
    *self->shape = (sx_shape){.form = SX_POINTS, .points = points, .point_count = count};
    const json_node *point = node_first(value);
    for (size_t i = 0; points != NULL && i < count; i++, point = node_next(point)) {
        if (!read_vector(point, &self->shape->dimension, points, self->why)) {
            return refuse_within(self->why, "[%zu]", i);
        }
        points += self->shape->dimension;
    }
    return points != NULL || refuse_for_memory(self->why);
}

/* Scales a set of points in place. A mesh is scaled as it is read, before its hull is found. */
static bool apply_scale(const shape_reader *self, const json_node *value)
{
    sx_shape *shape = self->shape;
    if (shape->form != SX_POINTS) {
        return refuse(self->why,
                      "only a mesh or points can be scaled; give this shape's real size");
    }
    double scale[3];
    const bool is_mesh = self->result->prepared != NULL;
    return is_mesh || (read_scale(value, shape->dimension, scale, self->why) &&
                       scale_coordinates((double *)shape->points, shape->point_count,
                                         shape->dimension, scale, self->why));
}

static bool read_file(const shape_reader *self, const json_node *value, bool only_obj)
{
    mesh_request request = {c_string_of(value), only_obj, {0}};
    if (request.path == NULL || request.path[0] == '\0') {
        return refuse_value(
            self->why, only_obj ? "the path of an OBJ file" : "the path of a mesh file", value);
    }
    memcpy(request.scale, self->mesh_scale, sizeof request.scale);
    mesh_shape *mesh = mesh_cache_get(self->meshes, &request, self->why);
    if (mesh == NULL) {
        return false;
    }
    if (mesh->points_in_case == NULL) {
        double *points = case_allocate(self->owner, mesh->point_count, sizeof(double[3]));
        if (points == NULL) {
            return refuse_for_memory(self->why);
        }
        mesh->points_in_case = memcpy(points, mesh->points, mesh->point_count * sizeof(double[3]));
    }
    *self->shape =
        (sx_shape){3, SX_POINTS, .points = mesh->points_in_case, .point_count = mesh->point_count};
    self->result->prepared = mesh->prepared;
    return true;
}

static bool read_obj_path(const shape_reader *self, const json_node *value)
{
    return read_file(self, value, true);
}

static bool read_mesh_path(const shape_reader *self, const json_node *value)
{
    return read_file(self, value, false);
}

static bool read_cylinder(const shape_reader *self, const json_node *value)
{
    return read_curved(SX_CYLINDER, value, self->shape, self->why);
}

static bool read_cone(const shape_reader *self, const json_node *value)
{
    return read_curved(SX_CONE, value, self->shape, self->why);
}

static bool read_ellipsoid(const shape_reader *self, const json_node *value)
{
    return read_curved(SX_ELLIPSOID, value, self->shape, self->why);
}

static bool read_rotation(const shape_reader *self, const json_node *value)
{
    static const char *const parts[] = {"w", "x", "y", "z", NULL};
    if (self->shape->dimension != 3) {
        return refuse_for_status(self->why, SX_ERROR_QUATERNION_IN_2D);
    }
    if (!node_is(value, JSON_OBJECT)) {
        return refuse_value(self->why,
                            "a quaternion with named parts, such as {\"w\":1,\"x\":0,\"y\":0,"
                            "\"z\":0}, since engines disagree on their order",
                            value);
    }
    const json_node *values[4] = {0};
    if (!read_members(value, parts, values, self->why)) {
        return false;
    }
    double q[4];
    for (int i = 0; i < 4; i++) {
        if (!read_number(values[i], &q[i], self->why)) {
            return refuse_within(self->why, "%s", parts[i]);
        }
    }
    self->shape->pose.linear = SX_QUATERNION;
    self->shape->pose.rotation = (sx_quaternion){q[0], q[1], q[2], q[3]};
    return q[0] != 0 || q[1] != 0 || q[2] != 0 || q[3] != 0 ||
           refuse_for_status(self->why, SX_ERROR_ZERO_QUATERNION);
}

static bool read_matrix(const shape_reader *self, const json_node *value)
{
    sx_shape *shape = self->shape;
    if (node_item_count(value) != (size_t)shape->dimension) {
        return refuse_value(self->why,
                            shape->dimension == 2 ? "2 rows of 2 numbers for a 2D shape"
                                                  : "3 rows of 3 numbers for a 3D shape",
                            value);
    }
    shape->pose.linear = SX_MATRIX;
    const json_node *numbers = node_first(value);
    for (size_t row = 0; row < node_item_count(value); row++, numbers = node_next(numbers)) {
        if (!read_vector(numbers, &shape->dimension, shape->pose.matrix[row], self->why)) {
            return refuse_within(self->why, "[%zu]", row);
        }
    }
    return true;
}

static bool read_angle(const shape_reader *self, const json_node *value)
{
    double angle = 0;
    if (self->shape->dimension != 2) {
        return refuse(self->why, "an angle cannot turn a 3D shape; give a rotation or a matrix");
    }
    if (!read_number(value, &angle, self->why)) {
        return false;
    }
    case_shape_set_angle(self->result, angle);
    return true;
}

static bool read_position(const shape_reader *self, const json_node *value)
{
    return read_vector(value, &self->shape->dimension, self->shape->pose.position, self->why);
}

static bool read_radius(const shape_reader *self, const json_node *value)
{
    return read_number(value, &self->shape->radius, self->why) &&
           (self->shape->radius >= 0 || refuse_for_status(self->why, SX_ERROR_NEGATIVE_RADIUS));
}

/* The forms, which fix the dimension, then three linear maps, then the rest. */
enum { OBJ = 2, MESH = 3, FORM_COUNT = 7, LINEAR_MAP_COUNT = 3, SCALE = 12, KEY_COUNT = 13 };
static const char *const keys[KEY_COUNT + 1] = {
    "box",      "points", "obj",   "mesh",     "cylinder", "cone",  "ellipsoid",
    "rotation", "matrix", "angle", "position", "radius",   "scale", NULL};
static bool (*const readers[KEY_COUNT])(const shape_reader *, const json_node *) = {
    read_box,      read_points,    read_obj_path, read_mesh_path, read_cylinder,
    read_cone,     read_ellipsoid, read_rotation, read_matrix,    read_angle,
    read_position, read_radius,    apply_scale};

static int count_given(const json_node *const *values, int count)
{
    int given = 0;
    for (int i = 0; i < count; i++) {
        given += values[i] != NULL;
    }
    return given;
}

bool read_shape(const json_node *object, mesh_cache *meshes, test_case *owner, case_shape *shape,
                problem *why)
{
    if (!node_is(object, JSON_OBJECT)) {
        return refuse_value(why, "a shape, such as {\"box\":[1,1,1]}", object);
    }
    const json_node *values[KEY_COUNT] = {0};
    if (!read_members(object, keys, values, why)) {
        return false;
    }
    if (count_given(values, FORM_COUNT) != 1) {
        return refuse(why,
                      "give exactly one of \"box\", \"points\", \"obj\", \"mesh\", \"cylinder\", "
                      "\"cone\" and \"ellipsoid\"");
    }
    if (count_given(values + FORM_COUNT, LINEAR_MAP_COUNT) > 1) {
        return refuse(why, "give at most one of \"rotation\", \"matrix\" and \"angle\"");
    }
    shape_reader self = {meshes, owner, shape, &shape->shape, {1, 1, 1}, why};
    if ((values[OBJ] != NULL || values[MESH] != NULL) && values[SCALE] != NULL &&
        !read_scale(values[SCALE], 3, self.mesh_scale, why)) {
        return refuse_within(why, "scale");
    }
    for (size_t i = 0; i < KEY_COUNT; i++) {
        if (values[i] != NULL && !readers[i](&self, values[i])) {
            return refuse_within(why, "%s", keys[i]);
        }
    }
    return true;
}

static bool read_each_row(const json_node *array, test_case *item, problem *why)
{
    const size_t width = item->kind->row_width;
    if (!node_is(array, JSON_ARRAY)) {
        return refuse_value(why, "an array such as [[0,1],[2,3]]", array);
    }
    if (!check_list_length(array, why)) {
        return false;
    }
    item->count = node_item_count(array);
    item->numbers = case_allocate(item, item->count, width * sizeof(double));
    if (item->numbers == NULL) {
        return refuse_for_memory(why);
    }
    const json_node *row = node_first(array);
    for (size_t i = 0; i < item->count; i++, row = node_next(row)) {
        int dimension = (int)width;
        if (node_item_count(row) != width) {
            refuse_value(why, width == 2 ? "an array of 2 numbers" : "an array of 3 numbers", row);
            return refuse_within(why, "[%zu]", i);
        }
        if (!read_vector(row, &dimension, &item->numbers[width * i], why)) {
            return refuse_within(why, "[%zu]", i);
        }
    }
    return true;
}

bool read_rows(const json_node *object, mesh_cache *meshes, test_case *item, problem *why)
{
    (void)meshes;
    const char *key = item->kind->keys[0];
    return read_each_row(node_member(object, key), item, why) || refuse_within(why, "%s", key);
}

bool read_scene_name(const json_node *object, test_case *item, problem *why)
{
    const json_node *value = node_member(object, "scene");
    const char *name = c_string_of(value);
    if (name == NULL) {
        refuse_value(why, "the scene's name as a string", value);
        return refuse_within(why, "scene");
    }
    char *copy = case_allocate(item, strlen(name) + 1, 1);
    if (copy == NULL) {
        return refuse_for_memory(why);
    }
    item->scene = memcpy(copy, name, strlen(name) + 1);
    return true;
}
