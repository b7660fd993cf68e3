/* Turns arrays of poses into sx_shapes, a piece at a time, and puts each piece to the library. */
#include "python/glue.h"

#include <float.h>
#include <math.h>
#include <mpfr.h>
#include <string.h>
#include <time.h>

#include "library/fast/prefetch.h"

/* A piece is short, so that its shapes and the next piece's poses fit in the first-level cache. */
enum { PIECE_LENGTH = 16, DOUBLES_PER_CACHE_LINE = 8 };

#define SECONDS_PER_CALL 0.1

/* spec/meaning.md puts each component of a normal within 1e-15 of an exact one. Two normals that
 * differ by more than twice that must stand for different directions. */
#define NORMALS_DIFFER 2e-15

/* ---- Poses ---- */

static bool has_right_last_row(const double *matrix, size_t dimension)
{
    const double *row = matrix + dimension * (dimension + 1);
    return row[0] == 0 && row[1] == 0 && row[dimension - 1] == 0 && row[dimension] == 1;
}

/* False for NaN too. It may be false for numbers that are each just legal. */
static inline bool is_surely_legal(const double *matrix, size_t dimension)
{
    double sum = 0;
    for (const double *row = matrix; row < matrix + dimension * (dimension + 1);
         row += dimension + 1) {
        sum += fabs(row[0]) + fabs(row[1]) + fabs(row[dimension - 1]);
    }
    return sum <= SX_MAX_MAGNITUDE;
}

/* Returns false for a matrix whose last row is wrong. */
static inline bool read_pose(const python_side *side, size_t index, size_t dimension, sx_pose *pose)
{
    const double *numbers = side->poses + index * side->pose_step;
    pose->linear = side->linear;
    if (side->linear != SX_MATRIX) {
        const bool has_quaternion = side->linear == SX_QUATERNION;
        if (has_quaternion) {
            pose->rotation = (sx_quaternion){numbers[0], numbers[1], numbers[2], numbers[3]};
        }
        memcpy(pose->position, numbers + (has_quaternion ? 4 : 0), dimension * sizeof *numbers);
        return true;
    }
    const size_t width = dimension + 1;
    for (size_t row = 0; row < dimension; row++) {
        pose->position[row] = numbers[row * width + dimension];
    }
    /* No linear part changes a ball, and the library is quicker without one. */
    if (side->are_balls && is_surely_legal(numbers, dimension)) {
        pose->linear = SX_IDENTITY;
    } else {
        for (size_t row = 0; row < dimension; row++) {
            memcpy(pose->matrix[row], numbers + row * width, dimension * sizeof *numbers);
        }
    }
    if (side->copy_length == dimension) {
        memcpy(side->copies + index * dimension, pose->position, dimension * sizeof *numbers);
    } else if (side->copy_length != 0) {
        memcpy(side->copies + index * dimension * width, numbers,
               dimension * width * sizeof *numbers);
    }
    return !side->has_last_rows || has_right_last_row(numbers, dimension);
}

/* One side of a piece. */
typedef struct posed_shapes {
    sx_shape slots[PIECE_LENGTH];
    const sx_shape *shapes[PIECE_LENGTH]; /* null, which the library refuses, for a bad matrix */
} posed_shapes;

/* After the first piece, the slots still hold whatever all the pairs share. */
static void pose_shapes(const python_side *side, size_t first, size_t count, bool is_first_piece,
                        posed_shapes *posed)
{
    const size_t distinct = side->shape_step == 0 && side->pose_step == 0 ? 1 : count;
    for (size_t i = 0; i < distinct; i++) {
        sx_shape *slot = &posed->slots[i];
        if (is_first_piece || side->shape_step != 0) {
            *slot = *side->shapes[(first + i) * side->shape_step];
        }
        /* With a constant dimension, the compiler unrolls the copies. */
        const bool is_pose = slot->dimension == 3 ? read_pose(side, first + i, 3, &slot->pose)
                                                  : read_pose(side, first + i, 2, &slot->pose);
        posed->shapes[i] = is_pose ? slot : NULL;
    }
    for (size_t i = distinct; i < count; i++) {
        posed->shapes[i] = posed->shapes[0];
    }
}

static void prefetch_rows(const double *rows, size_t step, size_t first, size_t end)
{
    for (size_t at = first * step; at < end * step; at += DOUBLES_PER_CACHE_LINE) {
        prefetch(rows + at);
    }
}

/* The next piece's memory arrives while the library works on this one. */
static void prefetch_piece(const python_batch *batch, size_t first)
{
    const size_t end = first + PIECE_LENGTH < batch->count ? first + PIECE_LENGTH : batch->count;
    for (const python_side *side = batch->sides; side < batch->sides + 2; side++) {
        prefetch_rows(side->poses, side->pose_step, first, end);
        prefetch_rows(side->copies, side->copy_length, first, end);
    }
}

/* ---- Questions ---- */

