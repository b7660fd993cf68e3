/* The rows of curved shapes. Each races a bounded call against the proved call on the default boxes
 * of `sepax gen`. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/bench/loads/draws.h"
#include "tests/bench/measure.h"
#include "tool/generate/generate.h"

/* No two shapes are in contact when their centres are so far apart. */
#define START_DISTANCE 4

/* The shapes are about 1 across, and a cast moves about 4. */
#define MOST_WIDTH 1e-12

typedef struct {
    const char *name;
    sx_form forms[2];
    double end_reach; /* a cast ends within this of A's centre on each axis. It is 0 for a pair */
    bool is_ray;
} curved_row;

static const curved_row rows[] = {
    {"curved-cylinder-box", {SX_CYLINDER, SX_BOX}, 0, false},
    {"curved-cylinders", {SX_CYLINDER, SX_CYLINDER}, 0, false},
    {"curved-cones", {SX_CONE, SX_CONE}, 0, false},
    {"curved-ellipsoids", {SX_ELLIPSOID, SX_ELLIPSOID}, 0, false},
    {"curved-cast", {SX_CYLINDER, SX_CYLINDER}, 1.8, false},
    {"curved-ray", {SX_ELLIPSOID, SX_BOX}, 0.6, true},
};

typedef struct {
    sx_shape shapes[2];
    double motion[3];
} curved_case;

typedef struct {
    const curved_row *row;
    size_t count, hits, wide;
    curved_case *cases;
    test_case *boxes;
} job;

static curved_case draw_case(dice *source, const curved_row *row)
{
    curved_case drawn = {0};
    for (int i = 0; i < 2; i++) {
        posed pose;
        draw_pose(source, &pose);
        const double *q = pose.rotation;
        sx_shape *shape = &drawn.shapes[i];
        *shape = (sx_shape){3, row->forms[i],
                            .pose = {SX_QUATERNION, .rotation = {q[0], q[1], q[2], q[3]}}};
        if (i == 0 || !row->is_ray) {
            draw_sides(source, shape->sides);
        }
        if (shape->form == SX_CYLINDER || shape->form == SX_CONE) {
            shape->sides[1] = shape->sides[0];
        }
        if (i == 1) {
            memcpy(shape->pose.position, pose.position, sizeof pose.position);
        }
    }
    if (row->end_reach > 0) {
        double *start = drawn.shapes[1].pose.position;
        draw_unit(source, 3, start);
        for (int k = 0; k < 3; k++) {
            start[k] *= START_DISTANCE;
            drawn.motion[k] = roll_real(source, -row->end_reach, row->end_reach) - start[k];
        }
    }
    return drawn;
}

static void bound_each(void *context)
{
    job *self = context;
    self->hits = self->wide = 0;
    for (const curved_case *c = self->cases; c < self->cases + self->count; c++) {
        sx_bounded_answer pair = {0};
        sx_bounded_impact cast = {0};
        const bool is_cast = self->row->end_reach > 0;
        must(is_cast ? sx_cast_bounded(&c->shapes[0], &c->shapes[1], c->motion, &cast)
                     : sx_collide_bounded(&c->shapes[0], &c->shapes[1], &pair));
        stop_on(cast.has_hit || pair.has_hit ? NULL : "the bounds do not decide a random case");
        const sx_interval bounds = is_cast ? cast.time : pair.push;
        self->hits += cast.impact.hit || pair.hit;
        self->wide += bounds.high - bounds.low > MOST_WIDTH;
    }
}

static void prove_each(void *context)
{
    const job *self = context;
    for (size_t i = 0; i < self->count; i++) {
        sx_answer answer;
        must(sx_collide_proved(&self->boxes[i].a.shape, &self->boxes[i].b.shape, &answer));
    }
}

int main(int argc, char **argv)
{
    job work = {.count = size_argument(argc, argv)};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        work.row = strcmp(rows[i].name, argv[1]) == 0 ? &rows[i] : work.row;
    }
    if (work.row == NULL) {
        stop_on("there is no such row");
        return EXIT_FAILURE;
    }
    problem why;
    generator *boxes = generator_create(&(generator_options){"boxes", .seed = BENCH_SEED}, &why);
    stop_on(boxes ? NULL : why.text);
    work.cases = allocate(work.count, sizeof *work.cases);
    work.boxes = allocate(work.count, sizeof *work.boxes);
    for (size_t i = 0; i < work.count; i++) {
        dice source = dice_for(BENCH_SEED, i);
        work.cases[i] = draw_case(&source, work.row);
        work.boxes[i] = generator_case(boxes, i);
    }
    runner runners[] = {{bound_each, &work, 0}, {prove_each, &work, 0}};
    race(runners, COUNT_OF(runners));
    result row = {.peer = "a proved box pair",
                  .ours_ns = runners[0].best_ns / (double)work.count,
                  .peer_ns = runners[1].best_ns / (double)work.count};
    snprintf(row.remark, sizeof row.remark, "%zu of %zu hit; %zu have bounds over 1e-12 apart",
             work.hits, work.count, work.wide);
    print_result(&row);
    for (size_t i = 0; i < work.count; i++) {
        case_free(&work.boxes[i]);
    }
    free(work.boxes);
    free(work.cases);
    generator_free(boxes);
    return EXIT_SUCCESS;
}
