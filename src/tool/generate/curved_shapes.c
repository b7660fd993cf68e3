/* Makes a shape of any form, one or two units across. */
#include "tool/generate/curved_shapes.h"

#include "tool/cases/curved.h"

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

unsigned forms_in_curved_pair(const draft *self, const case_shape *shape)
{
    const bool may_be_any = shape == self->a ? !self->a_is_curved : is_curved(&self->a->shape);
    return may_be_any ? ANY_FORM : ANY_CURVED;
}
