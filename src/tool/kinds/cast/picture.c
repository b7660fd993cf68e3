/* Draws a cast in two views. The first shows B's whole path. The second is a close-up of where B
 * stops, or of where it comes nearest to A, and in 3D it is turned to show the normal in full. */
#include "tool/judge/measure.h"
#include "tool/kinds/cast/cast.h"

#include <stdlib.h>

/* Where an answer has B stop. */
typedef struct stop {
    const char *colour;
    bool dashed;
    bool is_shown, has_point;
    double time;
    vec3 normal; /* 0 if there is none */
    vec3 point;  /* if the answer has none, the arrow starts at B's centre */
} stop;

typedef struct cast_drawing {
    skeleton shapes[2];
    vec3 motion;
    stop exact, claimed;
} cast_drawing;

/* Returns B at one time, or its sweep between two. It borrows B's edges, so free only its points. */
static skeleton b_between(const cast_drawing *self, double from, double to)
{
    const skeleton *b = &self->shapes[1];
    skeleton moved = *b;
    moved.point_count *= from == to ? 1 : 2;
    moved.points = must_allocate(moved.point_count, sizeof *moved.points);
    for (size_t i = 0; i < moved.point_count; i++) {
        moved.points[i] = vec3_add(b->points[i < b->point_count ? i : i - b->point_count],
                                   vec3_scale(self->motion, i < b->point_count ? from : to));
    }
    return moved;
}

static vec3 centre_at(const cast_drawing *self, double time)
{
    return vec3_add(skeleton_centre(&self->shapes[1]), vec3_scale(self->motion, time));
}

/* What is too far off, or is not finite, is left to the legend. */
static void place_stop(const cast_drawing *self, const cast_answer *answer, vec3 origin,
                       int dimension, stop *place)
{
    const double reach = skeleton_size(&self->shapes[0]) + skeleton_size(&self->shapes[1]) +
                         length_of(self->motion.at);
    const vec3 point = vec3_subtract(vec3_of(answer->point, dimension), origin);
    place->is_shown = answer->hit && answer->has_time && fabs(answer->time - 0.5) <= 2;
    place->time = place->is_shown ? answer->time : 0;
    place->normal = direction_of(vec3_of(answer->normal, dimension));
    const vec3 centre = centre_at(self, place->time);
    place->has_point = answer->has_point && length_of(vec3_subtract(point, centre).at) <= 2 * reach;
    place->point = place->has_point ? point : centre;
}

static void draw_stop(const panel *view, const cast_drawing *self, const stop *place)
{
    if (!place->is_shown) {
        return;
    }
    skeleton there = b_between(self, place->time, place->time);
    /* A radius is drawn as a wide stroke, which dashes would break up. */
    fputs(place->dashed && there.radius == 0 ? "<g stroke-dasharray=\"6 4\">\n" : "<g>\n",
          view->out);
    draw_silhouette(view, &there, place->colour);
    fputs("</g>\n", view->out);
    if (there.point_count == 1) {
        draw_dot(view->out, panel_spot(view, there.points[0]), 3, place->colour);
    }
    free(there.points);
    const spot tail = panel_spot(view, place->point);
    if (vec3_length(place->normal) > 0) {
        draw_arrow(view, tail, place->normal, place->colour, place->dashed);
    }
    if (place->has_point) {
        draw_dot(view->out, tail, place->dashed ? 3 : 5, place->colour);
    }
}

static void draw_view(const panel *view, const cast_drawing *self, const char *caption)
{
    skeleton sweep = b_between(self, 0, 1);
    open_panel(view, caption);
    fputs("<g opacity=\"0.35\">\n", view->out);
    draw_silhouette(view, &sweep, COLOUR_B);
    fputs("</g>\n", view->out);
    draw_skeleton(view, &self->shapes[0], COLOUR_A);
    draw_skeleton(view, &self->shapes[1], COLOUR_B);
    const spot start = panel_spot(view, centre_at(self, 0));
    draw_line(view->out, start, panel_spot(view, centre_at(self, 1)), 1, COLOUR_B, false);
    draw_dot(view->out, start, 3, COLOUR_B);
    draw_stop(view, self, &self->exact);
    draw_stop(view, self, &self->claimed);
    close_panel(view);
    free(sweep.points);
}

static void include_ball(panel *view, vec3 centre, double radius)
{
    panel_include(view, &(skeleton){&centre, 1, .radius = radius});
}

/* A shape that is far larger than the other, or than the motion, is shown only near the path. */
static void frame_path(panel *view, const cast_drawing *self)
{
    skeleton sweep = b_between(self, 0, 1);
    const double size = skeleton_size(&sweep);
    panel_include(view, &sweep);
    if (size > 0 && 8 * size < skeleton_size(&self->shapes[0]) && self->exact.is_shown) {
        include_ball(view, self->exact.point, size);
    } else {
        panel_include(view, &self->shapes[0]);
    }
    free(sweep.points);
}

