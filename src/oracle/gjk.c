/* GJK (Gilbert, Johnson and Keerthi, 1988), which finds the point of the Minkowski difference
 * nearest the origin. Each step moves to a strictly nearer simplex, so in exact arithmetic it
 * ends. */
#include "oracle/minkowski.h"

/* Whether the point of the face's affine hull that is nearest the origin lies strictly inside the
 * face. If so, `towards` points from there towards the origin, or is 0 if they meet. */
static bool holds_projection(real_arena *arena, const real_simplex *face, real_vector *towards)
{
    const real_vector *corners = face->corners;
    if (face->count == 1) {
        *towards = real_vector_negate(arena, corners[0]);
        return true;
    }
    if (face->count == 2) {
        real_vector edge = real_vector_subtract(arena, corners[1], corners[0]);
        if (real_sign(real_dot(arena, edge, corners[0])) >= 0 ||
            real_sign(real_dot(arena, edge, corners[1])) <= 0) {
            return false;
        }
        *towards = real_cross(arena, edge, real_cross(arena, corners[1], corners[0]));
        return true;
    }
    real_vector normal = real_normal(arena, corners, 3);
    for (int i = 0; i < 3; i++) {
        real_vector area = real_cross(arena, corners[i], corners[(i + 1) % 3]);
        if (real_sign(real_dot(arena, normal, area)) <= 0) {
            return false;
        }
    }
    int side = real_sign(real_dot(arena, normal, corners[0]));
    *towards = real_vector_scale(arena, normal, real_of(arena, -side));
    return true;
}

static bool bounds_all(real_arena *arena, real_plane plane, const real_simplex *points)
{
    for (int i = 0; i < points->count; i++) {
        if (real_beyond(arena, plane, points->corners[i])) {
            return false;
        }
    }
    return true;
}

/* Keeps the face that holds the simplex's nearest point, and finds the plane there. That face has
 * the newest corner, the last. Returns false if the simplex holds the origin. */
static bool reduce_simplex(real_arena *arena, real_simplex *simplex, real_plane *plane)
{
    unsigned newest = 1U << (simplex->count - 1);
    for (unsigned members = newest; members < 2 * newest; members++) {
        real_simplex face = {0};
        real_simplex rest = {0};
        for (int i = 0; i < simplex->count; i++) {
            real_simplex *part = (members >> i) & 1 ? &face : &rest;
            part->on_a[part->count] = simplex->on_a[i];
            part->corners[part->count++] = simplex->corners[i];
        }
        if (face.count == 4 || !holds_projection(arena, &face, &plane->normal)) {
            continue;
        }
        plane->height = real_dot(arena, plane->normal, face.corners[0]);
        if (bounds_all(arena, *plane, &rest)) {
            *simplex = face;
            return !real_vector_is_zero(plane->normal);
        }
    }
    return false;
}

bool oracle_gjk_from(oracle_minkowski *set, real_plane *plane, real_simplex *simplex)
{
    while (reduce_simplex(&set->scratch, simplex, plane)) {
        const int next = simplex->count;
        if (!oracle_point_beyond(set, *plane, &simplex->corners[next], &simplex->on_a[next])) {
            return true;
        }
        simplex->count++;
        real_arena_empty(&set->scratch);
    }
    return false;
}

bool oracle_gjk(oracle_minkowski *set, real_plane *plane, real_simplex *simplex)
{
    real_vector any_direction = real_vector_of(&set->scratch, (double[]){1, 0, 0}, 3);
    *simplex = (real_simplex){.count = 1};
    simplex->corners[0] = oracle_minkowski_vertex(set, any_direction, &simplex->on_a[0]);
    return oracle_gjk_from(set, plane, simplex);
}
