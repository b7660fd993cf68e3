/* Recognises the format of a mesh file by its extension, or by the signature at its start. */
#include "tool/meshes/format.h"

#include "tool/meshes/words.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const struct {
    const char *name, *extension;
} formats[MESH_FORMAT_COUNT] = {
    [MESH_OBJ] = {"OBJ", ".obj"},    [MESH_STL] = {"STL", ".stl"},
    [MESH_PLY] = {"PLY", ".ply"},    [MESH_COLLADA] = {"COLLADA", ".dae"},
    [MESH_GLTF] = {"glTF", ".gltf"}, [MESH_GLB] = {"binary glTF", ".glb"},
};

const char *mesh_format_name(mesh_format format)
{
    return formats[format].name;
}

const char *mesh_format_extension(mesh_format format)
{
    return formats[format].extension;
}

mesh_format format_of_name(const char *path)
{
    const char *extension = strrchr(path, '.');
    for (int format = MESH_OBJ; extension != NULL && format < MESH_FORMAT_COUNT; format++) {
        if (strcasecmp(extension, formats[format].extension) == 0) {
            return (mesh_format)format;
        }
    }
    return MESH_UNKNOWN;
}

uint32_t unsigned_at(const char *bytes, size_t size, bool big_endian)
{
    uint32_t number = 0;
    for (size_t i = 0; i < size; i++) {
        number = number << 8 | (unsigned char)bytes[big_endian ? i : size - 1 - i];
    }
    return number;
}

bool head_is_text(byte_span head)
{
    byte_buffer text = {0};
    problem ignored;
    const bool is_text = decode_text(head, &text, &ignored);
    free(text.bytes);
    return is_text;
}

static mesh_format format_of_text(const char *text)
{
    word_reader words = words_of(text);
    next_word(&words);
    if (word_is(&words, "ply") && strstr(text, "format ") != NULL) {
        return MESH_PLY;
    }
    if (word_is(&words, "solid")) {
        skip_rest_of_line(&words);
        return next_word(&words) && word_is(&words, "facet") ? MESH_STL : MESH_UNKNOWN;
    }
    if (words.word[0] == '<' && strstr(text, "<COLLADA") != NULL) {
        return MESH_COLLADA;
    }
    if (words.word[0] == '{' && (strstr(text, "\"asset\"") || strstr(text, "\"accessors\""))) {
        return MESH_GLTF;
    }
    return strncmp(text, "v ", 2) == 0 || strstr(text, "\nv ") != NULL ? MESH_OBJ : MESH_UNKNOWN;
}

bool has_size_of_binary_stl(byte_span head, size_t size)
{
    if (head.length < STL_HEADER_SIZE) {
        return false;
    }
    const uint64_t triangles = unsigned_at(head.bytes + STL_HEADER_SIZE - 4, 4, false);
    return size == STL_HEADER_SIZE + triangles * STL_TRIANGLE_SIZE;
}

mesh_format format_of_head(byte_span head, size_t size)
{
    if (has_size_of_binary_stl(head, size)) {
        return MESH_STL;
    }
    if (head.length >= 8 && memcmp(head.bytes, "glTF", 4) == 0 && head.bytes[7] == 0) {
        return MESH_GLB;
    }
    /* A binary PLY file starts as text, so what was decoded serves even if decoding fails. */
    byte_buffer text = {0};
    problem ignored;
    decode_text(head, &text, &ignored);
    const mesh_format format = text.length > 0 ? format_of_text(text.bytes) : MESH_UNKNOWN;
    free(text.bytes);
    return format;
}
