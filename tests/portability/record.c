/* Turns the cases on standard input into a tape. A scene's frames must follow one another. */
#include "tests/portability/tape.h"
#include "tool/cases/reader.h"
#include "tool/kinds/list.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void put(const void *items, size_t count, size_t size)
{
    if (count > 0) {
        fwrite(items, size, count, stdout);
    }
}

static void put_heading(tape_kind kind, size_t count)
{
    put(&(tape_heading){kind, (uint32_t)count}, 1, sizeof(tape_heading));
}

static void put_shape(const sx_shape *shape)
{
    tape_shape plain = {.dimension = shape->dimension,
                        .form = shape->form,
                        .point_count = shape->point_count,
                        .radius = shape->radius,
                        .pose = shape->pose};
    memcpy(plain.sides, shape->sides, sizeof plain.sides);
    put(&plain, 1, sizeof plain);
    put(shape->points, shape->point_count * (size_t)shape->dimension, sizeof(double));
}

static void put_frame(const char *name, const case_frame *frame)
{
    static char scene[256];
    if (strcmp(scene, name) != 0) {
        snprintf(scene, sizeof scene, "%s", name);
        put_heading(TAPE_SCENE, (size_t)frame->dimension);
    }
    put_heading(TAPE_FRAME, 0);
    const tape_frame counts = {(uint32_t)frame->remove_count, (uint32_t)frame->group_count,
                               (uint32_t)frame->set_count};
    put(&counts, 1, sizeof counts);
    put(frame->remove, frame->remove_count, sizeof *frame->remove);
    put(frame->groups, frame->group_count, sizeof *frame->groups);
    for (size_t i = 0; i < frame->set_count; i++) {
        const case_body *given = &frame->set[i];
        tape_body body = {.id = given->id,
                          .group = given->group,
                          .grouped = given->grouped,
                          .has_shape = given->shape != NULL};
        memcpy(body.min, given->min, sizeof body.min);
        memcpy(body.max, given->max, sizeof body.max);
        put(&body, 1, sizeof body);
        if (given->shape) {
            put_shape(&given->shape->shape);
        }
    }
}

static void put_case(const test_case *item)
{
    if (item->kind == &pair_kind) {
        put_heading(TAPE_PAIR, 0);
        put_shape(&item->a.shape);
        put_shape(&item->b.shape);
    } else if (item->kind == &cast_kind) {
        put_heading(TAPE_CAST, 0);
        put_shape(&item->a.shape);
        put_shape(&item->b.shape);
        put(item->numbers, 3, sizeof *item->numbers);
    } else if (item->kind == &frame_kind) {
        put_frame(item->scene, &item->frame);
    } else if (item->kind == &hull_kind || item->kind == &sort_kind) {
        put_heading(item->kind == &hull_kind ? TAPE_HULL : TAPE_SORT, item->count);
        put(item->numbers, 2 * item->count, sizeof *item->numbers);
    } else if (item->kind == &hull3d_kind) {
        put_heading(TAPE_HULL3D, item->count);
        put(item->numbers, 3 * item->count, sizeof *item->numbers);
    } else {
        fprintf(stderr, "record: a tape cannot hold a %s\n", item->kind->name);
        exit(1);
    }
}

int main(void)
{
    problem why;
    case_reader *reader = case_reader_open("-", &why);
    if (!reader) {
        return 1;
    }
    read_result result = READ_OK;
    while (result == READ_OK) {
        test_case item = {0};
        result = case_read(reader, &item, &why);
        if (result == READ_OK) {
            put_case(&item);
        } else if (result != READ_END) {
            report_problem(case_reader_stream(reader), &why);
        }
        case_free(&item);
    }
    case_reader_close(reader);
    return result != READ_END || fflush(stdout) != 0;
}
