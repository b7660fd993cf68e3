/* Draws a pair in two views: as it stands, and turned so that the exact normal points right. Under
 * the second are the shapes' projections on that normal. If the subject gives points, two more views
 * show the contact close up. */
#include "tool/kinds/pair/contacts/marks.h"

#include <math.h>

/* The legend has lines for the projections and the exact answer, then the subject's, then points. */
enum { PLAIN_LINES = 4, LINES_WITH_CLAIM = 5, LINES_WITH_CONTACT = 7 };

typedef struct pair_drawing {
    const test_case *pair;
    skeleton shapes[2];
    const skeleton *smaller;
    bool close_up; /* the smaller would be lost beside the larger */
    vec3 exact_normal;
    vec3 claimed_normal; /* 0 if there is none */
    contact_marks contact;
} pair_drawing;

static void frame_shapes(panel *view, const pair_drawing *self)
{
    if (self->close_up) {
        skeleton surroundings = *self->smaller;
        surroundings.radius += skeleton_size(self->smaller);
        panel_include(view, &surroundings);
    } else {
        panel_include(view, &self->shapes[0]);
        panel_include(view, &self->shapes[1]);
    }
}

static void open_view(const panel *view, const pair_drawing *self, const char *caption)
{
    open_panel(view, caption);
    draw_skeleton(view, &self->shapes[0], COLOUR_A);
    draw_skeleton(view, &self->shapes[1], COLOUR_B);
    draw_contact_marks(view, &self->contact);
}

static void draw_view(const panel *view, const pair_drawing *self, const char *caption)
{
    open_view(view, self, caption);
    spot tail = panel_spot(view, skeleton_centre(self->smaller));
    if (vec3_length(self->claimed_normal) > 0) {
        draw_arrow(view, tail, self->claimed_normal, COLOUR_SUBJECT, true);
    }
    draw_arrow(view, tail, self->exact_normal, COLOUR_EXACT, false);
    close_panel(view);
}

/* Upwards is towards the subject's normal where that differs, so that the angle is seen in full. */
static vec3 choose_up(const pair_drawing *self, vec3 usual_up, int dimension)
{
    vec3 normal = self->exact_normal;
    const vec3 wishes[] = {self->claimed_normal, usual_up, vec3_axis(0, 1)};
    for (size_t i = 0; dimension == 3 && i < sizeof wishes / sizeof *wishes; i++) {
        vec3 aside = vec3_subtract(wishes[i], vec3_scale(normal, vec3_dot(wishes[i], normal)));
        if (vec3_length(aside) > 1e-3) {
            return vec3_unit(aside);
        }
    }
    return vec3_cross(vec3_axis(2, 1), normal);
}

static void draw_close_up(panel view, const pair_drawing *self, const char *caption)
{
    const contact_marks *contact = &self->contact;
    vec3 partner = vec3_add(contact->patch.points[0], contact->to_b);
    skeleton surroundings = contact->patch;
    surroundings.radius = skeleton_size(self->smaller) / 8;
    panel_include(&view, &surroundings);
    panel_include(&view, &(skeleton){&partner, 1, .radius = surroundings.radius});
    panel_include(&view, &contact->given);
    open_view(&view, self, caption);
    close_panel(&view);
}

/* The second row of panels goes under the legend. Its axes come from the turned view. */
static void draw_close_ups(const panel *turned, const pair_drawing *self, int dimension)
{
    fprintf(turned->out, "<g transform=\"translate(0 %d)\">\n", picture_height(LINES_WITH_CONTACT));
    panel facing = usual_panel(turned->out, 0, turned->width, dimension);
    panel side = usual_panel(turned->out, turned->left, turned->width, dimension);
    side.right = turned->right;
    side.up = turned->up;
    if (dimension == 3) {
        facing.right = vec3_cross(turned->up, turned->right);
        facing.up = turned->up;
    }
    const caption_text from_b =
        caption_about_normal(self->pair, "The contact, seen from B along", "");
    draw_close_up(facing, self, dimension == 3 ? from_b.text : "The contact, as given");
    draw_close_up(side, self,
                  caption_about_normal(self->pair, "The contact, with", " to the right").text);
    fputs("</g>\n", turned->out);
}

static double place_on_axis(const panel *view, double along)
{
    double x = panel_spot(view, vec3_scale(view->right, along)).x;
    return view->left + fmin(fmax(x, 0), view->width);
}

static void draw_bar(const panel *view, interval span, int line, const char *colour)
{
    double y = legend_line(line).y - 5;
    draw_line(view->out, (spot){place_on_axis(view, span.min) - 0.75, y},
              (spot){place_on_axis(view, span.max) + 0.75, y}, 8, colour, false);
}

