/* Holds the bounds to closed forms, which are computed in MPFR: each curved shape against a ball
 * and against a floor, a drop onto that floor, and a ray at an ellipsoid.
 *
 * Usage: curved_closed_forms [POSES] */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include <mpfr.h>

#include "tests/support/pairs.h"
#include "tests/support/unit.h"

#define NEAREST MPFR_RNDN

enum { BITS = 192, POOL_SIZE = 8192 };

static size_t pose_count = 600;

/* ---- Arithmetic. Each result is a number of the pool, which is emptied for each pose. ---- */

typedef mpfr_ptr real;

static mpfr_t pool[POOL_SIZE];
static size_t pool_used;

static real of(double x)
{
    assert_true(pool_used < POOL_SIZE);
    mpfr_set_d(pool[pool_used], x, NEAREST);
    return pool[pool_used++];
}

static real apply(int (*operation)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t), real x, real y)
{
    real result = of(0);
    operation(result, x, y, NEAREST);
    return result;
}

#define ADD(x, y) apply(mpfr_add, x, y)
#define SUB(x, y) apply(mpfr_sub, x, y)
#define MUL(x, y) apply(mpfr_mul, x, y)
#define DIV(x, y) apply(mpfr_div, x, y)
#define LEAST(x, y) apply(mpfr_min, x, y)
#define MOST(x, y) apply(mpfr_max, x, y)
#define HYPOT(x, y) apply(mpfr_hypot, x, y)
#define ABS(x) apply(mpfr_copysign, x, of(1))

typedef struct {
    real at[3];
} triple;

static triple triple_of(const double parts[3])
{
    return (triple){{of(parts[0]), of(parts[1]), of(parts[2])}};
}

static real dot(triple u, triple v)
{
    return ADD(ADD(MUL(u.at[0], v.at[0]), MUL(u.at[1], v.at[1])), MUL(u.at[2], v.at[2]));
}

static triple cross(triple u, triple v)
{
    triple product;
    for (int k = 0; k < 3; k++) {
        const int i = (k + 1) % 3;
        const int j = (k + 2) % 3;
        product.at[k] = SUB(MUL(u.at[i], v.at[j]), MUL(u.at[j], v.at[i]));
    }
    return product;
}

static triple plus_times(triple u, real factor, triple v)
{
    for (int k = 0; k < 3; k++) {
        u.at[k] = ADD(u.at[k], MUL(factor, v.at[k]));
    }
    return u;
}

/* The transpose of the pose's linear part, which for a rotation is its inverse. */
static triple turned_back(const sx_pose *pose, triple v)
{
    if (pose->linear == SX_MATRIX) {
        triple sum = triple_of((const double[3]){0});
        for (int row = 0; row < 3; row++) {
            sum = plus_times(sum, v.at[row], triple_of(pose->matrix[row]));
        }
        return sum;
    }
    const triple q = {{of(pose->rotation.x), of(pose->rotation.y), of(pose->rotation.z)}};
    real w = of(pose->rotation.w);
    const triple turn = plus_times(cross(q, cross(q, v)), w, cross(v, q));
    return plus_times(v, DIV(of(2), ADD(MUL(w, w), dot(q, q))), turn);
}

static triple seen_from(const sx_shape *shape, const double point[3])
{
    return turned_back(&shape->pose,
                       plus_times(triple_of(point), of(-1), triple_of(shape->pose.position)));
}

/* ---- A point's depth in an unposed shape, or minus its distance ---- */

static real distance_to_segment(real x, real y, const double from[2], const double to[2])
{
    const triple along = {{SUB(of(to[0]), of(from[0])), SUB(of(to[1]), of(from[1])), of(0)}};
    const triple point = {{SUB(x, of(from[0])), SUB(y, of(from[1])), of(0)}};
    real share = MOST(of(0), LEAST(of(1), DIV(dot(point, along), dot(along, along))));
    const triple rest = plus_times(point, SUB(of(0), share), along);
    return HYPOT(rest.at[0], rest.at[1]);
}

/* In the plane through the axis, a cylinder is a rectangle and a cone is a triangle. */
static real depth_in_revolved(const sx_shape *shape, triple point)
{
    const double r = shape->sides[0] / 2;
    const double h = shape->sides[2] / 2;
    const double top = shape->form == SX_CONE ? 0 : r;
    const double outline[4][2] = {{0, -h}, {r, -h}, {top, h}, {0, h}};
    real out = HYPOT(point.at[0], point.at[1]);
    real z = point.at[2];
    real distance = of(INFINITY);
    for (int i = 0; i < (top > 0 ? 3 : 2); i++) {
        distance = LEAST(distance, distance_to_segment(out, z, outline[i], outline[i + 1]));
    }
    real width = ADD(of(top), DIV(MUL(of(r - top), SUB(of(h), z)), of(2 * h)));
    const bool is_inside = mpfr_cmp_d(ABS(z), h) < 0 && mpfr_less_p(out, width);
    return is_inside ? distance : SUB(of(0), distance);
}

