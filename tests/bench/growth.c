/* Time and memory at a size, and at ten times that size. */
#include <stdio.h>
#include <stdlib.h>

#include "tests/bench/loads/pairs.h"
#include "tests/bench/loads/points.h"
#include "tests/bench/loads/worlds.h"
#include "tests/bench/measure.h"
#include "tests/support/allocations.h"

#define POLYTOPE_PAIRS 256
#define SETTLING_FRAMES 2
#define TIMED_FRAMES 8

/* The bytes are those that the library takes from the heap. */
typedef struct cost {
    double ns;
    long peak_bytes, held_bytes;
} cost;

typedef struct job {
    const void *input;
    size_t count;
    void *output;
} job;

static void penetrate(void *context)
{
    const job *self = context;
    must(sx_penetrate_batch(self->input, self->count, self->output, NULL));
}

static void find_hull(void *context)
{
    const job *self = context;
    size_t corner_count;
    must(sx_hull(self->input, self->count, self->output, &corner_count));
}

static void find_polyhedron(void *context)
{
    const job *self = context;
    sx_polyhedron *found = NULL;
    must(sx_hull_3d(self->input, self->count, &found));
    sx_polyhedron_free(found);
}

static void sort(void *context)
{
    const job *self = context;
    must(sx_sort_endpoints(self->input, self->count, self->output));
}

static cost cost_of(void (*run)(void *), const void *input, size_t count, size_t output_bytes)
{
    job work = {input, count, allocate(count, output_bytes)};
    runner alone = {run, &work, 0};
    const long before = allocations_restart_peak();
    race(&alone, 1);
    const cost measured = {.ns = alone.best_ns, .peak_bytes = allocations_peak() - before};
    free(work.output);
    return measured;
}

static cost of_pairs(const char *name, size_t count)
{
    pair_load load = pair_load_create(name, count);
    const cost measured = cost_of(penetrate, load.pairs, count, sizeof(sx_answer));
    pair_load_free(&load);
    return measured;
}

static cost of_one_pair(const char *name, size_t corners)
{
    char full_name[64];
    snprintf(full_name, sizeof full_name, "%s-%zu", name, corners);
    cost measured = of_pairs(full_name, POLYTOPE_PAIRS);
    measured.ns /= POLYTOPE_PAIRS;
    return measured;
}

static cost of_hull(const char *name, size_t count)
{
    double *points = points_create(name, count);
    const cost measured = cost_of(find_hull, points, count, sizeof(uint32_t));
    free(points);
    return measured;
}

static cost of_polyhedron(const char *name, size_t count)
{
    double *points = space_points_create(name, count);
    const cost measured = cost_of(find_polyhedron, points, count, 1);
    free(points);
    return measured;
}

static cost of_sort(const char *name, size_t count)
{
    (void)name;
    double *intervals = points_create("hull-square", count);
    for (double *ends = intervals; ends < intervals + 2 * count; ends += 2) {
        ends[1] = ends[0] + ends[1] * ends[1];
    }
    const cost measured = cost_of(sort, intervals, count, 2 * sizeof(uint32_t));
    free(intervals);
    return measured;
}

static cost of_frame(const char *name, size_t count)
{
    world boxes = world_create(name, count);
    const long before = allocations_restart_peak();
    sx_scene *scene;
    must(sx_scene_create(3, &scene));
    cost measured = {0};
    for (int turn = 0; turn <= SETTLING_FRAMES + TIMED_FRAMES; turn++) {
        const sx_frame frame = turn == 0 ? world_first_frame(&boxes) : world_advance(&boxes);
        const double began = thread_ns();
        must(sx_scene_step(scene, &frame, NULL));
        measured.ns += turn > SETTLING_FRAMES ? (thread_ns() - began) / TIMED_FRAMES : 0;
    }
    measured.peak_bytes = allocations_peak() - before;
    measured.held_bytes = allocations_restart_peak() - before;
    sx_scene_free(scene);
    world_free(&boxes);
    return measured;
}

static void print_bytes(cost measured, size_t count)
{
    printf(" %.0f", (double)measured.peak_bytes / (double)count);
    if (measured.held_bytes > 0) {
        printf(" (%.0f)", (double)measured.held_bytes / (double)count);
    }
    printf(" |");
}

static void report(const char *name, size_t count, const char *items,
                   cost (*measure)(const char *, size_t))
{
    const cost small = measure(name, count), large = measure(name, 10 * count);
    printf("| `%s` | %zu %s", name, count, items);
    /* All the other work has its time in a row of its own. */
    if (measure == of_sort) {
        printf(", in %.3g ms", small.ns / 1e6);
    }
    printf(" | %.1f |", large.ns / small.ns);
    print_bytes(small, count);
    print_bytes(large, 10 * count);
    putchar('\n');
}

int main(int argc, char **argv)
{
    const size_t count = size_argument(argc, argv);
    puts("| work | size | ratio of the times | bytes each | bytes each at ×10 |\n"
         "|---|---|--:|--:|--:|");
    report("box-depth", 10 * count, "pairs", of_pairs);
    report("polygon", 10 * count, "pairs", of_pairs);
    report("polytope", 32, "corners", of_one_pair);
    report("polytope", 256, "corners", of_one_pair);
    report("hull-square", 20 * count, "points", of_hull);
    report("hull-disc", 20 * count, "points", of_hull);
    report("hull-circle", 20 * count, "points", of_hull);
    report("hull3d-ball", 10 * count, "points", of_polyhedron);
    report("hull3d-sphere", 2 * count, "points", of_polyhedron);
    report("sort", 20 * count, "intervals", of_sort);
    report("broad-all", 10 * count, "bodies", of_frame);
    report("broad-tenth", 10 * count, "bodies", of_frame);
    report("broad-groups", count, "bodies", of_frame);
    report("broad-rows", count, "bodies", of_frame);
    return EXIT_SUCCESS;
}
