/* Explains a finding by a concave outline. People give a concave polygon as `points`, and do not
 * expect it to be taken as its convex hull. If the subject's answer is right for the outline, the
 * finding is marked, and its detail says so. spec/subjects.md has the rule. */
#include "oracle/oracle.h"
#include "tool/cases/curved.h"
#include "tool/kinds/pair/pair.h"

#include <math.h>
#include <string.h>

#define MOST_OUTLINE_POINTS 128

/* A 2D shape's posed points in the order given, with no two neighbours equal. */
typedef struct polygon_outline {
    const sx_shape *shape;
    vec3 points[MOST_OUTLINE_POINTS];
    size_t count;
    bool concave;
} polygon_outline;

/* The index may run on into a second lap. */
static const double *corner(const polygon_outline *self, size_t index)
{
    return self->points[index < self->count ? index : index - self->count].at;
}

/* Whether the line of edge i passes between the ends of edge j. */
static bool parts(const polygon_outline *self, size_t i, size_t j)
{
    const double *from = corner(self, i);
    const double *to = corner(self, i + 1);
    return oracle_turn(from, to, corner(self, j)) * oracle_turn(from, to, corner(self, j + 1)) < 0;
}

/* It turns both ways, and does not cross itself. */
static bool is_concave(const polygon_outline *self)
{
    bool left = false;
    bool right = false;
    for (size_t i = 0; self->count > 3 && i < self->count; i++) {
        int turn = oracle_turn(corner(self, i), corner(self, i + 1), corner(self, i + 2));
        left = left || turn > 0;
        right = right || turn < 0;
    }
    for (size_t i = 0; left && right && i < self->count; i++) {
        for (size_t j = 0; j < i; j++) {
            if (parts(self, i, j) && parts(self, j, i)) {
                return false;
            }
        }
    }
    return left && right;
}

static bool trace(const sx_shape *shape, polygon_outline *self)
{
    double posed[MOST_OUTLINE_POINTS][3];
    size_t count = oracle_point_count(shape);
    if (count > MOST_OUTLINE_POINTS || oracle_posed_points(shape, posed) != SX_OK) {
        return false;
    }
    self->shape = shape;
    self->count = 0;
    for (size_t i = 0; i < count; i++) {
        /* In Gray code order, each corner of a box is next to the last. */
        size_t next = (i + 1) % count;
        const double *point = posed[shape->form == SX_BOX ? i ^ (i >> 1) : i];
        const double *after = posed[shape->form == SX_BOX ? next ^ (next >> 1) : next];
        if (point[0] != after[0] || point[1] != after[1] || (next == 0 && self->count == 0)) {
            self->points[self->count++] = vec3_of(point, 2);
        }
    }
    self->concave = is_concave(self);
    return true;
}

/* ---- The subject took the outline for the shape ---- */

/* An edge of a concave outline, or all of a convex one. It may point into `ends`. */
static sx_shape piece_of(const polygon_outline *self, size_t index, double ends[4])
{
    if (!self->concave) {
        return *self->shape;
    }
    memcpy(ends, corner(self, index), 2 * sizeof *ends);
    memcpy(ends + 2, corner(self, index + 1), 2 * sizeof *ends);
    return (sx_shape){2, SX_POINTS, .points = ends, .point_count = 2,
                      .radius = self->shape->radius};
}

static size_t piece_count(const polygon_outline *self)
{
    return self->concave ? self->count : 1;
}

/* By how many edges cross the ray to the right of the point. */
static bool encloses(const polygon_outline *self, const double point[2])
{
    bool inside = false;
    for (size_t i = 0; self->concave && i < self->count; i++) {
        const double *from = corner(self, i);
        const double *to = corner(self, i + 1);
        bool rises = to[1] > point[1];
        inside ^= (from[1] > point[1]) != rises && (oracle_turn(from, to, point) > 0) == rises;
    }
    return inside;
}

