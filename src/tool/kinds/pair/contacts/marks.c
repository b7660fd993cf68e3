/* Finds and draws the marks of a contact. Exact points are dots, and the subject's are rings, so
 * that a right point is a ring round a dot. */
#include "tool/kinds/pair/contacts/marks.h"

#include "tool/judge/measure.h"

#include <stdlib.h>
#include <string.h>

/* More marks than this would hide one another, so a longer list is drawn at even steps. */
enum { MOST_MARKS = 64 };

/* An angle, or a share of a length, that is too small to see. */
#define UNSEEN 1e-3

static void add_point(skeleton *list, vec3 point)
{
    APPEND(list->points, list->point_count) = point;
}

/* Returns the manifold for the subject's normal, if that is another one that ties with the exact
 * one, and otherwise null. To move B half way out along it breaks the tie in its favour. */
static sx_manifold *find_tied_manifold(const test_case *pair, const sx_answer *exact, vec3 claimed)
{
    sx_shape lifted = pair->b.shape;
    for (int k = 0; k < 3; k++) {
        lifted.pose.offset[k] += claimed.at[k] * exact->depth / 2;
    }
    sx_manifold *tied = NULL;
    if (exact->depth > 0 &&
        vec3_length(vec3_subtract(claimed, vec3_of(exact->normal, 3))) > UNSEEN &&
        sx_collide_manifold(&pair->a.shape, &lifted, &tied) == SX_OK &&
        fabs(2 * tied->answer.depth - exact->depth) <= UNSEEN * UNSEEN * exact->depth) {
        return tied;
    }
    sx_manifold_free(tied);
    return NULL;
}

static bool find_patch(contact_marks *self, const test_case *pair, vec3 claimed_normal, vec3 origin)
{
    sx_manifold *exact = NULL;
    if (sx_collide_manifold(&pair->a.shape, &pair->b.shape, &exact) != SX_OK) {
        return false;
    }
    sx_manifold *tied = find_tied_manifold(pair, &exact->answer, claimed_normal);
    const sx_manifold *shown = tied ? tied : exact;
    for (size_t i = 0; i == 0 || i < shown->point_count; i++) {
        const double *corner = shown->point_count > 0 ? shown->points[i] : shown->point_a;
        add_point(&self->patch, vec3_subtract(vec3_of(corner, 3), origin));
    }
    self->is_tie = tied != NULL;
    self->normal = vec3_of(shown->answer.normal, 3);
    self->to_b = vec3_scale(self->normal, exact->answer.distance - exact->answer.depth);
    sx_manifold_free(tied);
    sx_manifold_free(exact);
    return true;
}

/* A curved shape has no patch, so the estimated witness points stand for it. */
static bool estimate_contact(contact_marks *self, const test_case *pair, vec3 origin)
{
    sx_bounded_answer found;
    if (sx_collide_bounded(&pair->a.shape, &pair->b.shape, &found) != SX_OK) {
        return false;
    }
    add_point(&self->patch, vec3_subtract(vec3_of(found.point_a, 3), origin));
    self->is_estimate = true;
    self->normal = vec3_of(found.answer.normal, 3);
    self->to_b = vec3_scale(self->normal, found.answer.distance - found.answer.depth);
    return true;
}

/* Returns whether the point is shown. One that is not finite never is. */
static bool add_if_near(contact_marks *self, vec3 point, double reach)
{
    const bool is_near = length_of(vec3_subtract(point, self->patch.points[0]).at) <= reach;
    if (is_near) {
        add_point(&self->given, point);
    }
    self->far_count += !is_near;
    return is_near;
}

