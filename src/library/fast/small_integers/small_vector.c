/* Linear algebra in small integers. Nothing is divided, so a rotation keeps a denominator. */
#include "library/fast/scale.h"

#include <limits.h>
#include <math.h>

#include "library/fast/small_integers/small_vector.h"

small_vector small_vector_of(limb_arena *arena, const double *parts, int dimension)
{
    small_vector v = {0};
    for (int k = 0; k < dimension; k++) {
        v.at[k] = small_of(arena, parts[k]);
    }
    return v;
}

small_vector small_basis_vector(int axis)
{
    small_vector v = {0};
    v.at[axis] = small_one();
    return v;
}

small_vector small_vector_add(limb_arena *arena, const small_vector *u, const small_vector *v)
{
    small_vector sum;
    for (int k = 0; k < 3; k++) {
        sum.at[k] = small_add(arena, u->at[k], v->at[k]);
    }
    return sum;
}

small_vector small_vector_negate(const small_vector *v)
{
    return (small_vector){{small_negate(v->at[0]), small_negate(v->at[1]), small_negate(v->at[2])}};
}

small_vector small_vector_subtract(limb_arena *arena, const small_vector *u, const small_vector *v)
{
    small_vector back = small_vector_negate(v);
    return small_vector_add(arena, u, &back);
}

small_vector small_vector_scale(limb_arena *arena, const small_vector *v, small_number factor)
{
    small_vector scaled;
    for (int k = 0; k < 3; k++) {
        scaled.at[k] = small_multiply(arena, v->at[k], factor);
    }
    return scaled;
}

small_vector small_vector_leading(const small_vector *v, int count)
{
    return (small_vector){{small_leading(v->at[0], count), small_leading(v->at[1], count),
                           small_leading(v->at[2], count)}};
}

/* Whether the dot product `sum` is at least 2^(-64 limbs) times each of its three terms. */
static bool cancels_at_most(int limbs, small_number sum, const small_vector *u,
                            const small_vector *v)
{
    for (int k = 0; k < 3; k++) {
        if (u->at[k].sign * v->at[k].sign != 0 &&
            (sum.sign == 0 ||
             small_top(sum) - 1 + limbs < small_top(u->at[k]) + small_top(v->at[k]))) {
            return false;
        }
    }
    return true;
}

/* The six factors each add an error below 2^(64 - 64 count) of their term. */
small_number small_leading_dot(limb_arena *arena, const small_vector *u, const small_vector *v)
{
    int whole_cost = 0;
    for (int k = 0; k < 3; k++) {
        whole_cost += u->at[k].length * v->at[k].length;
    }
    for (int count = 7; 12 * count * count < whole_cost; count *= 3) {
        small_vector short_u = small_vector_leading(u, count);
        small_vector short_v = small_vector_leading(v, count);
        small_number sum = small_dot(arena, &short_u, &short_v);
        if (cancels_at_most(count - 4, sum, u, v)) {
            return small_leading(sum, count);
        }
    }
    return small_dot(arena, u, v);
}

int small_certain_dot_sign(limb_arena *arena, const small_vector *u, const small_vector *v)
{
    small_number sum = small_dot(arena, u, v);
    return cancels_at_most(2, sum, u, v) ? sum.sign : 0;
}

static small_number minor_of(limb_arena *arena, const small_vector *u, const small_vector *v, int i,
                             int j)
{
    return small_subtract(arena, small_multiply(arena, u->at[i], v->at[j]),
                          small_multiply(arena, u->at[j], v->at[i]));
}

small_vector small_cross(limb_arena *arena, const small_vector *u, const small_vector *v)
{
    return (small_vector){
        {minor_of(arena, u, v, 1, 2), minor_of(arena, u, v, 2, 0), minor_of(arena, u, v, 0, 1)}};
}

bool small_vector_is_zero(const small_vector *v)
{
    return v->at[0].sign == 0 && v->at[1].sign == 0 && v->at[2].sign == 0;
}

small_vector small_column(const small_matrix *m, int column)
{
    return (small_vector){{m->rows[0].at[column], m->rows[1].at[column], m->rows[2].at[column]}};
}

