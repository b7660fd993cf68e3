/* Judges corners and faces by their depth in the exact hull.
 *
 * A face is never judged by its own plane, which for a sliver may point anywhere. It is right if
 * some plane that touches the hull has all its corners within the allowance. Its own normal is just
 * the first guess at that plane. */
#include "tool/kinds/hull3d/surface.h"

#include "tool/base/memory.h"
#include "tool/draw/skeleton.h"
#include "tool/judge/measure.h"
#include "tool/kinds/hull3d/edges.h"

#include <inttypes.h>
#include <stdlib.h>

/* No two points are this far apart, so a greater allowance would change nothing. */
#define GREATEST_ALLOWANCE 4

/* ---- The surface and its allowance ---- */

/* Coordinates are snapped far below PUSH_ERROR, which keeps sx_collide's exact numbers short. */
static void scale_points(exact_surface *self, const test_case *item)
{
    self->points = must_allocate(item->count, sizeof(double[3]));
    for (size_t i = 0; i < 3 * item->count; i++) {
        self->points[i] = item->numbers[i] - item->numbers[i % 3];
    }
    frexp(largest_magnitude(self->points, 3 * item->count), &self->exponent);
    for (size_t i = 0; i < 3 * item->count; i++) {
        self->points[i] = round(ldexp(self->points[i], 60 - self->exponent)) * 0x1p-60;
    }
}

/* The greatest distance between opposite support points. Their directions form a grid on three
 * sides of a cube, with no gap of more than 0.09 radians, so it is within 0.4% of the diameter. */
static double diameter_of(const point_hull *hull)
{
    enum { CELLS = 16 };
    double diameter = 0;
    for (int i = 0; i < 3 * CELLS * CELLS; i++) {
        const int side = i / (CELLS * CELLS);
        const int row = i / CELLS % CELLS;
        vec3 direction = vec3_axis(side, 1);
        direction.at[(side + 1) % 3] = (2.0 * row + 1) / (double)CELLS - 1;
        direction.at[(side + 2) % 3] = (2.0 * (i % CELLS) + 1) / (double)CELLS - 1;
        const vec3 across = vec3_subtract(support_point(hull, direction),
                                          support_point(hull, vec3_scale(direction, -1)));
        diameter = greater_of(diameter, vec3_length(across));
    }
    return diameter;
}

static point_hull hull_of(const exact_surface *self, index_list corners)
{
    return (point_hull){self->points, box_tree_create(self->points, corners.items, corners.count)};
}

exact_surface *surface_create(judgement *judging)
{
    const test_case *item = judging->facts->item;
    exact_surface *self = must_allocate(1, sizeof *self);
    verdict *result = self->result = &judging->result;
    self->exact = judging->facts->exact->values;
    scale_points(self, item);
    self->hull = hull_of(self, self->exact->hull);
    result->has_allowance = true;
    result->size = ldexp(diameter_of(&self->hull), self->exponent);
    result->allowance = rules_allowance(judging->terms, result->size,
                                        largest_magnitude(item->numbers, 3 * item->count));
    self->allowance = fmin(ldexp(result->allowance, -self->exponent), GREATEST_ALLOWANCE);
    return self;
}

void surface_free(exact_surface *self)
{
    if (self) {
        box_tree_free(self->hull.tree);
        free(self->points);
        free(self->planes);
        free(self);
    }
}

/* Takes the size of a finding from the search that has just made it, in the case's lengths. */
static double note_error(exact_surface *self)
{
    return self->result->error = ldexp(fabs(settled_push(&self->search)), self->exponent);
}

/* ---- Finding a supporting plane ---- */

static bool is_near_plane(const exact_surface *self, supporting_plane plane, index_list corners)
{
    for (size_t i = 0; i < corners.count; i++) {
        const double height = vec3_dot(point_in(self->points, corners.items[i]), plane.normal);
        if (plane.level - height > self->allowance + PUSH_ERROR) {
            return false;
        }
    }
    return true;
}

/* Looks for a supporting plane that is within the allowance of all the corners. `guess` is a unit
 * vector or 0. With `same_side`, the plane's normal must be within a right angle of it. If there is
 * no such plane, self->search has the corners' depth. */
static bool find_plane(exact_surface *self, index_list corners, vec3 guess, bool same_side,
                       supporting_plane *plane)
{
    if (vec3_length(guess) > 0) {
        *plane = (supporting_plane){guess, vec3_dot(support_point(&self->hull, guess), guess)};
        if (is_near_plane(self, *plane, corners)) {
            return true;
        }
    }
    for (size_t i = self->plane_count; i-- > 0;) {
        *plane = self->planes[i];
        if (is_near_plane(self, *plane, corners) &&
            (!same_side || vec3_dot(plane->normal, guess) > 0)) {
            return true;
        }
    }
    push_search *search = &self->search;
    start_push(search, &self->hull, self->points, corners, guess);
    if (same_side) {
        /* A point far behind the face rules out the planes that face away from it. */
        add_to_hull(search, vec3_subtract(point_in(self->points, corners.items[0]),
                                          vec3_scale(guess, GREATEST_ALLOWANCE)));
    }
    if (push_exceeds(search, self->allowance)) {
        return false;
    }
    *plane = (supporting_plane){search->normal, search->level};
    APPEND(self->planes, self->plane_count) = *plane;
    return true;
}

