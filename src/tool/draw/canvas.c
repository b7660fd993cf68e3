/* Projects points into panels, and writes the elements of an SVG picture. */
#include "tool/draw/canvas.h"

#include "tool/generate/circle.h"
#include "tool/text/text.h"

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#define PADDING 30
#define ARROW_PIXELS 70
#define EDGE_WIDTH 0.6

/* A curved outline is traced to within so many pixels, by steps of at least this angle. */
#define UNSEEN_PIXELS 0.6
#define LEAST_STEP 1e-7
#define MOST_OUTLINE_POINTS 400

void open_picture(FILE *out, int height, const test_case *item)
{
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"%d\" height=\"%d\" "
            "viewBox=\"0 0 %d %d\" font-family=\"sans-serif\" font-size=\"13\" "
            "stroke-linejoin=\"round\">\n<title>",
            PICTURE_WIDTH, height, PICTURE_WIDTH, height);
    print_in_markup(out, json_is_string(item->id) ? json_string_value(item->id) : "A case");
    fputs("</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n", out);
}

void close_picture(FILE *out)
{
    fputs("</svg>\n", out);
}

panel usual_panel(FILE *out, int left, int width, int dimension)
{
    const interval nothing = {INFINITY, -INFINITY};
    panel self = {out, left, width, vec3_axis(0, 1), vec3_axis(1, 1), nothing, nothing};
    if (dimension == 3) {
        self.right = vec3_unit((vec3){{7, 0, -4}});
        self.up = vec3_unit(vec3_cross((vec3){{4, 3, 7}}, self.right));
    }
    return self;
}

static interval joined(interval a, interval b)
{
    return (interval){fmin(a.min, b.min), fmax(a.max, b.max)};
}

void panel_include(panel *self, const skeleton *shape)
{
    self->across = joined(self->across, skeleton_shadow(shape, self->right));
    self->upwards = joined(self->upwards, skeleton_shadow(shape, self->up));
}

void open_panel(const panel *self, const char *caption)
{
    fprintf(self->out,
            "<svg x=\"%d\" width=\"%d\" height=\"%d\">\n"
            "<rect width=\"%d\" height=\"%d\" fill=\"#fafbfc\" stroke=\"#d8dee4\"/>\n",
            self->left, self->width, PANEL_HEIGHT, self->width, PANEL_HEIGHT);
    draw_text(self->out, (spot){8, 18}, COLOUR_PLAIN, "%s", caption);
}

void close_panel(const panel *self)
{
    close_picture(self->out);
}

/* The length that one pixel stands for. Unlike its inverse, it cannot overflow. */
static double pixel_size(const panel *self)
{
    double size = fmax((self->across.max - self->across.min) / (self->width - 2 * PADDING),
                       (self->upwards.max - self->upwards.min) / (PANEL_HEIGHT - 2 * PADDING));
    return size > 0 ? size : 1;
}

static double from_middle(const panel *self, interval shown, double along)
{
    return (along - (shown.min + shown.max) / 2) / pixel_size(self);
}

spot panel_spot(const panel *self, vec3 point)
{
    return (spot){self->width / 2.0 + from_middle(self, self->across, vec3_dot(point, self->right)),
                  (double)PANEL_HEIGHT / 2 -
                      from_middle(self, self->upwards, vec3_dot(point, self->up))};
}

void draw_dot(FILE *out, spot centre, double radius, const char *colour)
{
    fprintf(out, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\" fill=\"%s\"/>\n", centre.x, centre.y,
            radius, colour);
}

void draw_line(FILE *out, spot from, spot to, double width, const char *colour, bool dashed)
{
    fprintf(out, "<path d=\"M%.1f %.1fL%.1f %.1f\" stroke=\"%s\" stroke-width=\"%g\"%s/>\n", from.x,
            from.y, to.x, to.y, colour, width, dashed ? " stroke-dasharray=\"6 4\"" : "");
}

