/* Picks a corner, an edge or a face of each shape's hull, and turns B until the two face each
 * other. Only correctly rounded functions are used, so the poses are the same on every machine. */
#include "tool/kinds/pair/families/own_poses.h"

#include "tool/cases/curved.h"
#include "tool/generate/rotor.h"

#include <float.h>
#include <mpfr.h>
#include <string.h>

static const own_shape *pick_shape(draft *self)
{
    size_t left = roll_index(&self->dice, own_shapes_count(self->own, self->dimension));
    const own_shape *own = self->own->items;
    while (own->shape.shape.dimension != self->dimension || left-- > 0) {
        own++;
    }
    return own;
}

/* The case's own arrays have room for the points. */
static void copy_shape(case_shape *shape, const own_shape *own)
{
    double *points = shape_coordinates(shape);
    const sx_shape *given = &own->shape.shape;
    if (given->form == SX_POINTS) {
        memcpy(points, given->points,
               given->point_count * (size_t)given->dimension * sizeof *points);
    }
    *shape = own->shape;
    shape->shape.points = points;
}

own_pair pick_own_pair(draft *self, bool ray)
{
    static const double origin[3] = {0};
    static const uint32_t first = 0;
    static const own_shape points[2] = {
        {.shape.shape = {2, SX_POINTS, .points = origin, .point_count = 1},
         .hull = {1, .corners = &first}},
        {.shape.shape = {3, SX_POINTS, .points = origin, .point_count = 1},
         .hull = {1, .corners = &first}}};
    own_pair pair = {pick_shape(self), NULL};
    pair.b = ray ? &points[self->dimension - 2] : pick_shape(self);
    copy_shape(self->a, pair.a);
    copy_shape(self->b, pair.b);
    const double smaller = fmin(pair.a->diameter, pair.b->diameter);
    self->known_size = smaller > 0 ? smaller : 2 * reach_of(pair);
    return pair;
}

double reach_of(own_pair pair)
{
    const double sum = pair.a->diameter + pair.b->diameter;
    return sum > 0 ? sum / 2 : 1;
}

void put_centre_at(case_shape *shape, const own_shape *own, vec3 place)
{
    move_translate(shape, vec3_subtract(place, shape_place(shape, shape_turn(shape, own->centre))));
}

void scatter(draft *self, own_pair pair)
{
    random_rotation(self, self->a);
    put_centre_at(self->a, pair.a, random_vector(self, 0.5 * reach_of(pair)));
    if (pair.b->diameter > 0) {
        random_rotation(self, self->b);
    }
    put_centre_at(self->b, pair.b, random_vector(self, 0.5 * reach_of(pair)));
}

/* ---- Features ---- */

static site corner_site(draft *self, const own_shape *own)
{
    site found = {shape_point(&own->shape, own->hull.corners[0]), .normal = random_direction(self)};
    for (size_t i = 1; i < own->hull.corner_count; i++) {
        const vec3 point = shape_point(&own->shape, own->hull.corners[i]);
        found.point =
            vec3_dot(vec3_subtract(point, found.point), found.normal) > 0 ? point : found.point;
    }
    found.along = random_perpendicular(self, found.normal);
    return found;
}

static uint32_t corner_of_face(const own_shape *own, size_t face, size_t place)
{
    const uint32_t *starts = &own->hull.face_starts[face];
    return own->hull.face_corners[starts[0] + place % (starts[1] - starts[0])];
}

static vec3 point_of_face(const own_shape *own, size_t face, size_t place)
{
    return shape_point(&own->shape, corner_of_face(own, face, place));
}

static size_t size_of_face(const own_shape *own, size_t face)
{
    return own->hull.face_starts[face + 1] - own->hull.face_starts[face];
}

/* The sum over a fan of triangles is accurate also where some are slivers. */
static vec3 face_normal(const own_shape *own, size_t face)
{
    const vec3 first = point_of_face(own, face, 0);
    if (own->shape.shape.dimension == 2) {
        return vec3_unit(
            vec3_cross(vec3_subtract(point_of_face(own, face, 1), first), vec3_axis(2, 1)));
    }
    vec3 sum = {{0}};
    for (size_t i = 2; i < size_of_face(own, face); i++) {
        sum = vec3_add(sum, vec3_cross(vec3_subtract(point_of_face(own, face, i - 1), first),
                                       vec3_subtract(point_of_face(own, face, i), first)));
    }
    return vec3_unit(sum);
}

/* Returns the face that has the edge from `from` to `to`. */
static size_t face_with_edge(const own_shape *own, uint32_t from, uint32_t to)
{
    for (size_t face = 0; face < own->hull.face_count; face++) {
        for (size_t i = 0; i < size_of_face(own, face); i++) {
            if (corner_of_face(own, face, i) == from && corner_of_face(own, face, i + 1) == to) {
                return face;
            }
        }
    }
    return 0;
}

static site site_between(draft *self, vec3 from, vec3 to)
{
    return (site){vec3_between(from, to, roll_real(&self->dice, 0.1, 0.9)),
                  .along = vec3_unit(vec3_subtract(to, from))};
}

