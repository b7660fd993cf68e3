/* The first three rules for a contact manifold.
 *
 * Each point p, with its separation d and the subject's normal m, stands for a segment from an end
 * a on A to an end b = a + d m on B. Engines give a, b or the midpoint as p, so all three readings
 * are tried. In one of them:
 *
 * 1. Both ends are on their shapes' surfaces.
 * 2. One end is in its shape's supporting plane for m, so m is a normal of the shape there.
 *
 * And over all the points:
 *
 * 3. The least d is the exact separation. */
#include "tool/kinds/pair/contacts/nearby.h"
#include "tool/kinds/pair/contacts/rules.h"

#include <stdlib.h>

enum { SIDE_A, SIDE_B, SIDE_COUNT };

/* Where p is on the way from a to b. */
typedef struct placement {
    double share;
    const char *name;
} placement;

static const placement placements[] = {{0, "on A"}, {0.5, "midway from A to B"}, {1, "on B"}};
enum { PLACEMENT_COUNT = sizeof placements / sizeof *placements };

/* One shape of the pair. */
typedef struct manifold_side {
    const sx_shape *shape;
    part_finder parts;
    vec3 outwards; /* m for A, and -m for B */
    /* The supporting plane is this far beyond the anchor. It is measured once, when first needed. */
    bool has_plane;
    vec3 anchor;
    sx_interval plane;
} manifold_side;

typedef struct manifold_check {
    judgement *judging;
    manifold_side sides[SIDE_COUNT];
    bool confirming; /* a finding is to rest on the measurements */
} manifold_check;

/* An end of a point's segment: the point, moved by `reach` outwards from one shape. */
typedef struct segment_end {
    manifold_side *side;
    vec3 point;
    double reach;
} segment_end;

static segment_end end_of(manifold_check *self, const manifold_point *given, placement reading,
                          int side)
{
    const double share = side == SIDE_A ? reading.share : 1 - reading.share;
    return (segment_end){&self->sides[side],
                         vec3_of(given->point, self->sides[side].shape->dimension),
                         -share * given->separation};
}

static probe probe_at(segment_end end)
{
    return (probe){end.point, vec3_scale(end.side->outwards, fmax(end.reach, -DBL_MAX))};
}

/* A measured length, and how far its size goes beyond what is allowed. */
typedef struct deviation {
    double length, excess;
} deviation;

/* Takes the length within the bounds that deviates least. */
static deviation deviation_of(manifold_check *self, sx_interval length, double allowed)
{
    const sx_interval size = bounds_size(length);
    self->judging->result.in_doubt |= size.low <= allowed && allowed < size.high;
    return (deviation){nearest_to_zero(length), size.low - allowed};
}

static deviation lesser(deviation one, deviation other)
{
    return other.excess < one.excess ? other : one;
}

/* ---- Rule 1 ---- */

static double allowed_height(const manifold_check *self, segment_end end)
{
    return self->judging->result.allowance +
           allowed_angle(self->judging) * fmin(fabs(end.reach), DBL_MAX);
}

static deviation off_shape(manifold_check *self, const sx_shape *shape, segment_end end)
{
    const sx_interval height =
        height_above(shape, probe_at(end), self->confirming, &self->judging->result);
    return deviation_of(self, height, allowed_height(self, end));
}

/* Engines clip the cores of rounded shapes, and then add the radius along the normal. Where a core's
 * edge slopes, that point is a little under the true surface, and it counts too. */
static deviation off_surface(manifold_check *self, segment_end end)
{
    const deviation whole = off_shape(self, end.side->shape, end);
    sx_shape core = *end.side->shape;
    if (whole.excess <= 0 || core.radius == 0) {
        return whole;
    }
    end.reach -= core.radius;
    core.radius = 0;
    return lesser(whole, off_shape(self, &core, end));
}

/* ---- Rule 2 ---- */

/* The end must be on its surface, so that no length here can overflow. */
static deviation off_plane(manifold_check *self, segment_end end)
{
    const pair_judgement *pair = pair_of(self->judging);
    verdict *result = &self->judging->result;
    manifold_side *side = end.side;
    if (!side->has_plane || self->confirming) {
        side->has_plane = true;
        side->anchor = end.point;
        side->plane = depth_behind_plane(side->shape, (probe){.base = end.point}, side->outwards,
                                         self->confirming, result);
    }
    const double from_anchor = vec3_dot(vec3_subtract(end.point, side->anchor), side->outwards);
    const sx_interval depth = bounds_plus(bounds_plus(side->plane, -from_anchor), -end.reach);
    /* This rule stands in for the push test on the normal, so it allows what that test does. */
    const double allowed = result->allowance + pair->slack + self->judging->terms->slop +
                           allowed_angle(self->judging) * (pair->size.larger + fabs(end.reach));
    return deviation_of(self, depth, allowed);
}

static deviation off_both_planes(manifold_check *self, const manifold_point *given,
                                 placement reading)
{
    const deviation on_a = off_plane(self, end_of(self, given, reading, SIDE_A));
    return on_a.excess <= 0 ? on_a
                            : lesser(on_a, off_plane(self, end_of(self, given, reading, SIDE_B)));
}

/* ---- Rules 1 and 2 for one point ---- */

/* A shortcut for shapes with many points. An end that is close to a part of its shape is not too far
 * outside it, and one that is close to its supporting plane is not too deep inside. */
