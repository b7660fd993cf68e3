/* A user's plugin, written against sepax 0.2.0. It fills every entry of sx_plugin_2, and reads
 * every field that it is sent. Its engine is libsepax, so it is right, unless FAULTY is in the
 * environment: then it makes one mistake for each kind of case, and gives only values that no later
 * version may change. */
#define _DEFAULT_SOURCE
#include "sepax_plugin.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static bool faulty;

static void must(sx_status status)
{
    if (status != SX_OK) {
        abort();
    }
}

static sx_shape shape_of(const sx_plugin_shape *given)
{
    sx_shape shape = {.dimension = given->dimension,
                      .form = given->is_box ? SX_BOX : sx_plugin_form(given),
                      .points = given->points,
                      .point_count = given->point_count,
                      .radius = given->radius,
                      .pose.linear = SX_MATRIX};
    memcpy(shape.sides, given->sides, sizeof shape.sides);
    memcpy(shape.pose.position, given->position, sizeof shape.pose.position);
    if (!given->is_rigid) {
        memcpy(shape.pose.matrix, given->matrix, sizeof shape.pose.matrix);
    } else if (given->dimension == 3) {
        shape.pose.linear = SX_QUATERNION;
        shape.pose.rotation = given->rotation;
    } else {
        /* The matrix is used, since the last bit of a cosine depends on the C library. */
        if (fabs(cos(given->angle) - given->matrix[0][0]) > 1e-6 ||
            fabs(sin(given->angle) - given->matrix[1][0]) > 1e-6) {
            abort();
        }
        memcpy(shape.pose.matrix, given->matrix, sizeof shape.pose.matrix);
    }
    return shape;
}

static sx_plugin_skip collide(const sx_plugin_shape *a, const sx_plugin_shape *b,
                              sx_plugin_answer *answer)
{
    if (faulty && a->dimension == 2 && a->radius > 0) {
        return "a round shape in 2D";
    }
    const sx_shape first = shape_of(a), second = shape_of(b);
    sx_answer exact;
    must(sx_collide(&first, &second, &exact));
    answer->hit = exact.state != SX_SEPARATED;
    answer->has_state = answer->has_depth = answer->has_distance = true;
    answer->state = exact.state;
    answer->depth = faulty ? 2 * exact.depth : exact.depth;
    answer->distance = faulty ? 2 * exact.distance : exact.distance;
    answer->has_normal = answer->has_mtv = !faulty;
    memcpy(answer->normal, exact.normal, sizeof answer->normal);
    memcpy(answer->mtv, exact.mtv, sizeof answer->mtv);
    return NULL;
}

static bool has_curved(const sx_plugin_shape *a, const sx_plugin_shape *b)
{
    return sx_plugin_form(a) >= SX_CYLINDER || sx_plugin_form(b) >= SX_CYLINDER;
}

static void collide_curved(const sx_shape *a, const sx_shape *b, sx_plugin_answer *answer,
                           sx_plugin_points *points)
{
    sx_bounded_answer found;
    must(sx_collide_bounded(a, b, &found));
    answer->hit = (found.push.high >= 0) != faulty;
    answer->has_depth = answer->has_distance = answer->has_normal = !faulty;
    answer->depth = found.answer.depth;
    answer->distance = found.answer.distance;
    memcpy(answer->normal, found.answer.normal, sizeof answer->normal);
    points->has_point_a = points->has_point_b = !faulty;
    memcpy(points->point_a, found.point_a, sizeof points->point_a);
    memcpy(points->point_b, found.point_b, sizeof points->point_b);
}

static sx_plugin_skip collide_points(const sx_plugin_shape *a, const sx_plugin_shape *b,
                                     sx_plugin_answer *answer, sx_plugin_points *points)
{
    const sx_shape first = shape_of(a), second = shape_of(b);
    if (has_curved(a, b)) {
        collide_curved(&first, &second, answer, points);
        return NULL;
    }
    const sx_plugin_skip skip = collide(a, b, answer);
    if (faulty) {
        return skip;
    }
    sx_manifold *exact;
    must(sx_collide_manifold(&first, &second, &exact));
    if (exact->point_count > points->manifold_room) {
        abort();
    }
    /* Where normals tie, the points belong to this one. */
    memcpy(answer->normal, exact->answer.normal, sizeof answer->normal);
    memcpy(answer->mtv, exact->answer.mtv, sizeof answer->mtv);
    points->has_point_a = points->has_point_b = points->has_manifold = true;
    memcpy(points->point_a, exact->point_a, sizeof points->point_a);
    memcpy(points->point_b, exact->point_b, sizeof points->point_b);
    points->manifold_count = exact->point_count;
    for (size_t i = 0; i < exact->point_count; i++) {
        memcpy(points->manifold[i].point, exact->points[i], sizeof exact->points[i]);
        points->manifold[i].separation = -exact->answer.depth;
    }
    sx_manifold_free(exact);
    return NULL;
}

