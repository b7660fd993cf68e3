/* Each guess at a subject's mistake, as a change to the case or to the expected answer. */
#include "tool/kinds/pair/guesses.h"

#include "oracle/oracle.h"
#include "tool/cases/curved.h"
#include "tool/cases/writer.h"
#include "tool/draw/skeleton.h"
#include "tool/generate/moves.h"
#include "tool/judge/bounds.h"
#include "tool/judge/measure.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define FACE_PREFERENCE 0.05

static bool solve_again(pair_sample *given)
{
    sx_bounded_answer found = {0};
    const sx_status status = collide_or_bound(&given->item.a.shape, &given->item.b.shape, &found);
    given->exact = found.answer;
    given->bounds = found.push;
    return status == SX_OK;
}

/* ---- The case was misread ---- */

static void double_sides(case_shape *whole)
{
    for (int k = 0; whole->shape.form == SX_BOX && k < 3; k++) {
        whole->shape.sides[k] *= 2;
    }
}

static void halve_sides(case_shape *whole)
{
    for (int k = 0; whole->shape.form == SX_BOX && k < 3; k++) {
        whole->shape.sides[k] /= 2;
    }
}

static void put_w_last(case_shape *whole)
{
    sx_quaternion q = whole->shape.pose.rotation;
    whole->shape.pose.rotation = (sx_quaternion){.x = q.w, .y = q.x, .z = q.y, .w = q.z};
}

static void put_w_first(case_shape *whole)
{
    sx_quaternion q = whole->shape.pose.rotation;
    whole->shape.pose.rotation = (sx_quaternion){.w = q.x, .x = q.y, .y = q.z, .z = q.w};
}

static void transpose(case_shape *whole)
{
    sx_pose *pose = &whole->shape.pose;
    const sx_pose before = *pose;
    for (int i = 0; i < 9; i++) {
        pose->matrix[i / 3][i % 3] = before.matrix[i % 3][i / 3];
    }
}

static void turn_back(case_shape *whole)
{
    whole->shape.pose.rotation.w = -whole->shape.pose.rotation.w;
    transpose(whole);
}

static void take_for_degrees(case_shape *whole)
{
    if (whole->has_angle) {
        case_shape_set_angle(whole, whole->angle * acos(-1) / 180);
    }
}

static void ignore_rotation(case_shape *whole)
{
    whole->shape.pose.linear = SX_IDENTITY;
}

static void ignore_radius(case_shape *whole)
{
    whole->shape.radius = 0;
}

/* Some guesses predict a push, but not where the subject's points then lie. */
static void excuse_points(pair_sample *given)
{
    if (!given->points_at_fault) {
        given->claim = without_points(given->claim);
    }
}

static bool with_margin(pair_sample *given)
{
    excuse_points(given);
    given->item.a.shape.radius += given->margin;
    return given->margin > 0 && solve_again(given);
}

static bool negative_depth(pair_sample *given)
{
    pair_answer *claim = &given->claim;
    given->admitted = claim->answer.depth < 0;
    if (given->admitted) {
        *claim = (pair_answer){.has_hit = true, .hit = false};
    }
    return true;
}

/* ---- The points follow another convention ---- */

static bool swapped_points(pair_sample *given)
{
    pair_answer *claim = &given->claim;
    const pair_answer before = *claim;
    claim->has_point_a = before.has_point_b;
    claim->has_point_b = before.has_point_a;
    memcpy(claim->point_a, before.point_b, sizeof claim->point_a);
    memcpy(claim->point_b, before.point_a, sizeof claim->point_b);
    return true;
}

static bool separation_sign(pair_sample *given)
{
    const manifold_list *points = &given->claim.manifold;
    for (size_t i = 0; i < points->count; i++) {
        points->items[i].separation = -points->items[i].separation;
    }
    return true;
}

static void move_to_world(double point[3], const case_shape *frame)
{
    const vec3 local = vec3_of(point, frame->shape.dimension);
    memcpy(point, shape_place(frame, shape_turn(frame, local)).at, sizeof local.at);
}

/* Reads point_b in the second frame, and all other points in the first. A subject may have its
 * witnesses in one frame and its manifold in another, so only those that are blamed are moved. */
static bool read_in_frames(pair_sample *given, const case_shape *first, const case_shape *second)
{
    pair_answer *claim = &given->claim;
    if (given->blames_witnesses) {
        move_to_world(claim->point_a, first);
        move_to_world(claim->point_b, second);
        claim->has_manifold = false;
        return true;
    }
    for (size_t i = 0; i < claim->manifold.count; i++) {
        move_to_world(claim->manifold.items[i].point, first);
    }
    return true;
}