/* The claim is judged for the two pieces that are nearest, or overlap most. */
static bool fits_pieces(const rules *terms, const polygon_outline both[2], const pair_answer *claim)
{
    double ends[2][4];
    size_t nearest[2] = {0, 0};
    sx_answer best = {.distance = INFINITY};
    for (size_t i = 0; i < piece_count(&both[0]); i++) {
        for (size_t j = 0; j < piece_count(&both[1]); j++) {
            sx_shape a = piece_of(&both[0], i, ends[0]);
            sx_shape b = piece_of(&both[1], j, ends[1]);
            sx_answer answer;
            if (sx_collide(&a, &b, &answer) != SX_OK) {
                return false;
            }
            if (answer.depth - answer.distance > best.depth - best.distance) {
                nearest[0] = i;
                nearest[1] = j;
                best = answer;
            }
        }
    }
    if (best.state != SX_OVERLAPPING &&
        (encloses(&both[0], corner(&both[1], 0)) || encloses(&both[1], corner(&both[0], 0)))) {
        return false;
    }
    sx_shape a = piece_of(&both[0], nearest[0], ends[0]);
    sx_shape b = piece_of(&both[1], nearest[1], ends[1]);
    return judge_pair(terms, &a, &b, &best, claim).kind <= VERDICT_UNDECIDED;
}

/* ---- The subject took the outline to be convex, and so missed the hull's other edges ---- */

static double least_push_across_edges(const polygon_outline both[2], const polygon_outline *edges)
{
    const skeleton a = {.points = (vec3 *)both[0].points, .point_count = both[0].count};
    const skeleton b = {.points = (vec3 *)both[1].points, .point_count = both[1].count};
    double least = INFINITY;
    for (size_t i = 0; edges->count > 1 && i < edges->count; i++) {
        vec3 edge = vec3_subtract(vec3_of(corner(edges, i + 1), 2), vec3_of(corner(edges, i), 2));
        vec3 axis = direction_of(vec3_cross(edge, vec3_axis(2, 1)));
        least = fmin(least, interval_push(skeleton_shadow(&a, axis), skeleton_shadow(&b, axis)));
    }
    return least;
}

static bool fits_edge_axes(const rules *terms, const polygon_outline both[2],
                           const pair_answer *claim)
{
    const sx_shape *a = both[0].shape;
    const sx_shape *b = both[1].shape;
    const sx_answer expected = {SX_OVERLAPPING,
                                .depth = fmin(least_push_across_edges(both, &both[0]),
                                              least_push_across_edges(both, &both[1]))};
    return a->radius == 0 && b->radius == 0 && expected.depth > 0 &&
           judge_pair(terms, a, b, &expected, claim).kind == VERDICT_PASSED;
}

/* Only the fields up to the one at fault need to fit. A separating axis test gives no points. */
static bool fits_outline(const rules *terms, const polygon_outline both[2],
                         const pair_answer *claim, verdict_kind finding)
{
    if (is_about_points(finding)) {
        return fits_pieces(terms, both, claim);
    }
    const pair_answer plain = without_points(*claim);
    return fits_pieces(terms, both, &plain) || fits_edge_axes(terms, both, &plain);
}

void explain_by_outline(const rules *terms, const case_facts *facts, json_t *answer,
                        verdict *ruling)
{
    const test_case *item = facts->item;
    polygon_outline both[2];
    pair_answer claim = {0};
    problem why;
    ruling->concave = is_about_geometry(ruling->kind) && item->a.shape.dimension == 2 &&
                      !has_curved_shape(item) && trace(&item->a.shape, &both[0]) &&
                      trace(&item->b.shape, &both[1]) && (both[0].concave || both[1].concave) &&
                      read_claim(&pair_kind, terms->judged, answer, 2, &claim, &why) &&
                      fits_outline(terms, both, &claim, ruling->kind);
    release_fields(pair_fields, &claim);
    if (ruling->concave) {
        size_t used = strlen(ruling->detail);
        snprintf(ruling->detail + used, sizeof ruling->detail - used,
                 "; the answer fits the concave outline of %s, but sepax takes the convex hull",
                 both[0].concave ? "a" : "b");
    }
}
