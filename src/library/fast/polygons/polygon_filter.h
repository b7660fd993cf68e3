/* The polygon filter: the separating axis test for two polygons in plain doubles. It answers if the
 * sign of the least push is certain and is all that was asked. Otherwise it queues the candidate
 * sides for polygon_double_double.h. */
#ifndef LIBRARY_FAST_POLYGONS_POLYGON_FILTER_H
#define LIBRARY_FAST_POLYGONS_POLYGON_FILTER_H

#include "library/fast/scale.h"

#include <math.h>

#include "library/fast/answers.h"
#include "library/fast/bits.h"
#include "library/fast/candidate_axes.h"
#include "library/fast/polygons/polygons.h"
#include "proved/filters/sides.h"

/* ---- Checking the poses, and scaling them so that every posed corner lies in [-1, 1] ---- */

typedef struct {
    const packed_polygon *polygon;
    plane_map map;
    double handedness; /* 1, or -1 if the map mirrors */
} framed_polygon;

typedef struct {
    framed_polygon polygons[2];
    double shift[2]; /* from A to B, rounded */
    double scale;
} polygon_frame;

typedef const double (*matrix_rows)[3];

/* A pose of another kind gets a singular matrix, and so is declined. */
static inline matrix_rows matrix_of(const sx_pose *pose)
{
    static const double identity[2][3] = {{1, 0}, {0, 1}};
    static const double singular[2][3] = {{0}};
    return pose->linear == SX_MATRIX     ? pose->matrix
           : pose->linear == SX_IDENTITY ? identity
                                         : singular;
}

/* Has the sign of the exact determinant unless it is 0, because rounding keeps the order of the two
 * products. */
static inline double rounded_determinant(matrix_rows m)
{
    return m[0][0] * m[1][1] - m[0][1] * m[1][0];
}

static inline quad translations_of(const sx_pose *pose)
{
    return quad_of_couples(pose->position, pose->offset);
}

static inline double quad_total(quad x)
{
    quad pairs = quad_add(x, QUAD_PICK(x, 1, 0, 3, 2));
    return QUAD_PART(pairs, 0) + QUAD_PART(pairs, 2);
}

static inline void frame_polygon(framed_polygon *framed, const packed_polygon *polygon, quad map,
                                 double determinant, double scale)
{
    framed->polygon = polygon;
    quad_store(framed->map.entries, quad_multiply(map, quad_all(scale * polygon->unit)));
    framed->handedness = copysign(1, determinant);
}

/* Returns false if a pose is invalid, out of range or too near to singular. */
static inline bool frame_polygons(posed_polygon a, posed_polygon b, polygon_frame *frame)
{
    matrix_rows a_rows = matrix_of(a.pose);
    matrix_rows b_rows = matrix_of(b.pose);
    quad a_map = quad_of_couples(a_rows[0], a_rows[1]);
    quad b_map = quad_of_couples(b_rows[0], b_rows[1]);
    quad moves = quad_subtract(translations_of(b.pose), translations_of(a.pose));
    quad reaches = quad_add(quad_multiply(quad_abs(a_map), quad_all(a.polygon->unit)),
                            quad_multiply(quad_abs(b_map), quad_all(b.polygon->unit)));
    double size = quad_total(quad_add(reaches, quad_abs(moves)));
    double factors = quad_total(
        quad_add(quad_add(quad_abs(a_map), quad_abs(b_map)), quad_abs(translations_of(a.pose))));
    double a_determinant = rounded_determinant(a_rows);
    double b_determinant = rounded_determinant(b_rows);
    if (!(size >= LEAST_SIZE && size <= MOST_SIZE && factors <= MOST_FACTOR) ||
        a_determinant == 0 || b_determinant == 0) {
        return false;
    }
    frame->scale = scale_below_one(size * ROUNDING_ROOM);
    frame_polygon(&frame->polygons[0], a.polygon, a_map, a_determinant, frame->scale);
    frame_polygon(&frame->polygons[1], b.polygon, b_map, b_determinant, frame->scale);
    quad shift =
        quad_multiply(quad_add(moves, QUAD_PICK(moves, 2, 3, 0, 1)), quad_all(frame->scale));
    frame->shift[0] = QUAD_PART(shift, 0);
    frame->shift[1] = QUAD_PART(shift, 1);
    return true;
}

