/* Makes the random numbers, shapes and poses that families start from. */
#include "tool/generate/family.h"

#include "tool/generate/curved_shapes.h"
#include "tool/generate/double_double.h"
#include "tool/generate/rotor.h"

#include <float.h>
#include <math.h>

size_t random_count(draft *self)
{
    return self->most - roll_index(&self->dice, self->most / 2 + 1);
}

int random_extreme_exponent(draft *self)
{
    int least = self->single ? -149 : -1074;
    int most = self->single ? 120 : 990;
    switch (roll_index(&self->dice, 4)) {
    case 0:
        return roll_integer(&self->dice, least, least + 60);
    case 1:
        return roll_integer(&self->dice, most - 10, most);
    default:
        return roll_integer(&self->dice, least, most);
    }
}

double random_extreme_number(draft *self)
{
    double sign = roll_sign(&self->dice);
    if (roll_one_in(&self->dice, 4)) {
        double ends[] = {0, nudged(0, 1, self->single), self->single ? FLT_MAX : SX_MAX_MAGNITUDE};
        return sign * ends[roll_index(&self->dice, 3)];
    }
    int exponent = random_extreme_exponent(self);
    return sign * roll_magnitude(&self->dice, exponent, exponent);
}

/* ---- Sine and cosine, by Taylor's series in double-doubles, or failing that by MPFR ---- */

/* Up to this angle, taking off quarter turns errs by less than 2^-85. Within an eighth of a turn,
 * the terms after this degree come to less than 2^-76. */
#define WIDEST_ANGLE 0x1p14
#define DEGREE 21
#define ERROR_BOUND 0x1p-72

/* 1 - x^2 / (n (n + 1)) (1 - ...), from n = 1 for the cosine, or n = 2 for the sine over x. */
static double_double series(double_double square, int first)
{
    double_double sum = dd_of(1);
    for (int n = DEGREE - 3 + first; n >= first; n -= 2) {
        double_double ratio = dd_divide(square, dd_of(n * (n + 1)));
        sum = dd_subtract(dd_of(1), dd_multiply(ratio, sum));
    }
    return sum;
}

static bool rounds_certainly(double_double x)
{
    return x.high + (x.low - ERROR_BOUND) == x.high + (x.low + ERROR_BOUND);
}

static bool find_quickly(double angle, vec3 *point)
{
    const double_double quarter_turn = {0x1.921fb54442d18p0, 0x1.1a62633145c07p-54};
    double quarters = round(angle / quarter_turn.high);
    double_double rest = dd_subtract(dd_of(angle), dd_multiply(quarter_turn, dd_of(quarters)));
    double_double square = dd_multiply(rest, rest);
    double_double cosine = series(square, 1);
    double_double sine = dd_multiply(rest, series(square, 2));
    *point = (vec3){{cosine.high, sine.high, 0}};
    for (unsigned left = (unsigned)(int)quarters % 4; left > 0; left--) {
        *point = (vec3){{-point->at[1], point->at[0], 0}};
    }
    return rounds_certainly(cosine) && rounds_certainly(sine);
}

vec3 point_on_circle(double angle)
{
    vec3 point;
    if (fabs(angle) <= WIDEST_ANGLE && find_quickly(angle, &point)) {
        return point;
    }
    case_shape turned = {.shape.dimension = 2};
    case_shape_set_angle(&turned, angle);
    return (vec3){{turned.shape.pose.matrix[0][0], turned.shape.pose.matrix[1][0] + 0.0, 0}};
}

/* ---- Shapes and poses ---- */

vec3 random_vector(draft *self, double reach)
{
    vec3 drawn = {{0}};
    for (int k = 0; k < self->dimension; k++) {
        drawn.at[k] = roll_real(&self->dice, -reach, reach);
    }
    return drawn;
}

vec3 random_direction(draft *self)
{
    for (;;) {
        vec3 drawn = random_vector(self, 1);
        if (vec3_length(drawn) > 0.1 && vec3_length(drawn) < 1) {
            return vec3_unit(drawn);
        }
    }
}

vec3 random_perpendicular(draft *self, vec3 unit)
{
    for (;;) {
        const vec3 across =
            vec3_cross(unit, self->dimension == 3 ? random_direction(self) : vec3_axis(2, 1));
        if (vec3_length(across) > 0.1) {
            return vec3_unit(across);
        }
    }
}

/* Each point keeps to its own slot of the circle, or of a spiral that winds by the golden angle. */
void random_round_points(draft *self, case_shape *shape, size_t count)
{
    const double golden_angle = 2.399963229728653;
    double radius = roll_real(&self->dice, 0.75, 1);
    double start = roll_real(&self->dice, 0, FULL_TURN);
    shape->shape.form = SX_POINTS;
    shape->shape.point_count = count;
    for (size_t i = 0; i < count; i++) {
        double slot = ((double)i + roll_real(&self->dice, 0.25, 0.75)) / (double)count;
        vec3 point;
        if (self->dimension == 2) {
            point = point_on_circle(start + FULL_TURN * slot);
        } else {
            double height = 2 * slot - 1;
            double wobble = roll_real(&self->dice, -0.5, 0.5) / sqrt((double)count);
            point = point_on_circle(start + golden_angle * (double)i + wobble);
            point = vec3_scale(point, sqrt(1 - height * height));
            point.at[2] = height;
        }
        shape_set_point(shape, i, vec3_scale(point, radius));
    }
}

