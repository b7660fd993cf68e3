/* The usual other conventions for an answer's signs and points. Each guess puts the subject's answer
 * into sepax's convention. */
#include "tool/kinds/pair/guesses.h"

#include "tool/generate/moves.h"

#include <string.h>

static bool negative_depth(pair_sample *given)
{
    pair_answer *claim = &given->claim;
    given->admitted = claim->answer.depth < 0;
    if (given->admitted) {
        *claim = (pair_answer){.has_hit = true, .hit = false};
    }
    return true;
}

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
    a.shape.pose.linear = b.shape.pose.linear = SX_IDENTITY;
    return read_in_frames(given, &a, &b);
}

static const guess guesses[] = {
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
};

const guess_list answer_guesses = {guesses, sizeof guesses / sizeof *guesses};
