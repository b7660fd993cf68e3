/* Writes shapes, rows and answer fields as JSON, and leaves the rest of a case to its kind. */
#include "tool/cases/writer.h"

#include "tool/base/memory.h"
#include "tool/cases/curved.h"

#include <stdlib.h>
#include <string.h>

object_writer open_object(FILE *out)
{
    putc_unlocked('{', out);
    return (object_writer){.out = out};
}

FILE *put_key(object_writer *self, const char *name)
{
    if (self->has_members) {
        putc_unlocked(',', self->out);
    }
    putc_unlocked('"', self->out);
    print_text(self->out, name);
    print_text(self->out, "\":");
    self->has_members = true;
    return self->out;
}

bool next_item(FILE *out, size_t index, size_t count)
{
    if (index == 0 || index < count) {
        putc_unlocked(index == 0 ? '[' : ',', out);
    }
    if (index == count) {
        putc_unlocked(']', out);
    }
    return index < count;
}

static void put_optional(object_writer *self, const char *name, const json_t *value)
{
    if (value != NULL) {
        print_json(put_key(self, name), value);
    }
}

void put_numbers(FILE *out, const double *numbers, size_t count)
{
    for (size_t i = 0; next_item(out, i, count); i++) {
        print_number(out, numbers[i]);
    }
}

static void put_rows(FILE *out, const double *numbers, size_t count, size_t width)
{
    for (size_t i = 0; next_item(out, i, count); i++) {
        put_numbers(out, numbers + i * width, width);
    }
}

void put_integers(FILE *out, const uint32_t *integers, size_t count)
{
    for (size_t i = 0; next_item(out, i, count); i++) {
        print_number(out, integers[i]);
    }
}

static object_writer open_with_names(FILE *out, const test_case *item)
{
    object_writer line = open_object(out);
    if (item != NULL) {
        put_optional(&line, "id", item->id);
    }
    if (item != NULL && item->scene != NULL) {
        print_json_string(put_key(&line, "scene"), item->scene);
    }
    return line;
}

/* ---- Cases ---- */

static void put_quaternion(FILE *out, sx_quaternion q)
{
    object_writer parts = open_object(out);
    print_number(put_key(&parts, "w"), q.w);
    print_number(put_key(&parts, "x"), q.x);
    print_number(put_key(&parts, "y"), q.y);
    print_number(put_key(&parts, "z"), q.z);
    putc_unlocked('}', out);
}

/* This is the same shape only if it is settled (curved.h). */
static void put_curved(FILE *out, const sx_shape *shape)
{
    const double radii[3] = {shape->sides[0] / 2, shape->sides[1] / 2, shape->sides[2] / 2};
    object_writer members = open_object(out);
    if (shape->form == SX_ELLIPSOID) {
        put_numbers(put_key(&members, "radii"), radii, (size_t)shape->dimension);
    } else {
        print_number(put_key(&members, "radius"), radii[0]);
        print_number(put_key(&members, "height"), shape->sides[2]);
    }
    putc_unlocked('}', out);
}

void put_shape(FILE *out, const case_shape *whole, bool always_position)
{
    const sx_shape *shape = &whole->shape;
    const size_t dimension = (size_t)shape->dimension;
    const double *position = shape->pose.position;
    object_writer members = open_object(out);
    if (shape->form == SX_BOX) {
        put_numbers(put_key(&members, "box"), shape->sides, dimension);
    } else if (is_curved(shape)) {
        put_curved(put_key(&members, curved_key(shape->form)), shape);
    } else if (whole->file) {
        print_json_string(put_key(&members, whole->file->is_obj ? "obj" : "mesh"),
                          whole->file->path);
    } else {
        put_rows(put_key(&members, "points"), shape->points, shape->point_count, dimension);
    }
    if (always_position || position[0] != 0 || position[1] != 0 || position[dimension - 1] != 0) {
        put_numbers(put_key(&members, "position"), position, dimension);
    }
    if (shape->pose.linear == SX_QUATERNION) {
        put_quaternion(put_key(&members, "rotation"), shape->pose.rotation);
    } else if (shape->pose.linear == SX_MATRIX && whole->has_angle) {
        print_number(put_key(&members, "angle"), whole->angle);
    } else if (shape->pose.linear == SX_MATRIX) {
        put_key(&members, "matrix");
        for (size_t row = 0; next_item(out, row, dimension); row++) {
            put_numbers(out, shape->pose.matrix[row], dimension);
        }
    }
    if (shape->radius != 0) {
        print_number(put_key(&members, "radius"), shape->radius);
    }
    putc_unlocked('}', out);
}

void write_rows(object_writer *line, const test_case *item)
{
    put_rows(put_key(line, item->kind->keys[0]), item->numbers, item->count, item->kind->row_width);
}

static object_writer open_question(FILE *out, const test_case *item, bool always_position)
{
    object_writer line = open_with_names(out, item);
    line.always_position = always_position;
    item->kind->write(&line, item);
    return line;
}

/* ---- Answers ---- */

void put_fields(object_writer *members, const answer_field *fields, const void *values,
                int dimension)
{
    for (const answer_field *field = NULL; (field = next_written_field(fields, field)) != NULL;) {
        if (field_is_given(field, values)) {
            field->type->write(put_key(members, field->name), field_value(field, values),
                               dimension);
        }
    }
}

void write_answer(FILE *out, const test_case *item, const case_answer *answer)
{
    object_writer line = open_with_names(out, item);
    put_fields(&line, answer->kind->fields, answer->values, answer->dimension);
    putc_unlocked('}', out);
}

/* ---- Lines ---- */

void write_case(FILE *out, const test_case *item, const case_answer *expect)
{
    object_writer line = open_question(out, item, false);
    put_optional(&line, "note", item->note);
    put_optional(&line, "source", item->source);
    if (expect != NULL) {
        write_answer(put_key(&line, "expect"), NULL, expect);
    } else {
        put_optional(&line, "expect", item->expect);
    }
    putc_unlocked('}', out);
}

void write_case_for_subject(FILE *out, const test_case *item)
{
    open_question(out, item, true);
    putc_unlocked('}', out);
}

void write_error(FILE *out, const test_case *item, const char *message)
{
    object_writer line = open_with_names(out, item);
    print_json_string(put_key(&line, "error"), message);
    putc_unlocked('}', out);
}

char *case_text(const test_case *item)
{
    text_line text;
    FILE *out = must_open(&text);
    write_case_for_subject(out, item);
    must_close(out);
    return text.bytes;
}

char *answer_text(const case_answer *answer)
{
    text_line text;
    FILE *out = must_open(&text);
    write_answer(out, NULL, answer);
    must_close(out);
    return text.bytes;
}

bool are_written_alike(const case_answer *one, const case_answer *other)
{
    char *texts[] = {answer_text(one), answer_text(other)};
    const bool alike = strcmp(texts[0], texts[1]) == 0;
    free(texts[0]);
    free(texts[1]);
    return alike;
}
