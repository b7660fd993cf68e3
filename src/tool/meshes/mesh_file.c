/* Chooses a mesh file's reader, and finds the hull of what it reads. */
#include "tool/meshes/mesh_file.h"

#include "tool/base/memory.h"
#include "tool/cases/fields.h"
#include "tool/meshes/assimp.h"
#include "tool/meshes/corner_count.h"
#include "tool/meshes/hollowness.h"
#include "tool/meshes/obj.h"
#include "tool/meshes/screen.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* ---- Reading ---- */

bool find_mesh_file(char *path, struct stat *status, const char *remedy, problem *why)
{
    if (stat(path, status) != 0) {
        for (char *slash = path; (slash = strchr(slash, '\\')) != NULL;) {
            *slash = '/';
        }
        if (stat(path, status) != 0) {
            return strstr(path, "://") != NULL
                       ? refuse(why, "this is a URL; give the path of the file on disk")
                       : refuse(why, "%s; %s", strerror(errno), remedy);
        }
    }
    return S_ISREG(status->st_mode) || refuse(why, "not a regular file; name a mesh file on disk");
}

static bool read_start(int descriptor, char *bytes, size_t length, problem *why)
{
    for (size_t done = 0; done < length;) {
        const ssize_t count = pread(descriptor, bytes + done, length - done, (off_t)done);
        if (count <= 0) {
            return refuse(why, "cannot read: %s", count < 0 ? strerror(errno) : "it has shrunk");
        }
        done += (size_t)count;
    }
    return true;
}

static bool import(int descriptor, size_t size, assimp_input input, mesh_surface *surface,
                   problem *why)
{
    static bool (*const screens[MESH_FORMAT_COUNT])(byte_span, byte_buffer *, problem *) = {
        [MESH_STL] = screen_stl,   [MESH_PLY] = screen_ply, [MESH_COLLADA] = screen_collada,
        [MESH_GLTF] = screen_gltf, [MESH_GLB] = screen_glb,
    };
    if (size == 0 || size > MOST_MESH_BYTES) {
        return refuse(why, size == 0 ? "the file is empty"
                                     : "the file is longer than 128 MiB; simplify the mesh");
    }
    char *bytes = calloc(size + 1, 1);
    if (bytes == NULL) {
        return refuse_for_memory(why);
    }
    byte_buffer clean = {0};
    bool read = read_start(descriptor, bytes, size, why) &&
                screens[input.format]((byte_span){bytes, size}, &clean, why);
    free(bytes);
    input.contents = (byte_span){clean.bytes, clean.length};
    read = read && read_with_assimp(&input, surface, why);
    free(clean.bytes);
    return read;
}

/* A repository that was cloned without Git LFS has a few lines of text in each mesh's place. */
static bool is_lfs_pointer(const char *head)
{
    static const char start[] = "version https://git-lfs";
    return strncmp(head, start, strlen(start)) == 0;
}

static bool read_surface(int descriptor, const char *path, bool only_obj, mesh_format *format,
                         mesh_surface *surface, problem *why)
{
    const off_t end = lseek(descriptor, 0, SEEK_END);
    const size_t size = end > 0 && lseek(descriptor, 0, SEEK_SET) == 0 ? (size_t)end : 0;
    char start[HEAD_SIZE + 1] = "";
    const byte_span head = {start, size < HEAD_SIZE ? size : HEAD_SIZE};
    if (!read_start(descriptor, start, head.length, why)) {
        return false;
    }
    if (is_lfs_pointer(start)) {
        return refuse(why, "this is a Git LFS pointer, not a mesh; run 'git lfs pull'");
    }
    const mesh_format evident = format_of_head(head, size);
    const mesh_format likely = evident != MESH_UNKNOWN ? evident : format_of_name(path);
    *format = only_obj ? MESH_OBJ : likely;
    if (*format == MESH_UNKNOWN) {
        return refuse(why, "the format is unknown; give a file that ends in " MESH_EXTENSIONS);
    }
    if (*format != MESH_OBJ) {
        return import(descriptor, size, (assimp_input){*format, .path = path}, surface, why);
    }
    line_source source = lines_of_file(descriptor);
    const bool read = read_obj(&source, surface, why);
    line_source_free(&source);
    if (!read && likely != MESH_OBJ && likely != MESH_UNKNOWN) {
        refuse(why, "this seems to be %s, not OBJ; name it with \"mesh\" in place of \"obj\"",
               mesh_format_name(likely));
    }
    return read;
}

