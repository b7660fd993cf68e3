/* The search's evidence, held to every rule of spec/certificates.md in the oracle's arithmetic. So
 * a fault in the search shows here by name, whatever the proved checker makes of it. */
#include "oracle/posed.h"
#include "proved/theorem/trusted.h"
#include "tests/support/generated.h"
#include "tests/support/pairs.h"
#include "tests/support/unit.h"

#include <fenv.h>
#include <math.h>
#include <string.h>

static const sx_vertex seeds[4] = {{SX_NONE, 0}, {SX_NONE, 1}, {SX_NONE, 2}, {SX_NONE, 3}};

typedef struct {
    real_arena arena;
    int dimension;
    posed_shape a, b;
    real push, norm2; /* along the axis */
} referee;

static real_vector difference(referee *r, real_vector a, real_vector b)
{
    return real_vector_subtract(&r->arena, real_vector_scale(&r->arena, a, r->b.scale),
                                real_vector_scale(&r->arena, b, r->a.scale));
}

static real_vector position(referee *r, sx_vertex v)
{
    if (v.a != SX_NONE) {
        assert_true(v.a < r->a.count && v.b < r->b.count);
        return difference(r, r->a.points[v.a], r->b.points[v.b]);
    }
    assert_true(v.b < 4);
    const double seed[4][3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {-1, -1, 2 - r->dimension}};
    return real_vector_of(&r->arena, seed[v.b], 3);
}

static int orientation(referee *r, const sx_vertex v[3])
{
    real_vector base = real_cross(&r->arena, position(r, v[0]), position(r, v[1]));
    return real_sign(real_dot(&r->arena, base, position(r, v[2])));
}

static real value_of(referee *r, sx_integer x)
{
    real base = real_of(&r->arena, 0x1p32);
    real sum = real_of(&r->arena, 0);
    for (size_t i = x.length; i-- > 0;) {
        real limb = real_of(&r->arena, x.negative ? -(double)x.limbs[i] : x.limbs[i]);
        sum = real_add(&r->arena, real_multiply(&r->arena, sum, base), limb);
    }
    return sum;
}

static const char *certificate_fault(referee *r, const sx_certificate *c)
{
    real_arena *arena = &r->arena;
    real_vector n = {{value_of(r, c->axis[0]), value_of(r, c->axis[1]), value_of(r, c->axis[2])}};
    if (real_vector_is_zero(n) || (r->dimension == 2 && real_sign(n.at[2]) != 0)) {
        return "the axis";
    }
    real_vector support =
        difference(r, oracle_support_point(arena, &r->a, n),
                   oracle_support_point(arena, &r->b, real_vector_negate(arena, n)));
    r->push = real_dot(arena, n, support);
    r->norm2 = real_dot(arena, n, n);
    real total = real_of(arena, 0);
    real_vector sum = real_vector_scale(arena, n, total);
    sx_vertex named[SX_MAX_TERMS] = {seeds[2], seeds[2], seeds[2]};
    for (size_t k = 0; k < c->term_count; k++) {
        real weight = value_of(r, c->terms[k].weight);
        if (real_sign(weight) <= 0) {
            return "a weight";
        }
        named[k] = (sx_vertex){c->terms[k].a, c->terms[k].b};
        total = real_add(arena, total, weight);
        sum = real_vector_add(arena, sum, real_vector_scale(arena, position(r, named[k]), weight));
    }
    if (real_sign(r->push) > 0) {
        named[2] = r->dimension == 2 ? seeds[2] : named[2];
        return real_vector_is_zero(sum) && orientation(r, named) != 0 ? NULL : "the balance";
    }
    real_vector gap = real_vector_scale(arena, n, real_multiply(arena, r->push, total));
    real_vector error = real_vector_subtract(arena, real_vector_scale(arena, sum, r->norm2), gap);
    return c->term_count > 0 && real_vector_is_zero(error) ? NULL : "the gap";
}

