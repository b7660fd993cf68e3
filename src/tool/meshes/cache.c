/* Caches mesh files by their identity on disk, and under each file its shapes by their scale. */
#include "tool/meshes/cache.h"

#include "tool/base/memory.h"
#include "tool/cases/fields.h"
#include "tool/meshes/mesh_file.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

#define MOST_FILE_BYTES ((size_t)256 << 20)
#define MOST_SHAPE_BYTES ((size_t)128 << 20)

/* An entry is charged far more than its size, which keeps the lists short enough to search. */
enum { BYTES_PER_ENTRY = 32 << 10, BYTES_PER_PREPARED_POINT = 256, MOST_SCALES_SEARCHED = 256 };

typedef struct cached_shape {
    struct cached_shape *next;
    double scale[3];
    uint64_t case_number; /* of the case that `points_in_case` belongs to */
    mesh_shape shape;     /* Its `prepared` is null if it is refused. */
    problem refusal;
} cached_shape;

typedef struct cached_file {
    struct cached_file *next;
    struct stat status;
    bool only_obj, is_read;
    mesh_file file;
    problem refusal;
    cached_shape *shapes;
} cached_file;

static void drop_shapes(mesh_cache *cache)
{
    for (cached_file *file = cache->files; file != NULL; file = file->next) {
        while (file->shapes != NULL) {
            cached_shape *entry = file->shapes;
            file->shapes = entry->next;
            sx_prepared_free(entry->shape.prepared);
            free(entry->shape.points);
            free(entry);
        }
    }
    cache->shape_bytes = 0;
}

void mesh_cache_clear(mesh_cache *cache)
{
    drop_shapes(cache);
    while (cache->files != NULL) {
        cached_file *entry = cache->files;
        cache->files = entry->next;
        mesh_file_free(&entry->file);
        free(entry);
    }
    cache->file_bytes = 0;
}

void mesh_cache_start_case(mesh_cache *cache)
{
    cache->case_number++;
    if (cache->file_bytes > MOST_FILE_BYTES) {
        mesh_cache_clear(cache);
    } else if (cache->shape_bytes > MOST_SHAPE_BYTES) {
        drop_shapes(cache);
    }
}

static bool same_contents(const struct stat *a, const struct stat *b)
{
    return a->st_ino == b->st_ino && a->st_dev == b->st_dev && a->st_size == b->st_size &&
           a->st_ctim.tv_sec == b->st_ctim.tv_sec && a->st_ctim.tv_nsec == b->st_ctim.tv_nsec;
}

static cached_file *find_or_read(mesh_cache *cache, const char *path, const struct stat *status,
                                 bool only_obj)
{
    for (cached_file *entry = cache->files; entry != NULL; entry = entry->next) {
        if (same_contents(&entry->status, status) && entry->only_obj == only_obj) {
            return entry;
        }
    }
    cached_file *entry = must_allocate(1, sizeof *entry);
    *entry = (cached_file){.next = cache->files, .status = *status, .only_obj = only_obj};
    entry->is_read = mesh_file_read(path, only_obj, &entry->file, &entry->refusal);
    warn_if_hollow(&entry->file, path, status);
    cache->files = entry;
    cache->file_bytes += BYTES_PER_ENTRY + entry->file.vertex_count * sizeof(double[3]);
    return entry;
}

/* The signs of zeros matter, since they reach the points. */
static bool same_scale(const double a[3], const double b[3])
{
    bool same = true;
    for (int k = 0; k < 3; k++) {
        same = same && a[k] == b[k] && !signbit(a[k]) == !signbit(b[k]);
    }
    return same;
}

static cached_shape *find_or_scale(mesh_cache *cache, cached_file *file, const double scale[3])
{
    cached_shape *entry = file->shapes;
    for (int i = 0; entry != NULL && i < MOST_SCALES_SEARCHED; i++, entry = entry->next) {
        if (same_scale(entry->scale, scale)) {
            return entry;
        }
    }
    entry = must_allocate(1, sizeof *entry);
    *entry = (cached_shape){
        file->shapes, {scale[0], scale[1], scale[2]}, .shape.format = file->file.format};
    file->shapes = entry;
    mesh_shape *shape = &entry->shape;
    shape->points =
        mesh_file_points(&file->file, scale, true, &shape->point_count, &entry->refusal);
    cache->shape_bytes += BYTES_PER_ENTRY;
    if (shape->points != NULL) {
        cache->shape_bytes += shape->point_count * BYTES_PER_PREPARED_POINT;
        const sx_status status = sx_prepare(3, shape->points, shape->point_count, &shape->prepared);
        if (status != SX_OK) {
            refuse_for_status(&entry->refusal, status);
        }
    }
    return entry;
}

/* A pipe such as /dev/fd/63 has no useful folder, so its paths start at the working directory. */
static int length_of_folder(const char *file)
{
    const char *slash = strrchr(file, '/');
    const bool is_pipe_name = strcmp(file, "/dev/stdin") == 0 || strstr(file, "/dev/fd/") == file ||
                              strstr(file, "/proc/self/fd/") == file;
    return slash == NULL || is_pipe_name ? 0 : (int)(slash + 1 - file);
}

mesh_shape *mesh_cache_get(mesh_cache *cache, const mesh_request *request, problem *why)
{
    const int folder_length = request->path[0] == '/' ? 0 : length_of_folder(cache->case_file);
    char path[PATH_MAX];
    if (snprintf(path, sizeof path, "%.*s%s", folder_length, cache->case_file, request->path) >=
        PATH_MAX) {
        refuse(why, "the path is too long; move the file nearer to the cases");
        return NULL;
    }
    struct stat status;
    problem cause;
    const char *remedy = strcmp(cache->case_file, "-") == 0 || request->path[0] == '/'
                             ? "check the path"
                             : "give the path from the case file's folder";
    if (!find_mesh_file(path, &status, remedy, &cause)) {
        refuse(why, "%.300s: %s", path, cause.text);
        return NULL;
    }
    cached_file *file = find_or_read(cache, path, &status, request->only_obj);
    cached_shape *entry = file->is_read ? find_or_scale(cache, file, request->scale) : NULL;
    if (entry == NULL || entry->shape.prepared == NULL) {
        refuse(why, "%.300s: %s", path, (entry != NULL ? &entry->refusal : &file->refusal)->text);
        return NULL;
    }
    if (entry->case_number != cache->case_number) {
        entry->case_number = cache->case_number;
        entry->shape.points_in_case = NULL;
    }
    return &entry->shape;
}
