#include "tests/bench/loads/pairs.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "tests/bench/loads/boxes.h"
#include "tests/bench/loads/draws.h"
#include "tests/bench/loads/runs.h"
#include "tests/bench/measure.h"

#define POLYGON_MODELS 4096

static model *add_models(pair_input *input, size_t count)
{
    input->model_count = count;
    input->models = allocate(count, sizeof *input->models);
    return input->models;
}

/* Each corner keeps to its own sector, since Box2D refuses corners that are close together. */
static model draw_polygon(dice *source)
{
    const size_t count = (size_t)roll_integer(source, 3, 8);
    const double radius = roll_real(source, 0.5, 1), sector = 2 * acos(-1) / (double)count;
    double *points = allocate(2 * count, sizeof *points);
    for (size_t i = 0; i < count; i++) {
        const double angle = sector * ((double)i + roll_real(source, 0, 0.8));
        points[2 * i] = radius * cos(angle);
        points[2 * i + 1] = radius * sin(angle);
    }
    return (model){points, count};
}

static void add_polygons(pair_input *input, dice *source)
{
    input->dimension = 2;
    model *models = add_models(input, POLYGON_MODELS);
    for (size_t i = 0; i < POLYGON_MODELS; i++) {
        models[i] = draw_polygon(source);
    }
}

static void fill_with_polygons(pair_input *input, dice *source)
{
    for (posed *shape = input->shapes; shape < input->shapes + 2 * input->count; shape++) {
        shape->model = roll_index(source, POLYGON_MODELS);
        draw_unit(source, 2, shape->rotation);
        draw_each(source, 2, -CENTRE_REACH, CENTRE_REACH, shape->position);
    }
}

static void add_polytopes(pair_input *input, dice *source, const char *size)
{
    const size_t corners = strtoul(size, NULL, 10);
    model *models = add_models(input, POLYTOPE_MODELS);
    for (size_t i = 0; i < POLYTOPE_MODELS; i++) {
        models[i] = (model){allocate(3 * corners, sizeof(double)), corners};
        for (size_t k = 0; k < corners; k++) {
            draw_unit(source, 3, &models[i].points[3 * k]);
        }
    }
}

static void fill_with_polytopes(pair_input *input, dice *source)
{
    for (posed *shape = input->shapes; shape < input->shapes + 2 * input->count; shape++) {
        shape->model = roll_index(source, POLYTOPE_MODELS);
        draw_pose(source, shape);
    }
}

static void fill_with_boxes(pair_input *input, dice *source, void (*draw)(dice *, posed[2]))
{
    for (size_t i = 0; i < input->count; i++) {
        draw(source, &input->shapes[2 * i]);
    }
}

static sx_shape shape_of(const pair_load *self, size_t index)
{
    const posed *given = &self->input.shapes[index];
    sx_shape shape = {.dimension = self->input.dimension, .radius = given->radius};
    if (self->input.model_count > 0) {
        shape.form = SX_PREPARED;
        shape.prepared = self->prepared[given->model];
    } else if (given->radius > 0) {
        self->ends[index][2] = -given->sides[2] / 2;
        self->ends[index][5] = given->sides[2] / 2;
        shape.form = SX_POINTS;
        shape.points = self->ends[index];
        shape.point_count = given->sides[2] > 0 ? 2 : 1;
    }
    const double *r = given->rotation;
    shape.pose = shape.dimension == 3
                     ? (sx_pose){.linear = SX_QUATERNION, .rotation = {r[0], r[1], r[2], r[3]}}
                     : (sx_pose){.linear = SX_MATRIX, .matrix = {{r[0], -r[1]}, {r[1], r[0]}}};
    memcpy(shape.sides, given->sides, sizeof shape.sides);
    memcpy(shape.pose.position, given->position, sizeof shape.pose.position);
    return shape;
}

static void prepare(pair_load *self)
{
    const pair_input *input = &self->input;
    self->prepared = allocate(input->model_count, sizeof(sx_prepared *));
    for (size_t i = 0; i < input->model_count; i++) {
        const model *given = &input->models[i];
        must(sx_prepare(input->dimension, given->points, given->count, &self->prepared[i]));
    }
    self->ends = allocate(2 * input->count, sizeof *self->ends);
    self->shapes = allocate(2 * input->count, sizeof *self->shapes);
    self->pairs = allocate(input->count, sizeof *self->pairs);
}

void pair_load_redraw(pair_load *self, const char *name, dice *source)
{
    pair_input *input = &self->input;
    if (self->exact_contact) {
        fill_with_boxes(input, source, draw_degenerate_boxes);
    } else if (strcmp(name, "box-resting") == 0) {
        fill_with_boxes(input, source, draw_resting_boxes);
    } else if (after_prefix(name, "box-")) {
        fill_with_boxes(input, source, draw_random_boxes);
    } else if (input->dimension == 2) {
        fill_with_polygons(input, source);
    } else if (after_prefix(name, "polytope-")) {
        fill_with_polytopes(input, source);
    } else if (!fill_with_runs(input, source, name)) {
        stop_on("no pairs have that name");
    }
    for (size_t i = 0; i < 2 * input->count; i += 2) {
        self->shapes[i] = shape_of(self, i);
        self->shapes[i + 1] = shape_of(self, i + 1);
        self->pairs[i / 2] = (sx_shape_pair){&self->shapes[i], &self->shapes[i + 1]};
    }
}

pair_load pair_load_create(const char *name, size_t count)
{
    pair_load self = {
        .input = {.dimension = 3, .count = count, .shapes = allocate(2 * count, sizeof(posed))},
        .exact_contact = strcmp(name, "box-degenerate") == 0};
    dice source = dice_for(BENCH_SEED, 0);
    const char *polytope_size = after_prefix(name, "polytope-");
    const char *hull_size = after_prefix(name, "hulls-");
    if (polytope_size || hull_size) {
        add_polytopes(&self.input, &source, polytope_size ? polytope_size : hull_size);
    } else if (strcmp(name, "polygon") == 0) {
        add_polygons(&self.input, &source);
    }
    prepare(&self);
    pair_load_redraw(&self, name, &source);
    return self;
}

void pair_load_free(pair_load *self)
{
    for (size_t i = 0; i < self->input.model_count; i++) {
        sx_prepared_free(self->prepared[i]);
        free(self->input.models[i].points);
    }
    free(self->input.models);
    free(self->input.shapes);
    free(self->prepared);
    free(self->ends);
    free(self->shapes);
    free(self->pairs);
}
