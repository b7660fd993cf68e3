/* Parses the vertex and face records of OBJ files. */
#include "tool/meshes/obj.h"

#include "tool/cases/fields.h"
#include "tool/text/number.h"
#include "tool/text/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define SPACES " \t\f\v\n" END_OF_FILE_MARK

enum { MOST_SHOWN = 40 };

typedef struct obj_reader {
    line_source *source;
    byte_buffer record;
    size_t line;
    size_t bytes_read;
} obj_reader;

/* Microsoft's C library wrote NaN as -1.#IND00 and infinity as 1.#INF00. Such a # starts no comment,
 * or the number would be read as 1. */
static size_t length_before_comment(const char *line)
{
    size_t length = strcspn(line, "#");
    if (length >= 2 && line[length] == '#' && line[length - 1] == '.' &&
        is_ascii_digit(line[length - 2]) && is_ascii_letter(line[length + 1])) {
        length += 1 + strcspn(line + length + 1, "#");
    }
    return length;
}

/* Cuts the comment and the spaces off the line that starts here, and tells if it is continued. */
static bool trim_line(byte_buffer *record, size_t start)
{
    size_t end = start + length_before_comment(record->bytes + start);
    while (end > start && strchr(SPACES, record->bytes[end - 1]) != NULL) {
        end--;
    }
    const bool continued = end > start && record->bytes[end - 1] == '\\';
    if (continued) {
        record->bytes[end - 1] = ' ';
    }
    record->bytes[end] = '\0';
    record->length = end;
    return continued;
}

static bool check_line(obj_reader *reader, size_t start, problem *why)
{
    const size_t length = reader->record.length - start;
    reader->bytes_read += length;
    if (memchr(reader->record.bytes + start, '\0', length) != NULL) {
        return refuse(why, "this is not a text file; export the mesh as Wavefront OBJ");
    }
    return reader->bytes_read <= MAX_LINE_BYTES ||
           refuse(why, "the file is longer than 128 MiB; export only the vertices");
}

/* A record is a line and its continuations. */
static read_result next_record(obj_reader *reader, problem *why)
{
    reader->record.length = 0;
    size_t start = 0;
    do {
        start = reader->record.length;
        const read_result result = append_line(reader->source, &reader->record, why);
        if (result == READ_END) {
            return start > 0 ? READ_OK : READ_END;
        }
        reader->line++;
        if (result == READ_FAILED || !check_line(reader, start, why)) {
            return READ_FAILED;
        }
    } while (trim_line(&reader->record, start));
    return READ_OK;
}

/* The columns after x, y and z are a weight for curves, or a colour. Neither moves the vertex. */
static bool read_vertex(const char *text, double point[3], problem *why)
{
    size_t count = 0;
    while (*(text += strspn(text, SPACES)) != '\0') {
        const size_t length = strcspn(text, SPACES);
        char *end = NULL;
        const double number = scan_c_number(text, &end);
        if (end != text + length) {
            return refuse(why,
                          "'%.*s' is not a number; write numbers like 0.5, with spaces between",
                          length < MOST_SHOWN ? (int)length : MOST_SHOWN, text);
        }
        if (count < 3 && !check_number(point[count] = number, why)) {
            return false;
        }
        count++;
        text = end;
    }
    return count >= 3 || refuse(why, "a vertex has %zu of its 3 numbers; give x, y and z", count);
}

/* A record that looks like a mistyped vertex is refused, since ignoring it would change the shape. */
static bool may_hide_a_vertex(const char *text)
{
    const bool starts_as_vertex = text[0] == 'v' || text[0] == 'V';
    return (unsigned char)text[0] > '~' || (starts_as_vertex && !isalpha((unsigned char)text[1]));
}

/* A corner is written like 7, 7/2 or 7//3, and a negative one counts back from the latest vertex.
 * Faces do not affect the shape, so a bad corner merely ends its face. */
static void read_face(const char *text, mesh_surface *surface)
{
    triangle_fan fan = {0};
    for (char *end = NULL;; text = end + strcspn(end, SPACES)) {
        const long long number = strtoll(text, &end, 10);
        const long long index = number + (number < 0 ? (long long)surface->vertex_count : -1);
        if (index < 0 || index >= (long long)MOST_MESH_VERTICES) {
            return;
        }
        mesh_surface_add_corner(surface, &fan, (uint32_t)index);
    }
}

static bool read_record(const char *text, mesh_surface *surface, problem *why)
{
    text += byte_order_mark_length(text);
    text += strspn(text, SPACES);
    const size_t length = strcspn(text, SPACES);
    if (length == 1 && text[0] == 'f') {
        read_face(text + 1, surface);
        return true;
    }
    if (length != 1 || text[0] != 'v') {
        return !may_hide_a_vertex(text) ||
               refuse(why,
                      "'%.*s' is no keyword; write vertices like \"v 1 2 3\", with plain spaces, "
                      "and save the whole file as UTF-8",
                      length < MOST_SHOWN ? (int)length : MOST_SHOWN, text);
    }
    double vertex[3];
    return read_vertex(text + 1, vertex, why) && mesh_surface_add_vertex(surface, vertex, why);
}

bool read_obj(line_source *source, mesh_surface *surface, problem *why)
{
    obj_reader reader = {.source = source};
    read_result result = READ_OK;
    do {
        result = next_record(&reader, why);
    } while (result == READ_OK && read_record(reader.record.bytes, surface, why));
    free(reader.record.bytes);
    if (result != READ_END) {
        const problem cause = *why;
        return refuse(why, "line %zu: %s", reader.line, cause.text);
    }
    return surface->vertex_count > 0 ||
           refuse(why, "there are no vertices; give lines like \"v 1 2 3\"");
}
