/* The moves from which each kind makes its mutations. Each move_ function makes one move, which the
 * draft's dice choose. The result may be beyond the limits. */
#ifndef FUZZ_MOVES_H
#define FUZZ_MOVES_H

#include "fuzz/mutator/series.h"
#include "tool/generate/family.h"

typedef void (*any_move)(draft *self);

#define MAKE_ONE_OF(moves, self)                                                                   \
    (moves)[roll_index(&(self)->dice, sizeof(moves) / sizeof *(moves))](self)

/* These give mostly small whole numbers or sixteenths, so that ties are common. */
double random_short_number(draft *self);
vec3 random_short_vector(draft *self);

/* Returns the number nudged by an ulp, shifted by a small power of two, snapped, or replaced. */
double changed_number(draft *self, double number);

/* Changes the points of self->b, whose form is SX_POINTS. */
void move_points(draft *self);

/* Returns one of a shape's points, before the pose. Of a curved shape it returns a point of the
 * surface, which is often an apex, a point of a rim, or the end of an axis. */
vec3 random_corner(draft *self, const case_shape *shape);

/* Changes the shape self->b, with no regard to any other. */
void move_shape(draft *self);

/* Moves the rows of self->item as if they were points. It can serve as a kind's `mutate`. */
void move_rows(draft *self, series *cases);

#endif
