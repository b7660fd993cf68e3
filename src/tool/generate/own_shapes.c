/* Reads the files of --shapes, and works out once what the families need to know of each shape.
 * The macro below makes realpath visible. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#include "tool/generate/own_shapes.h"

#include "oracle/oracle.h"
#include "tool/base/memory.h"
#include "tool/cases/fields.h"
#include "tool/cases/read_shape.h"
#include "tool/json/json_stream.h"
#include "tool/judge/measure.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Smaller shapes are written out in each case, so that it stands alone. */
#define LEAST_POINTS_TO_NAME 33
/* Between these, a family's arithmetic neither overflows nor underflows, even in floats. */
#define LEAST_DIAMETER 1e-12
#define MOST_MAGNITUDE 1e12

int nearest_exponent(double number)
{
    int exponent = 0;
    const double fraction = frexp(number, &exponent);
    return exponent - (fraction * fraction < 0.5);
}

/* ---- Reading ---- */

static own_shape *add_shape(own_shapes *self)
{
    own_shape *added = &APPEND(self->items, self->count);
    *added = (own_shape){0};
    return added;
}

/* A link to a glTF file is not followed, because its buffers are found from the link's folder. */
static const named_file *name_absolutely(test_case *owner, const char *path, mesh_format format)
{
    named_file *file = must_allocate_in(owner, 1, sizeof *file);
    *file =
        (named_file){format == MESH_OBJ, must_allocate_in(owner, PATH_MAX + strlen(path) + 1, 1)};
    if (format != MESH_GLTF && format != MESH_GLB) {
        return realpath(path, file->path) ? file : NULL;
    }
    if (path[0] != '/' && !getcwd(file->path, PATH_MAX)) {
        return NULL;
    }
    snprintf(file->path + strlen(file->path), strlen(path) + 2, path[0] == '/' ? "%s" : "/%s",
             path);
    return file;
}

static bool read_mesh(own_shapes *self, const char *path, problem *why)
{
    mesh_cache meshes = {.case_file = "-"};
    const mesh_shape *mesh = mesh_cache_get(&meshes, &(mesh_request){path, false, {1, 1, 1}}, why);
    if (mesh) {
        own_shape *added = add_shape(self);
        double *points = must_allocate_in(&added->owner, mesh->point_count, sizeof(double[3]));
        memcpy(points, mesh->points, mesh->point_count * sizeof(double[3]));
        added->shape.shape =
            (sx_shape){3, SX_POINTS, .points = points, .point_count = mesh->point_count};
        if (mesh->point_count >= LEAST_POINTS_TO_NAME) {
            added->shape.file = name_absolutely(&added->owner, path, mesh->format);
        }
    }
    mesh_cache_clear(&meshes);
    return mesh != NULL;
}

static bool read_one(own_shapes *self, const json_node *object, mesh_cache *meshes, problem *why)
{
    own_shape *added = add_shape(self);
    mesh_cache_start_case(meshes);
    if (!read_shape(object, meshes, &added->owner, &added->shape, why)) {
        return false;
    }
    if (node_member(object, "matrix")) {
        return refuse(why, "matrix: the families give each shape its pose, so apply the matrix to "
                           "the points");
    }
    added->shape = (case_shape){.shape = added->shape.shape};
    added->shape.shape.pose = (sx_pose){0};
    return true;
}

static bool read_lines(own_shapes *self, const char *path, problem *why)
{
    json_stream *stream = json_stream_open(path, why);
    if (!stream) {
        return false;
    }
    mesh_cache meshes = {.case_file = path};
    const size_t before = self->count;
    const json_node *object = NULL;
    read_result result = READ_OK;
    while ((result = json_stream_next_node(stream, &object, why)) == READ_OK &&
           read_one(self, object, &meshes, why)) {
    }
    if (result != READ_END) {
        const problem fault = *why;
        refuse(
            why, "%s:%zu: %s%s", path, stream->object_line, fault.text,
            result == READ_BAD && self->count == before
                ? ". A file of shapes is JSON Lines, or a mesh whose name ends in " MESH_EXTENSIONS
                : "");
    }
    mesh_cache_clear(&meshes);
    json_stream_close(stream);
    return result == READ_END && (self->count > before || refuse(why, "%s has no shape", path));
}

bool own_shapes_read(own_shapes *self, const char *paths, problem *why)
{
    bool read = true;
    for (const char *at = paths; read && at; at = strchr(at, ',') ? strchr(at, ',') + 1 : NULL) {
        const size_t length = strcspn(at, ",");
        char *path = must_copy(at, length);
        if (length == 0 || strcmp(path, "-") == 0) {
            read = refuse(why, "give the names of files, with a comma between each two");
        } else if (format_of_name(path) != MESH_UNKNOWN) {
            read = read_mesh(self, path, why);
        } else {
            read = read_lines(self, path, why);
        }
        free(path);
    }
    return read;
}

/* ---- Their sizes and hulls ---- */

static shape_size measure(const own_shape *self)
{
    const size_t count = oracle_point_count(&self->shape.shape);
    double(*points)[3] = must_allocate(count, sizeof *points);
    for (size_t i = 0; i < count; i++) {
        memcpy(points[i], shape_point(&self->shape, i).at, sizeof points[i]);
    }
    const shape_size size = measure_shape(&self->shape.shape, points);
    free(points);
    return size;
}

