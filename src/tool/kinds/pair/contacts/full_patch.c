/* The fourth rule for a contact manifold, which --full-patch adds: seen along the normal, the
 * subject's points span the exact contact patch.
 *
 * A patch can change greatly when a shape moves a little, as where an edge runs almost along a
 * face's rim. So a corner counts as missed only if the patch still reaches out that way after B is
 * nudged to each side. Where normals tie, sepax's patch may also be on another face than the
 * subject's. Lifting B along the subject's normal breaks the tie in its favour.
 *
 * Features that are parallel only to rounding have an exact patch of one corner or edge, though an
 * engine sees the whole region. The subject may give either, and both reach that corner or edge. So
 * it is demanded even if it is a single point.
 *
 * The patches are exact. They are compared with the subject's points in doubles, and one more
 * allowance covers that rounding.
 *
 * A curved pair has no exact patch, and a disc has no corners to span. So where both its shapes turn
 * something flat to the contact, the verdict is left in doubt. */
#include "tool/base/memory.h"
#include "tool/judge/facing.h"
#include "tool/kinds/pair/contacts/probe.h"
#include "tool/kinds/pair/contacts/rules.h"

#include <stdlib.h>

/* Two normals that differ by more than this belong to different contacts. */
#define SAME_CONTACT_RADIANS 1e-3

/* Points as they are seen along the normal, in the view's scale. */
typedef struct flat_points {
    double (*at)[2];
    size_t count;
} flat_points;

typedef struct patch_view {
    judgement *judging;
    vec3 origin, normal, across[2];
    int exponent;     /* lengths are divided by 2 to this power, so that their squares are safe */
    double allowed;   /* by how much the subject's points may fall short */
    flat_points span; /* the corners of the hull of the subject's points, anticlockwise */
} patch_view;

static void project(const patch_view *self, const double point[3], double seen[2])
{
    vec3 from_origin =
        vec3_subtract(vec3_of(point, pair_of(self->judging)->a->dimension), self->origin);
    for (int k = 0; k < 3; k++) {
        from_origin.at[k] = ldexp(from_origin.at[k], -self->exponent);
    }
    seen[0] = vec3_dot(from_origin, self->across[0]);
    seen[1] = vec3_dot(from_origin, self->across[1]);
}

static void find_span(patch_view *self, const manifold_list *points)
{
    double(*seen)[2] = must_allocate(points->count, sizeof *seen);
    uint32_t *corners = must_allocate(points->count, sizeof *corners);
    for (size_t i = 0; i < points->count; i++) {
        project(self, points->items[i].point, seen[i]);
    }
    flat_points *span = &self->span;
    span->at = must_allocate(points->count, sizeof *span->at);
    if (succeeded(&self->judging->result, sx_hull(seen[0], points->count, corners, &span->count))) {
        for (size_t i = 0; i < span->count; i++) {
            span->at[i][0] = seen[corners[i]][0];
            span->at[i][1] = seen[corners[i]][1];
        }
    }
    free(corners);
    free(seen);
}

static patch_view start_view(judgement *judging)
{
    const pair_judgement *pair = pair_of(judging);
    const manifold_list *points = &claim_of(judging)->manifold;
    const vec3 normal = claimed_unit_normal(judging);
    patch_view self = {judging, vec3_of(points->items[0].point, pair->a->dimension), normal,
                       .allowed = 2 * judging->result.allowance + judging->terms->slop};
    /* In 2D the normal has no z, so the second axis is z, along which all points are at 0. */
    const vec3 aside = vec3_axis(fabs(normal.at[2]) < 0.5 ? 2 : 0, 1);
    self.across[0] = vec3_unit(vec3_cross(normal, aside));
    self.across[1] = vec3_cross(normal, self.across[0]);
    frexp(pair->size.larger + self.allowed, &self.exponent);
    find_span(&self, points);
    return self;
}

/* ---- The exact patches ---- */

typedef struct exact_patch {
    sx_shape a, b;
    sx_manifold *manifold;
    flat_points corners;
    double angle; /* between its normal and the subject's */
} exact_patch;

/* Finds the patch with B moved. Shapes that are apart get one by growing A until it meets B, which
 * changes nothing as seen along the normal. It has no corner if that passes the library's limits. */
