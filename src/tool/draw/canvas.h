/* What every kind's picture is drawn with. A picture is SVG, and holds one or two panels. A panel
 * is an orthographic view of part of space. */
#ifndef TOOL_DRAW_CANVAS_H
#define TOOL_DRAW_CANVAS_H

#include "tool/base/memory.h"
#include "tool/cases/answer.h"
#include "tool/draw/skeleton.h"

#include <stdio.h>

enum { PICTURE_WIDTH = 720, PANEL_HEIGHT = 320, PANEL_GAP = 10, LINE_HEIGHT = 20 };

/* The colours differ in lightness too, for colour-blind readers. The subject's lines are also
 * dashed. */
#define COLOUR_A "#1f6fc5"
#define COLOUR_B "#c77700"
#define COLOUR_EXACT "#146c2e"
#define COLOUR_SUBJECT "#c2185b"
#define COLOUR_PLAIN "#57606a"

/* What a kind's `draw` is to show. */
typedef struct picture_content {
    const case_list *cases; /* the last is drawn */
    const case_answer *exact;
    const json_t *claim;          /* the subject's answer, or null */
    const struct verdict *ruling; /* the verdict on that answer, or null */
} picture_content;

/* A place in a picture, in pixels, with y downwards. */
typedef struct spot {
    double x, y;
} spot;

typedef struct panel {
    FILE *out;
    int left, width;
    vec3 right, up;           /* of unit length */
    interval across, upwards; /* the ranges along those two axes that must be visible */
} panel;

void open_picture(FILE *out, int height, const test_case *item);
void close_picture(FILE *out);

/* Returns a panel that shows 2D as it is, or 3D from above a corner. It covers nothing until
 * panel_include widens it to take in a shape. */
panel usual_panel(FILE *out, int left, int width, int dimension);
void panel_include(panel *self, const skeleton *shape);

/* Between these two calls, spots count from the panel's corner, and drawing is clipped to the
 * panel. */
void open_panel(const panel *self, const char *caption);
void close_panel(const panel *self);

spot panel_spot(const panel *self, vec3 point);

void draw_silhouette(const panel *self, const skeleton *shape, const char *colour);

/* Draws the silhouette, and the shape's edges and points too. */
void draw_skeleton(const panel *self, const skeleton *shape, const char *colour);

void draw_dot(FILE *out, spot centre, double radius, const char *colour);
void draw_line(FILE *out, spot from, spot to, double width, const char *colour, bool dashed);

/* Shows a unit vector. An arrow that points at the viewer comes out short. */
void draw_arrow(const panel *view, spot tail, vec3 direction, const char *colour, bool dashed);

/* Draws a closed path through the points with these indices. The style is SVG attributes. */
void draw_polygon(const panel *self, const vec3 *points, const uint32_t *indices, size_t count,
                  const char *style);

/* The text is not escaped, so it must not come from a user. */
void draw_text(FILE *out, spot start, const char *colour, const char *format, ...)
    PRINTF_LIKE(4, 5);

typedef struct caption_text {
    char text[80];
} caption_text;

/* These two name sepax's answer, and its normal, in a legend and in a caption. They call it exact
 * only if the case has no curved shape. */
const char *lead_of_answer(const test_case *item);
caption_text caption_about_normal(const test_case *item, const char *before, const char *after);

/* Returns where a line of the legend starts, under the panels. Lines count from 0. */
spot legend_line(int line);

/* Returns the height of one row of panels, with so many lines of legend. */
int picture_height(int lines);

/* ---- Escaping, so that text is never taken for markup in SVG, XML or HTML ---- */

/* Prints any bytes. Control characters are shown as escapes. */
void print_in_markup(FILE *out, const char *text);

/* Closes a stream from must_open, whose lines are already safe for a terminal. Prints them to `out`
 * with markup escaped, and frees them. */
void move_to_markup(FILE *out, FILE *lines, text_line *text);

#endif
