/* Packs and unpacks the cases and answers that pass between verify and serve. */
#include "tool/subject/packed.h"

#include "tool/cases/reader.h"
#include "tool/json/json_write.h"

#include <stdlib.h>
#include <string.h>

enum { CASE_MARK = 1 };
static const char answer_mark[2] = {'{', '='};

/* These have no padding, so every byte that is sent has a value. */
typedef struct packed_shape {
    uint32_t dimension, linear;
    uint16_t form, has_angle;
    uint32_t point_count; /* 0 unless the form is SX_POINTS */
    double sides[3], position[3], matrix[3][3], angle, radius;
    sx_quaternion rotation;
} packed_shape;

/* After it come A's points, B's points, and the rows. */
typedef struct packed_head {
    uint32_t kind, row_count; /* the kind is an index into case_kinds */
    packed_shape a, b;
} packed_head;

static packed_shape pack_shape(const case_shape *whole)
{
    const sx_shape *shape = &whole->shape;
    packed_shape packed = {(uint32_t)shape->dimension,
                           shape->pose.linear,
                           (uint16_t)shape->form,
                           whole->has_angle,
                           shape->form == SX_POINTS ? (uint32_t)shape->point_count : 0,
                           .angle = whole->angle,
                           .radius = shape->radius + 0.0,
                           .rotation = shape->pose.rotation};
    memcpy(packed.sides, shape->sides, sizeof packed.sides);
    memcpy(packed.position, shape->pose.position, sizeof packed.position);
    memcpy(packed.matrix, shape->pose.matrix, sizeof packed.matrix);
    return packed;
}

static case_shape unpack_shape(const packed_shape *packed, const double *points)
{
    case_shape whole = {{(int)packed->dimension, (sx_form)packed->form, .points = points,
                         .point_count = packed->point_count, .radius = packed->radius,
                         .pose = {(sx_linear)packed->linear, .rotation = packed->rotation}},
                        packed->has_angle != 0,
                        .angle = packed->angle};
    memcpy(whole.shape.sides, packed->sides, sizeof packed->sides);
    memcpy(whole.shape.pose.position, packed->position, sizeof packed->position);
    memcpy(whole.shape.pose.matrix, packed->matrix, sizeof packed->matrix);
    return whole;
}

static size_t coordinates_of(const packed_shape *shape)
{
    return (size_t)shape->point_count * shape->dimension;
}

static size_t numbers_after(const packed_head *head)
{
    return coordinates_of(&head->a) + coordinates_of(&head->b) +
           case_kinds[head->kind]->row_width * head->row_count;
}

static void put(text_line *into, const void *bytes, size_t length)
{
    if (length > 0) {
        memcpy(into->bytes + into->length, bytes, length);
        into->length += length;
    }
}

text_line pack_case(const test_case *item)
{
    const packed_head head = {(uint32_t)kind_index(item->kind), (uint32_t)item->count,
                              pack_shape(&item->a), pack_shape(&item->b)};
    size_t size = 1 + sizeof head + numbers_after(&head) * sizeof(double);
    text_line packed = {must_allocate(size + 1, 1), 0};
    put(&packed, &(char){CASE_MARK}, 1);
    put(&packed, &head, sizeof head);
    put(&packed, item->a.shape.points, coordinates_of(&head.a) * sizeof(double));
    put(&packed, item->b.shape.points, coordinates_of(&head.b) * sizeof(double));
    put(&packed, item->numbers, item->kind->row_width * item->count * sizeof(double));
    return packed;
}

static bool is_sane_shape(const packed_shape *shape, bool in_use)
{
    return shape->linear <= SX_MATRIX && shape->form <= SX_ELLIPSOID &&
           shape->form != SX_PREPARED && (shape->form == SX_POINTS) == (shape->point_count > 0) &&
           (in_use ? (shape->dimension == 2 || shape->dimension == 3) &&
                         shape->point_count <= SX_MAX_SHAPE_POINTS
                   : shape->point_count == 0);
}