static exact_patch find_patch(const patch_view *view, vec3 move)
{
    const pair_judgement *pair = pair_of(view->judging);
    exact_patch self = {.a = *pair->a, .b = *pair->b};
    self.a.radius += 2 * (pair->exact->distance + length_of(move.at));
    for (int k = 0; k < 3; k++) {
        self.b.pose.offset[k] += move.at[k];
    }
    sx_manifold *found = NULL;
    const sx_status status = sx_collide_manifold(&self.a, &self.b, &found);
    self.manifold = found;
    if (status == SX_ERROR_MAGNITUDE || status == SX_ERROR_POSED_MAGNITUDE ||
        !succeeded(&view->judging->result, status)) {
        return self;
    }
    const vec3 normal = vec3_of(self.manifold->answer.normal, self.a.dimension);
    self.angle = vec3_length(vec3_subtract(normal, view->normal));
    self.corners.count = self.manifold->point_count;
    self.corners.at = must_allocate(self.corners.count, sizeof *self.corners.at);
    for (size_t i = 0; i < self.corners.count; i++) {
        project(view, self.manifold->points[i], self.corners.at[i]);
    }
    return self;
}

static void patch_free(exact_patch *self)
{
    sx_manifold_free(self->manifold);
    free(self->corners.at);
}

/* ---- Comparing ---- */

/* Finds the shortest vector from the span's outline to the point. Returns false if the span holds
 * the point. */
static bool find_way_out(const flat_points *span, const double point[2], vec3 *way)
{
    bool inside = span->count > 2;
    double least = INFINITY;
    for (size_t i = 0, last = span->count - 1; i < span->count; last = i++) {
        const double *from = span->at[last];
        const vec3 edge = {{span->at[i][0] - from[0], span->at[i][1] - from[1], 0}};
        const vec3 to_point = {{point[0] - from[0], point[1] - from[1], 0}};
        const double along = vec3_dot(to_point, edge);
        const double whole = vec3_dot(edge, edge);
        const double share = along <= 0 ? 0 : along >= whole ? 1 : along / whole;
        const vec3 offset = vec3_subtract(to_point, vec3_scale(edge, share));
        inside = inside && vec3_cross(edge, to_point).at[2] > 0;
        if (vec3_dot(offset, offset) < least) {
            least = vec3_dot(offset, offset);
            *way = offset;
        }
    }
    return !inside;
}

static double extent_along(const flat_points *points, vec3 direction)
{
    double extent = -INFINITY;
    for (size_t i = 0; i < points->count; i++) {
        extent = greater_of(extent, vec3_dot(vec3_of(points->at[i], 2), direction));
    }
    return extent;
}

static bool are_both_flat(const patch_view *view, vec3 normal, double rounding)
{
    const pair_judgement *pair = pair_of(view->judging);
    return is_flat_towards(pair->a, normal, rounding, view->allowed) &&
           is_flat_towards(pair->b, vec3_scale(normal, -1), rounding, view->allowed);
}

/* A contact at a corner, or on a ball, is left to the other rules. */
static bool is_between_flat_features(const patch_view *view, const exact_patch *patch)
{
    if (patch->corners.count != 1) {
        return patch->corners.count > 1;
    }
    const vec3 normal = vec3_of(patch->manifold->answer.normal, patch->a.dimension);
    const judgement *judging = view->judging;
    return are_both_flat(view, normal,
                         rules_rounding(judging->terms, pair_of(judging)->size.magnitude));
}

/* Returns how far the patch reaches beyond the subject's points in a direction, or 0 if that is
 * allowed. */
static double shortfall_from(const patch_view *view, const exact_patch *patch, vec3 direction)
{
    const pair_judgement *pair = pair_of(view->judging);
    const double beyond =
        ldexp(extent_along(&patch->corners, direction) - extent_along(&view->span, direction),
              view->exponent);
    const double for_angle = (patch->angle + allowed_angle(view->judging)) *
                             (pair->size.larger + 2 * fabs(pair->least_push.low));
    return beyond > view->allowed + for_angle && is_between_flat_features(view, patch) ? beyond : 0;
}

/* B is lifted, and then nudged either way along each axis of the view. */
enum { NUDGE_COUNT = 4 };