static bool is_on_surface(manifold_check *self, segment_end end)
{
    if (end.side->parts.posed) {
        const sx_shape part = find_nearby_part(&end.side->parts, probe_at(end));
        const double allowed = allowed_height(self, end);
        if (off_shape(self, &part, end).length <= allowed &&
            off_plane(self, end).length <= allowed) {
            return true;
        }
    }
    return off_surface(self, end).excess <= 0;
}

static bool fits(manifold_check *self, const manifold_point *given, placement reading)
{
    return is_on_surface(self, end_of(self, given, reading, SIDE_A)) &&
           is_on_surface(self, end_of(self, given, reading, SIDE_B)) &&
           off_both_planes(self, given, reading).excess <= 0;
}

/* An engine keeps to one placement, so the search starts at the last one that fitted. */
static bool fits_somehow(manifold_check *self, const manifold_point *given, size_t *last)
{
    for (size_t tries = 0; tries < PLACEMENT_COUNT; tries++) {
        if (fits(self, given, placements[*last])) {
            return true;
        }
        *last = (*last + 1) % PLACEMENT_COUNT;
    }
    return false;
}

/* How one reading of a point breaks a rule. */
typedef struct misfit {
    placement reading;
    deviation worst;
    int side; /* the end that breaks rule 1, or SIDE_COUNT if that rule holds */
} misfit;

static misfit measure_misfit(manifold_check *self, const manifold_point *given, placement reading)
{
    const deviation on_a = off_surface(self, end_of(self, given, reading, SIDE_A));
    const deviation on_b = off_surface(self, end_of(self, given, reading, SIDE_B));
    if (on_a.excess <= 0 && on_b.excess <= 0) {
        return (misfit){reading, off_both_planes(self, given, reading), SIDE_COUNT};
    }
    return on_a.excess >= on_b.excess ? (misfit){reading, on_a, SIDE_A}
                                      : (misfit){reading, on_b, SIDE_B};
}

/* Measures every reading again, with confirmation, and gives the finding for the best of them. */
static bool blame_point(manifold_check *self, const manifold_point *given, size_t index)
{
    verdict *result = &self->judging->result;
    self->confirming = needs_confirming(self->judging);
    misfit best = measure_misfit(self, given, placements[0]);
    for (size_t i = 1; i < PLACEMENT_COUNT; i++) {
        const misfit next = measure_misfit(self, given, placements[i]);
        best = next.worst.excess < best.worst.excess ? next : best;
    }
    self->confirming = false;
    if (is_own_error(result) || best.worst.excess <= 0) {
        return !is_own_error(result);
    }
    result->error = fabs(best.worst.length);
    if (best.side == SIDE_COUNT) {
        return WRONG_BY(
            WAY_OFF_PLANE, result,
            "normal is not a normal of either shape at manifold[%zu]: the point is %.3g "
            "from the nearer of their supporting planes",
            index, result->error);
    }
    const bool is_itself = end_of(self, given, best.reading, best.side).reach == 0;
    return WRONG_BY(
        WAY_OFF_SHAPE, result,
        "manifold[%zu] does not join the two surfaces along the normal. It fits best as a "
        "point %s, but %s is %.3g %s %c",
        index, best.reading.name, is_itself ? "it" : "the contact that its separation then gives",
        result->error, best.worst.length > 0 ? "outside" : "inside",
        best.side == SIDE_A ? 'A' : 'B');
}

static manifold_side start_side(const sx_shape *shape, vec3 outwards)
{
    return (manifold_side){shape, part_finder_of(shape), .outwards = outwards};
}

static bool check_each_point(judgement *judging, const manifold_list *points)
{
    const vec3 normal = claimed_unit_normal(judging);
    manifold_check self = {judging,
                           .sides = {start_side(pair_of(judging)->a, normal),
                                     start_side(pair_of(judging)->b, vec3_scale(normal, -1))}};
    size_t placement_tried_first = 0;
    bool holds = true;
    for (size_t i = 0; holds && i < points->count; i++) {
        const manifold_point *given = &points->items[i];
        holds = (fits_somehow(&self, given, &placement_tried_first) ||
                 (!is_quick(judging) && blame_point(&self, given, i))) &&
                !is_own_error(&judging->result);
    }
    free(self.sides[SIDE_A].parts.posed);
    free(self.sides[SIDE_B].parts.posed);
    return holds;
}

/* ---- Rule 3 ---- */

static bool check_least_separation(judgement *self, const manifold_list *points)
{
    double least = INFINITY;
    for (size_t i = 0; i < points->count; i++) {
        least = fmin(least, points->items[i].separation);
    }
    const sx_interval wanted = bounds_negated(pair_of(self)->least_push);
    return is_right_push(self, -least) ||
           WRONG_BY(way_of_excess(least - wanted.low), &self->result,
                    "the least separation in manifold is %.9g, but the %s one is %s: off by %.3g",
                    least + 0.0, exact_or_true(self), in_figures(self, wanted).text,
                    self->result.error);
}

bool check_manifold(judgement *self)
{
    const manifold_list *points = &claim_of(self)->manifold;
    if (points->count > 0) {
        return check_each_point(self, points) && check_least_separation(self, points);
    }
    const sx_interval depth = depth_of(self);
    self->result.error = depth.low;
    return may_be_at_most(&self->result, depth, self->result.allowance) ||
           WRONG_BY(WAY_INCOMPLETE, &self->result,
                    "manifold is empty, but the shapes overlap by %s",
                    in_figures(self, depth).text);
}