void draw_arrow(const panel *view, spot tail, vec3 direction, const char *colour, bool dashed)
{
    spot step = {vec3_dot(direction, view->right), -vec3_dot(direction, view->up)};
    double length = dashed ? 1.3 * ARROW_PIXELS : ARROW_PIXELS;
    spot tip = {tail.x + length * step.x, tail.y + length * step.y};
    draw_line(view->out, tail, tip, 2.5, colour, dashed);
    for (int side = -1; side <= 1; side += 2) {
        spot barb = {tip.x - 11 * step.x + 5 * side * step.y,
                     tip.y - 11 * step.y - 5 * side * step.x};
        draw_line(view->out, tip, barb, 2.5, colour, false);
    }
    draw_dot(view->out, tail, 3, colour);
}

void draw_polygon(const panel *self, const vec3 *points, const uint32_t *indices, size_t count,
                  const char *style)
{
    fputs("<path d=\"", self->out);
    for (size_t i = 0; i < count; i++) {
        spot corner = panel_spot(self, points[indices[i]]);
        fprintf(self->out, "%c%.1f %.1f", i == 0 ? 'M' : 'L', corner.x, corner.y);
    }
    fprintf(self->out, "%s\" %s/>\n", count > 0 ? "Z" : "", style);
}

/* ---- Shapes ---- */

static vec3 farthest_at_angle(const panel *self, const skeleton *shape, double angle)
{
    const vec3 view[3] = {self->right, self->up};
    return curved_skeleton_farthest(shape, columns_times(view, point_on_circle(angle)));
}

/* Between two support points, an outline leaves their chord by at most a third of its length times
 * the angle between their directions. Returns whether that could be seen in the panel. */
static bool may_bulge(const panel *self, const skeleton *shape, spot from, spot to, double angle)
{
    const double bulge = (fabs(to.x - from.x) + fabs(to.y - from.y)) * angle / 3;
    const double reach = bulge + shape->radius / pixel_size(self);
    return bulge > UNSEEN_PIXELS && fmax(from.x, to.x) > -reach && fmax(from.y, to.y) > -reach &&
           fmin(from.x, to.x) < self->width + reach &&
           fmin(from.y, to.y) < (double)PANEL_HEIGHT + reach;
}

/* Returns points round the outline of a curved shape. They are close together only where it is in
 * view, so a close-up of a large shape is as true as a view of the whole. */
static skeleton trace_outline(const panel *self, const skeleton *shape)
{
    const double longest_step = FULL_TURN / 16;
    skeleton traced = {.radius = shape->radius};
    vec3 last = farthest_at_angle(self, shape, 0);
    double angle = 0;
    double step = longest_step;
    while (angle < FULL_TURN) {
        const vec3 next = farthest_at_angle(self, shape, angle + step);
        if (step > LEAST_STEP && traced.point_count < MOST_OUTLINE_POINTS &&
            may_bulge(self, shape, panel_spot(self, last), panel_spot(self, next), step)) {
            step /= 2;
            continue;
        }
        APPEND(traced.points, traced.point_count) = last;
        last = next;
        angle += step;
        step = fmin(2 * step, longest_step);
    }
    return traced;
}

/* The radius is a round stroke about the hull of the points as they are seen. */
static void draw_outline(const panel *self, const skeleton *given, const char *colour, double width,
                         bool filled)
{
    const skeleton traced = skeleton_is_curved(given) ? trace_outline(self, given) : (skeleton){0};
    const skeleton *shape = traced.points ? &traced : given;
    double(*seen)[2] = must_allocate(shape->point_count, sizeof *seen);
    for (size_t i = 0; i < shape->point_count; i++) {
        spot place = panel_spot(self, shape->points[i]);
        seen[i][0] = place.x;
        seen[i][1] = place.y;
    }
    uint32_t *corners = must_allocate(shape->point_count, sizeof *corners);
    size_t count = 0;
    if (sx_hull(seen[0], shape->point_count, corners, &count) == SX_OK) {
        char style[160];
        if (filled) {
            snprintf(style, sizeof style,
                     "fill=\"%s\" stroke=\"%s\" stroke-width=\"%.1f\" stroke-linecap=\"round\" "
                     "opacity=\"0.2\"",
                     colour, colour, 2 * (shape->radius / pixel_size(self)));
            draw_polygon(self, shape->points, corners, count, style);
        }
        snprintf(style, sizeof style, "fill=\"none\" stroke=\"%s\" stroke-width=\"%g\"", colour,
                 width);
        draw_polygon(self, shape->points, corners, count, style);
    }
    free(corners);
    free(seen);
    free(traced.points);
}

