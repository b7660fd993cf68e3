/* Parses a PLY file's header, and writes one that declares only coordinates and faces' corners. */
#include "tool/meshes/ply_header.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_COUNT_DIGITS = 18 };

static const ply_type types[] = {{"char", "int8", 1, true},      {"uchar", "uint8", 1, true},
                                 {"short", "int16", 2, true},    {"ushort", "uint16", 2, true},
                                 {"int", "int32", 4, true},      {"uint", "uint32", 4, true},
                                 {"float", "float32", 4, false}, {"double", "float64", 8, false}};

bool ply_read_count(ply_screen *self, uint64_t *count)
{
    word_reader *words = &self->words;
    if (!next_word(words) || words->length > MOST_COUNT_DIGITS ||
        strspn(words->word, "0123456789") != words->length) {
        return refuse_word(words, "a whole number, 0 or more", self->why);
    }
    *count = strtoull(words->word, NULL, 10);
    return true;
}

static const ply_type *read_type(ply_screen *self, bool must_be_integer)
{
    for (const ply_type *type = types; type < types + sizeof types / sizeof *types; type++) {
        if ((word_is(&self->words, type->name) || word_is(&self->words, type->other_name)) &&
            (type->is_integer || !must_be_integer)) {
            next_word(&self->words);
            return type;
        }
    }
    refuse_word(&self->words, must_be_integer ? "a type such as uchar" : "a type such as float",
                self->why);
    return NULL;
}

static const char *name_to_keep(const ply_element *element, const word_reader *name, bool is_list)
{
    if (word_is(&element->name, "vertex") && !is_list) {
        return word_is(name, "x")   ? "x"
               : word_is(name, "y") ? "y"
               : word_is(name, "z") ? "z"
                                    : NULL;
    }
    const bool is_corners = word_is(name, "vertex_indices") || word_is(name, "vertex_index");
    return word_is(&element->name, "face") && is_list && is_corners && element->count > 0
               ? "vertex_indices"
               : NULL;
}

static bool read_property(ply_screen *self)
{
    ply_element *element = &self->elements[self->element_count - 1];
    ply_property *property = &self->properties[self->property_count++];
    element->property_count++;
    next_word(&self->words);
    const bool is_list = word_is(&self->words, "list") && next_word(&self->words);
    if ((is_list && (property->length_type = read_type(self, true)) == NULL) ||
        (property->type = read_type(self, false)) == NULL) {
        return false;
    }
    property->kept_as = name_to_keep(element, &self->words, is_list);
    element->is_kept |= property->kept_as != NULL;
    return true;
}

static bool read_declaration(ply_screen *self)
{
    word_reader *words = &self->words;
    if (word_is(words, "comment") || word_is(words, "obj_info")) {
        skip_rest_of_line(words);
        return true;
    }
    if (self->element_count == MOST_ELEMENTS || self->property_count == MOST_PROPERTIES) {
        return refuse(self->why, "the header declares too much; export only vertices and faces");
    }
    if (word_is(words, "property") && self->element_count > 0) {
        return read_property(self);
    }
    if (!word_is(words, "element") || !next_word(words)) {
        return refuse_word(words, "'element', 'property' or 'end_header'", self->why);
    }
    ply_element *element = &self->elements[self->element_count++];
    *element = (ply_element){*words, .properties = &self->properties[self->property_count]};
    return ply_read_count(self, &element->count);
}

static bool read_encoding(ply_screen *self)
{
    static const char *const encodings[] = {"ascii", "binary_little_endian", "binary_big_endian"};
    next_word(&self->words);
    for (size_t i = 0; i < sizeof encodings / sizeof *encodings; i++) {
        if (word_is(&self->words, encodings[i])) {
            self->encoding = encodings[i];
            self->is_binary = i > 0;
            self->is_big_endian = i == 2;
            skip_rest_of_line(&self->words);
            return true;
        }
    }
    return refuse_word(&self->words, "'ascii' or 'binary_little_endian'", self->why);
}

bool ply_read_header(ply_screen *self, const char *text)
{
    word_reader *words = &self->words;
    *words = words_of(text);
    if (!next_word(words) || !word_is(words, "ply")) {
        return refuse_word(words, "'ply'", self->why);
    }
    while (!next_word(words) || !word_is(words, "end_header")) {
        if (!(word_is(words, "format") ? read_encoding(self) : read_declaration(self))) {
            return false;
        }
    }
    return self->encoding != NULL || refuse(self->why, "the header has no 'format' line");
}

/* Text is declared in the widest types, so that Assimp reads each number as it is written. */
static void put_property(const ply_screen *self, const ply_property *property)
{
    char line[64];
    const ply_type *length = property->length_type;
    if (length != NULL) {
        snprintf(line, sizeof line, "property list %s %s %s\n",
                 self->is_binary ? length->name : "uint",
                 self->is_binary ? property->type->name : "uint", property->kept_as);
    } else {
        snprintf(line, sizeof line, "property %s %s\n",
                 self->is_binary ? property->type->name : "double", property->kept_as);
    }
    put_text(self->clean, line);
}

/* Assimp 5.2 misreads a binary body whose first byte looks like the end of a line. So each item starts
 * with a harmless byte, as a property of its own. */
static void put_element(const ply_screen *self, const ply_element *element, const char *name)
{
    char line[64];
    snprintf(line, sizeof line, "element %s %" PRIu64 "\n%s", name, element->count,
             self->is_binary ? "property uchar padding\n" : "");
    put_text(self->clean, line);
    for (size_t i = 0; i < element->property_count; i++) {
        if (element->properties[i].kept_as != NULL) {
            put_property(self, &element->properties[i]);
        }
    }
}

bool ply_put_header(ply_screen *self)
{
    put_text(self->clean, "ply\nformat ");
    put_text(self->clean, self->encoding);
    put_text(self->clean, " 1.0\n");
    size_t vertex_elements = 0;
    size_t axis_counts[3] = {0};
    for (size_t i = 0; i < self->element_count; i++) {
        const ply_element *element = &self->elements[i];
        const bool is_vertex = word_is(&element->name, "vertex");
        for (size_t k = 0; is_vertex && k < element->property_count; k++) {
            const char *axis = element->properties[k].kept_as;
            if (axis != NULL) {
                axis_counts[axis[0] - 'x']++;
            }
        }
        vertex_elements += is_vertex;
        self->vertex_count = is_vertex ? element->count : self->vertex_count;
        if (element->is_kept) {
            put_element(self, element, is_vertex ? "vertex" : "face");
        }
    }
    put_text(self->clean, "end_header\n");
    if (vertex_elements != 1 || axis_counts[0] != 1 || axis_counts[1] != 1 || axis_counts[2] != 1) {
        return refuse(self->why, "the header must declare a 'vertex' with one x, one y and one z");
    }
    return self->vertex_count > 0 || refuse(self->why, "there are no vertices");
}
