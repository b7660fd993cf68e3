#include "tests/bench/loads/runs.h"

#include <string.h>

#include "tests/bench/loads/draws.h"
#include "tests/bench/measure.h"

#define RUN_LENGTH 64
#define APART_REACH 6

static posed draw_box(dice *source)
{
    posed box = {0};
    draw_sides(source, box.sides);
    return box;
}

static posed draw_ball(dice *source)
{
    return (posed){.radius = roll_real(source, 0.4, 1)};
}

static posed draw_capsule(dice *source)
{
    const double length = roll_real(source, 0.5, 2);
    return (posed){.sides = {0, 0, length}, .radius = roll_real(source, 0.2, 0.6)};
}

static posed draw_hull(dice *source)
{
    return (posed){.model = roll_index(source, POLYTOPE_MODELS)};
}

typedef struct pairing {
    const char *name;
    posed (*draw[2])(dice *source);
} pairing;

static void fill(pair_input *input, dice *source, const pairing *chosen, double reach)
{
    for (size_t i = 0; i < 2 * input->count; i++) {
        posed *shape = &input->shapes[i];
        *shape = i / 2 % RUN_LENGTH == 0 ? chosen->draw[i % 2](source) : shape[-2];
        draw_unit(source, 4, shape->rotation);
        draw_each(source, 3, -reach, reach, shape->position);
    }
}

bool fill_with_runs(pair_input *input, dice *source, const char *name)
{
    static const pairing pairings[] = {{"boxes", {draw_box, draw_box}},
                                       {"balls", {draw_ball, draw_ball}},
                                       {"capsules", {draw_capsule, draw_capsule}},
                                       {"ball-box", {draw_ball, draw_box}},
                                       {"hulls", {draw_hull, draw_hull}}};
    for (size_t i = 0; i < COUNT_OF(pairings); i++) {
        if (after_prefix(name, pairings[i].name)) {
            fill(input, source, &pairings[i], strstr(name, "apart") ? APART_REACH : CENTRE_REACH);
            return true;
        }
    }
    return false;
}