void random_hull(draft *self, case_shape *shape, size_t most)
{
    size_t least = (size_t)self->dimension + 1;
    random_round_points(self, shape, least + roll_index(&self->dice, most - least + 1));
}

void random_core(draft *self, case_shape *shape, size_t point_count)
{
    shape->shape.form = SX_POINTS;
    shape->shape.point_count = point_count;
    int axis = roll_integer(&self->dice, 0, self->dimension - 1);
    double reach = point_count == 1 ? 0 : roll_real(&self->dice, 0.25, 1);
    shape_set_point(shape, 0, vec3_axis(axis, 0 - reach));
    shape_set_point(shape, 1, vec3_axis(axis, reach));
}

static bool is_mixed(const draft *self)
{
    return (self->suite & (MIXED | MIXED_2D)) != 0;
}

static bool is_ball_or_capsule(draft *self, const case_shape *shape)
{
    if (is_mixed(self) && !self->round) {
        self->round = roll_one_in(&self->dice, 2) ? self->a : self->b;
    }
    return is_mixed(self) ? shape == self->round
                          : (self->suite & (ROUNDED | ROUNDED_2D)) && !roll_one_in(&self->dice, 2);
}

static void start_shape(draft *self, case_shape *shape)
{
    *shape = (case_shape){.shape = {.dimension = self->dimension, .points = shape->shape.points}};
    if ((self->suite & (ROUNDED | ROUNDED_2D)) || shape == self->round) {
        shape->shape.radius = roll_real(&self->dice, 0.0625, 0.5);
    }
}

void random_solid(draft *self, case_shape *shape, size_t most)
{
    start_shape(self, shape);
    const bool may_be_box = self->suite == ROUNDED || is_mixed(self);
    if (self->suite == BOXES || (may_be_box && roll_one_in(&self->dice, 2))) {
        for (int k = 0; k < (self->suite == MIXED_2D ? 2 : 3); k++) {
            shape->shape.sides[k] = roll_real(&self->dice, 0.5, 2);
        }
        return;
    }
    random_hull(self, shape, most);
}

void random_shape(draft *self, case_shape *shape, size_t most)
{
    if (self->suite & CURVED_PAIRS) {
        random_form(self, shape, forms_in_curved_pair(self, shape), most);
        return;
    }
    if (!is_ball_or_capsule(self, shape)) {
        random_solid(self, shape, most);
        return;
    }
    start_shape(self, shape);
    random_core(self, shape, 1 + roll_index(&self->dice, 2));
}

void random_rotation(draft *self, case_shape *shape)
{
    if (self->dimension == 2) {
        case_shape_set_angle(shape, roll_real(&self->dice, -FULL_TURN / 2, FULL_TURN / 2));
        return;
    }
    for (;;) {
        double w = roll_real(&self->dice, -1, 1);
        vec3 u = random_vector(self, 1);
        double square = w * w + vec3_dot(u, u);
        if (square > 0.01 && square < 1) {
            set_rotor(&shape->shape.pose, rotor_unit((rotor){w, u}));
            return;
        }
    }
}

void random_posed_shape(draft *self, case_shape *shape)
{
    random_shape(self, shape, self->most);
    random_rotation(self, shape);
    move_translate(shape, random_vector(self, 1.1));
}

void random_pair(draft *self)
{
    random_posed_shape(self, self->a);
    random_posed_shape(self, self->b);
}

/* Parts that are 0 or powers of two keep their ratio when they are normalised and rounded. The
 * rotation is then a matrix of integers over the sum of their squares. No turn in 2D is exact. */
double random_exact_rotation(draft *self, case_shape *shape)
{
    static const double parts[] = {0, 1, -1, 2, -2, 4, -4};
    double step = 1;
    if (self->dimension == 3) {
        double w = parts[roll_integer(&self->dice, 1, 6)];
        vec3 u;
        for (int k = 0; k < 3; k++) {
            u.at[k] = parts[roll_index(&self->dice, 7)];
        }
        set_rotor(&shape->shape.pose, rotor_unit((rotor){w, u}));
        step = w * w + vec3_dot(u, u);
    }
    while (step > 1.0 / 32) {
        step /= 2;
    }
    return step;
}

size_t few_points(const draft *self)
{
    size_t few = self->dimension == 2 ? 8 : MOST_FEW_POINTS;
    return self->most < few ? self->most : few;
}

void copy_a_to_b(draft *self)
{
    double *points = shape_coordinates(self->b);
    *self->b = *self->a;
    self->b->shape.points = points;
    for (size_t i = 0; i < self->a->shape.point_count; i++) {
        shape_set_point(self->b, i, shape_point(self->a, i));
    }
}

void turn_further(case_shape *shape, vec3 axis, double angle)
{
    if (shape->shape.dimension == 2) {
        case_shape_set_angle(shape, shape->angle + angle);
        return;
    }
    sx_pose *pose = &shape->shape.pose;
    const vec3 half = point_on_circle(angle / 2);
    const rotor further = {half.at[0], vec3_scale(vec3_unit(axis), half.at[1])};
    set_rotor(pose, rotor_compose(rotor_of(pose), further));
}
