/* Checks that a PLY file's body is just what its header declares. Only the coordinates and the
 * faces' corners are passed on to Assimp, which stumbles over many other legal properties. */
#include "tool/meshes/format.h"
#include "tool/meshes/ply_header.h"
#include "tool/meshes/screen.h"
#include "tool/meshes/surface.h"
#include "tool/text/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool pass_bytes(ply_screen *self, uint64_t size, bool kept)
{
    if (size > self->body.length) {
        return refuse(self->why, "the file is cut short, or its header is wrong");
    }
    put_bytes(self->clean, self->body.bytes, kept ? (size_t)size : 0);
    self->body = (byte_span){self->body.bytes + size, self->body.length - (size_t)size};
    return true;
}

static bool pass_binary(ply_screen *self, const ply_property *property)
{
    const bool kept = property->kept_as != NULL;
    const char *start = self->body.bytes;
    uint64_t count = 1;
    if (property->length_type != NULL) {
        if (!pass_bytes(self, property->length_type->size, kept)) {
            return false;
        }
        count = unsigned_at(start, property->length_type->size, self->is_big_endian);
    }
    return pass_bytes(self, count * property->type->size, kept);
}

static void pass_word(const ply_screen *self, const ply_property *property)
{
    if (property->kept_as != NULL) {
        put_bytes(self->clean, self->words.word, self->words.length);
        put_text(self->clean, " ");
    }
}

static bool pass_text(ply_screen *self, const ply_property *property)
{
    const bool is_list = property->length_type != NULL;
    const bool kept = property->kept_as != NULL;
    self->last_was_coordinate = kept && !is_list;
    uint64_t count = 1;
    if (is_list) {
        if (!ply_read_count(self, &count)) {
            return false;
        }
        pass_word(self, property);
    }
    for (uint64_t corner = 0; count > 0; count--) {
        if (kept && is_list) {
            if (!ply_read_count(self, &corner) || corner >= self->vertex_count) {
                return refuse_word(&self->words, "the number of a vertex", self->why);
            }
        } else if (!next_word(&self->words)) {
            return refuse_word(&self->words, "a number", self->why);
        } else if (kept && !check_decimal(&self->words, self->why)) {
            return false;
        }
        pass_word(self, property);
    }
    return true;
}

static bool pass_element(ply_screen *self, const ply_element *element)
{
    for (uint64_t item = 0; item < element->count && element->property_count > 0; item++) {
        put_text(self->clean, self->is_binary && element->is_kept ? "P" : "");
        for (size_t i = 0; i < element->property_count; i++) {
            if (!(self->is_binary ? pass_binary : pass_text)(self, &element->properties[i])) {
                return refuse_within(self->why, "%.*s %" PRIu64 " of %" PRIu64,
                                     element->name.length < NAME_SIZE ? (int)element->name.length
                                                                      : NAME_SIZE,
                                     element->name.word, item + 1, element->count);
            }
        }
        if (!self->is_binary && element->is_kept) {
            self->clean->bytes[self->clean->length - 1] = '\n';
        }
    }
    return true;
}

/* The zeros belong to a last character in UTF-16 or UTF-32. */
static bool ends_in_a_word(byte_span file)
{
    while (file.length > 1 && file.bytes[file.length - 1] == '\0') {
        file.length--;
    }
    return (unsigned char)file.bytes[file.length - 1] > ' ';
}

static bool pass_body(ply_screen *self, byte_span file)
{
    for (size_t i = 0; i < self->element_count; i++) {
        if (!pass_element(self, &self->elements[i])) {
            return false;
        }
    }
    if (self->is_binary ? strspn(self->body.bytes, " \r\n") < self->body.length
                        : next_word(&self->words)) {
        return refuse(self->why, "the file holds more than its header declares; export it again");
    }
    if (self->last_was_coordinate && ends_in_a_word(file)) {
        return refuse(self->why, "the file ends within a coordinate, so it may be cut short; if it "
                                 "is whole, add a final newline");
    }
    return self->vertex_count <= MOST_MESH_VERTICES || refuse_too_many_vertices(self->why);
}

bool screen_ply(byte_span file, byte_buffer *clean, problem *why)
{
    ply_screen self = {.clean = clean, .why = why};
    byte_buffer text = {0};
    bool whole = ply_read_header(&self, file.bytes) && self.is_binary;
    if (whole) {
        const char *body = self.words.word + self.words.length;
        body += strspn(body, " \t");
        body += body[0] == '\r' && body[1] == '\n' ? 2 : body[0] != '\0';
        self.body = (byte_span){body, file.length - (size_t)(body - file.bytes)};
    } else if (!self.is_binary) {
        self = (ply_screen){.clean = clean, .why = why};
        whole = decode_text(file, &text, why) && ply_read_header(&self, text.bytes) &&
                (!self.is_binary || refuse(why, "this binary file has been saved as text"));
    }
    whole = whole && ply_put_header(&self) && pass_body(&self, file);
    free(text.bytes);
    return whole;
}