/* The nearest point has the coordinates r^2 p / (r^2 + t), for the one t above -r^2 that puts it
 * on the surface. Bisection finds t, which is negative for a point inside. */
static real depth_in_ellipsoid(const sx_shape *shape, triple point)
{
    const double *sides = shape->sides;
    const double least = fmin(fmin(sides[0], sides[1]), sides[shape->dimension - 1]) / 2;
    real below = MUL(of(least), of(-least));
    real above = of(100);
    real distance = of(0);
    const size_t used = pool_used;
    for (int step = 0; step < 110; step++) {
        pool_used = used;
        real t = MUL(ADD(below, above), of(0.5));
        real level = of(0);
        real squared = of(0);
        for (int k = 0; k < shape->dimension; k++) {
            real radius_squared = MUL(of(sides[k] / 2), of(sides[k] / 2));
            real part = DIV(point.at[k], ADD(radius_squared, t));
            part = MUL(part, part);
            level = ADD(level, MUL(radius_squared, part));
            squared = ADD(squared, part);
        }
        mpfr_set(mpfr_cmp_ui(level, 1) > 0 ? below : above, t, NEAREST);
        mpfr_set(distance, squared, NEAREST);
    }
    mpfr_sqrt(distance, distance, NEAREST);
    return MUL(SUB(of(0), above), distance);
}

/* How far a shape reaches below its position. */
static real reach_down(const sx_shape *shape)
{
    const int up = shape->dimension - 1;
    const triple down = turned_back(&shape->pose, triple_of((double[]){0, -(up == 1), -(up == 2)}));
    triple e;
    for (int k = 0; k < 3; k++) {
        e.at[k] = MUL(down.at[k], of(k <= up ? shape->sides[k] / 2 : 0));
    }
    real rim = HYPOT(e.at[0], e.at[1]);
    return shape->form == SX_ELLIPSOID  ? HYPOT(rim, e.at[2])
           : shape->form == SX_CYLINDER ? ADD(rim, ABS(e.at[2]))
                                        : MOST(e.at[2], SUB(rim, e.at[2]));
}

/* ---- The tests ---- */

/* One pose in ten is of an ellipse. Its matrix is a turn by a right angle, which is exact. */
static sx_shape roll_shape(dice *source, size_t index, bool is_rigid)
{
    sx_shape shape = {3, (sx_form)(SX_CYLINDER + (int)(index % 3)), .pose.linear = SX_QUATERNION};
    if (index % 10 == 9) {
        shape = (sx_shape){2, SX_ELLIPSOID, .pose = {SX_MATRIX, .matrix = {{0, -1}, {1, 0}}}};
    }
    double *turn[] = {&shape.pose.rotation.w, &shape.pose.rotation.x, &shape.pose.rotation.y,
                      &shape.pose.rotation.z};
    for (int k = 0; k < 4; k++) {
        *turn[k] = roll_real(source, -3, 3);
    }
    const bool shears = !is_rigid && roll_one_in(source, 3);
    shape.pose.linear = shears ? SX_MATRIX : shape.pose.linear;
    for (int k = 0; k < shape.dimension; k++) {
        shape.sides[k] = roll_real(source, 0.25, 2);
        shape.pose.position[k] = roll_real(source, -1, 1);
        for (int column = 0; shears && column < shape.dimension; column++) {
            shape.pose.matrix[k][column] = roll_real(source, -1, 1);
        }
    }
    if (is_rigid && shape.form != SX_ELLIPSOID) {
        shape.sides[1] = shape.sides[0];
    }
    shape.radius = roll_one_in(source, 4) ? roll_real(source, 0, 0.5) : 0;
    pool_used = 0;
    return shape;
}

typedef struct {
    double widest;
    size_t hits, wide; /* `wide` counts bounds that are over 1e-12 apart */
} tally;

static void assert_holds(sx_interval bounds, real truth, bool hit, tally *seen)
{
    if (!(mpfr_cmp_d(truth, bounds.low) >= 0 && mpfr_cmp_d(truth, bounds.high) <= 0)) {
        fail_msg("%.17g is outside %.17g to %.17g", mpfr_get_d(truth, NEAREST), bounds.low,
                 bounds.high);
    }
    seen->widest = fmax(seen->widest, bounds.high - bounds.low);
    seen->wide += bounds.high - bounds.low > 1e-12;
    seen->hits += hit;
}

static void assert_pair_holds(const sx_shape shapes[2], bool swaps, real truth, tally *seen)
{
    sx_bounded_answer found;
    assert_int_equal(sx_collide_bounded(&shapes[swaps], &shapes[!swaps], &found), SX_OK);
    assert_holds(found.push, truth, found.hit, seen);
    assert_true(found.has_state && found.has_hit && found.hit == (mpfr_sgn(truth) > 0));
}

static void assert_cast_holds(const sx_shape shapes[2], const double motion[3], real time,
                              tally *seen)
{
    sx_bounded_impact found;
    assert_int_equal(sx_cast_bounded(&shapes[0], &shapes[1], motion, &found), SX_OK);
    assert_true(found.has_hit && found.impact.hit == (mpfr_cmp_ui(time, 1) <= 0));
    if (found.impact.hit) {
        assert_holds(found.time, time, true, seen);
    }
}