static sx_plugin_skip cast(const sx_plugin_shape *a, const sx_plugin_shape *b,
                           const double motion[3], sx_plugin_impact *impact)
{
    const sx_shape first = shape_of(a), second = shape_of(b);
    sx_bounded_impact found;
    if (has_curved(a, b)) {
        must(sx_cast_bounded(&first, &second, motion, &found));
        found.impact.hit &= !faulty;
    } else {
        must(sx_cast(&first, &second, motion, &found.impact));
    }
    impact->hit = impact->has_time = found.impact.hit;
    impact->time = faulty ? found.impact.time / 2 : found.impact.time;
    impact->has_normal = impact->has_point = impact->hit && !faulty;
    memcpy(impact->normal, found.impact.normal, sizeof impact->normal);
    memcpy(impact->point, found.impact.point, sizeof impact->point);
    return NULL;
}

static sx_plugin_skip hull_3d(const double *points, size_t count, sx_plugin_polyhedron *hull)
{
    sx_polyhedron *exact;
    must(sx_hull_3d(points, count, &exact));
    hull->corner_count = exact->corner_count;
    hull->has_faces = true;
    hull->face_count = exact->face_count - (faulty && exact->face_count > 0);
    for (size_t i = 0; i < hull->corner_count; i++) {
        hull->corners[i] = exact->corners[i];
    }
    for (size_t face = 0; face < hull->face_count; face++) {
        const uint32_t start = exact->face_starts[face], end = exact->face_starts[face + 1];
        if (end > hull->room) {
            abort();
        }
        hull->face_sizes[face] = end - start;
        for (uint32_t i = start; i < end; i++) {
            hull->face_corners[i] = exact->face_corners[i];
        }
    }
    sx_polyhedron_free(exact);
    return NULL;
}

static sx_plugin_skip hull(const double *points, size_t count, uint32_t *corners,
                           size_t *corner_count)
{
    must(sx_hull(points, count, corners, corner_count));
    if (faulty && *corner_count > 1) {
        --*corner_count;
    }
    return NULL;
}

static sx_plugin_skip sort(const double *endpoints, size_t interval_count, uint32_t *order)
{
    must(sx_sort_endpoints(endpoints, interval_count, order));
    if (faulty && interval_count > 0) {
        const uint32_t first = order[0];
        order[0] = order[2 * interval_count - 1];
        order[2 * interval_count - 1] = first;
    }
    return NULL;
}

static void *scene_create(int dimension)
{
    sx_scene *scene;
    must(sx_scene_create(dimension, &scene));
    return scene;
}

static void scene_remove(void *scene, uint32_t id)
{
    must(sx_scene_step(scene, &(sx_frame){.remove = &id, .remove_count = 1}, NULL));
}

static sx_plugin_skip scene_set(void *scene, const sx_plugin_body *given)
{
    sx_body body = {.id = given->id, .grouped = given->grouped, .group = given->group};
    sx_shape shape;
    if (given->shape) {
        shape = shape_of(given->shape);
        body.shape = &shape;
    } else {
        memcpy(body.min, given->min, sizeof body.min);
        memcpy(body.max, given->max, sizeof body.max);
    }
    must(sx_scene_step(scene, &(sx_frame){.set = &body, .set_count = 1}, NULL));
    return NULL;
}

static sx_plugin_skip scene_offset(void *scene, uint32_t id, const double offset[3])
{
    const sx_group group = {id, {offset[0], offset[1], offset[2]}};
    must(sx_scene_step(scene, &(sx_frame){.groups = &group, .group_count = 1}, NULL));
    return NULL;
}

static void scene_pairs(void *scene, void (*found)(void *context, uint32_t one, uint32_t other),
                        void *context)
{
    const sx_pairs pairs = sx_scene_pairs(scene);
    for (size_t i = 0; i < pairs.count && !faulty; i++) {
        found(context, pairs.items[i].high, pairs.items[i].low);
    }
}

static void scene_free(void *scene)
{
    sx_scene_free(scene);
}

/* The table ends where an unreadable page begins. So a later sepax, whose table is longer,
 * crashes if it reads an entry that this version does not have. */
const sx_plugin *sx_plugin_entry(void)
{
    faulty = getenv("FAULTY") != NULL;
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    char *pages = mmap(NULL, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED || mprotect(pages + page, page, PROT_NONE) != 0) {
        return NULL;
    }
    sx_plugin_2 *table = (sx_plugin_2 *)(pages + page) - 1;
    /* No field is named, so the compiler warns if one is left out. */
    const sx_plugin base = {SX_PLUGIN_VERSION_3, collide,   hull,         sort,        scene_create,
                            scene_remove,        scene_set, scene_offset, scene_pairs, scene_free};
    *table = (sx_plugin_2){base, collide_points, cast, hull_3d, true};
    return &table->base;
}
