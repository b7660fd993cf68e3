/* The header of a PLY file, which declares elements, such as vertices, and their properties. */
#ifndef TOOL_MESHES_PLY_HEADER_H
#define TOOL_MESHES_PLY_HEADER_H

#include "tool/meshes/words.h"

#include <stdint.h>

enum { MOST_ELEMENTS = 32, MOST_PROPERTIES = 1024 };

typedef struct ply_type {
    const char *name, *other_name;
    size_t size;
    bool is_integer;
} ply_type;

typedef struct ply_property {
    const ply_type *type;
    const ply_type *length_type; /* null unless the property is a list */
    const char *kept_as;         /* its name for Assimp, or null if it is dropped */
} ply_property;

typedef struct ply_element {
    word_reader name;
    uint64_t count;
    ply_property *properties;
    size_t property_count;
    bool is_kept;
} ply_element;

/* The state of screen_ply. Start from {0}, with `clean` and `why` set. */
typedef struct ply_screen {
    word_reader words;
    const char *encoding;
    bool is_binary, is_big_endian;
    byte_span body; /* what is left of a binary one */
    ply_element elements[MOST_ELEMENTS];
    size_t element_count;
    ply_property properties[MOST_PROPERTIES];
    size_t property_count;
    uint64_t vertex_count;
    bool last_was_coordinate;
    byte_buffer *clean;
    problem *why;
} ply_screen;

/* Leaves `words` on "end_header". The elements' names point into the text. */
bool ply_read_header(ply_screen *self, const char *text);

/* Writes the header for Assimp, and sets `vertex_count`. It refuses a file with no vertices. */
bool ply_put_header(ply_screen *self);

/* Reads the next word as a whole number. */
bool ply_read_count(ply_screen *self, uint64_t *count);

#endif