static bool is_far_enough(referee *r, const sx_vertex v[3])
{
    real_arena *arena = &r->arena;
    real_vector first = position(r, v[0]);
    real_vector across = position(r, v[2]);
    across = r->dimension == 2 ? across : real_vector_subtract(arena, across, first);
    real_vector n =
        real_cross(arena, real_vector_subtract(arena, position(r, v[1]), first), across);
    real height = real_dot(arena, n, first);
    real depth2 = real_multiply(arena, r->push, r->push);
    return v[0].a != SX_NONE && v[1].a != SX_NONE && (r->dimension == 2 || v[2].a != SX_NONE) &&
           !mpfr_less_p(real_multiply(arena, real_multiply(arena, height, height), r->norm2),
                        real_multiply(arena, depth2, real_dot(arena, n, n)));
}

static bool has_vertices(const sx_facet *f, const sx_vertex v[3])
{
    const sx_vertex twice[5] = {v[0], v[1], v[2], v[0], v[1]};
    return memcmp(f->vertices, twice, sizeof f->vertices) == 0 ||
           memcmp(f->vertices, twice + 1, sizeof f->vertices) == 0 ||
           memcmp(f->vertices, twice + 2, sizeof f->vertices) == 0;
}

static const char *facet_fault(referee *r, const sx_facet *facets, size_t number)
{
    const sx_facet *f = &facets[number];
    if (orientation(r, f->vertices) <= 0 ||
        (r->dimension == 2 && memcmp(&f->vertices[2], &seeds[2], sizeof seeds[2]) != 0)) {
        return "a facet's vertices";
    }
    if ((f->successors[0] & f->successors[1] & f->successors[2]) == SX_NONE) {
        return is_far_enough(r, f->vertices) && f->pivot.a == 0 && f->pivot.b == 0 ? NULL
                                                                                   : "a leaf";
    }
    for (int i = 0; i < 3; i++) {
        sx_vertex v[3] = {f->vertices[0], f->vertices[1], f->vertices[2]};
        v[i] = f->pivot;
        uint32_t next = f->successors[i];
        if (next == SX_NONE ? orientation(r, v) > 0
                            : next >= number || !has_vertices(&facets[next], v)) {
            return "a successor";
        }
    }
    return NULL;
}

static const char *history_fault(referee *r, const sx_evidence *found)
{
    static const int roots[4][3] = {{0, 1, 2}, {3, 2, 1}, {3, 0, 2}, {3, 1, 0}};
    if (real_sign(r->push) <= 0) {
        return found->facet_count == 0 ? NULL : "facets without an overlap";
    }
    for (int k = 0; k <= r->dimension; k++) {
        const sx_vertex v[3] = {seeds[roots[k][0]], seeds[roots[k][1]], seeds[roots[k][2]]};
        if (found->roots[k] >= found->facet_count ||
            !has_vertices(&found->facets[found->roots[k]], v)) {
            return "a root";
        }
    }
    const char *fault = NULL;
    for (size_t i = 0; fault == NULL && i < found->facet_count; i++) {
        fault = facet_fault(r, found->facets, i);
    }
    return fault;
}

/* Returns the part of the evidence that is wrong, or null. */
static const char *search_fault(const sx_shape *a, const sx_shape *b)
{
    referee r = {.dimension = a->dimension};
    assert_int_equal(oracle_pose(&r.arena, a, &r.a), SX_OK);
    assert_int_equal(oracle_pose(&r.arena, b, &r.b), SX_OK);
    sx_evidence *found = search_evidence((shape_pair){*a, *b});
    assert_non_null(found);
    assert_int_equal(found->version, 2);
    const char *fault = certificate_fault(&r, &found->certificate);
    fault = fault != NULL ? fault : history_fault(&r, found);
    sx_evidence_free(found);
    real_arena_free(&r.arena);
    return fault;
}

static void check_case(test_case *item, bool single)
{
    (void)single;
    const char *fault = search_fault(&item->a.shape, &item->b.shape);
    if (fault != NULL) {
        fail_on_case(item, "wrong evidence", fault);
    }
}

static void check_pair(sx_shape a, sx_shape b)
{
    const char *fault = search_fault(&a, &b);
    assert_string_equal(fault == NULL ? "" : fault, "");
}

