/* Finds a case's marks in plain doubles, and names them. No verdict rests on their accuracy. */
#include "tool/faults/marks.h"

#include "tool/cases/curved.h"
#include "tool/generate/moves.h"
#include "tool/judge/facing.h"

#include <string.h>

/* These are shares of the smaller shape's size. */
#define TOUCHING_WITHIN 1e-6
#define CLOSE_WITHIN 1e-2
#define DEEP_FROM 0.25
#define LEVEL_WITHIN 1e-3 /* points this near a supporting plane belong to its feature */

enum {
    BOX,
    HULL,
    ROUNDED_BOX,
    ROUNDED_HULL,
    BALL,
    CAPSULE,
    TRIANGLE,
    SEGMENT,
    POINT,
    CYLINDER,
    CONE,
    ELLIPSOID
};
_Static_assert(POINT - SHAPE_POINT == 0 && CYLINDER - FIRST_CURVED_TYPE == 0,
               "marks.h gives the numbers of these types");
static const char *const shape_types[SHAPE_TYPE_COUNT] = {
    "box",      "hull",    "rounded-box", "rounded-hull", "ball", "capsule",
    "triangle", "segment", "point",       "cylinder",     "cone", "ellipsoid"};
_Static_assert(SHAPE_TYPE_COUNT *(SHAPE_TYPE_COUNT + 1) / 2 < MOST_MARK_VALUES,
               "each pairing has a value");

enum { APART = 1, CLOSE, TOUCHING, SHALLOW, OVERLAPPING, DEEP };
static const char *const nearness_names[DEEP] = {"apart",   "close",       "touching",
                                                 "shallow", "overlapping", "deep"};

enum { CORNER, EDGE, FACE, FEATURE_COUNT };
static const char *const feature_names[FEATURE_COUNT] = {"corner", "edge", "face"};

/* It follows the six pairings of features. */
enum { PARALLEL_EDGES = 7 };

unsigned pairing_of(unsigned one, unsigned other)
{
    const unsigned high = one > other ? one : other;
    return 1 + high * (high + 1) / 2 + (one + other - high);
}

/* ---- Finding them ---- */

static unsigned type_of(const sx_shape *shape)
{
    const bool rounded = shape->radius > 0;
    if (is_curved(shape)) {
        return shape->form == SX_CYLINDER ? CYLINDER : shape->form == SX_CONE ? CONE : ELLIPSOID;
    }
    if (shape->form == SX_BOX) {
        return rounded ? ROUNDED_BOX : BOX;
    }
    if (shape->point_count <= 2) {
        return shape->point_count == 1 ? (rounded ? BALL : POINT) : (rounded ? CAPSULE : SEGMENT);
    }
    if (rounded) {
        return ROUNDED_HULL;
    }
    return shape->point_count == 3 && shape->dimension == 3 ? TRIANGLE : HULL;
}

/* A shape's points after its turn. The position plays no part in any mark. A curved shape has
 * those of its box. */
typedef struct turned_shape {
    const case_shape *shape;
    vec3 axes[3];
    size_t count;
    double size; /* its greatest width along a coordinate axis, without the radius */
} turned_shape;

static vec3 turned_point(const turned_shape *self, size_t index)
{
    return columns_times(self->axes, shape_point(self->shape, index));
}

static turned_shape turn_shape(const case_shape *shape)
{
    const sx_shape *given = &shape->shape;
    turned_shape self = {shape, .count = given->form != SX_POINTS ? (size_t)1 << given->dimension
                                                                  : given->point_count};
    shape_axes(shape, self.axes);
    vec3 low = turned_point(&self, 0);
    vec3 high = low;
    for (size_t i = 1; i < self.count; i++) {
        const vec3 point = turned_point(&self, i);
        for (int k = 0; k < 3; k++) {
            low.at[k] = -greater_of(-low.at[k], -point.at[k]);
            high.at[k] = greater_of(high.at[k], point.at[k]);
            self.size = greater_of(self.size, high.at[k] - low.at[k]);
        }
    }
    return self;
}

static unsigned char nearness(double push, double size)
{
    if (fabs(push) <= TOUCHING_WITHIN * size) {
        return TOUCHING;
    }
    if (fabs(push) <= CLOSE_WITHIN * size) {
        return push < 0 ? CLOSE : SHALLOW;
    }
    if (push < 0) {
        return APART;
    }
    return push < DEEP_FROM * size ? OVERLAPPING : DEEP;
}

/* Finds what a shape turns towards a direction. For an edge, `along` gets its unit vector. */
static unsigned polytope_feature(const turned_shape *self, vec3 direction, vec3 *along)
{
    vec3 top = turned_point(self, 0);
    for (size_t i = 1; i < self->count; i++) {
        const vec3 point = turned_point(self, i);
        top = vec3_dot(point, direction) > vec3_dot(top, direction) ? point : top;
    }
    unsigned feature = CORNER;
    for (size_t i = 0; i < self->count && feature != FACE && self->size > 0; i++) {
        const vec3 step = vec3_divide(vec3_subtract(turned_point(self, i), top), self->size);
        if (vec3_dot(step, direction) < -LEVEL_WITHIN || vec3_length(step) <= LEVEL_WITHIN) {
            continue;
        }
        if (feature == CORNER) {
            feature = EDGE;
            *along = vec3_unit(step);
        } else if (self->shape->shape.dimension == 3 &&
                   vec3_length(vec3_cross(step, *along)) > LEVEL_WITHIN) {
            feature = FACE;
        }
    }
    return feature;
}

