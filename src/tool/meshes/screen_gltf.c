/* Checks that a glTF file is whole, is of version 2, and stores its vertices in a way that Assimp
 * understands. Assimp checks the buffers and the references. */
#include "tool/cases/fields.h"
#include "tool/json/json_tree.h"
#include "tool/meshes/format.h"
#include "tool/meshes/screen.h"
#include "tool/meshes/words.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A binary file starts with five words of 4 bytes, and its JSON follows. */
enum { GLB_SIZE_AT = 8, GLB_JSON_SIZE_AT = 12, GLB_JSON_AT = 20, FLOAT_COMPONENTS = 5126 };

/* The head of a loop over an array's items. Any other value has none. */
#define FOR_EACH_ITEM(item, array)                                                                 \
    for (const json_node *item = node_item_count(array) > 0 ? node_first(array) : NULL;            \
         item != NULL; item = node_next(item) < node_next(array) ? node_next(item) : NULL)

static bool is_text(const json_node *node, const char *text)
{
    return node_is(node, JSON_STRING) && strcmp(node->text, text) == 0;
}

/* Assimp ignores these extensions, and would give other vertices than the file means. */
static bool check_extensions(const json_node *used, problem *why)
{
    static const char *const unread[] = {"KHR_mesh_quantization", "EXT_meshopt_compression",
                                         "KHR_meshopt_compression", "EXT_mesh_gpu_instancing",
                                         NULL};
    FOR_EACH_ITEM(name, used)
    {
        if (node_is(name, JSON_STRING) && unread[name_index(name->text, unread)] != NULL) {
            return refuse(why, "the extension %s is not supported; export the mesh without it",
                          name->text);
        }
    }
    return true;
}

static bool holds_float_vectors(const json_node *accessor)
{
    const json_node *components = node_member(accessor, "componentType");
    return is_text(node_member(accessor, "type"), "VEC3") && node_is(components, JSON_INTEGER) &&
           components->integer == FLOAT_COMPONENTS;
}

/* Assimp fills a transform of the wrong length, or with a word in it, with the identity's numbers. */
static bool check_transforms(const json_node *nodes, problem *why)
{
    static const struct {
        const char *key;
        size_t count;
    } parts[] = {{"matrix", 16}, {"translation", 3}, {"rotation", 4}, {"scale", 3}};
    size_t index = 0;
    FOR_EACH_ITEM(node, nodes)
    {
        for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
            const json_node *part = node_member(node, parts[i].key);
            size_t numbers = 0;
            double squares = 0;
            FOR_EACH_ITEM(item, part)
            {
                double number = 0;
                numbers += item->type != JSON_STRING && number_from_node(item, &number);
                squares += number * number;
            }
            if (part != NULL && (numbers != parts[i].count || numbers != node_item_count(part))) {
                return refuse(why, "nodes[%zu].%s: expected an array of %zu numbers", index,
                              parts[i].key, parts[i].count);
            }
            if (numbers == 4 && !is_about_unit(squares)) {
                return refuse(why, "nodes[%zu].rotation: its length is not 1; normalise it", index);
            }
        }
        index++;
    }
    return true;
}

/* Assimp copies the bytes of a POSITION into floats, whatever they are. */
static bool check_positions(const json_node *root, problem *why)
{
    const json_node *accessors = node_member(root, "accessors");
    byte_buffer usable = {0};
    FOR_EACH_ITEM(accessor, accessors)
    {
        put_text(&usable, holds_float_vectors(accessor) ? "y" : "n");
    }
    bool all_usable = true;
    const json_node *meshes = node_member(root, "meshes");
    FOR_EACH_ITEM(mesh, meshes)
    {
        const json_node *primitives = node_member(mesh, "primitives");
        FOR_EACH_ITEM(primitive, primitives)
        {
            const json_node *index = node_member(node_member(primitive, "attributes"), "POSITION");
            all_usable = all_usable && node_is(index, JSON_INTEGER) &&
                         (uint64_t)index->integer < usable.length &&
                         usable.bytes[index->integer] == 'y';
        }
    }
    free(usable.bytes);
    return all_usable ||
           refuse(why, "a primitive has no POSITION of three floats; export the mesh again");
}

static bool check_document(const json_node *root, problem *why)
{
    const json_node *version = node_member(node_member(root, "asset"), "version");
    if (!node_is(version, JSON_STRING) || strncmp(version->text, "2.", 2) != 0) {
        return refuse(why, "asset.version is not \"2.0\"; export the mesh as glTF 2");
    }
    return check_extensions(node_member(root, "extensionsUsed"), why) &&
           check_extensions(node_member(root, "extensionsRequired"), why) &&
           check_transforms(node_member(root, "nodes"), why) && check_positions(root, why);
}

static bool check_json(const char *text, size_t length, problem *why)
{
    json_tree tree = {0};
    const json_node *root = json_tree_parse(&tree, text, length);
    const bool whole =
        root != NULL ? check_document(root, why)
                     : refuse_json(why, tree.fault, (placed_text){text, length, 1, 1}, tree.end);
    json_tree_free(&tree);
    return whole;
}

bool screen_gltf(byte_span file, byte_buffer *clean, problem *why)
{
    return decode_text(file, clean, why) && check_json(clean->bytes, clean->length, why);
}

bool screen_glb(byte_span file, byte_buffer *clean, problem *why)
{
    if (file.length < GLB_JSON_AT || memcmp(file.bytes, "glTF\2\0\0\0", GLB_SIZE_AT) != 0) {
        return refuse(why, "there is no header of binary glTF 2; export or copy the file again");
    }
    const uint32_t claimed = unsigned_at(file.bytes + GLB_SIZE_AT, 4, false);
    if (claimed > file.length) {
        return refuse(why,
                      "the header claims %" PRIu32 " bytes, but the file holds %zu, so it is cut "
                      "short or damaged; export or copy it again",
                      claimed, file.length);
    }
    size_t json_size = unsigned_at(file.bytes + GLB_JSON_SIZE_AT, 4, false);
    if (json_size > file.length - GLB_JSON_AT) {
        return refuse(why, "the header claims more JSON than the file holds; export it again");
    }
    /* The JSON should be padded with spaces, but some exporters use zeros. */
    json_size = strnlen(file.bytes + GLB_JSON_AT, json_size);
    put_bytes(clean, file.bytes, file.length);
    return check_json(file.bytes + GLB_JSON_AT, json_size, why);
}