static const uint32_t *kept(own_shape *self, const uint32_t *numbers, size_t count)
{
    uint32_t *copy = must_allocate_in(&self->owner, count + 1, sizeof *copy);
    return count > 0 ? memcpy(copy, numbers, count * sizeof *copy) : copy;
}

static sx_status find_polyhedron(own_shape *self, const double *points, size_t count)
{
    sx_polyhedron *hull = NULL;
    const sx_status status = sx_hull_3d(points, count, &hull);
    if (status == SX_OK) {
        const size_t faces = hull->face_count;
        self->hull = (sx_polyhedron){
            hull->corner_count, kept(self, hull->corners, hull->corner_count), faces,
            kept(self, hull->face_starts, faces > 0 ? faces + 1 : 0),
            kept(self, hull->face_corners, faces > 0 ? hull->face_starts[faces] : 0)};
    }
    sx_polyhedron_free(hull);
    return status;
}

static sx_status find_polygon(own_shape *self, const double *points, size_t count)
{
    uint32_t *corners = must_allocate_in(&self->owner, count, sizeof *corners);
    uint32_t *starts = must_allocate_in(&self->owner, count + 1, sizeof *starts);
    uint32_t *ends = must_allocate_in(&self->owner, 2 * count, sizeof *ends);
    size_t corner_count = 0;
    const sx_status status = sx_hull(points, count, corners, &corner_count);
    for (size_t i = 0; i < corner_count; i++) {
        ends[2 * i] = corners[i];
        ends[2 * i + 1] = corners[(i + 1) % corner_count];
        starts[i + 1] = (uint32_t)(2 * i + 2);
    }
    self->hull =
        (sx_polyhedron){corner_count, corners, corner_count > 1 ? corner_count : 0, starts, ends};
    return status;
}

static sx_status find_hull(own_shape *self)
{
    const sx_shape *shape = &self->shape.shape;
    const size_t count = oracle_point_count(shape);
    const size_t dimension = (size_t)shape->dimension;
    double *points = must_allocate(count * dimension, sizeof *points);
    for (size_t i = 0; i < count; i++) {
        memcpy(&points[i * dimension], shape_point(&self->shape, i).at, dimension * sizeof *points);
    }
    sx_status status =
        dimension == 3 ? find_polyhedron(self, points, count) : find_polygon(self, points, count);
    if (status == SX_OK && count >= LEAST_POINTS_TO_NAME) {
        status = sx_prepare(shape->dimension, points, count, &self->prepared);
        self->shape.prepared = self->prepared;
    }
    free(points);
    for (size_t i = 0; i < self->hull.corner_count; i++) {
        const vec3 corner = shape_point(&self->shape, self->hull.corners[i]);
        self->centre = vec3_add(self->centre, vec3_divide(corner, (double)self->hull.corner_count));
    }
    return status;
}

static bool finish_shape(own_shape *self, int exponent, bool single, problem *why)
{
    const named_file *file = exponent == 0 ? self->shape.file : NULL;
    move_shift_exponents(&self->shape, exponent);
    if (single) {
        move_shape_to_single(&self->shape);
    }
    self->shape.file = file;
    const shape_size size = measure(self);
    self->diameter = size.diameter;
    if (!(size.magnitude <= MOST_MAGNITUDE) ||
        (size.diameter > 0 && size.diameter < LEAST_DIAMETER)) {
        return refuse(why, "its numbers must be at most %g, and its size at least %g; try --size 1",
                      MOST_MAGNITUDE, LEAST_DIAMETER);
    }
    const sx_status status = find_hull(self);
    return status == SX_OK || refuse_for_status(why, status);
}

bool own_shapes_finish(own_shapes *self, double size, bool single, problem *why)
{
    double largest = 0;
    for (size_t i = 0; i < self->count && size > 0; i++) {
        largest = greater_of(largest, measure(&self->items[i]).diameter);
    }
    const int exponent = largest > 0 ? nearest_exponent(size) - nearest_exponent(largest) : 0;
    for (size_t i = 0; i < self->count; i++) {
        if (!finish_shape(&self->items[i], exponent, single, why)) {
            const problem cause = *why;
            return refuse(why, "shape %zu: %s", i + 1, cause.text);
        }
    }
    return true;
}

own_shape own_shape_of(const case_shape *shape)
{
    own_shape self = {.shape = *shape};
    self.diameter = measure(&self).diameter;
    /* The shape is valid, so only a lack of memory can keep its hull from being found. */
    must_have(find_hull(&self) == SX_OK ? &self : NULL);
    return self;
}

void own_shape_free(own_shape *self)
{
    case_free(&self->owner);
    sx_prepared_free(self->prepared);
}

size_t own_shapes_count(const own_shapes *self, int dimension)
{
    size_t count = 0;
    for (size_t i = 0; i < self->count; i++) {
        count += self->items[i].shape.shape.dimension == dimension;
    }
    return count;
}

void own_shapes_free(own_shapes *self)
{
    for (size_t i = 0; i < self->count; i++) {
        own_shape_free(&self->items[i]);
    }
    free(self->items);
    *self = (own_shapes){0};
}