contact_marks find_contact_marks(const test_case *pair, const pair_answer *claim, vec3 origin,
                                 double reach)
{
    const int dimension = pair->a.shape.dimension;
    const vec3 normal = direction_of(vec3_of(claim->answer.normal, dimension));
    contact_marks self = {0};
    if (!(claim->has_point_a || claim->has_point_b || claim->has_manifold) ||
        !(has_curved_shape(pair) ? estimate_contact(&self, pair, origin)
                                 : find_patch(&self, pair, normal, origin))) {
        return self;
    }
    for (size_t i = 0; i < claim->manifold.count; i++) {
        const vec3 point = vec3_of(claim->manifold.items[i].point, dimension);
        self.manifold_count += add_if_near(&self, vec3_subtract(point, origin), reach);
    }
    const bool given[] = {claim->has_point_a, claim->has_point_b};
    for (int side = 0; side < 2; side++) {
        const vec3 point = vec3_of(side == 0 ? claim->point_a : claim->point_b, dimension);
        if (given[side] && add_if_near(&self, vec3_subtract(point, origin), reach)) {
            self.witnesses[strlen(self.witnesses)] = "ab"[side];
        }
    }
    return self;
}

void contact_marks_free(contact_marks *self)
{
    skeleton_free(&self->patch);
    skeleton_free(&self->given);
}

static size_t step_through(size_t count)
{
    return 1 + count / (MOST_MARKS + 1);
}

static void draw_patch(const panel *view, const contact_marks *self)
{
    const skeleton *patch = &self->patch;
    uint32_t drawn[MOST_MARKS + 1];
    size_t count = 0;
    for (size_t i = 0; i < patch->point_count; i += step_through(patch->point_count)) {
        const spot on_a = panel_spot(view, patch->points[i]);
        const spot on_b = panel_spot(view, vec3_add(patch->points[i], self->to_b));
        draw_line(view->out, on_a, on_b, 1, COLOUR_EXACT, false);
        draw_dot(view->out, on_a, 3, COLOUR_EXACT);
        draw_dot(view->out, on_b, 2, COLOUR_EXACT);
        drawn[count++] = (uint32_t)i;
    }
    draw_polygon(view, patch->points, drawn, count,
                 "fill=\"" COLOUR_EXACT "\" fill-opacity=\"0.3\" stroke=\"" COLOUR_EXACT
                 "\" stroke-width=\"2\"");
}

static void draw_witness(FILE *out, spot place, char letter)
{
    draw_line(out, (spot){place.x - 6, place.y - 6}, (spot){place.x + 6, place.y + 6}, 1.5,
              COLOUR_SUBJECT, false);
    draw_line(out, (spot){place.x - 6, place.y + 6}, (spot){place.x + 6, place.y - 6}, 1.5,
              COLOUR_SUBJECT, false);
    /* The two letters go on opposite sides, since the points may coincide. */
    draw_text(out, (spot){place.x + (letter == 'a' ? 8 : -16), place.y - 8}, COLOUR_SUBJECT, "%c",
              letter);
}

void draw_contact_marks(const panel *view, const contact_marks *self)
{
    if (self->patch.point_count == 0) {
        return;
    }
    draw_patch(view, self);
    for (size_t i = 0; i < self->manifold_count; i += step_through(self->manifold_count)) {
        const spot place = panel_spot(view, self->given.points[i]);
        fprintf(view->out,
                "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"6\" fill=\"none\" stroke=\"" COLOUR_SUBJECT
                "\" stroke-width=\"2\"/>\n",
                place.x, place.y);
    }
    for (size_t i = 0; self->witnesses[i] != '\0'; i++) {
        draw_witness(view->out, panel_spot(view, self->given.points[self->manifold_count + i]),
                     self->witnesses[i]);
    }
}

void draw_contact_legend(FILE *out, int line, const contact_marks *self)
{
    const size_t corners = self->patch.point_count;
    char beyond[64] = "";
    if (self->far_count > 0) {
        snprintf(beyond, sizeof beyond, "; %zu too far away to show", self->far_count);
    }
    draw_text(out, legend_line(line), COLOUR_EXACT,
              "%s contact (dots): %zu point%s on A, joined to B%s",
              self->is_estimate ? "Estimated" : "Exact", corners, corners == 1 ? "" : "s",
              self->is_tie ? ". It is drawn for the subject's normal, which ties" : "");
    draw_text(out, legend_line(line + 1), COLOUR_SUBJECT,
              "Subject's points: %zu of its manifold (rings), %zu witness%s (crosses)%s",
              self->manifold_count, strlen(self->witnesses),
              strlen(self->witnesses) == 1 ? "" : "es", beyond);
}