static bool is_sane(const packed_head *head)
{
    const case_kind *kind = head->kind < kind_index(NULL) ? case_kinds[head->kind] : NULL;
    return kind && !kind->scenes && is_sane_shape(&head->a, kind->shape_count > 0) &&
           is_sane_shape(&head->b, kind->shape_count > 1) &&
           head->row_count <= (kind->row_width > 0 ? SX_MAX_HULL_POINTS + SX_MAX_INTERVALS : 0);
}

static bool read_after_mark(FILE *in, test_case *item)
{
    packed_head head;
    if (fread(&head, sizeof head, 1, in) != 1 || !is_sane(&head)) {
        return false;
    }
    size_t count = numbers_after(&head);
    double *numbers = must_allocate_in(item, count, sizeof *numbers);
    item->kind = case_kinds[head.kind];
    item->a = unpack_shape(&head.a, numbers);
    item->b = unpack_shape(&head.b, numbers + coordinates_of(&head.a));
    item->numbers = numbers + coordinates_of(&head.a) + coordinates_of(&head.b);
    item->count = head.row_count;
    return fread(numbers, sizeof *numbers, count, in) == count;
}

static read_result read_json_line(FILE *in, test_case *item, problem *why)
{
    char *line = NULL;
    size_t room = 0;
    ssize_t length = getline(&line, &room, in);
    if (length < 0) {
        out_of_memory();
    }
    case_reader *reader = must_have(case_reader_from_bytes(line, (size_t)length, why));
    read_result result = case_read(reader, item, why);
    case_reader_close(reader);
    free(line);
    return result;
}

read_result read_packed_case(FILE *in, test_case *item, problem *why)
{
    *item = (test_case){0};
    int first = getc(in);
    if (first == EOF) {
        return READ_END;
    }
    if (first == '{') {
        ungetc(first, in);
        return read_json_line(in, item, why);
    }
    if (first == CASE_MARK && read_after_mark(in, item)) {
        return READ_OK;
    }
    refuse(why, "the input is not from sepax verify; leave out --packed");
    return READ_FAILED;
}

/* Each half of a byte becomes a letter from A to P. Zeros at the end are left out, since most
 * answers use only the start of their struct. */
void write_packed_answer(FILE *out, plugin_caller *caller, const test_case *item)
{
    size_t size = item->kind->plugin_answer_size;
    unsigned char *raw = must_allocate(3 * size, 1);
    unsigned char *letters = raw + size;
    json_t *answer = plugin_ask(caller, item, raw);
    if (answer) {
        print_json(out, answer);
    } else {
        while (size > 1 && raw[size - 1] == 0) {
            size--;
        }
        for (size_t i = 0; i < size; i++) {
            letters[2 * i] = (unsigned char)('A' + (raw[i] >> 4));
            letters[2 * i + 1] = (unsigned char)('A' + (raw[i] & 15));
        }
        fwrite(answer_mark, 1, sizeof answer_mark, out);
        fwrite(letters, 2, size, out);
    }
    json_decref(answer);
    free(raw);
}

json_t *unpack_answer(const test_case *item, text_line line)
{
    const size_t size = item->kind->plugin_answer_size;
    if (size == 0 || line.length <= sizeof answer_mark || line.length % 2 != 0 ||
        line.length > sizeof answer_mark + 2 * size ||
        memcmp(line.bytes, answer_mark, sizeof answer_mark) != 0) {
        return NULL;
    }
    const char *letters = line.bytes + sizeof answer_mark;
    unsigned char *raw = must_allocate(size, 1);
    unsigned seen = 0;
    for (size_t i = 0; i < (line.length - sizeof answer_mark) / 2; i++) {
        unsigned high = (unsigned)(letters[2 * i] - 'A');
        unsigned low = (unsigned)(letters[2 * i + 1] - 'A');
        raw[i] = (unsigned char)(high << 4 | low);
        seen |= high | low;
    }
    json_t *answer = seen < 16 ? raw_answer_json(item, raw) : NULL;
    free(raw);
    return answer;
}