/* ---- The push along each side's normal, with one side in each lane ---- */

/* A posed polygon. Side i starts at corner i, and points so that the polygon is on its left. For
 * each side, `deepest` is the greatest perp dot product with a corner of the other polygon. */
typedef struct {
    _Alignas(32) double x[MAX_PACKED_CORNERS];
    double y[MAX_PACKED_CORNERS];
    double side_x[MAX_PACKED_CORNERS], side_y[MAX_PACKED_CORNERS];
    double deepest[MAX_PACKED_CORNERS], pushes[MAX_PACKED_CORNERS];
    uint32_t count, padded;
} approx_polygon;

static inline approx_point2 points_at(const double *x, const double *y, size_t first)
{
    return (approx_point2){lane_load(x + first), lane_load(y + first)};
}

static inline approx_point2 point_in_all_lanes(const double *x, const double *y, size_t number)
{
    return (approx_point2){lane_all(x[number]), lane_all(y[number])};
}

static inline void pose_corners(const framed_polygon *from, double shift_x, double shift_y,
                                uint32_t padded, approx_polygon *to)
{
    const packed_polygon *polygon = from->polygon;
    const double *m = from->map.entries;
    approx_pose2 motion = {lane_all(m[0]),
                           lane_all(m[1]),
                           lane_all(m[2]),
                           lane_all(m[3]),
                           {lane_all(shift_x), lane_all(shift_y)}};
    to->count = polygon->count;
    to->padded = padded;
#pragma GCC unroll 2
    for (size_t i = 0; i < padded; i += LANE_COUNT) {
        approx_point2 tail =
            approx_corner(motion, points_at(packed_xs(polygon), packed_ys(polygon), i));
        approx_point2 side = approx_side(
            tail, approx_corner(motion, points_at(packed_xs(polygon), packed_ys(polygon), i + 1)));
        lane_store(to->x + i, tail.x);
        lane_store(to->y + i, tail.y);
        lane_store(to->side_x + i, side.x * from->handedness);
        lane_store(to->side_y + i, side.y * from->handedness);
    }
}

static inline lane deeper_of_two(approx_point2 side, const approx_polygon *other, size_t first)
{
    return lane_max(approx_perp_dot(side, point_in_all_lanes(other->x, other->y, first)),
                    approx_perp_dot(side, point_in_all_lanes(other->x, other->y, first + 1)));
}

static inline lane deepest_in_block(approx_point2 side, const approx_polygon *other, size_t first)
{
    return lane_max(
        lane_max(deeper_of_two(side, other, first), deeper_of_two(side, other, first + 2)),
        lane_max(deeper_of_two(side, other, first + 4), deeper_of_two(side, other, first + 6)));
}

/* Fills in own->deepest and own->pushes. Returns the least push, which is not yet divided by its
 * side's length. */
static inline lane push_sides(approx_polygon *own, const approx_polygon *other)
{
    lane least = lane_all(INFINITY);
#pragma GCC unroll 2
    for (size_t i = 0; i < own->padded; i += LANE_COUNT) {
        approx_point2 side = points_at(own->side_x, own->side_y, i);
        lane deepest = deepest_in_block(side, other, 0);
        for (size_t block = CORNER_BLOCK; block < other->padded; block += CORNER_BLOCK) {
            deepest = lane_max(deepest, deepest_in_block(side, other, block));
        }
        lane push = approx_side_push(side, points_at(own->x, own->y, i), deepest);
        lane_store(own->deepest + i, deepest);
        lane_store(own->pushes + i, push);
        least = lane_min(least, push);
    }
    return least;
}