typedef struct nudged_patches {
    exact_patch items[NUDGE_COUNT];
    size_t count; /* 0 until they are needed */
} nudged_patches;

static vec3 lift_of(const patch_view *view)
{
    return vec3_scale(view->normal, pair_of(view->judging)->exact->depth / 2);
}

static bool survives_nudges(const patch_view *view, nudged_patches *nudged, vec3 direction)
{
    const size_t wanted = pair_of(view->judging)->a->dimension == 2 ? 2 : NUDGE_COUNT;
    for (; nudged->count < wanted; nudged->count++) {
        const double length = nudged->count % 2 == 0 ? view->allowed : -view->allowed;
        const vec3 nudge = vec3_scale(view->across[nudged->count / 2], length);
        nudged->items[nudged->count] = find_patch(view, vec3_add(lift_of(view), nudge));
    }
    bool survives = true;
    for (size_t i = 0; survives && i < nudged->count; i++) {
        survives = shortfall_from(view, &nudged->items[i], direction) > 0;
    }
    return survives;
}

/* Gives the finding, once the proved call and the oracle agree that the corner is a contact. */
static bool blame_corner(const patch_view *view, const exact_patch *patch, const double missed[3])
{
    verdict *result = &view->judging->result;
    const int dimension = patch->a.dimension;
    const vec3 corner = vec3_of(missed, dimension);
    const vec3 mtv = vec3_of(patch->manifold->answer.mtv, dimension);
    const double off_a = height_above(&patch->a, (probe){.base = corner}, true, result).low;
    const double off_b =
        height_above(&patch->b, (probe){corner, vec3_scale(mtv, -1)}, true, result).low;
    if (fmax(off_a, off_b) > view->allowed + allowed_angle(view->judging) * patch->a.radius) {
        give_verdict(result, VERDICT_OWN_ERROR,
                     "a corner of the exact patch is not on both shapes");
    }
    result->misses_patch = true;
    return !is_own_error(result) &&
           WRONG_BY(
               WAY_INCOMPLETE, result,
               "manifold does not span the contact patch: of its corners, one is %.3g beyond the "
               "subject's %zu point%s",
               result->error, claim_of(view->judging)->manifold.count,
               claim_of(view->judging)->manifold.count == 1 ? "" : "s");
}

static bool spans(const patch_view *view, const exact_patch *patch)
{
    verdict *result = &view->judging->result;
    nudged_patches nudged = {.count = 0};
    const double *worst = NULL;
    result->error = 0;
    for (size_t i = 0; i < patch->corners.count; i++) {
        vec3 way = {{0}};
        if (find_way_out(&view->span, patch->corners.at[i], &way) &&
            ldexp(vec3_length(way), view->exponent) > greater_of(view->allowed, result->error)) {
            const vec3 direction = direction_of(way);
            const double shortfall = shortfall_from(view, patch, direction);
            if (shortfall > result->error && survives_nudges(view, &nudged, direction)) {
                result->error = shortfall;
                worst = patch->manifold->points[i];
            }
        }
    }
    for (size_t i = 0; i < nudged.count; i++) {
        patch_free(&nudged.items[i]);
    }
    return !is_own_error(result) &&
           (!worst || (!is_quick(view->judging) && blame_corner(view, patch, worst)));
}

/* Where the shapes nearly touch, rounding decides which points an engine keeps. */
bool check_full_patch(judgement *self)
{
    if (!self->terms->full_patch || claim_of(self)->manifold.count == 0 ||
        !(self->terms->exact ||
          bounds_size(pair_of(self)->least_push).high > self->result.allowance)) {
        return true;
    }
    patch_view view = start_view(self);
    if (pair_of(self)->is_bounded) {
        const double level = view.allowed + allowed_angle(self) * pair_of(self)->size.larger;
        self->result.in_doubt |= are_both_flat(&view, view.normal, level);
        free(view.span.at);
        return !is_own_error(&self->result);
    }
    exact_patch patch = find_patch(&view, (vec3){{0}});
    if (patch.angle > SAME_CONTACT_RADIANS) {
        patch_free(&patch);
        patch = find_patch(&view, lift_of(&view));
    }
    const bool holds = !is_own_error(&self->result) && spans(&view, &patch);
    patch_free(&patch);
    free(view.span.at);
    return holds;
}