static site site_on_face_or_edge(draft *self, const own_shape *own, bool on_edge)
{
    const size_t face = roll_index(&self->dice, own->hull.face_count);
    const size_t size = size_of_face(own, face);
    const size_t place = roll_index(&self->dice, self->dimension == 2 ? 1 : size);
    site found =
        site_between(self, point_of_face(own, face, place), point_of_face(own, face, place + 1));
    found.normal = face_normal(own, face);
    if (self->dimension == 3 && !on_edge) {
        const vec3 opposite = point_of_face(own, face, place + 1 + size / 2);
        found.point = vec3_between(found.point, opposite, roll_real(&self->dice, 0.2, 0.8));
    } else if (self->dimension == 3) {
        const vec3 other =
            face_normal(own, face_with_edge(own, corner_of_face(own, face, place + 1),
                                            corner_of_face(own, face, place)));
        /* Halfway between the two faces' normals, also where they are opposite. */
        const vec3 middle = vec3_add(vec3_add(found.normal, other),
                                     vec3_cross(found.along, vec3_subtract(found.normal, other)));
        found.normal = vec3_unit(
            vec3_between(vec3_unit(middle), found.normal, roll_real(&self->dice, 0, 0.8)));
    }
    return found;
}

static site random_site(draft *self, const own_shape *own, feature_sort sort)
{
    if (is_curved(&own->shape.shape)) {
        return random_curved_site(self, &own->shape, sort);
    }
    if (sort == ON_CORNER || own->hull.corner_count == 1) {
        return corner_site(self, own);
    }
    if (own->hull.face_count == 0) {
        site found = site_between(self, shape_point(&own->shape, own->hull.corners[0]),
                                  shape_point(&own->shape, own->hull.corners[1]));
        found.normal = isfinite(vec3_length(found.along)) ? random_perpendicular(self, found.along)
                                                          : found.along;
        return isfinite(vec3_length(found.normal)) ? found : corner_site(self, own);
    }
    /* A face may be so thin that doubles give it no normal. */
    const site found = site_on_face_or_edge(self, own, sort == ON_EDGE);
    const bool is_sound = fabs(vec3_dot(found.normal, found.along)) < 0x1p-10;
    return is_sound ? found : corner_site(self, own);
}

/* ---- Turning B ---- */

/* Turns the shape further, so that one unit vector of the world goes to another. `axis` is
 * perpendicular to the first. A half turn about it comes first where the two are far apart, since
 * the formula loses its accuracy there. */
static void turn_onto(case_shape *shape, vec3 from, vec3 to, vec3 axis)
{
    rotor turn = rotor_of(&shape->shape.pose);
    if (vec3_dot(from, to) < 0) {
        turn = rotor_compose((rotor){0, axis}, turn);
        from = vec3_scale(from, -1);
    }
    const rotor onto = {1 + vec3_dot(from, to), vec3_cross(from, to)};
    set_rotor(&shape->shape.pose, rotor_compose(onto, turn));
}

static double angle_from_to(vec3 from, vec3 to)
{
    MPFR_DECL_INIT(sine, DBL_MANT_DIG);
    MPFR_DECL_INIT(cosine, DBL_MANT_DIG);
    mpfr_set_d(sine, vec3_cross(from, to).at[2], MPFR_RNDN);
    mpfr_set_d(cosine, vec3_dot(from, to), MPFR_RNDN);
    mpfr_atan2(sine, sine, cosine, MPFR_RNDN);
    return mpfr_get_d(sine, MPFR_RNDN) + 0.0;
}

static void turn_to_face(draft *self, site on_b, vec3 normal, vec3 along)
{
    const vec3 against = vec3_scale(normal, -1);
    if (self->dimension == 2) {
        case_shape_set_angle(self->b, angle_from_to(on_b.normal, against));
    } else {
        turn_onto(self->b, on_b.normal, against, on_b.along);
        turn_onto(self->b, shape_turn(self->b, on_b.along), along, normal);
    }
}

vec3 touch_features(draft *self, own_pair pair, own_contact wanted)
{
    /* An upright A gives the faces that are exactly level in real scenes. */
    if (roll_one_in(&self->dice, 2)) {
        random_rotation(self, self->a);
        put_centre_at(self->a, pair.a, random_vector(self, 0.5 * reach_of(pair)));
    }
    const site on_a = random_site(self, pair.a, wanted.on_a);
    const site on_b = random_site(self, pair.b, wanted.on_b);
    const vec3 normal = shape_turn(self->a, on_a.normal);
    if (pair.b->diameter > 0) {
        turn_to_face(self, on_b, normal,
                     wanted.parallel ? shape_turn(self->a, on_a.along)
                                     : random_perpendicular(self, normal));
    }
    if (wanted.tilt != 0) {
        turn_further(self->b, random_direction(self), wanted.tilt);
    }
    const vec3 gap = vec3_scale(normal, self->a->shape.radius + self->b->shape.radius);
    move_to_meet(self->a, self->b, vec3_add(shape_turn(self->a, on_a.point), gap),
                 shape_turn(self->b, on_b.point));
    self->contact_normal = normal;
    return normal;
}