/* Returns the time at which B's centre is nearest to A's. */
static double time_of_passing(const cast_drawing *self)
{
    const double length = length_of(self->motion.at);
    const vec3 towards = vec3_subtract(skeleton_centre(&self->shapes[0]), centre_at(self, 0));
    const double along = vec3_dot(towards, direction_of(self->motion));
    return length > 0 ? fmin(fmax(along / length, 0), 1) : 0;
}

static void frame_stops(panel *view, const cast_drawing *self)
{
    const double sizes[] = {skeleton_size(&self->shapes[0]), skeleton_size(&self->shapes[1])};
    const double size = fmin(sizes[0], sizes[1]) > 0
                            ? fmin(sizes[0], sizes[1])
                            : fmin(fmax(sizes[0], sizes[1]), length_of(self->motion.at)) / 2;
    if (self->exact.is_shown) {
        include_ball(view, self->exact.point, size);
    } else {
        const double time = self->claimed.is_shown ? self->claimed.time : time_of_passing(self);
        skeleton there = b_between(self, time, time);
        panel_include(view, &there);
        panel_include(view, &self->shapes[0]);
        free(there.points);
    }
    if (self->claimed.is_shown) {
        include_ball(view, self->claimed.point, size / 2);
    }
}

/* Puts the exact normal, or else the motion, in the plane of the view. With both, B comes down from
 * the left. */
static void turn_view(panel *view, const cast_drawing *self)
{
    const vec3 heading = direction_of(self->motion);
    const vec3 up = self->exact.is_shown ? self->exact.normal : vec3_scale(heading, -1);
    const vec3 wishes[] = {heading, view->right, view->up};
    for (size_t i = 0; vec3_length(up) > 0 && i < sizeof wishes / sizeof *wishes; i++) {
        const vec3 aside = vec3_subtract(wishes[i], vec3_scale(up, vec3_dot(wishes[i], up)));
        if (vec3_length(aside) > 1e-3) {
            view->up = up;
            view->right = vec3_unit(aside);
            return;
        }
    }
}

static void print_vector(FILE *out, const char *name, const double *vector, int dimension)
{
    fprintf(out, ", %s (", name);
    for (int k = 0; k < dimension; k++) {
        fprintf(out, "%.3g%s", vector[k] + 0.0, k + 1 < dimension ? ", " : ")");
    }
}

static void draw_answer(FILE *out, int line, const stop *place, const cast_answer *answer,
                        const test_case *item)
{
    const int dimension = item->a.shape.dimension;
    const char *hit = answer->has_bounds && !answer->has_hit ? "perhaps a hit" : "a hit";
    fprintf(out, "<text x=\"%g\" y=\"%g\" fill=\"%s\">%s: %s", legend_line(line).x,
            legend_line(line).y, place->colour,
            place->dashed ? "Subject (dashed)" : lead_of_answer(item),
            answer->hit ? hit : "no hit");
    if (answer->hit && answer->has_time) {
        fprintf(out, " at time %.7g", answer->time);
    }
    if (answer->hit && answer->has_normal) {
        print_vector(out, "normal", answer->normal, dimension);
    }
    if (answer->hit && answer->has_point) {
        print_vector(out, "point", answer->point, dimension);
    }
    fputs("</text>\n", out);
}

void paint_cast(FILE *out, const picture_content *content)
{
    const test_case *item = content->cases->items;
    const int dimension = item->a.shape.dimension;
    const cast_answer *exact = content->exact->values;
    cast_answer claim = {0};
    problem why;
    const bool claimed =
        content->claim && read_fields(cast_fields, NULL, content->claim, dimension, &claim, &why);
    cast_drawing self = {.motion = motion_of_case(item),
                         .exact = {.colour = COLOUR_EXACT},
                         .claimed = {.colour = COLOUR_SUBJECT, .dashed = true}};
    const vec3 origin = skeletons_of(item, self.shapes);
    place_stop(&self, exact, origin, dimension, &self.exact);
    if (claimed) {
        place_stop(&self, &claim, origin, dimension, &self.claimed);
    }

    open_picture(out, picture_height(claimed ? 3 : 2), item);
    const int width = (PICTURE_WIDTH - PANEL_GAP) / 2;
    panel path = usual_panel(out, 0, width, dimension);
    frame_path(&path, &self);
    draw_view(&path, &self, dimension == 2 ? "The path" : "The path, with y up");
    panel close = usual_panel(out, width + PANEL_GAP, width, dimension);
    if (dimension == 3) {
        turn_view(&close, &self);
    }
    frame_stops(&close, &self);
    draw_view(&close, &self,
              dimension == 2 ? "Close up"
              : exact->hit   ? caption_about_normal(item, "Close up, with", " up").text
                             : "Close up, with the motion down");
    draw_text(out, legend_line(0), COLOUR_A, "A");
    draw_text(out, (spot){legend_line(0).x + 24, legend_line(0).y}, COLOUR_B,
              "B at its start, and its sweep (pale)");
    draw_answer(out, 1, &self.exact, exact, item);
    if (claimed) {
        draw_answer(out, 2, &self.claimed, &claim, item);
    }
    close_picture(out);
    skeleton_free(&self.shapes[0]);
    skeleton_free(&self.shapes[1]);
}
