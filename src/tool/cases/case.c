/* Owns, copies and walks through the geometry of cases. */
#include "tool/cases/case.h"

#include "tool/base/memory.h"

#include <float.h>
#include <mpfr.h>
#include <stdlib.h>
#include <string.h>

struct case_block {
    case_block *next;
    max_align_t contents[];
};

void *case_allocate(test_case *owner, size_t count, size_t size)
{
    if (size != 0 && count > (SIZE_MAX - sizeof(case_block)) / size) {
        return NULL;
    }
    case_block *block = calloc(1, sizeof(case_block) + count * size);
    if (block == NULL) {
        return NULL;
    }
    block->next = owner->blocks;
    owner->blocks = block;
    return block->contents;
}

void *must_allocate_in(test_case *owner, size_t count, size_t size)
{
    return must_have(case_allocate(owner, count, size));
}

void case_free(test_case *item)
{
    json_decref(item->id);
    json_decref(item->note);
    json_decref(item->source);
    json_decref(item->expect);
    while (item->blocks != NULL) {
        case_block *next = item->blocks->next;
        free(item->blocks);
        item->blocks = next;
    }
    *item = (test_case){0};
}

static void *copy_array(test_case *owner, const void *original, size_t count, size_t size)
{
    return original != NULL ? memcpy(must_allocate_in(owner, count, size), original, count * size)
                            : NULL;
}

test_case must_copy_case(const test_case *original)
{
    test_case copy = *original;
    copy.blocks = NULL;
    json_incref(copy.id);
    json_incref(copy.note);
    json_incref(copy.source);
    json_incref(copy.expect);
    copy.scene = copy_array(&copy, copy.scene, copy.scene != NULL ? strlen(copy.scene) + 1 : 0, 1);
    copy.numbers =
        copy_array(&copy, copy.numbers, copy.count * copy.kind->row_width, sizeof(double));

    case_frame *frame = &copy.frame;
    frame->remove = copy_array(&copy, frame->remove, frame->remove_count, sizeof *frame->remove);
    frame->groups = copy_array(&copy, frame->groups, frame->group_count, sizeof *frame->groups);
    frame->set = copy_array(&copy, frame->set, frame->set_count, sizeof *frame->set);
    for (size_t i = 0; frame->set != NULL && i < frame->set_count; i++) {
        frame->set[i].shape = copy_array(&copy, frame->set[i].shape, 1, sizeof(case_shape));
    }
    for (case_part part = {0}; next_shape(&copy, &part);) {
        sx_shape *shape = &part.shape->shape;
        shape->points = copy_array(&copy, shape->points, shape->point_count,
                                   (size_t)shape->dimension * sizeof(double));
        part.shape->prepared = NULL;
        part.shape->file = NULL;
    }
    return copy;
}

void case_shape_set_angle(case_shape *shape, double angle)
{
    /* A sine is subnormal only where it equals its angle to 53 bits, so nothing rounds twice. */
    MPFR_DECL_INIT(radians, DBL_MANT_DIG);
    MPFR_DECL_INIT(sine, DBL_MANT_DIG);
    MPFR_DECL_INIT(cosine, DBL_MANT_DIG);
    mpfr_set_d(radians, angle, MPFR_RNDN);
    mpfr_sin_cos(sine, cosine, radians, MPFR_RNDN);

    sx_pose *pose = &shape->shape.pose;
    pose->linear = SX_MATRIX;
    pose->matrix[0][0] = pose->matrix[1][1] = mpfr_get_d(cosine, MPFR_RNDN);
    pose->matrix[1][0] = mpfr_get_d(sine, MPFR_RNDN);
    pose->matrix[0][1] = -pose->matrix[1][0];
    shape->has_angle = true;
    shape->angle = angle;
}

void number_scene(test_case *item, size_t number)
{
    size_t size = strlen(item->scene) + sizeof "~18446744073709551615";
    char *name = must_allocate_in(item, size, 1);
    snprintf(name, size, "%s~%zu", item->scene, number);
    item->scene = name;
}

/* Each body has two parts: its min and its max, or its shape and nothing. Then come the offsets. */
static bool find_frame_part(case_frame *frame, size_t index, case_part *part)
{
    if (index >= 2 * frame->set_count + frame->group_count) {
        return false;
    }
    case_body *body = index < 2 * frame->set_count ? &frame->set[index / 2] : NULL;
    if (body != NULL && body->shape != NULL) {
        part->shape = index % 2 == 0 ? body->shape : NULL;
        return true;
    }
    part->count = (size_t)frame->dimension;
    part->lengths = body == NULL     ? frame->groups[index - 2 * frame->set_count].offset
                    : index % 2 == 0 ? body->min
                                     : body->max;
    return true;
}

bool next_part(const test_case *item, case_part *part)
{
    test_case *whole = (test_case *)item;
    const size_t index = part->next;
    const size_t shapes = item->kind->shape_count;
    *part = (case_part){.next = index + 1};
    if (index < shapes) {
        part->shape = index == 0 ? &whole->a : &whole->b;
    } else if (index == shapes) {
        part->lengths = item->numbers;
        part->count = item->count * item->kind->row_width;
    }
    return index <= shapes || find_frame_part(&whole->frame, index - shapes - 1, part);
}

bool next_shape(const test_case *item, case_part *part)
{
    while (next_part(item, part) && part->shape == NULL) {
    }
    return part->shape != NULL;
}

void case_list_add(case_list *self, test_case item)
{
    APPEND(self->items, self->count) = item;
}

case_list case_list_copy(const case_list *self)
{
    case_list copy = {0};
    for (size_t i = 0; i < self->count; i++) {
        case_list_add(&copy, must_copy_case(&self->items[i]));
    }
    return copy;
}

void case_list_free(case_list *self)
{
    for (size_t i = 0; i < self->count; i++) {
        case_free(&self->items[i]);
    }
    free(self->items);
    *self = (case_list){0};
}
