#include "tests/bench/loads/worlds.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "tests/bench/loads/draws.h"
#include "tests/bench/measure.h"

#define MEAN_SIDE 1.25
#define STEP_PER_SIZE 0.02

static void place(sx_body *body, const double centre[3], const double sides[3])
{
    for (int k = 0; k < 3; k++) {
        body->min[k] = centre[k] - sides[k] / 2;
        body->max[k] = centre[k] + sides[k] / 2;
    }
}

static motion draw_drift(dice *source, double size)
{
    motion drift = {0};
    draw_unit(source, 3, drift.step);
    for (int k = 0; k < 3; k++) {
        drift.step[k] *= STEP_PER_SIZE * size;
    }
    return drift;
}

/* At this density a box meets one other, on average. */
static void fill_with_crowd(world *self, dice *source, size_t moving_one_in)
{
    self->width = 2 * MEAN_SIDE * cbrt((double)self->count);
    for (size_t i = 0; i < self->count; i++) {
        double centre[3], sides[3];
        draw_each(source, 3, 0, self->width, centre);
        draw_sides(source, sides);
        place(&self->bodies[i], centre, sides);
        if (i % moving_one_in == 0) {
            self->motions[i] = draw_drift(source, (sides[0] + sides[1] + sides[2]) / 3);
        }
    }
}

/* A group is a bundle of three by three rows. In a row, each cube stands against the last. */
static void fill_with_groups(world *self, dice *source)
{
    enum { ACROSS = 3, ROWS = ACROSS * ACROSS, LARGEST = 100, MEAN = 21 };
    double row_ends[WORLD_GROUPS][ROWS] = {{0}};
    self->width = (double)LARGEST * cbrt((double)self->count);
    self->group_count = WORLD_GROUPS;
    for (uint32_t group = 0; group < WORLD_GROUPS; group++) {
        self->groups[group].id = group;
        draw_each(source, 3, 0, self->width, self->groups[group].offset);
        self->group_motions[group] = draw_drift(source, MEAN);
    }
    for (size_t i = 0; i < self->count; i++) {
        sx_body *body = &self->bodies[i];
        const double size = pow(LARGEST, roll_real(source, 0, 1));
        body->grouped = i % 10 != 0;
        if (body->grouped) {
            body->group = (uint32_t)(i / 10 % WORLD_GROUPS);
            const size_t row = i % 10 - 1, layer = row / ACROSS;
            body->min[0] = row_ends[body->group][row];
            body->min[1] = (double)(LARGEST * (row % ACROSS));
            body->min[2] = (double)(LARGEST * layer);
            row_ends[body->group][row] += size;
        } else {
            draw_each(source, 3, 0, self->width, body->min);
            self->motions[i] = draw_drift(source, size);
        }
        for (int k = 0; k < 3; k++) {
            body->max[k] = body->min[k] + size;
        }
    }
}

/* One row runs along x and one along y. Every other box jumps from one side of it to the other. */
static void fill_with_rows(world *self, dice *source)
{
    const double inset = 5, jump = 3;
    self->width = MEAN_SIDE * (double)self->count / 2 + 2 * inset;
    for (size_t i = 0; i < self->count; i++) {
        const size_t along = i % 2, sideways = along + 1, rank = i / 2;
        double centre[3], sides[3];
        draw_each(source, 3, inset - 0.25, inset + 0.25, centre);
        draw_sides(source, sides);
        centre[along] += MEAN_SIDE * (double)rank;
        if (rank % 2 == 1) {
            centre[sideways] += jump / 2;
            self->motions[i].step[sideways] = jump;
            self->motions[i].shuttles = true;
        }
        place(&self->bodies[i], centre, sides);
    }
}

world world_create(const char *name, size_t count)
{
    world self = {.count = count,
                  .bodies = allocate(count, sizeof(sx_body)),
                  .motions = allocate(count, sizeof(motion)),
                  .moved = allocate(count, sizeof(sx_body))};
    for (uint32_t id = 0; id < count; id++) {
        self.bodies[id].id = id;
    }
    dice source = dice_for(BENCH_SEED, 0);
    if (strstr(name, "-all")) {
        fill_with_crowd(&self, &source, 1);
    } else if (strstr(name, "-tenth")) {
        fill_with_crowd(&self, &source, 10);
    } else if (strstr(name, "-groups")) {
        fill_with_groups(&self, &source);
    } else if (strstr(name, "-rows")) {
        fill_with_rows(&self, &source);
    } else {
        stop_on("no scene has that name");
    }
    return self;
}

void world_free(world *self)
{
    free(self->bodies);
    free(self->motions);
    free(self->moved);
}

sx_frame world_first_frame(const world *self)
{
    return (sx_frame){.set = self->bodies,
                      .set_count = self->count,
                      .groups = self->groups,
                      .group_count = self->group_count};
}

static void steer(motion *drift, const double corner[3], double width)
{
    for (int k = 0; k < 3; k++) {
        if (drift->shuttles || (drift->step[k] < 0 ? corner[k] < 0 : corner[k] > width)) {
            drift->step[k] = -drift->step[k];
        }
    }
}

static void shift(double corner[3], const motion *drift)
{
    for (int k = 0; k < 3; k++) {
        corner[k] += drift->step[k];
    }
}

sx_frame world_advance(world *self)
{
    sx_frame frame = {.set = self->moved, .groups = self->groups, .group_count = self->group_count};
    for (size_t i = 0; i < self->count; i++) {
        sx_body *body = &self->bodies[i];
        motion *drift = &self->motions[i];
        if (drift->step[0] != 0 || drift->step[1] != 0 || drift->step[2] != 0) {
            steer(drift, body->min, self->width);
            shift(body->min, drift);
            shift(body->max, drift);
            self->moved[frame.set_count++] = *body;
        }
    }
    for (size_t group = 0; group < self->group_count; group++) {
        steer(&self->group_motions[group], self->groups[group].offset, self->width);
        shift(self->groups[group].offset, &self->group_motions[group]);
    }
    return frame;
}

const double *world_offset(const world *self, const sx_body *body)
{
    static const double none[3];
    return body->grouped ? self->groups[body->group].offset : none;
}
