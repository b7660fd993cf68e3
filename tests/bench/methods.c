/* The rows that race two of sepax's own methods. On generated pairs, the proved call races the
 * separating axis test, and the call with witness points races the proved call. On a hard pair,
 * the method that starts the row's name races the oracle. "by-method" is a table of every method. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "oracle/oracle.h"
#include "tests/bench/loads/hard_pairs.h"
#include "tests/bench/measure.h"
#include "tests/support/pairs.h"
#include "tool/generate/generate.h"

typedef sx_status collide_call(const sx_shape *a, const sx_shape *b, sx_answer *answer);

typedef struct job {
    collide_call *collide;
    const sx_shape_pair *pairs;
    size_t count;
    sx_answer *answers;
} job;

static sx_status collide_by_sat(const sx_shape *a, const sx_shape *b, sx_answer *answer)
{
    return sx_collide_by(SX_METHOD_SAT, a, b, answer);
}

static sx_status collide_by_shadows(const sx_shape *a, const sx_shape *b, sx_answer *answer)
{
    return sx_collide_by(SX_METHOD_SHADOW, a, b, answer);
}

static sx_status collide_with_points(const sx_shape *a, const sx_shape *b, sx_answer *answer)
{
    double on_a[3];
    double on_b[3];
    return sx_collide_points(a, b, answer, on_a, on_b);
}

static void collide_each(void *context)
{
    const job *self = context;
    for (size_t i = 0; i < self->count; i++) {
        must(self->collide(self->pairs[i].a, self->pairs[i].b, &self->answers[i]));
    }
}

static size_t count_same_hits(const job *one, const job *other)
{
    size_t hits = 0;
    for (size_t i = 0; i < one->count; i++) {
        const sx_answer *x = &one->answers[i];
        const sx_answer *y = &other->answers[i];
        const bool same = x->state == y->state && same_double(x->depth, y->depth) &&
                          same_double(x->distance, y->distance);
        stop_on(same ? NULL : "the two methods give different answers");
        hits += x->state != SX_SEPARATED;
    }
    return hits;
}

static void compare(collide_call *own, collide_call *peer, const char *peer_name,
                    const sx_shape_pair *pairs, size_t count)
{
    job ours = {own, pairs, count, allocate(count, sizeof(sx_answer))};
    job theirs = {peer, pairs, count, allocate(count, sizeof(sx_answer))};
    runner runners[] = {{collide_each, &ours, 0}, {collide_each, &theirs, 0}};
    race(runners, COUNT_OF(runners));
    const size_t hits = count_same_hits(&ours, &theirs);
    result row = {.peer = peer_name,
                  .ours_ns = runners[0].best_ns / (double)count,
                  .peer_ns = runners[1].best_ns / (double)count};
    snprintf(row.remark, sizeof row.remark, "%zu of %zu hit", hits, count);
    print_result(&row);
    free(ours.answers);
    free(theirs.answers);
}

typedef struct generated_pairs {
    size_t count;
    test_case *items;
    sx_shape_pair *pairs;
} generated_pairs;

/* The pairs of `sepax gen`: those of a suite, or for a number, large polytopes of up to that many
 * points. */
static generated_pairs generate(const char *suite_or_size, size_t count)
{
    const uint64_t points = strtoul(suite_or_size, NULL, 10);
    const generator_options suite = {suite_or_size, .seed = 1};
    const generator_options large = {"polytopes", "large", points, .seed = 1};
    problem why;
    generator *source = generator_create(points > 0 ? &large : &suite, &why);
    stop_on(source ? NULL : why.text);
    generated_pairs made = {count, allocate(count, sizeof(test_case)),
                            allocate(count, sizeof(sx_shape_pair))};
    for (size_t i = 0; i < count; i++) {
        made.items[i] = generator_case(source, i);
        made.pairs[i] = (sx_shape_pair){&made.items[i].a.shape, &made.items[i].b.shape};
    }
    generator_free(source);
    return made;
}

static void generated_free(generated_pairs made)
{
    for (size_t i = 0; i < made.count; i++) {
        case_free(&made.items[i]);
    }
    free(made.pairs);
    free(made.items);
}

static void race_on_generated(const char *name, size_t count)
{
    const generated_pairs made = generate(strchr(name, '-') + 1, count);
    if (after_prefix(name, "points-")) {
        compare(collide_with_points, sx_collide_proved, "the proved call", made.pairs, count);
    } else {
        compare(sx_collide_proved, collide_by_sat, "`--method sat`", made.pairs, count);
    }
    generated_free(made);
}

/* Each method runs once, since the slowest take seconds. */
static void print_each_method(const char *title, const char *suite_or_size, size_t count,
                              bool tries_shadows)
{
    collide_call *const calls[] = {sx_collide, sx_collide_proved, oracle_collide, collide_by_sat,
                                   collide_by_shadows};
    const generated_pairs made = generate(suite_or_size, count);
    job first = {NULL, made.pairs, count, allocate(count, sizeof(sx_answer))};
    job later = {NULL, made.pairs, count, allocate(count, sizeof(sx_answer))};
    printf("| %s |", title);
    for (size_t k = 0; k < COUNT_OF(calls) - !tries_shadows; k++) {
        job *timed = k == 0 ? &first : &later;
        timed->collide = calls[k];
        const double start = thread_ns();
        collide_each(timed);
        const double ms = (thread_ns() - start) / 1e6 / (double)count;
        printf(ms < 10 ? " %.2g |" : " %.0f |", ms);
        count_same_hits(&first, timed);
    }
    puts(tries_shadows ? "" : " not measured |");
    free(first.answers);
    free(later.answers);
    generated_free(made);
}

static void print_methods(size_t count)
{
    puts("| milliseconds a pair | `auto` | `proved` | `oracle` | `sat` | `shadow` |\n"
         "|---|--:|--:|--:|--:|--:|");
    print_each_method("3D boxes", "boxes", count, true);
    print_each_method("up to 16 points", "polytopes", 1 + count / 8, true);
    print_each_method("up to 256 points", "256", 1 + count / 256, true);
    print_each_method("up to 4,096 points", "4096", 2, false);
}

static void race_oracle(const char *name, size_t point_count)
{
    double *points = allocate(3 * point_count, sizeof *points);
    sx_shape shapes[2];
    make_hard_pair(name, points, point_count, shapes);
    compare(strstr(name, "auto-") == name ? sx_collide : sx_collide_proved, oracle_collide,
            "the oracle", &(sx_shape_pair){&shapes[0], &shapes[1]}, 1);
    free(points);
}

int main(int argc, char **argv)
{
    const size_t size = size_argument(argc, argv);
    const char *name = argv[1];
    if (strcmp(name, "by-method") == 0) {
        print_methods(size);
    } else if (strstr(name, "prisms") || strstr(name, "spheres")) {
        race_oracle(name, size);
    } else {
        race_on_generated(name, size);
    }
    return EXIT_SUCCESS;
}