void draw_silhouette(const panel *self, const skeleton *shape, const char *colour)
{
    draw_outline(self, shape, colour, 1.5, true);
}

/* Draws the ellipse that fits a cross-section of a curved shape's box, at a level from 0 to 1 along
 * one of its axes. */
static void draw_section(const panel *self, const skeleton *shape, int axis, double level,
                         const char *colour)
{
    vec3 corners[8];
    for (int i = 0; i < 8; i++) {
        corners[i] =
            vec3_between(shape->points[i & ~(1 << axis)], shape->points[i | 1 << axis], level);
    }
    draw_outline(self, &(skeleton){corners, 8, .form = SX_ELLIPSOID, .dimension = 3}, colour,
                 EDGE_WIDTH, false);
}

/* In place of edges, an ellipsoid has its three equators. The others have their rims and axis. */
static void draw_curves(const panel *self, const skeleton *shape, const char *colour)
{
    if (shape->form == SX_ELLIPSOID) {
        for (int axis = 0; axis < 3 && shape->dimension == 3; axis++) {
            draw_section(self, shape, axis, 0.5, colour);
        }
        return;
    }
    const vec3 *corners = shape->points;
    draw_section(self, shape, 2, 0, colour);
    if (shape->form == SX_CYLINDER) {
        draw_section(self, shape, 2, 1, colour);
    }
    draw_line(self->out, panel_spot(self, vec3_between(corners[0], corners[3], 0.5)),
              panel_spot(self, vec3_between(corners[4], corners[7], 0.5)), EDGE_WIDTH, colour,
              false);
}

void draw_skeleton(const panel *self, const skeleton *shape, const char *colour)
{
    draw_silhouette(self, shape, colour);
    if (skeleton_is_curved(shape)) {
        draw_curves(self, shape, colour);
        return;
    }
    for (size_t i = 0; i < shape->edge_count; i++) {
        draw_line(self->out, panel_spot(self, shape->points[shape->edges[i][0]]),
                  panel_spot(self, shape->points[shape->edges[i][1]]), EDGE_WIDTH, colour, false);
    }
    for (size_t i = 0; i < shape->point_count; i++) {
        draw_dot(self->out, panel_spot(self, shape->points[i]), 1.6, colour);
    }
}

/* ---- Text ---- */

void draw_text(FILE *out, spot start, const char *colour, const char *format, ...)
{
    fprintf(out, "<text x=\"%.1f\" y=\"%.1f\" fill=\"%s\">", start.x, start.y, colour);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(out, format, arguments);
    va_end(arguments);
    fputs("</text>\n", out);
}

const char *lead_of_answer(const test_case *item)
{
    return has_curved_shape(item) ? "Estimate (solid)" : "Exact (solid)";
}

caption_text caption_about_normal(const test_case *item, const char *before, const char *after)
{
    caption_text caption;
    snprintf(caption.text, sizeof caption.text, "%s the %snormal%s", before,
             has_curved_shape(item) ? "" : "exact ", after);
    return caption;
}

spot legend_line(int line)
{
    return (spot){8, PANEL_HEIGHT + (line + 1) * LINE_HEIGHT};
}

int picture_height(int lines)
{
    return (int)legend_line(lines - 1).y + LINE_HEIGHT / 2;
}

void move_to_markup(FILE *out, FILE *lines, text_line *text)
{
    must_close(lines);
    for (const char *at = text->bytes; *at != '\0'; at++) {
        if (strncmp(at, "\xEF\xBF\xBE", 3) == 0 || strncmp(at, "\xEF\xBF\xBF", 3) == 0) {
            /* UTF-8 has these two, but XML does not. */
            at += 2;
            fputs(*at == '\xBE' ? "\\ufffe" : "\\uffff", out);
        } else if (strchr("<>&\"'", *at)) {
            fprintf(out, "&#%d;", *at);
        } else {
            fputc(*at, out);
        }
    }
    free(text->bytes);
}

void print_in_markup(FILE *out, const char *text)
{
    text_line safe;
    FILE *line = must_open(&safe);
    print_safely(line, text);
    move_to_markup(out, line, &safe);
}