static void report(const char *what, tally seen, size_t most_wide)
{
    print_message("%s: %zu hit, %zu over 1e-12, widest %.2g\n", what, seen.hits, seen.wide,
                  seen.widest);
    assert_true(seen.hits > 0 && seen.wide <= most_wide);
}

/* A centre that is almost on an axis of symmetry nearly ties, and then the bounds may be wide. */
static void a_ball_is_as_deep_as_its_centre_plus_its_radius(void **state)
{
    (void)state;
    tally seen = {0};
    for (size_t i = 0; i < pose_count; i++) {
        dice source = dice_for(1, i);
        sx_shape shapes[2] = {roll_shape(&source, i, true)};
        shapes[1] = (sx_shape){shapes[0].dimension, .radius = roll_real(&source, 0, 0.5)};
        for (int k = 0; k < shapes[0].dimension; k++) {
            shapes[1].pose.position[k] = shapes[0].pose.position[k] + roll_real(&source, -1, 1);
        }
        const triple centre = seen_from(&shapes[0], shapes[1].pose.position);
        real depth = shapes[0].form == SX_ELLIPSOID ? depth_in_ellipsoid(&shapes[0], centre)
                                                    : depth_in_revolved(&shapes[0], centre);
        depth = ADD(depth, ADD(of(shapes[0].radius), of(shapes[1].radius)));
        assert_pair_holds(shapes, i % 4 < 2, depth, &seen);
    }
    report("balls", seen, pose_count / 10000);
}

/* The floor's top is at height 0. It is large enough that the best way out is straight up. */
static void a_floor_is_cleared_by_lifting_the_lowest_point(void **state)
{
    (void)state;
    tally pairs = {0};
    tally drops = {0};
    for (size_t i = 0; i < pose_count; i++) {
        dice source = dice_for(2, i);
        const sx_shape shape = roll_shape(&source, i, false);
        const int up = shape.dimension - 1;
        sx_shape shapes[2] = {{shape.dimension, .sides = {16, 16, 16}}, shape};
        shapes[0].pose.position[up] = -8;
        real depth = SUB(ADD(reach_down(&shape), of(shape.radius)), of(shape.pose.position[up]));
        assert_pair_holds(shapes, i % 4 < 2, depth, &pairs);
        if (i % 7 == 0) {
            double motion[3] = {roll_real(&source, -2, 2)};
            motion[up] = -roll_real(&source, 0.5, 1);
            assert_cast_holds(shapes, motion, MOST(of(0), DIV(depth, of(motion[up]))), &drops);
        }
    }
    report("floors", pairs, 0);
    report("drops", drops, 0);
}

/* Where the ellipsoid is a unit ball, the ray meets it at the lesser root of a quadratic. */
static void a_ray_meets_an_ellipsoid_at_the_root_of_a_quadratic(void **state)
{
    (void)state;
    tally seen = {0};
    for (size_t i = 0; i < pose_count / 8; i++) {
        dice source = dice_for(3, i);
        sx_shape shapes[2] = {roll_shape(&source, 2, true), {.dimension = 3}};
        shapes[0].radius = 0;
        double motion[3];
        for (int k = 0; k < 3; k++) {
            const double away = k == 0 ? 3 : roll_real(&source, -3, 3);
            shapes[1].pose.position[k] = shapes[0].pose.position[k] + away;
            motion[k] = roll_real(&source, -0.5, 0.5) - away;
        }
        triple start = seen_from(&shapes[0], shapes[1].pose.position);
        triple heading = turned_back(&shapes[0].pose, triple_of(motion));
        for (int k = 0; k < 3; k++) {
            start.at[k] = DIV(start.at[k], of(shapes[0].sides[k] / 2));
            heading.at[k] = DIV(heading.at[k], of(shapes[0].sides[k] / 2));
        }
        real a = dot(heading, heading);
        real b = SUB(of(0), dot(start, heading));
        real root = SUB(MUL(b, b), MUL(a, SUB(dot(start, start), of(1))));
        mpfr_sqrt(root, root, NEAREST);
        assert_cast_holds(shapes, motion, mpfr_nan_p(root) ? of(2) : DIV(SUB(b, root), a), &seen);
    }
    /* The time of a ray that nearly grazes is less sharp than the shapes' separation. */
    report("rays", seen, pose_count / 800);
}

int main(int argc, char **argv)
{
    pose_count = argc > 1 ? strtoul(argv[1], NULL, 10) : pose_count;
    for (size_t i = 0; i < POOL_SIZE; i++) {
        mpfr_init2(pool[i], BITS);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_is_as_deep_as_its_centre_plus_its_radius),
        cmocka_unit_test(a_floor_is_cleared_by_lifting_the_lowest_point),
        cmocka_unit_test(a_ray_meets_an_ellipsoid_at_the_root_of_a_quadratic),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