static bool in_frame_of_a(pair_sample *given)
{
    return read_in_frames(given, &given->item.a, &given->item.a);
}

static bool in_frame_of_b(pair_sample *given)
{
    return read_in_frames(given, &given->item.b, &given->item.b);
}

static bool in_own_frames(pair_sample *given)
{
    return read_in_frames(given, &given->item.a, &given->item.b);
}

static bool from_own_positions(pair_sample *given)
{
    case_shape a = given->item.a;
    case_shape b = given->item.b;
    ignore_rotation(&a);
    ignore_rotation(&b);
    return read_in_frames(given, &a, &b);
}

/* ---- Another test was made ---- */

typedef double (*axis_measure)(interval a, interval b);

static double overlap_of(interval a, interval b)
{
    return fmin(a.max, b.max) - fmax(a.min, b.min);
}

static double measure_along(const skeleton both[2], vec3 axis, axis_measure measure)
{
    return vec3_length(axis) > 0
               ? measure(skeleton_shadow(&both[0], axis), skeleton_shadow(&both[1], axis))
               : INFINITY;
}

static vec3 edge_of(const skeleton *shape, size_t edge)
{
    return direction_of(
        vec3_subtract(shape->points[shape->edges[edge][0]], shape->points[shape->edges[edge][1]]));
}

/* NaN where the axes are not to be had. */
static double least_over_axes(const test_case *pair, axis_measure measure, bool edge_axes)
{
    if (has_curved_shape(pair)) {
        return NAN;
    }
    skeleton both[2];
    skeletons_of(pair, both);
    double least = INFINITY;
    for (int side = 0; side < 2; side++) {
        for (size_t i = 0; i < both[side].normal_count; i++) {
            least = fmin(least, measure_along(both, both[side].normals[i], measure));
        }
    }
    for (size_t i = 0; edge_axes && pair->a.shape.dimension == 3 && i < both[0].edge_count; i++) {
        for (size_t j = 0; j < both[1].edge_count; j++) {
            vec3 across = vec3_cross(edge_of(&both[0], i), edge_of(&both[1], j));
            least = fmin(least, measure_along(both, direction_of(across), measure));
        }
    }
    bool solid = both[0].normal_count > 0 && both[1].normal_count > 0;
    skeleton_free(&both[0]);
    skeleton_free(&both[1]);
    return solid ? least : NAN;
}

static bool expect_push(pair_sample *given, double push)
{
    excuse_points(given);
    given->exact = (sx_answer){push < 0 ? SX_SEPARATED : SX_OVERLAPPING, fmax(push, 0),
                               .distance = fmax(-push, 0)};
    return isfinite(push);
}

static bool no_edge_axes(pair_sample *given)
{
    double push = least_over_axes(&given->item, interval_push, false);
    return push < 0 || expect_push(given, push);
}

static bool interval_overlap(pair_sample *given)
{
    pair_answer *claim = &given->claim;
    if (claim->has_mtv && !claim->has_depth) {
        claim->has_depth = true;
        claim->answer.depth = length_of(claim->answer.mtv);
    }
    double overlap = least_over_axes(&given->item, overlap_of, true);
    /* The axis of the least overlap may need a far greater push. */
    if (claim->has_depth && overlap < given->exact.depth * (1 - 1e-9)) {
        claim->has_normal = claim->has_mtv = false;
        return expect_push(given, overlap);
    }
    return isfinite(overlap);
}

static bool gap_for_distance(pair_sample *given)
{
    return given->exact.state != SX_SEPARATED ||
           expect_push(given, least_over_axes(&given->item, interval_push, true));
}

static bool prefers_faces(pair_sample *given)
{
    pair_answer *claim = &given->claim;
    const test_case *item = &given->item;
    double push = NAN;
    if (!claim->has_normal || has_curved_shape(item) ||
        oracle_push(&item->a.shape, &item->b.shape, claim->answer.normal, &push) != SX_OK) {
        return false;
    }
    double depth = given->exact.depth;
    if (push <= depth || push > depth * (1 + FACE_PREFERENCE)) {
        return true;
    }
    /* The deepest contact point on such a face need not be as deep as the push. */
    if (fabs(claim->answer.depth - depth) <= push - depth) {
        claim->answer.depth = push;
    }
    return expect_push(given, push);
}

