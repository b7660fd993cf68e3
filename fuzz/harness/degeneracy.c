/* Finds and counts degeneracies, by exact tests in modular arithmetic. */
#include "fuzz/harness/degeneracy.h"

#include "oracle/oracle.h"
#include "tool/generate/moves.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum { MIXES = 1 << DEGENERACY_COUNT, STATES = 3, NEARNESSES = 32, MOST_SEEN = 12 };

static uint64_t counts[DEGENERACY_COUNT];
static bool steers;

/* libFuzzer clears this section before each input, and reads it afterwards. */
static struct {
    uint8_t mixes[STATES][MIXES];
    uint8_t nearness[STATES][NEARNESSES];
    uint8_t no_case[8];
} features
#ifdef __linux__
    __attribute__((used, aligned(8), section("__libfuzzer_extra_counters")))
#endif
    ;

static void print_counts(void)
{
    static const char *const names[] = {"zero-axis", "touch", "coplanar", "collinear", "tied"};
    for (int i = 0; i < DEGENERACY_COUNT; i++) {
        fprintf(stderr, "degeneracy::%s: %" PRIu64 "\n", names[i], counts[i]);
    }
}

void tally_start(bool as_coverage)
{
    steers = as_coverage;
    atexit(print_counts);
}

void tally_no_case(void)
{
    features.no_case[0] = 1;
}

void tally_degeneracies(mix found, sx_state state)
{
    for (int i = 0; i < DEGENERACY_COUNT; i++) {
        counts[i] += (found >> i) & 1;
    }
    features.mixes[state][found] = steers;
}

void tally_nearness(const sx_answer *exact)
{
    double nearness = -log2(exact->depth + exact->distance) / 2;
    features.nearness[exact->state][(int)fmax(0, fmin(nearness, NEARNESSES - 1))] = steers;
}

/* ---- Residues ---- */

/* A coordinate modulo a prime near 2^32. Whatever is exactly zero has the residue zero, and
 * anything else has it about once in 4e9 times. That is good enough for a count, and it is fast. */
typedef uint64_t residue;

typedef struct residue_vector {
    residue at[3];
} residue_vector;

#define PRIME UINT64_C(4294967291)

static residue plus(residue x, residue y)
{
    return (x + y) % PRIME;
}

static residue minus(residue x, residue y)
{
    return x >= y ? x - y : x + PRIME - y;
}

static residue times(residue x, residue y)
{
    return x * y % PRIME;
}

static residue power(residue base, uint64_t exponent)
{
    residue result = 1;
    for (; exponent > 0; exponent /= 2, base = times(base, base)) {
        result = exponent % 2 ? times(result, base) : result;
    }
    return result;
}

static residue residue_of(double number)
{
    int exponent;
    uint64_t significand = (uint64_t)ldexp(frexp(fabs(number), &exponent), 53);
    exponent -= 53;
    residue scale =
        exponent < 0 ? power((PRIME + 1) / 2, (uint64_t)-exponent) : power(2, (uint64_t)exponent);
    residue magnitude = times(significand % PRIME, scale);
    return number < 0 ? minus(0, magnitude) : magnitude;
}

static residue_vector residues_of(const double *numbers, int dimension)
{
    residue_vector u = {{0}};
    for (int k = 0; k < dimension; k++) {
        u.at[k] = residue_of(numbers[k]);
    }
    return u;
}

static residue_vector plus_multiple(residue_vector u, residue factor, residue_vector v)
{
    for (int k = 0; k < 3; k++) {
        u.at[k] = plus(u.at[k], times(factor, v.at[k]));
    }
    return u;
}

static residue_vector residue_between(residue_vector from, residue_vector to)
{
    return (residue_vector){
        {minus(to.at[0], from.at[0]), minus(to.at[1], from.at[1]), minus(to.at[2], from.at[2])}};
}

static residue_vector residue_cross(residue_vector u, residue_vector v)
{
    return (residue_vector){{minus(times(u.at[1], v.at[2]), times(u.at[2], v.at[1])),
                             minus(times(u.at[2], v.at[0]), times(u.at[0], v.at[2])),
                             minus(times(u.at[0], v.at[1]), times(u.at[1], v.at[0]))}};
}

static residue residue_dot(residue_vector u, residue_vector v)
{
    return (times(u.at[0], v.at[0]) + times(u.at[1], v.at[1]) + times(u.at[2], v.at[2])) % PRIME;
}

static bool residue_is_zero(residue_vector u)
{
    return (u.at[0] | u.at[1] | u.at[2]) == 0;
}

/* Whether the cross product is zero. Nearly always, its first part settles that. */
static bool residues_are_parallel(residue_vector u, residue_vector v)
{
    return times(u.at[0], v.at[1]) == times(u.at[1], v.at[0]) &&
           residue_is_zero(residue_cross(u, v));
}

typedef struct residue_pose {
    residue_vector columns[3], position;
} residue_pose;

