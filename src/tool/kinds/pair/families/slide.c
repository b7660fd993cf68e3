/* Slides one shape of a pair to a chosen depth or gap, by Newton's method. */
#include "tool/kinds/pair/families/families.h"

#include "oracle/oracle.h"
#include "tool/cases/curved.h"
#include "tool/kinds/pair/families/curved.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define CLOSE_ENOUGH (1.0 / 64)
#define ABOVE_ROUNDING 0x1p-38

vec3 centre_of(const case_shape *shape)
{
    size_t count = oracle_point_count(&shape->shape);
    vec3 sum = {{0}};
    for (size_t i = 0; i < count; i++) {
        sum = vec3_add(sum, shape_point(shape, i));
    }
    return shape_place(shape, shape_turn(shape, vec3_scale(sum, 1 / (double)count)));
}

/* The same shape, in numbers that the oracle is quicker with: the contact families' quaternions are
 * short ones times a long factor. */
static sx_shape with_short_quaternion(sx_shape shape)
{
    const sx_quaternion q = shape.pose.rotation;
    if (shape.pose.linear == SX_QUATERNION && q.w != 0) {
        const sx_quaternion ratios = {1, q.x / q.w, q.y / q.w, q.z / q.w};
        bool exact = fma(ratios.x, q.w, -q.x) == 0 && fma(ratios.y, q.w, -q.y) == 0 &&
                     fma(ratios.z, q.w, -q.z) == 0;
        shape.pose.rotation = exact ? ratios : q;
    }
    return shape;
}

bool find_normal(const case_shape *a, const case_shape *b, sx_answer answer, vec3 *normal)
{
    if (polish_normal(a, b, &answer, normal)) {
        return true;
    }
    const sx_shape shapes[] = {with_short_quaternion(a->shape), with_short_quaternion(b->shape)};
    sx_status status = oracle_collide(&shapes[0], &shapes[1], &answer);
    *normal = vec3_of(answer.normal, 3);
    return status == SX_OK;
}

/* Spares the exact distance, which is slow. The move has opened this gap along the normal, so the
 * shapes are no closer. They are hardly further apart if a slightly longer move back makes them
 * meet. */
static bool has_reached_gap(const case_shape *a, case_shape b, vec3 move, vec3 normal, double gap)
{
    double scale = vec3_length(move) + vec3_length(shape_place(&b, (vec3){{0}}));
    move_translate(&b, vec3_scale(normal, -gap * (1 + CLOSE_ENOUGH / 2)));
    bool hit = false;
    return gap > scale * ABOVE_ROUNDING && sx_hit(&a->shape, &b.shape, &hit) == SX_OK && hit;
}

/* Newton's method. The least push is concave in B's position, and its slope is minus the normal. */
bool slide_to_push(const case_shape *a, case_shape *b, double push)
{
    enum { MOST_STEPS = 12 };
    vec3 outwards = vec3_subtract(centre_of(b), centre_of(a));
    for (int step = 0; step < MOST_STEPS; step++) {
        sx_answer now;
        if (sx_collide(&a->shape, &b->shape, &now) != SX_OK) {
            return false;
        }
        double excess = now.depth - now.distance - push;
        if (fabs(excess) <= fabs(push) * CLOSE_ENOUGH) {
            return true;
        }
        vec3 normal;
        double slope = find_normal(a, b, now, &normal) ? vec3_dot(normal, outwards) : 0;
        if (!(slope > 0 && isfinite(slope) && isfinite(excess / slope))) {
            return false;
        }
        vec3 move = vec3_scale(outwards, excess / slope);
        move_translate(b, move);
        if (push < 0 && step + 1 < MOST_STEPS && has_reached_gap(a, *b, move, normal, -push)) {
            return true;
        }
    }
    return false;
}

/* Of a rigidly posed shape. */
static double diameter(const case_shape *shape)
{
    size_t count = oracle_point_count(&shape->shape);
    double square = 0;
    for (size_t i = 0; i < count; i++) {
        vec3 point = shape_point(shape, i);
        for (size_t j = 0; j < i; j++) {
            vec3 chord = vec3_subtract(point, shape_point(shape, j));
            square = greater_of(square, vec3_dot(chord, chord));
        }
    }
    return sqrt(square) + 2 * shape->shape.radius;
}

static double largest_posed_magnitude(const case_shape *shape)
{
    const double *position = shape->shape.pose.position;
    double largest = shape->shape.radius;
    for (size_t i = 0; i < oracle_point_count(&shape->shape); i++) {
        vec3 point = shape_point(shape, i);
        vec3 turned = shape_turn(shape, point);
        for (int k = 0; k < 3; k++) {
            largest = greater_of(greater_of(largest, fabs(point.at[k])),
                                 greater_of(fabs(position[k]), fabs(position[k] + turned.at[k])));
        }
    }
    return largest;
}

double default_allowance(const draft *self)
{
    double size =
        self->known_size > 0 ? self->known_size : fmin(diameter(self->a), diameter(self->b));
    double magnitude =
        greater_of(largest_posed_magnitude(self->a), largest_posed_magnitude(self->b));
    double usual = self->single ? 1e-4 * size + 16 * FLT_EPSILON * magnitude
                                : 1e-8 * size + 16 * DBL_EPSILON * magnitude;
    return usual + self->fitted_margin + self->fitted_tolerance * size;
}

int random_allowances(draft *self)
{
    static const int multiples[] = {2, 10, 100};
    const bool fitted = self->fitted_margin > 0 || self->fitted_tolerance > 0;
    int multiple = fitted ? random_fitted_multiple(self) : multiples[roll_index(&self->dice, 3)];
    return multiple * (int)roll_sign(&self->dice);
}

void note_allowances(draft *self, int allowances)
{
    snprintf(self->note, sizeof self->note, "%d allowances %s", abs(allowances),
             allowances > 0 ? "deep" : "apart");
}

void place_near_contact(draft *self)
{
    int allowances = random_allowances(self);
    if (has_curved_shape(self->item)) {
        if (!has_contact_normal(self)) {
            touch_as_turned(self);
        }
        set_push_in_allowances(self, allowances, default_allowance(self));
        return;
    }
    if (self->single) {
        move_round_to_single(self->item);
    }
    if (slide_to_push(self->a, self->b, allowances * default_allowance(self))) {
        note_allowances(self, allowances);
    }
}