static void draw_intervals(const panel *view, const pair_drawing *self, const sx_answer *exact)
{
    interval a = skeleton_shadow(&self->shapes[0], view->right);
    interval b = skeleton_shadow(&self->shapes[1], view->right);
    draw_bar(view, a, 0, COLOUR_A);
    draw_bar(view, b, 1, COLOUR_B);
    draw_bar(view, (interval){fmin(a.max, b.min), fmax(a.max, b.min)}, 2, COLOUR_EXACT);
    const char *labels[] = {"A on the normal", "B on the normal",
                            exact->state == SX_SEPARATED ? "the gap" : "the push"};
    const char *colours[] = {COLOUR_A, COLOUR_B, COLOUR_EXACT};
    for (int line = 0; line < 3; line++) {
        draw_text(view->out, (spot){view->left - 115, legend_line(line).y}, colours[line], "%s",
                  labels[line]);
    }
}

static void print_numbers_of(FILE *out, const pair_answer *claim, int dimension)
{
    const sx_answer *said = &claim->answer;
    if (claim->has_depth && (said->depth != 0 || claim->hit)) {
        fprintf(out, ", depth %.6g", said->depth);
    }
    if (claim->has_distance && said->distance != 0) {
        fprintf(out, ", distance %.6g", said->distance);
    }
    const double *direction = claim->has_normal ? said->normal : said->mtv;
    for (int k = 0; (claim->has_normal || claim->has_mtv) && k < dimension; k++) {
        fprintf(out, "%s%.3g%s",
                k > 0               ? ", "
                : claim->has_normal ? ", normal ("
                                    : ", mtv (",
                direction[k] + 0.0, k + 1 == dimension ? ")" : "");
    }
}

static void draw_answer(FILE *out, int line, const char *colour, const char *lead,
                        const pair_answer *claim, int dimension)
{
    const char *undecided = claim->has_bounds ? "too near to tell" : "answers";
    const char *hit = !claim->has_hit ? undecided : claim->hit ? "a hit" : "no hit";
    fprintf(out, "<text x=\"%g\" y=\"%g\" fill=\"%s\">%s: %s", legend_line(line).x,
            legend_line(line).y, colour, lead,
            claim->has_state ? state_name(claim->answer.state) : hit);
    print_numbers_of(out, claim, dimension);
    fputs("</text>\n", out);
}

void paint_pair(FILE *out, const picture_content *content)
{
    const test_case *pair = content->cases->items;
    const sx_answer *exact = pair_numbers(content->exact);
    int dimension = pair->a.shape.dimension;
    pair_answer claim = {0};
    problem why;
    bool claimed =
        content->claim && read_fields(pair_fields, NULL, content->claim, dimension, &claim, &why);
    const double *pointing = claim.has_normal ? claim.answer.normal : claim.answer.mtv;
    pair_drawing self = {pair, .exact_normal = vec3_of(exact->normal, dimension),
                         .claimed_normal = direction_of(vec3_of(pointing, dimension))};
    const vec3 origin = skeletons_of(pair, self.shapes);
    double sizes[] = {skeleton_size(&self.shapes[0]), skeleton_size(&self.shapes[1])};
    int small = sizes[1] <= sizes[0];
    self.smaller = &self.shapes[small];
    self.close_up = 8 * sizes[small] < sizes[!small] && sizes[!small] < 1e4 * sizes[small] &&
                    fabs(exact->depth - exact->distance) < sizes[small];
    if (claimed) {
        const double reach = 4 * (sizes[0] + sizes[1] + exact->distance);
        self.contact = find_contact_marks(pair, &claim, origin, reach);
    }
    const bool has_contact = self.contact.patch.point_count > 0;
    self.exact_normal = has_contact ? self.contact.normal : self.exact_normal;

    open_picture(out,
                 has_contact ? picture_height(LINES_WITH_CONTACT) + PANEL_HEIGHT
                             : picture_height(claimed ? LINES_WITH_CLAIM : PLAIN_LINES),
                 pair);
    int width = (PICTURE_WIDTH - PANEL_GAP) / 2;
    panel view = usual_panel(out, 0, width, dimension);
    frame_shapes(&view, &self);
    draw_view(&view, &self, dimension == 2 ? "As given" : "As given, with y up");
    panel across = usual_panel(out, width + PANEL_GAP, width, dimension);
    across.up = choose_up(&self, across.up, dimension);
    across.right = self.exact_normal;
    frame_shapes(&across, &self);
    draw_view(&across, &self, caption_about_normal(pair, "Turned so that", " points right").text);
    draw_intervals(&across, &self, exact);
    draw_answer(out, 3, COLOUR_EXACT, lead_of_answer(pair), content->exact->values, dimension);
    if (claimed) {
        draw_answer(out, 4, COLOUR_SUBJECT, "Subject (dashed)", &claim, dimension);
    }
    if (has_contact) {
        draw_contact_legend(out, LINES_WITH_CLAIM, &self.contact);
        draw_close_ups(&across, &self, dimension);
    }
    close_picture(out);
    release_fields(pair_fields, &claim);
    contact_marks_free(&self.contact);
    skeleton_free(&self.shapes[0]);
    skeleton_free(&self.shapes[1]);
}