static void rotate_columns(residue_pose *self, sx_quaternion q)
{
    const residue w = residue_of(q.w);
    const residue_vector u = residues_of((double[]){q.x, q.y, q.z}, 3);
    const residue factor = times(2, power(plus(times(w, w), residue_dot(u, u)), PRIME - 2));
    for (int k = 0; k < 3; k++) {
        const residue_vector across = residue_cross(u, self->columns[k]);
        self->columns[k] = plus_multiple(self->columns[k], factor,
                                         plus_multiple(residue_cross(u, across), w, across));
    }
}

static residue_pose residue_pose_of(const sx_shape *shape)
{
    const sx_pose *pose = &shape->pose;
    residue_pose self = {{{{1, 0, 0}}, {{0, 1, 0}}, {{0, 0, 1}}},
                         residues_of(pose->position, shape->dimension)};
    if (pose->linear == SX_QUATERNION) {
        rotate_columns(&self, pose->rotation);
    }
    for (int k = 0; k < shape->dimension && pose->linear == SX_MATRIX; k++) {
        const double column[] = {pose->matrix[0][k], pose->matrix[1][k], pose->matrix[2][k]};
        self.columns[k] = residues_of(column, shape->dimension);
    }
    return self;
}

static residue_vector residue_point(const residue_pose *pose, const case_shape *shape, size_t index)
{
    const vec3 point = shape_point(shape, index);
    residue_vector placed = pose->position;
    for (int k = 0; k < shape->shape.dimension; k++) {
        placed = plus_multiple(placed, residue_of(point.at[k]), pose->columns[k]);
    }
    return placed;
}

/* ---- Points ---- */

/* The first few points of a shape. */
typedef struct point_residues {
    residue_vector points[MOST_SEEN];
    size_t count;
    bool is_box, is_3d;
} point_residues;

static point_residues point_residues_of(const case_shape *shape)
{
    point_residues seen = {.is_box = shape->shape.form != SX_POINTS,
                           .is_3d = shape->shape.dimension == 3};
    const residue_pose pose = residue_pose_of(&shape->shape);
    for (; seen.count < oracle_point_count(&shape->shape) && seen.count < MOST_SEEN; seen.count++) {
        seen.points[seen.count] = residue_point(&pose, shape, seen.count);
    }
    return seen;
}

static residue_vector chord(const point_residues *own, size_t from, size_t to)
{
    return residue_between(own->points[from], own->points[to]);
}

/* Whether a point of `other`, from number `first` on, is on the line through `base` along
 * `line`. */
static bool line_holds(residue_vector base, residue_vector line, const point_residues *other,
                       size_t first)
{
    for (size_t i = first; i < other->count; i++) {
        if (residues_are_parallel(line, residue_between(base, other->points[i]))) {
            return true;
        }
    }
    return false;
}

static bool plane_holds(residue_vector base, residue_vector normal, const point_residues *other,
                        size_t first)
{
    const residue height = residue_dot(normal, base);
    for (size_t i = first; i < other->count; i++) {
        if (residue_dot(normal, other->points[i]) == height) {
            return true;
        }
    }
    return false;
}

static bool has_chord_along(const point_residues *own, residue_vector line)
{
    for (size_t i = 0; i < own->count; i++) {
        for (size_t j = i + 1; j < own->count; j++) {
            residue_vector second = chord(own, i, j);
            if (!residue_is_zero(second) && residues_are_parallel(line, second)) {
                return true;
            }
        }
    }
    return false;
}

/* Tests the lines and planes of `own` against its own points and those of `other`, and adds to what
 * has been found. */
static mix incidences(const point_residues *own, const point_residues *other, mix found)
{
    for (size_t i = 0; i < own->count; i++) {
        for (size_t j = i + 1; j < own->count; j++) {
            residue_vector base = own->points[i];
            residue_vector line = chord(own, i, j);
            if (residue_is_zero(line)) {
                found |= bit_if(true, ZERO_AXIS);
                continue;
            }
            found |= bit_if(!(found >> ZERO_AXIS & 1) && has_chord_along(other, line), ZERO_AXIS);
            found |= bit_if(line_holds(base, line, own, j + 1) || line_holds(base, line, other, 0),
                            COLLINEAR);
            for (size_t k = j + 1; k < own->count && own->is_3d && !(found >> COPLANAR & 1); k++) {
                residue_vector normal = residue_cross(line, chord(own, i, k));
                found |= bit_if(!residue_is_zero(normal) &&
                                    ((!own->is_box && plane_holds(base, normal, own, k + 1)) ||
                                     plane_holds(base, normal, other, 0)),
                                COPLANAR);
            }
        }
    }
    return found;
}

mix shape_degeneracies(const case_shape *a, const case_shape *b)
{
    const point_residues of_a = point_residues_of(a);
    const point_residues of_b = b ? point_residues_of(b) : (point_residues){0};
    return incidences(&of_b, &of_a, incidences(&of_a, &of_b, 0));
}

mix interval_degeneracies(double min, double max, double other_min, double other_max)
{
    bool touch = min == other_max || max == other_min;
    return bit_if(touch, TOUCH) | bit_if(touch || min == other_min || max == other_max, TIED);
}