small_vector small_apply(limb_arena *arena, const small_matrix *m, const small_vector *v)
{
    small_vector image;
    for (int k = 0; k < 3; k++) {
        image.at[k] = small_dot(arena, &m->rows[k], v);
    }
    return image;
}

small_vector small_apply_transposed(limb_arena *arena, const small_matrix *m, const small_vector *v)
{
    small_matrix transposed = {{small_column(m, 0), small_column(m, 1), small_column(m, 2)}};
    return small_apply(arena, &transposed, v);
}

small_direction small_direction_of(const small_vector *v)
{
    small_estimate parts[3];
    int top = INT_MIN / 2;
    for (int k = 0; k < 3; k++) {
        parts[k] = small_estimate_of(v->at[k]);
        top = parts[k].hi != 0 && parts[k].exponent > top ? parts[k].exponent : top;
    }
    double weights[3];
    double largest = 1;
    for (int k = 0; k < 3; k++) {
        weights[k] = parts[k].exponent >= top ? 1 : ldexp(1, parts[k].exponent - top);
        double size = fabs(parts[k].hi) * weights[k];
        largest = size > largest ? size : largest;
    }
    double scale = scale_below_one(largest);
    small_direction direction;
    for (int k = 0; k < 3; k++) {
        direction.hi[k] = parts[k].hi * scale * weights[k];
        direction.lo[k] = parts[k].lo * scale * weights[k];
    }
    return direction;
}

/* ---- Poses ---- */

small_quaternion small_quaternion_of(limb_arena *arena, const sx_quaternion *q)
{
    const double vector[3] = {q->x, q->y, q->z};
    return (small_quaternion){small_of(arena, q->w), small_vector_of(arena, vector, 3)};
}

/* (w^2 - v . v) I + 2 v v^T + 2 w [v]x, over w^2 + v . v. */
small_map small_rotation(limb_arena *arena, const small_quaternion *q)
{
    const small_number *v = q->vector.at;
    small_number w2 = small_multiply(arena, q->w, q->w);
    small_number v2 = small_dot(arena, &q->vector, &q->vector);
    small_number diagonal = small_subtract(arena, w2, v2);
    small_map map;
    map.denominator = small_add(arena, w2, v2);
    small_vector *rows = map.matrix.rows;
    for (int k = 0; k < 3; k++) {
        int next = (k + 1) % 3;
        int last = (k + 2) % 3;
        small_number twice = small_add(arena, v[k], v[k]);
        rows[k].at[k] = small_add(arena, diagonal, small_multiply(arena, twice, v[k]));
        small_number outer = small_multiply(arena, small_add(arena, v[next], v[next]), v[last]);
        small_number turn = small_multiply(arena, twice, q->w);
        rows[next].at[last] = small_subtract(arena, outer, turn);
        rows[last].at[next] = small_add(arena, outer, turn);
    }
    return map;
}

small_map small_map_of(limb_arena *arena, const sx_shape *shape)
{
    if (shape->pose.linear == SX_QUATERNION) {
        small_quaternion q = small_quaternion_of(arena, &shape->pose.rotation);
        return small_rotation(arena, &q);
    }
    small_map map = {.denominator = small_one()};
    for (int k = 0; k < shape->dimension; k++) {
        map.matrix.rows[k] = shape->pose.linear == SX_MATRIX
                                 ? small_vector_of(arena, shape->pose.matrix[k], shape->dimension)
                                 : small_basis_vector(k);
    }
    return map;
}

small_vector small_origin(limb_arena *arena, const sx_shape *shape)
{
    small_vector position = small_vector_of(arena, shape->pose.position, shape->dimension);
    small_vector offset = small_vector_of(arena, shape->pose.offset, shape->dimension);
    return small_vector_add(arena, &position, &offset);
}

small_vector small_shift(limb_arena *arena, const sx_shape *a, const sx_shape *b)
{
    small_vector from = small_origin(arena, a);
    small_vector to = small_origin(arena, b);
    return small_vector_subtract(arena, &to, &from);
}
