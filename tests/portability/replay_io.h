/* What replay.c needs to read a tape and to print results. It is a header, so that one source is
 * all that another platform's build must name. */
#ifndef TESTS_REPLAY_IO_H
#define TESTS_REPLAY_IO_H

#include "tape.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static size_t case_number;

static inline void must(bool held, const char *fault)
{
    if (!held) {
        fprintf(stderr, "case %zu: %s\n", case_number, fault);
        exit(1);
    }
}

static inline void call(sx_status status)
{
    must(status == SX_OK, sx_status_message(status));
}

/* ---- Reading. All that a case allocates is freed when the next one starts. ---- */

static void *owned[8192];
static size_t owned_count;

static inline void *room_for(size_t count, size_t size)
{
    must(owned_count < sizeof owned / sizeof *owned, "too many arrays");
    /* NOLINTNEXTLINE(clang-analyzer-optin.taint.TaintedAlloc): the tests write the tape */
    void *items = calloc(count + 1, size);
    must(items != NULL, "out of memory");
    return owned[owned_count++] = items;
}

static inline void *take(size_t count, size_t size)
{
    void *items = room_for(count, size);
    must(fread(items, size, count, stdin) == count, "the tape ends early");
    return items;
}

static inline const sx_shape *take_shape(void)
{
    const tape_shape *plain = take(1, sizeof *plain);
    sx_shape *shape = room_for(1, sizeof *shape);
    *shape = (sx_shape){.dimension = plain->dimension,
                        .form = plain->form,
                        .point_count = (size_t)plain->point_count,
                        .radius = plain->radius,
                        .pose = plain->pose};
    memcpy(shape->sides, plain->sides, sizeof shape->sides);
    shape->points = take(shape->point_count * (size_t)shape->dimension, sizeof(double));
    return shape;
}

static inline sx_body take_body(void)
{
    const tape_body *plain = take(1, sizeof *plain);
    sx_body body = {.id = plain->id, .grouped = plain->grouped, .group = plain->group};
    memcpy(body.min, plain->min, sizeof body.min);
    memcpy(body.max, plain->max, sizeof body.max);
    body.shape = plain->has_shape ? take_shape() : NULL;
    return body;
}

static inline sx_frame take_frame(void)
{
    const tape_frame *counts = take(1, sizeof *counts);
    const uint32_t *remove = take(counts->remove_count, sizeof *remove);
    const sx_group *groups = take(counts->group_count, sizeof *groups);
    sx_body *set = room_for(counts->set_count, sizeof *set);
    for (size_t i = 0; i < counts->set_count; i++) {
        set[i] = take_body();
    }
    return (sx_frame){remove, counts->remove_count, set, counts->set_count,
                      groups, counts->group_count};
}

/* ---- Printing ---- */

static inline void start_line(const char *name)
{
    printf("\n%zu %s", case_number, name);
}

static inline void print_bits(const double *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint64_t bits = 0;
        memcpy(&bits, &numbers[i], sizeof bits);
        printf(" %016" PRIx64, bits);
    }
}

static inline void print_integers(const char *name, const uint32_t *integers, size_t count)
{
    start_line(name);
    for (size_t i = 0; i < count; i++) {
        printf(" %" PRIu32, integers[i]);
    }
}

static inline void print_answer(const char *name, const sx_answer *answer)
{
    start_line(name);
    printf(" %d", (int)answer->state);
    print_bits(&answer->depth, 1);
    print_bits(&answer->distance, 1);
    print_bits(answer->normal, 3);
    print_bits(answer->mtv, 3);
}

static inline void print_vertex(sx_vertex vertex)
{
    printf(" %" PRIu32 "-%" PRIu32, vertex.a, vertex.b);
}

static inline void print_pairs(const char *name, sx_pairs pairs)
{
    start_line(name);
    for (size_t i = 0; i < pairs.count; i++) {
        printf(" %" PRIu32 "-%" PRIu32, pairs.items[i].low, pairs.items[i].high);
    }
}

#endif