static void every_family_has_evidence(void **state)
{
    (void)state;
    for_generated_cases((generator_options){"pairs", "all", .max_points = 24, .seed = 13}, 1430,
                        check_case);
}

static sx_shape turned(sx_shape shape, sx_quaternion rotation)
{
    shape.pose.linear = SX_QUATERNION;
    shape.pose.rotation = rotation;
    return shape;
}

/* Every side face of the difference is about as near as the nearest. */
static void coaxial_prisms_have_evidence(void **state)
{
    (void)state;
    enum { SIDES = 10 };
    double points[2 * SIDES][3];
    for (int i = 0; i < 2 * SIDES; i++) {
        double angle = 2 * acos(-1) * (i % SIDES) / (double)SIDES;
        memcpy(points[i], (double[]){cos(angle), sin(angle), i < SIDES ? -4 : 4}, sizeof points[i]);
    }
    const sx_shape prism = shape_of_points(3, (const double *)points, 2 * (size_t)SIDES);
    sx_shape shifted = prism;
    shifted.pose.position[2] = 1;
    for (int i = 0; i < 2; i++) {
        double tilt = i * 1e-300;
        sx_shape a = turned(prism, (sx_quaternion){1, tilt, 0, 0});
        check_pair(a, turned(shifted, (sx_quaternion){1, 0, tilt, 0}));
        check_pair(a, turned(prism, (sx_quaternion){0.9, 0, tilt, 0.3}));
    }
}

static void spheres_have_evidence_at_any_scale(void **state)
{
    (void)state;
    enum { COUNT = 40 };
    const double scales[] = {1, 1e-310, 1e299};
    double points[3 * COUNT];
    for (int s = 0; s < 3; s++) {
        sphere_points(points, COUNT);
        for (int i = 0; i < 3 * COUNT; i++) {
            points[i] *= scales[s];
        }
        const sx_shape sphere = shape_of_points(3, points, COUNT);
        sx_shape other = turned(sphere, (sx_quaternion){0.3, 0.5, 0.7, 0.2});
        check_pair(sphere, other);
        other.pose.position[0] = 1.25 * scales[s];
        check_pair(turned(sphere, (sx_quaternion){0.9, 1e-300, 0.3, 0.2}), other);
    }
}

/* With a side of 3 * 2^-1074 the corners are not doubles. */
static void the_thinnest_overlaps_have_evidence(void **state)
{
    (void)state;
    for (int dimension = 2; dimension <= 3; dimension++) {
        for (int steps = -2; steps <= 2; steps++) {
            sx_shape a = {dimension, .sides = {1e300, 1, 2}};
            sx_shape b = a;
            b.pose = (sx_pose){.position = {0.25, 1}, .offset = {0, steps * 0x1p-1074}};
            check_pair(a, b);
            a.sides[1] = 0x3p-1074;
            b.pose.position[1] = 0.5;
            check_pair(a, b);
        }
    }
}

static void the_rounding_mode_changes_nothing(void **state)
{
    (void)state;
    const sx_shape box = {3, .sides = {0.1, 0.7, 0.3}, .pose.position = {0.1}};
    const shape_pair pair = {turned(box, (sx_quaternion){0.1, 0.2, 0.3, 0.4}), box};
    sx_evidence *usual = search_evidence(pair);
    assert_int_equal(fesetround(FE_UPWARD), 0);
    sx_evidence *upward = search_evidence(pair);
    int mode = fegetround();
    assert_int_equal(fesetround(FE_TONEAREST), 0);
    assert_int_equal(mode, FE_UPWARD);
    assert_true(usual->facet_count > 0 && usual->facet_count == upward->facet_count);
    assert_memory_equal(usual->facets, upward->facets, usual->facet_count * sizeof(sx_facet));
    sx_evidence_free(usual);
    sx_evidence_free(upward);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_family_has_evidence),
        cmocka_unit_test(coaxial_prisms_have_evidence),
        cmocka_unit_test(spheres_have_evidence_at_any_scale),
        cmocka_unit_test(the_thinnest_overlaps_have_evidence),
        cmocka_unit_test(the_rounding_mode_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