/* ---- Corners ---- */

/* Returns the points of one list that are not in another. The caller frees them. */
static index_list points_not_in(index_list these, index_list those)
{
    uint32_t greatest = 0;
    for (size_t i = 0; i < those.count; i++) {
        greatest = those.items[i] > greatest ? those.items[i] : greatest;
    }
    bool *is_there = must_allocate((size_t)greatest + 1, sizeof *is_there);
    for (size_t i = 0; i < those.count; i++) {
        is_there[those.items[i]] = true;
    }
    index_list rest = {must_allocate(these.count, sizeof(uint32_t)), 0};
    for (size_t i = 0; i < these.count; i++) {
        if (these.items[i] > greatest || !is_there[these.items[i]]) {
            rest.items[rest.count++] = these.items[i];
        }
    }
    free(is_there);
    return rest;
}

static bool are_near_surface(exact_surface *self, index_list extra)
{
    for (size_t i = 0; i < extra.count; i++) {
        supporting_plane plane;
        if (!find_plane(self, (index_list){&extra.items[i], 1}, (vec3){{0}}, false, &plane)) {
            return WRONG(self->result, "point %" PRIu32 " is no corner: it is %.3g inside the hull",
                         extra.items[i], note_error(self));
        }
    }
    return true;
}

static bool are_near_listed(exact_surface *self, index_list dropped, index_list listed)
{
    if (dropped.count == 0) {
        return true;
    }
    const point_hull claimed = hull_of(self, listed);
    bool near = true;
    for (size_t i = 0; near && i < dropped.count; i++) {
        start_push(&self->search, &claimed, self->points, (index_list){&dropped.items[i], 1},
                   (vec3){{0}});
        near = !push_is_below(&self->search, -self->allowance) ||
               WRONG(self->result,
                     "corner %" PRIu32 " is lost: it is %.3g outside the hull of the points listed",
                     dropped.items[i], note_error(self));
    }
    box_tree_free(claimed.tree);
    return near;
}

bool corners_follow_surface(exact_surface *self, index_list listed)
{
    const index_list dropped = points_not_in(self->exact->hull, listed);
    const index_list extra = points_not_in(listed, self->exact->hull);
    const bool follow = are_near_listed(self, dropped, listed) && are_near_surface(self, extra);
    free(dropped.items);
    free(extra.items);
    return follow;
}

/* ---- Faces ---- */

face_measures measure_face(const double *points, index_list corners)
{
    const vec3 first = point_in(points, corners.items[0]);
    face_measures sums = {0};
    vec3 from = {{0}};
    for (size_t i = 1; i <= corners.count; i++) {
        const vec3 to = vec3_subtract(point_in(points, corners.items[i % corners.count]), first);
        sums.area = vec3_add(sums.area, vec3_scale(vec3_cross(from, to), 0.5));
        sums.perimeter += vec3_length(vec3_subtract(to, from));
        from = to;
    }
    return sums;
}

bool is_sliver(const exact_surface *self, double area, double perimeter)
{
    return area <= (self->allowance + PUSH_ERROR) * perimeter / 2;
}

/* Whether the corners lie within the allowance of one plane across the face's own normal. */
static bool is_flat(const exact_surface *self, index_list corners, vec3 normal)
{
    interval heights = {INFINITY, -INFINITY};
    for (size_t i = 0; i < corners.count; i++) {
        const double height = vec3_dot(point_in(self->points, corners.items[i]), normal);
        heights = (interval){fmin(heights.min, height), fmax(heights.max, height)};
    }
    return corners.count <= 3 || heights.max - heights.min <= self->allowance + PUSH_ERROR;
}

/* Takes the face as a fan of triangles, so that its corners must also come in the right order. */
static bool faces_outwards(exact_surface *self, index_list corners, vec3 outwards)
{
    for (size_t i = 1; i + 1 < corners.count; i++) {
        uint32_t three[] = {corners.items[0], corners.items[i], corners.items[i + 1]};
        const index_list triangle = {three, 3};
        const face_measures own = measure_face(self->points, triangle);
        supporting_plane other_side; /* a thin hull has two sides near one face */
        if (vec3_dot(own.area, outwards) <= 0 &&
            !is_sliver(self, vec3_length(own.area), own.perimeter) &&
            !find_plane(self, triangle, direction_of(own.area), true, &other_side)) {
            return false;
        }
    }
    return true;
}

bool faces_follow_surface(exact_surface *self, face_list faces)
{
    for (hull_face face = {0}; next_face(faces, &face);) {
        const vec3 normal = direction_of(measure_face(self->points, face.corners).area);
        supporting_plane plane;
        if (!find_plane(self, face.corners, normal, false, &plane)) {
            return WRONG(self->result, "%s %slies in no face of the hull: it is %.3g deep in it",
                         name_face(face).text,
                         is_flat(self, face.corners, normal) ? "" : "is not flat, and ",
                         note_error(self));
        }
        if (!faces_outwards(self, face.corners, plane.normal)) {
            return WRONG(self->result, "%s %s", name_face(face).text,
                         vec3_dot(normal, plane.normal) < 0
                             ? "faces inwards: its corners are clockwise from outside"
                             : "is not convex, or its corners are out of order");
        }
    }
    return true;
}