static const guess guesses[] = {
    {"reversed_normal", "", .misread = NULL},
    {"half_extents",
     "Boxes are taken to be twice their size. \"box\" gives full sides, so halve them for an "
     "engine that takes half extents.",
     .misread = double_sides},
    {"halved_twice",
     "Boxes are taken to be half their size. \"box\" gives full sides; halve them once at most.",
     .misread = halve_sides},
    {"quaternion_order", "The quaternion is passed as w, x, y, z to code that takes x, y, z, w.",
     .misread = put_w_last},
    {"quaternion_order", "The quaternion is passed as x, y, z, w to code that takes w, x, y, z.",
     .misread = put_w_first},
    {"transposed",
     "The rotation is applied backwards, as by a transposed matrix or a clockwise angle. sepax "
     "multiplies column vectors, and \"matrix\" lists rows.",
     .misread = turn_back},
    {"transposed", "\"matrix\" is read by columns, but it lists rows.", .misread = transpose},
    {"degrees", "\"angle\" is taken for degrees, but it is in radians.",
     .misread = take_for_degrees},
    {"no_rotation", "The shapes are not turned by their \"rotation\", \"angle\" or \"matrix\".",
     .misread = ignore_rotation},
    {"no_radius", "\"radius\" is ignored.", .misread = ignore_radius},
    {"negative_depth",
     "Shapes that are apart get a negative depth, as from a speculative contact. Answer "
     "\"hit\":false for those, with no depth.",
     .reinterpret = negative_depth},
    {"swapped_points", "\"point_a\" is on B and \"point_b\" is on A. Swap them.",
     .reinterpret = swapped_points},
    {"separation_sign",
     "A manifold's \"separation\" is positive in an overlap, like a depth. Negate it.",
     .reinterpret = separation_sign},
    {"local_points",
     "The points are in A's own frame. Apply A's pose to bring them into the world.",
     .reinterpret = in_frame_of_a},
    {"local_points",
     "The points are in B's own frame. Apply B's pose to bring them into the world.",
     .reinterpret = in_frame_of_b},
    {"local_points",
     "Each point is in its own shape's frame. Apply that shape's pose to bring it into the world.",
     .reinterpret = in_own_frames},
    {"local_points",
     "The points are measured from their shapes' positions. Add A's position to \"point_a\" and to "
     "a manifold's points, and B's to \"point_b\".",
     .reinterpret = from_own_positions},
    {"no_edge_axes",
     "Only face normals are tested. The cross products of an edge of A and an edge of B are "
     "separating axes too.",
     .reinterpret = no_edge_axes},
    {"interval_overlap",
     "The depth is the length that two projected intervals share. When one holds the other, B must "
     "move further: by min(maxA - minB, maxB - minA).",
     .reinterpret = interval_overlap},
    {"gap_for_distance",
     "The distance is the widest gap on a separating axis, which is less than that between the "
     "closest points. Leave \"distance\" out.",
     .reinterpret = gap_for_distance},
    {"prefers_faces",
     "An axis up to 5% deeper than the best is chosen, as engines do to prefer faces. If that is "
     "meant, give --depth-slack 0.05.",
     .reinterpret = prefers_faces},
};

static const guess margin = {
    "margin", "The shapes act as if they had a skin. If that is meant, give --margin",
    .reinterpret = with_margin};

const guess *const margin_guess = &margin;

enum { PLAIN_GUESS_COUNT = sizeof guesses / sizeof *guesses };

size_t count_guesses(void)
{
    return PLAIN_GUESS_COUNT + curved_guess_count + 1;
}

const guess *guess_at(size_t index)
{
    if (index < PLAIN_GUESS_COUNT) {
        return &guesses[index];
    }
    index -= PLAIN_GUESS_COUNT;
    return index < curved_guess_count ? &curved_guesses[index] : margin_guess;
}

/* Bounds are slow to find, and most guesses leave most pairs as they are. */
static bool needs_solving(const test_case *before, const test_case *after)
{
    if (!has_curved_shape(before)) {
        return true;
    }
    char *texts[] = {case_text(before), case_text(after)};
    const bool differ = strcmp(texts[0], texts[1]) != 0;
    free(texts[0]);
    free(texts[1]);
    return differ;
}

bool apply_guess(const guess *idea, pair_sample *given)
{
    if (idea->needs_curved && !has_curved_shape(&given->item)) {
        return false;
    }
    if (!idea->misread) {
        return !idea->reinterpret || idea->reinterpret(given);
    }
    const test_case before = given->item;
    idea->misread(&given->item.a);
    idea->misread(&given->item.b);
    return !needs_solving(&before, &given->item) || solve_again(given);
}
