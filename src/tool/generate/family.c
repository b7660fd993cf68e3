/* Makes the random numbers, shapes and poses that families start from. */
#include "tool/generate/family.h"

#include "tool/cases/curved.h"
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

static void random_hull(draft *self, case_shape *shape, size_t most)
{
    size_t least = (size_t)self->dimension + 1;
    random_round_points(self, shape, least + roll_index(&self->dice, most - least + 1));
}

/* Gives the shape the one point of a ball, or the two of a capsule. */
static void random_core(draft *self, case_shape *shape, size_t point_count)
{
    shape->shape.form = SX_POINTS;
    shape->shape.point_count = point_count;
    int axis = roll_integer(&self->dice, 0, self->dimension - 1);
    double reach = point_count == 1 ? 0 : roll_real(&self->dice, 0.25, 1);
    shape_set_point(shape, 0, vec3_axis(axis, 0 - reach));
    shape_set_point(shape, 1, vec3_axis(axis, reach));
}

static unsigned pick_form(draft *self, unsigned forms)
{
    enum { FORM_COUNT = 7 };
    for (;;) {
        const unsigned form = 1U << roll_index(&self->dice, FORM_COUNT);
        if (form & forms) {
            return self->dimension == 2 && (form & ANY_CURVED) ? AN_ELLIPSOID : form;
        }
    }
}

void random_form(draft *self, case_shape *shape, unsigned forms, size_t most)
{
    const unsigned form = pick_form(self, forms);
    *shape = (case_shape){.shape = {.dimension = self->dimension, .points = shape->shape.points}};
    if (form == A_HULL) {
        random_hull(self, shape, most);
        return;
    }
    if (form & (A_BALL | A_CAPSULE)) {
        shape->shape.radius = roll_real(&self->dice, 0.125, 0.75);
        random_core(self, shape, form == A_BALL ? 1 : 2);
    } else {
        shape->shape.form = form == A_CYLINDER     ? SX_CYLINDER
                            : form == A_CONE       ? SX_CONE
                            : form == AN_ELLIPSOID ? SX_ELLIPSOID
                                                   : SX_BOX;
        for (int k = 0; k < self->dimension; k++) {
            shape->shape.sides[k] = roll_real(&self->dice, 0.5, 2);
        }
    }
    if (roll_one_in(&self->dice, 2)) {
        move_snap(shape, 1.0 / 16);
    }
    settle_curved(&shape->shape);
}

/* A is made first, and at least one of the two must be curved. */
static unsigned forms_in_curved_pair(const draft *self, const case_shape *shape)
{
    const bool may_be_any = shape == self->a ? !self->a_is_curved : is_curved(&self->a->shape);
    return may_be_any ? ANY_FORM : ANY_CURVED;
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