static bool is_same_direction(const double one[3], const double other[3])
{
    return fabs(one[0] - other[0]) <= NORMALS_DIFFER && fabs(one[1] - other[1]) <= NORMALS_DIFFER &&
           fabs(one[2] - other[2]) <= NORMALS_DIFFER;
}

/* Where normals tie, sx_collide_points may choose another than `reported` has. The points are then
 * found where the shapes meet once B is moved by the reported mtv, and B's is moved back. */
static sx_status find_points(sx_shape_pair pair, const sx_answer *reported, double points[2][3])
{
    sx_answer proved;
    sx_status status = sx_collide_points(pair.a, pair.b, &proved, points[0], points[1]);
    if (status != SX_OK || reported->state != SX_OVERLAPPING ||
        is_same_direction(proved.normal, reported->normal)) {
        return status;
    }
    sx_shape moved = *pair.b;
    memcpy(moved.pose.offset, reported->mtv, sizeof moved.pose.offset);
    status = sx_collide_points(pair.a, &moved, &proved, points[0], points[1]);
    for (int axis = 0; axis < 3; axis++) {
        points[1][axis] -= reported->mtv[axis];
    }
    return status;
}

static sx_status answer_pair(const python_batch *batch, size_t index, sx_shape_pair pair)
{
    if (batch->asked == PYTHON_POINTS) {
        return find_points(pair, &batch->answers[index], ((double(*)[2][3])batch->results)[index]);
    }
    if (batch->asked == PYTHON_COLLIDE_BOUNDED) {
        return sx_collide_bounded(pair.a, pair.b, (sx_bounded_answer *)batch->results + index);
    }
    const double *motion = batch->motions + index * batch->motion_step;
    return batch->asked == PYTHON_CAST
               ? sx_cast(pair.a, pair.b, motion, (sx_impact *)batch->results + index)
               : sx_cast_bounded(pair.a, pair.b, motion,
                                 (sx_bounded_impact *)batch->results + index);
}

/* Returns the first refusal. `statuses` is filled in at least up to that one. */
static sx_status answer_piece(const python_batch *batch, const sx_shape_pair *pairs, size_t count,
                              sx_status *statuses)
{
    if (batch->asked == PYTHON_HIT) {
        return sx_hit_batch(pairs, count, (bool *)batch->results + batch->done, statuses);
    }
    if (batch->asked == PYTHON_COLLIDE) {
        return sx_collide_batch(pairs, count, (sx_answer *)batch->results + batch->done, statuses);
    }
    sx_status status = SX_OK;
    for (size_t i = 0; i < count && status == SX_OK; i++) {
        status = statuses[i] = answer_pair(batch, batch->done + i, pairs[i]);
    }
    return status;
}

/* ---- Batches ---- */

static sx_status blame(python_batch *batch, sx_shape_pair pair, sx_status status)
{
    const sx_shape *const shapes[2] = {pair.a, pair.b};
    for (batch->refused_side = 0; batch->refused_side < 2; batch->refused_side++) {
        const sx_status alone = sx_shape_validate(shapes[batch->refused_side]);
        if (alone != SX_OK) {
            return alone;
        }
    }
    batch->refused_side = -1;
    return status;
}

static double seconds_now(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

sx_status python_continue_batch(python_batch *batch)
{
    const size_t start = batch->done;
    const double deadline = seconds_now() + SECONDS_PER_CALL;
    posed_shapes posed[2];
    while (batch->done < batch->count) {
        const size_t left = batch->count - batch->done;
        const size_t count = left < PIECE_LENGTH ? left : PIECE_LENGTH;
        for (int side = 0; side < 2; side++) {
            pose_shapes(&batch->sides[side], batch->done, count, batch->done == start,
                        &posed[side]);
        }
        prefetch_piece(batch, batch->done + count);
        sx_shape_pair pairs[PIECE_LENGTH];
        sx_status statuses[PIECE_LENGTH] = {SX_OK};
        for (size_t i = 0; i < count; i++) {
            pairs[i] = (sx_shape_pair){posed[0].shapes[i], posed[1].shapes[i]};
        }
        const sx_status status = answer_piece(batch, pairs, count, statuses);
        for (size_t i = 0; status != SX_OK && i < count; i++) {
            if (statuses[i] != SX_OK) {
                batch->done += i;
                return blame(batch, pairs[i], status);
            }
        }
        batch->done += count;
        if (seconds_now() > deadline) {
            break;
        }
    }
    return SX_OK;
}

void python_cosines_and_sines(const double *angles, size_t count, double (*results)[2])
{
    MPFR_DECL_INIT(angle, DBL_MANT_DIG);
    MPFR_DECL_INIT(cosine, DBL_MANT_DIG);
    MPFR_DECL_INIT(sine, DBL_MANT_DIG);
    for (size_t i = 0; i < count; i++) {
        mpfr_set_d(angle, angles[i], MPFR_RNDN);
        mpfr_sin_cos(sine, cosine, angle, MPFR_RNDN);
        results[i][0] = mpfr_get_d(cosine, MPFR_RNDN);
        results[i][1] = mpfr_get_d(sine, MPFR_RNDN);
    }
}
