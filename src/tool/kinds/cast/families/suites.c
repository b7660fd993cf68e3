/* The suites of casts and rays, and the shapes and motions that their families start from. */
#include "tool/kinds/cast/families/families.h"

#include "tool/cases/curved.h"
#include "tool/kinds/list.h"
#include "tool/kinds/pair/families/curved.h"
#include "tool/kinds/pair/families/families.h"

#include <float.h>
#include <string.h>

const case_suite cast_suites[] = {
    {"casts", CASTS, 3, 4, 12, 256, SX_MAX_SHAPE_POINTS, NULL},
    {"casts-2d", CASTS_2D, 2, 3, 8, 256, SX_MAX_SHAPE_POINTS, NULL},
    {"rays", RAYS, 3, 4, 16, 256, SX_MAX_SHAPE_POINTS, NULL},
    {"rays-2d", RAYS_2D, 2, 3, 8, 256, SX_MAX_SHAPE_POINTS, NULL},
    {"curved-casts", CURVED_CASTS, 3, 4, 12, 256, SX_MAX_SHAPE_POINTS, ALL_CURVED},
    {"curved-casts-2d", CURVED_CASTS_2D, 2, 3, 8, 256, SX_MAX_SHAPE_POINTS, ALL_CURVED},
    {"curved-rays", CURVED_RAYS, 3, 4, 12, 256, SX_MAX_SHAPE_POINTS, ALL_CURVED},
    {"curved-rays-2d", CURVED_RAYS_2D, 2, 3, 8, 256, SX_MAX_SHAPE_POINTS, ALL_CURVED},
    {0},
};

const case_family *const cast_families[] = {cast_path_families,      cast_contact_families,
                                            cast_extreme_families,   cast_curved_families,
                                            cast_own_shape_families, NULL};

/* ---- Shapes ---- */

bool is_ray(const draft *self)
{
    return (self->suite & (RAYS | RAYS_2D | CURVED_RAYS | CURVED_RAYS_2D)) != 0;
}

unsigned random_sort(draft *self, unsigned among)
{
    static const unsigned sorts[2][3] = {{BOXES, POLYGONS, ROUNDED_2D},
                                         {BOXES, POLYTOPES, ROUNDED}};
    if ((self->suite & ALL_CURVED_CASTS) && (among & (ROUNDED | ROUNDED_2D))) {
        self->a_is_curved = is_ray(self);
        return self->dimension == 2 ? CURVED_2D : CURVED;
    }
    for (;;) {
        unsigned sort = sorts[self->dimension - 2][roll_index(&self->dice, 3)];
        if (sort & among) {
            return sort;
        }
    }
}

void shrink_to_point(case_shape *shape)
{
    const vec3 position = vec3_of(shape->shape.pose.position, shape->shape.dimension);
    *shape = (case_shape){
        .shape = {shape->shape.dimension, SX_POINTS, .points = shape->shape.points, 1}};
    shape_set_point(shape, 0, (vec3){{0}});
    move_translate(shape, position);
}

void make_cast_shape(draft *self, case_shape *shape, unsigned among,
                     void (*make)(draft *, case_shape *))
{
    const unsigned suite = self->suite;
    self->suite = random_sort(self, among);
    make(self, shape);
    self->suite = suite;
    if (shape == self->b && is_ray(self)) {
        shrink_to_point(shape);
    }
}

/* For a ray, this makes B a point. A point would miss A more often than a shape does, so it is moved
 * halfway to A's position. */
static void aim_ray(draft *self)
{
    if (is_ray(self)) {
        shrink_to_point(self->b);
        vec3 to_a = vec3_subtract(vec3_of(self->a->shape.pose.position, self->dimension),
                                  vec3_of(self->b->shape.pose.position, self->dimension));
        move_translate(self->b, vec3_scale(to_a, 0.5));
    }
}

void random_cast_pair(draft *self)
{
    make_cast_shape(self, self->a, PAIRS, random_posed_shape);
    make_cast_shape(self, self->b, PAIRS, random_posed_shape);
    aim_ray(self);
}

void place_as_pair(draft *self, const char *family_name)
{
    const unsigned suite = self->suite;
    /* The suite `boxes` of pairs is only 3D. */
    const unsigned sorts = self->dimension == 2 ? PAIRS & ~BOXES : PAIRS;
    for (const case_family *const *table = pair_families; *table; table++) {
        for (const case_family *family = *table; family->name; family++) {
            if (strcmp(family->name, family_name) == 0 && !(family->suites & OWN_SHAPES)) {
                self->suite = random_sort(self, family->suites & sorts);
                family->make(self);
            }
        }
    }
    self->suite = suite;
    self->note[0] = '\0';
    aim_ray(self);
}

/* ---- Motions ---- */

vec3 motion_of_draft(const draft *self)
{
    return vec3_of(self->item->numbers, 3);
}

void arrive_at(draft *self, vec3 motion, double time)
{
    self->item->count = 1;
    for (int k = 0; k < 3; k++) {
        self->item->numbers[k] = motion.at[k] + 0.0;
    }
    move_translate(self->b, vec3_scale(motion, -time));
}

void fly_by(draft *self)
{
    vec3 direction = random_direction(self);
    vec3 motion = vec3_scale(direction, roll_real(&self->dice, 4, 8));
    arrive_at(self, motion, roll_real(&self->dice, 0.5, 1.3));
}

double random_short_time(draft *self)
{
    return roll_integer(&self->dice, 4, 7) / 8.0;
}

/* A ray has no size, so A's diameter stands for it. The judge allows less if the ray is shorter. */
double cast_allowance(const draft *self, vec3 motion)
{
    draft pair = *self;
    pair.b = is_ray(self) ? self->a : self->b;
    double epsilon = self->single ? FLT_EPSILON : DBL_EPSILON;
    return default_allowance(&pair) + 16 * epsilon * vec3_length(motion);
}

/* A move against the normal may pass beside a sharp corner. One towards A's centre cannot. */
void step_off(draft *self, vec3 normal, vec3 motion)
{
    const int allowances = random_allowances(self);
    if (has_curved_shape(self->item)) {
        set_push_in_allowances(self, allowances, cast_allowance(self, motion));
        return;
    }
    const vec3 inwards = vec3_subtract(centre_of(self->a), centre_of(self->b));
    const double slope = -vec3_dot(inwards, vec3_unit(normal));
    move_translate(self->b, vec3_scale(inwards, allowances * cast_allowance(self, motion) / slope));
    note_allowances(self, allowances);
}