bool mesh_file_read(const char *path, bool only_obj, mesh_file *file, problem *why)
{
    /* This must not block, even if a pipe has taken the file's place. */
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        return refuse(why, "cannot open: %s", strerror(errno));
    }
    mesh_surface surface = {0};
    bool read = read_surface(descriptor, path, only_obj, &file->format, &surface, why);
    close(descriptor);
    if (read && !surely_has_too_many_corners(*surface.vertices, surface.vertex_count)) {
        const sx_status status = sx_hull_3d(*surface.vertices, surface.vertex_count, &file->hull);
        read = status == SX_OK || refuse_for_status(why, status);
        file->hollowness = read ? hollowness_of(&surface, file->hull) : 0;
    }
    if (read) {
        file->vertices = surface.vertices;
        file->vertex_count = surface.vertex_count;
        surface.vertices = NULL;
    }
    mesh_surface_free(&surface);
    return read;
}

void mesh_file_free(mesh_file *file)
{
    free(file->vertices);
    sx_polyhedron_free(file->hull);
    *file = (mesh_file){0};
}

/* ---- The warning ---- */

/* Each file of cases has its own cache of meshes, so the warnings are remembered apart from those. */
static bool is_first_warning(const struct stat *status)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static json_t *warned;
    char key[48];
    snprintf(key, sizeof key, "%jx %jx", (uintmax_t)status->st_dev, (uintmax_t)status->st_ino);
    pthread_mutex_lock(&lock);
    const size_t count = json_object_size(warned);
    const bool is_first = map_place(&warned, key, count) == count;
    pthread_mutex_unlock(&lock);
    return is_first;
}

void warn_if_hollow(const mesh_file *file, const char *path, const struct stat *status)
{
    if (file->hollowness >= FAR_FROM_CONVEX && is_first_warning(status)) {
        flockfile(stderr);
        fputs("sepax: ", stderr);
        print_safely(stderr, path);
        fprintf(stderr,
                ": the mesh is far from convex: about %.0f%% of its hull is empty, and the hull is "
                "what is judged\n",
                100 * file->hollowness);
        funlockfile(stderr);
    }
}

/* ---- A shape's points ---- */

bool scale_coordinates(double *points, size_t count, int dimension, const double scale[3],
                       problem *why)
{
    for (size_t i = 0; i < count * (size_t)dimension; i++) {
        points[i] *= scale[i % (size_t)dimension];
        if (!(fabs(points[i]) <= SX_MAX_MAGNITUDE)) {
            return refuse(why, "a scaled coordinate is above 1e300; give a smaller scale");
        }
    }
    return true;
}

#define HOW_TO_SIMPLIFY "simplify the mesh, for example by decimating it in MeshLab or Blender"

/* A null hull stands for one that surely has too many corners. */
static double *corners_of(const double *vertices, const sx_polyhedron *hull, size_t *count,
                          problem *why)
{
    if (hull == NULL) {
        refuse(why, "its hull has more corners than the limit of %d; " HOW_TO_SIMPLIFY,
               SX_MAX_SHAPE_POINTS);
        return NULL;
    }
    if (hull->corner_count > SX_MAX_SHAPE_POINTS) {
        refuse(why, "its hull has %zu corners, and the limit is %d; " HOW_TO_SIMPLIFY,
               hull->corner_count, SX_MAX_SHAPE_POINTS);
        return NULL;
    }
    *count = hull->corner_count;
    double *points = must_allocate(*count, sizeof(double[3]));
    for (size_t i = 0; i < *count; i++) {
        memcpy(&points[3 * i], &vertices[3 * (size_t)hull->corners[i]], sizeof(double[3]));
    }
    return points;
}

/* Rounding can make a corner of a vertex that was none, so all are scaled before the hull is found. */
double *mesh_file_points(const mesh_file *file, const double scale[3], bool whole_small_obj,
                         size_t *count, problem *why)
{
    const bool whole =
        whole_small_obj && file->format == MESH_OBJ && file->vertex_count <= SX_MAX_SHAPE_POINTS;
    if (!whole && scale[0] == 1 && scale[1] == 1 && scale[2] == 1) {
        return corners_of(*file->vertices, file->hull, count, why);
    }
    *count = file->vertex_count;
    double *scaled = must_allocate(*count, sizeof(double[3]));
    memcpy(scaled, file->vertices, *count * sizeof(double[3]));
    double *points = NULL;
    if (scale_coordinates(scaled, *count, 3, scale, why)) {
        if (whole) {
            return scaled;
        }
        sx_polyhedron *hull = NULL;
        const bool has_too_many = file->hull == NULL && surely_has_too_many_corners(scaled, *count);
        const sx_status status = has_too_many ? SX_OK : sx_hull_3d(scaled, *count, &hull);
        if (status == SX_OK || refuse_for_status(why, status)) {
            points = corners_of(scaled, hull, count, why);
        }
        sx_polyhedron_free(hull);
    }
    free(scaled);
    return points;
}
