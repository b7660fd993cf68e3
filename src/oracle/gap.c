/* The nearest point of the difference set, by the walk of Gilbert, Johnson and Keerthi. Each step
 * moves to a simplex strictly nearer the origin, so in exact arithmetic the walk ends. */
#include "oracle/difference.h"

/* A vector from the nearest point of the face's affine hull towards the origin: 0 if they meet. */
static real_vector towards_origin(real_pool *pool, const real_simplex *face)
{
    const real_vector *corners = face->corners;
    if (face->count == 1) {
        return real_vector_negate(pool, corners[0]);
    }
    if (face->count == 2) {
        real_vector edge = real_vector_subtract(pool, corners[1], corners[0]);
        return real_cross(pool, edge, real_cross(pool, corners[1], corners[0]));
    }
    real_vector normal = real_normal(pool, corners, 3);
    int side = real_sign(real_dot(pool, normal, corners[0]));
    return real_vector_scale(pool, normal, real_of(pool, -side));
}

/* Whether that nearest point lies strictly inside the face. */
static bool holds_projection(real_pool *pool, const real_simplex *face)
{
    const real_vector *corners = face->corners;
    if (face->count == 1) {
        return true;
    }
    if (face->count == 2) {
        real_vector edge = real_vector_subtract(pool, corners[1], corners[0]);
        return real_sign(real_dot(pool, edge, corners[0])) < 0 &&
               real_sign(real_dot(pool, edge, corners[1])) > 0;
    }
    real_vector normal = real_normal(pool, corners, 3);
    for (int i = 0; i < 3; i++) {
        real_vector area = real_cross(pool, corners[i], corners[(i + 1) % 3]);
        if (real_sign(real_dot(pool, normal, area)) <= 0) {
            return false;
        }
    }
    return true;
}

static real_simplex face_of(const real_simplex *simplex, unsigned members)
{
    real_simplex face = {0};
    for (int i = 0; i < simplex->count; i++) {
        if ((members >> i) & 1) {
            face.corners[face.count++] = simplex->corners[i];
        }
    }
    return face;
}

static bool bounds_the_rest(real_pool *pool, real_plane plane, const real_simplex *simplex,
                            unsigned members)
{
    for (int i = 0; i < simplex->count; i++) {
        if (!((members >> i) & 1) && real_beyond(pool, plane, simplex->corners[i])) {
            return false;
        }
    }
    return true;
}

/* Keeps the face that holds the simplex's nearest point, and finds the plane there. That face has
 * the newest corner, the last. Returns false if the simplex holds the origin. */
static bool keep_nearest_face(real_pool *pool, real_simplex *simplex, real_plane *plane)
{
    unsigned newest = 1U << (simplex->count - 1);
    for (unsigned members = newest; members < 2 * newest; members++) {
        real_simplex face = face_of(simplex, members);
        if (face.count == 4 || !holds_projection(pool, &face)) {
            continue;
        }
        plane->normal = towards_origin(pool, &face);
        plane->height = real_dot(pool, plane->normal, face.corners[0]);
        if (bounds_the_rest(pool, *plane, simplex, members)) {
            *simplex = face;
            return !real_vector_is_zero(plane->normal);
        }
    }
    return false;
}

bool difference_find_gap(difference_set *set, real_plane *gap, real_simplex *around)
{
    real_vector any_direction = real_vector_of(&set->scratch, (double[]){1, 0, 0}, 3);
    *around = (real_simplex){1, {difference_farthest(set, any_direction)}};
    while (keep_nearest_face(&set->scratch, around, gap)) {
        real_vector farthest = difference_farthest(set, gap->normal);
        if (!real_beyond(&set->scratch, *gap, farthest)) {
            return true;
        }
        around->corners[around->count++] = farthest;
        real_pool_empty(&set->scratch);
    }
    return false;
}
