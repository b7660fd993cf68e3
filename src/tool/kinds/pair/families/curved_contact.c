/* Brings a pair with a curved shape into contact, or near it, by the shapes' support points. */
#include "tool/kinds/pair/families/curved.h"

#include "tool/kinds/pair/families/families.h"

#include <stdio.h>
#include <stdlib.h>

vec3 touch_as_made(draft *self, own_contact wanted)
{
    own_shape a = own_shape_of(self->a);
    own_shape b = own_shape_of(self->b);
    const vec3 normal = touch_features(self, (own_pair){&a, &b}, wanted);
    own_shape_free(&a);
    own_shape_free(&b);
    return normal;
}

vec3 touch_as_turned(draft *self)
{
    const vec3 normal = random_direction(self);
    move_to_meet(self->a, self->b, shape_farthest(self->a, normal),
                 shape_farthest(self->b, vec3_scale(normal, -1)));
    self->contact_normal = normal;
    return normal;
}

double push_along_contact(const draft *self)
{
    const vec3 normal = self->contact_normal;
    const vec3 on_a = shape_place(self->a, shape_farthest(self->a, normal));
    const vec3 on_b = shape_place(self->b, shape_farthest(self->b, vec3_scale(normal, -1)));
    return vec3_dot(vec3_subtract(on_a, on_b), normal);
}

static void set_push(draft *self, double push)
{
    if (self->single) {
        move_round_to_single(self->item);
    }
    move_translate(self->b, vec3_scale(self->contact_normal, push_along_contact(self) - push));
}

static void note_move(draft *self, int allowances)
{
    snprintf(self->note, sizeof self->note, "moved %d allowances %s", abs(allowances),
             allowances > 0 ? "in" : "out");
}

void set_push_in_allowances(draft *self, int allowances, double allowance)
{
    set_push(self, allowances * allowance);
    note_move(self, allowances);
}

void vary_contact(draft *self, double allowance)
{
    const size_t choice = roll_index(&self->dice, 8);
    if (choice == 0) {
        return;
    }
    if (choice <= 4) {
        set_push_in_allowances(self, random_allowances(self), allowance);
        return;
    }
    const double length = roll_magnitude(&self->dice, self->single ? -12 : -25, -3);
    set_push(self, roll_sign(&self->dice) * length);
}

void fit_along_contact(draft *self, const rules *terms, double separation, const double band[2],
                       double allowance)
{
    const bool touches = fabs(separation) < allowance / 2;
    if (is_outside_band(band, separation, allowance) ||
        stays_in_contact(self, touches ? SX_TOUCHING : SX_SEPARATED)) {
        return;
    }
    const int multiple = random_fitted_multiple(self);
    const int allowances = roll_one_in(&self->dice, 2) ? multiple : -multiple;
    const double wanted = separation_beside_band(terms, band, allowance, allowances);
    move_translate(self->b, vec3_scale(self->contact_normal, wanted - separation));
    if (self->single) {
        move_round_to_single(self->item);
    }
    note_move(self, allowances);
}