static unsigned feature_towards(const turned_shape *self, vec3 direction, vec3 *along)
{
    if (!is_curved(&self->shape->shape)) {
        return polytope_feature(self, direction, along);
    }
    facing_room room;
    const case_shape facing = {.shape = facing_polytope(&self->shape->shape, direction, &room)};
    turned_shape seen = *self;
    seen.shape = &facing;
    seen.count = facing.shape.point_count;
    return polytope_feature(&seen, direction, along);
}

static unsigned char facing_features(const turned_shape *a, const turned_shape *b, vec3 normal)
{
    vec3 along_a = {{0}};
    vec3 along_b = {{0}};
    const unsigned of_a = feature_towards(a, normal, &along_a);
    const unsigned of_b = feature_towards(b, vec3_scale(normal, -1), &along_b);
    const bool parallel = of_a == EDGE && of_b == EDGE && a->shape->shape.dimension == 3 &&
                          vec3_length(vec3_cross(along_a, along_b)) <= CLOSE_WITHIN;
    return parallel ? PARALLEL_EDGES : (unsigned char)pairing_of(of_a, of_b);
}

static void mark_contact(const test_case *item, const case_answer *exact, case_marks *marks)
{
    vec3 normal = {{0}};
    const double push = item->kind->diagnosis->find_contact(exact, normal.at);
    const turned_shape a = turn_shape(&item->a);
    const turned_shape b = turn_shape(&item->b);
    const double size_a = a.size + 2 * item->a.shape.radius;
    const double size_b = b.size + 2 * item->b.shape.radius;
    const double size = size_a > 0 && size_b > 0 ? fmin(size_a, size_b) : size_a + size_b;
    marks->of[MARK_STATE] = nearness(push, size);
    marks->of[MARK_CORES] = nearness(push - item->a.shape.radius - item->b.shape.radius, size);
    marks->of[MARK_FEATURES] = vec3_length(normal) > 0 ? facing_features(&a, &b, normal) : 0;
}

case_marks marks_of(const test_case *item, const case_answer *exact)
{
    const case_kind *kind = item->kind;
    case_marks marks = {.kind = (unsigned char)kind_index(kind)};
    if (kind->shape_count == 2) {
        marks.dimension = (unsigned char)item->a.shape.dimension;
        marks.of[MARK_SHAPES] =
            (unsigned char)pairing_of(type_of(&item->a.shape), type_of(&item->b.shape));
        if (exact && exact->values && kind->diagnosis && kind->diagnosis->find_contact) {
            mark_contact(item, exact, &marks);
        }
    }
    return marks;
}

/* ---- Their names ---- */

const char *mark_key(mark which)
{
    static const char *const keys[MARK_COUNT] = {"shapes", "state", "cores", "features"};
    return keys[which];
}

static bool name_pairing(const char *const *names, unsigned count, unsigned value, bool swapped,
                         char name[MARK_NAME_SIZE])
{
    for (unsigned high = 0; high < count; high++) {
        for (unsigned low = 0; low <= high; low++) {
            if (pairing_of(low, high) == value) {
                snprintf(name, MARK_NAME_SIZE, "%s/%s", names[swapped ? high : low],
                         names[swapped ? low : high]);
                return true;
            }
        }
    }
    return false;
}

static bool name_in_order(mark which, unsigned value, bool swapped, char name[MARK_NAME_SIZE])
{
    const char *word = value == 0 ? "none" : NULL;
    if (which == MARK_STATE || which == MARK_CORES) {
        word = APART <= value && value <= DEEP ? nearness_names[value - APART] : word;
    } else if (which == MARK_FEATURES && value == PARALLEL_EDGES) {
        word = "parallel-edges";
    } else if (!word) {
        return which == MARK_SHAPES
                   ? name_pairing(shape_types, SHAPE_TYPE_COUNT, value, swapped, name)
                   : name_pairing(feature_names, FEATURE_COUNT, value, swapped, name);
    }
    return word && snprintf(name, MARK_NAME_SIZE, "%s", word) > 0;
}

bool name_mark_value(mark which, unsigned value, char name[MARK_NAME_SIZE])
{
    return name_in_order(which, value, false, name);
}

int find_mark_value(mark which, const char *name)
{
    char known[MARK_NAME_SIZE];
    for (unsigned i = 0; name_in_order(which, i / 2, i % 2 == 1, known); i++) {
        if (strcmp(name, known) == 0) {
            return (int)(i / 2);
        }
    }
    return -1;
}