static inline lane side_norm2s(const approx_polygon *own, size_t first)
{
    approx_point2 side = points_at(own->side_x, own->side_y, first);
    return side.x * side.x + side.y * side.y;
}

static inline lane least_side_ceiling(const approx_polygon *own, axis_error_bounds errors)
{
    lane least = lane_all(INFINITY);
#pragma GCC unroll 2
    for (size_t i = 0; i < own->padded; i += LANE_COUNT) {
        least =
            lane_min(least, push2_ceiling(lane_load(own->pushes + i), side_norm2s(own, i), errors));
    }
    return least;
}

static inline uint64_t all_below(uint32_t count)
{
    return ((uint64_t)1 << count) - 1;
}

static inline uint64_t sides_below_ceiling(const approx_polygon *own, lane ceiling,
                                           axis_error_bounds errors)
{
    uint64_t sides = 0;
#pragma GCC unroll 2
    for (size_t i = 0; i < own->padded; i += LANE_COUNT) {
        lane floor = push2_floor(lane_load(own->pushes + i), errors);
        sides |=
            (uint64_t)lanes_at_most(floor, ceiling * norm2_ceiling(side_norm2s(own, i), errors))
            << i;
    }
    return sides & all_below(own->count);
}

/* The candidate axes: the set of sides that may have the least push once it is divided by their
 * length. A's come first, and B's start at bit MAX_PACKED_CORNERS. */
static inline uint64_t candidate_sides(const approx_polygon both[2])
{
    const axis_error_bounds errors = {SIDE_PUSH_ERROR, 3 * CORNER_ERROR};
    lane ceiling = lane_all(lane_least(
        lane_min(least_side_ceiling(&both[0], errors), least_side_ceiling(&both[1], errors))));
    return sides_below_ceiling(&both[0], ceiling, errors) |
           sides_below_ceiling(&both[1], ceiling, errors) << MAX_PACKED_CORNERS;
}

/* The set of the other polygon's corners that may lie deepest behind a side. */
static inline uint64_t deepest_corners(const approx_polygon *own, size_t side,
                                       const approx_polygon *other)
{
    approx_point2 direction = point_in_all_lanes(own->side_x, own->side_y, side);
    lane bar = lane_all(own->deepest[side] - 3 * PERP_DOT_ERROR);
    uint64_t corners = 0;
#pragma GCC unroll 2
    for (size_t i = 0; i < other->padded; i += LANE_COUNT) {
        lane depths = approx_perp_dot(direction, points_at(other->x, other->y, i));
        corners |= (uint64_t)lanes_at_most(bar, depths) << i;
    }
    return corners & all_below(other->count);
}

/* ---- Answering, or queueing the candidate sides for the double-double stage ---- */

/* The shift from A to B, with x and y in the first two parts. */
static inline dd4 dd4_plane_shift(const sx_pose *a, const sx_pose *b)
{
    dd4 parts = quad_two_sum(translations_of(b), quad_multiply(translations_of(a), quad_all(-1)));
    return dd4_add(parts, DD4_PICK(parts, 2, 3, 0, 1));
}

static inline void write_task(side_task *task, const polygon_frame *frame, size_t owner,
                              size_t side, size_t corner, dd4 shift)
{
    const framed_polygon *own = &frame->polygons[owner];
    const framed_polygon *other = &frame->polygons[1 - owner];
    task->own_map = own->map;
    task->other_map = other->map;
    task->tail[0] = packed_xs(own->polygon)[side];
    task->tail[1] = packed_ys(own->polygon)[side];
    task->head[0] = packed_xs(own->polygon)[side + 1];
    task->head[1] = packed_ys(own->polygon)[side + 1];
    task->corner[0] = packed_xs(other->polygon)[corner];
    task->corner[1] = packed_ys(other->polygon)[corner];
    task->handedness = own->handedness;
    task->sense = 1 - 2 * (int)owner;
    dd4 to_other = dd4_scale(shift, quad_all(task->sense * frame->scale));
    task->shift_hi[0] = QUAD_PART(to_other.hi, 0);
    task->shift_hi[1] = QUAD_PART(to_other.hi, 1);
    task->shift_lo[0] = QUAD_PART(to_other.lo, 0);
    task->shift_lo[1] = QUAD_PART(to_other.lo, 1);
}

