/* libccd, on any convex shapes: GJK with EPA, and Minkowski portal refinement (MPR). */
#include "subjects/engines/engines.h"

#include <ccd/ccd.h>
#include <math.h>

/* Results of ccdGJKPenetration. */
enum { INTERSECTING = 0, OUT_OF_MEMORY = -2 };

static ccd_vec3_t posed_point(const sx_plugin_shape *shape, const double point[3])
{
    ccd_vec3_t posed;
    for (int k = 0; k < 3; k++) {
        const double *row = shape->matrix[k];
        posed.v[k] = row[0] * point[0] + row[1] * point[1] + row[2] * point[2] + shape->position[k];
    }
    return posed;
}

static ccd_vec3_t box_support(const sx_plugin_shape *box, const ccd_vec3_t *direction)
{
    const double w = box->rotation.w, x = box->rotation.x, y = box->rotation.y, z = box->rotation.z;
    ccd_vec3_t axes[] = {{{1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)}},
                         {{2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x)}},
                         {{2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)}}};
    ccd_vec3_t corner = {{box->position[0], box->position[1], box->position[2]}};
    for (int i = 0; i < 3; i++) {
        ccdVec3Scale(&axes[i], copysign(box->sides[i] / 2, ccdVec3Dot(&axes[i], direction)));
        ccdVec3Add(&corner, &axes[i]);
    }
    return corner;
}

/* Stretching a shape turns its normals the other way. So this stretches the direction, finds the
 * point on the shape that fits in a cube of side 2, and stretches that. */
static ccd_vec3_t curved_support(const sx_plugin_shape *shape, const ccd_vec3_t *direction)
{
    double along[3] = {0};
    for (int k = 0; k < 3; k++) {
        for (int row = 0; row < 3; row++) {
            along[k] += shape->sides[k] * shape->matrix[row][k] * direction->v[row];
        }
    }
    const sx_form form = sx_plugin_form(shape);
    const double across = hypot(along[0], along[1]);
    const double length = form == SX_ELLIPSOID ? hypot(across, along[2]) : across;
    double point[3] = {1, 0, 0};
    for (int k = 0; k < 3 && length > 0; k++) {
        point[k] = along[k] / length;
    }
    if (form == SX_CYLINDER) {
        point[2] = copysign(1, along[2]);
    } else if (form == SX_CONE && 2 * along[2] > across) {
        point[0] = point[1] = 0;
        point[2] = 1;
    } else if (form == SX_CONE) {
        point[2] = -1;
    }
    for (int k = 0; k < 3; k++) {
        point[k] *= shape->sides[k] / 2;
    }
    return posed_point(shape, point);
}

/* Always a corner or a point of a rim, even where a whole face is furthest. */
static ccd_vec3_t core_support(const sx_plugin_shape *shape, const ccd_vec3_t *direction)
{
    if (shape->is_box) {
        return box_support(shape, direction);
    }
    if (shape->point_count == 0) {
        return curved_support(shape, direction);
    }
    ccd_vec3_t furthest = posed_point(shape, shape->points);
    for (size_t i = 1; i < shape->point_count; i++) {
        ccd_vec3_t point = posed_point(shape, &shape->points[3 * i]);
        if (ccdVec3Dot(&point, direction) > ccdVec3Dot(&furthest, direction)) {
            furthest = point;
        }
    }
    return furthest;
}

static void support(const void *object, const ccd_vec3_t *direction, ccd_vec3_t *furthest)
{
    const sx_plugin_shape *shape = object;
    const double length = sqrt(ccdVec3Len2(direction));
    *furthest = core_support(shape, direction);
    for (int k = 0; k < 3 && shape->radius > 0 && length > 0; k++) {
        furthest->v[k] += shape->radius * direction->v[k] / length;
    }
}

static void find_centre(const void *object, ccd_vec3_t *centre)
{
    const sx_plugin_shape *shape = object;
    if (shape->point_count == 0) {
        ccdVec3Set(centre, shape->position[0], shape->position[1], shape->position[2]);
        return;
    }
    ccdVec3Set(centre, 0, 0, 0);
    for (size_t i = 0; i < shape->point_count; i++) {
        ccd_vec3_t point = posed_point(shape, &shape->points[3 * i]);
        ccdVec3Add(centre, &point);
    }
    ccdVec3Scale(centre, 1 / (double)shape->point_count);
}

/* The default tolerances. With a much smaller one EPA can run for ever: the cap binds only GJK. */
static ccd_t settings(void)
{
    ccd_t ccd;
    CCD_INIT(&ccd);
    ccd.support1 = ccd.support2 = support;
    ccd.center1 = ccd.center2 = find_centre;
    ccd.max_iterations = MOST_ITERATIONS;
    return ccd;
}

static sx_plugin_skip penetrate(const sx_plugin_shape *a, const sx_plugin_shape *b,
                                sx_plugin_answer *answer)
{
    sx_plugin_skip reason = unless_rigid(a, b, 3);
    if (reason) {
        return reason;
    }
    const ccd_t ccd = settings();
    /* When it finds the shapes just touching, it returns 0 and leaves these as they are. */
    ccd_real_t depth = 0;
    ccd_vec3_t normal = {{0}};
    ccd_vec3_t position;
    const int status = ccdGJKPenetration(a, b, &ccd, &depth, &normal, &position);
    if (status == INTERSECTING) {
        add_contact(answer, depth, normal.v[0], normal.v[1], normal.v[2]);
        /* It promises only that this move leaves the shapes touching. Where the depth is within
         * its tolerance, any direction does, but NaN does not. */
        answer->has_normal = depth * depth > ccd.epa_tolerance || isnan(ccdVec3Len2(&normal));
    }
    return status == OUT_OF_MEMORY ? "libccd ran out of memory" : NULL;
}

/* MPR does not claim the least depth, so it is asked only whether the shapes meet. */
static sx_plugin_skip intersect(const sx_plugin_shape *a, const sx_plugin_shape *b,
                                sx_plugin_answer *answer)
{
    sx_plugin_skip reason = unless_rigid(a, b, 3);
    const ccd_t ccd = settings();
    answer->hit = !reason && ccdMPRIntersect(a, b, &ccd);
    return reason;
}

const sx_plugin *ccd_epa(void)
{
    static const sx_plugin_2 plugin = {{.version = SX_PLUGIN_VERSION_3, .collide = penetrate},
                                       .takes_curved = true};
    return &plugin.base;
}

const sx_plugin *ccd_mpr(void)
{
    static const sx_plugin_2 plugin = {{.version = SX_PLUGIN_VERSION_3, .collide = intersect},
                                       .takes_curved = true};
    return &plugin.base;
}