/* Writes a task for each candidate side and each corner that may be deepest behind it. Returns how
 * many, or 0 if there are more than MAX_PAIR_TASKS. */
static inline unsigned write_tasks(side_task *tasks, const polygon_frame *frame,
                                   const approx_polygon both[2], dd4 shift)
{
    unsigned count = 0;
    for (uint64_t sides = candidate_sides(both); sides != 0; sides = without_first(sides)) {
        size_t owner = first_member(sides) / MAX_PACKED_CORNERS;
        size_t side = first_member(sides) % MAX_PACKED_CORNERS;
        unsigned first = count;
        uint64_t corners = deepest_corners(&both[owner], side, &both[1 - owner]);
        for (; corners != 0; corners = without_first(corners)) {
            if (count == MAX_PAIR_TASKS) {
                return 0;
            }
            write_task(&tasks[count], frame, owner, side, first_member(corners), shift);
            tasks[count].starts_side = count == first;
            count++;
        }
    }
    return count;
}

static inline stage filter_padded(question asked, posed_polygon a, posed_polygon b,
                                  uint32_t a_padded, uint32_t b_padded, sx_answer *answer,
                                  polygon_queue *queue)
{
    polygon_frame frame;
    if (!frame_polygons(a, b, &frame)) {
        return STAGE_REFERENCE;
    }
    approx_polygon both[2];
    pose_corners(&frame.polygons[0], 0, 0, a_padded, &both[0]);
    pose_corners(&frame.polygons[1], frame.shift[0], frame.shift[1], b_padded, &both[1]);
    lane a_least = push_sides(&both[0], &both[1]);
    if (asked != ASK_HIT && lane_least(a_least) < -SIDE_PUSH_ERROR) {
        return answer_with_state(STAGE_DOUBLES, asked, SX_SEPARATED, answer);
    }
    double least = lane_least(lane_min(a_least, push_sides(&both[1], &both[0])));
    if (answer_hit_if_certain(asked, least, SIDE_PUSH_ERROR, answer)) {
        return STAGE_DOUBLES;
    }
    if (least < -SIDE_PUSH_ERROR) {
        return answer_with_state(STAGE_DOUBLES, asked, SX_SEPARATED, answer);
    }
    unsigned count = write_tasks(queue->tasks + queue->task_count, &frame, both,
                                 dd4_plane_shift(a.pose, b.pose));
    if (count == 0) {
        return STAGE_REFERENCE;
    }
    queue->task_count += count;
    queue->pairs[queue->pair_count++] =
        (queued_pair){answer, count, 1 / frame.scale, STAGE_REFERENCE};
    return STAGE_DOUBLE_DOUBLES;
}

/* Polygons of one block get their own copy of the filter, in which every loop's length is a
 * constant. */
static inline stage filter_polygons(question asked, posed_polygon a, posed_polygon b,
                                    sx_answer *answer, polygon_queue *queue)
{
    if (a.polygon->count == 0 || b.polygon->count == 0) {
        return STAGE_REFERENCE;
    }
    return a.polygon->padded == CORNER_BLOCK && b.polygon->padded == CORNER_BLOCK
               ? filter_padded(asked, a, b, CORNER_BLOCK, CORNER_BLOCK, answer, queue)
               : filter_padded(asked, a, b, a.polygon->padded, b.polygon->padded, answer, queue);
}

#endif
