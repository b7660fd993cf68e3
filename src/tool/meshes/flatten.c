/* Walks a scene's nodes, applies their transforms in doubles, and welds equal vertices by a hash
 * table with linear probing. */
#include "tool/meshes/flatten.h"

#include "tool/base/memory.h"

#include <assimp/scene.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Instances can multiply a small file's faces without end, even if they add no new vertex. */
enum { MOST_PLACED = 20000000, SLOT_BITS = 22 };
_Static_assert(2 * MOST_MESH_VERTICES < 1 << SLOT_BITS, "the table stays half empty");

/* The last column is the translation. */
typedef struct transform {
    double rows[3][4];
} transform;

typedef struct flattener {
    const struct aiScene *scene;
    bool every_vertex;
    uint32_t *slots; /* each is 0, or a vertex's index + 1 */
    size_t placed;
    mesh_surface *surface;
    problem *why;
} flattener;

static transform compose(const transform *outer, const struct aiMatrix4x4 *m)
{
    const double inner[3][4] = {
        {m->a1, m->a2, m->a3, m->a4}, {m->b1, m->b2, m->b3, m->b4}, {m->c1, m->c2, m->c3, m->c4}};
    transform product;
    for (int i = 0; i < 3; i++) {
        const double *row = outer->rows[i];
        for (int k = 0; k < 4; k++) {
            product.rows[i][k] = row[0] * inner[0][k] + row[1] * inner[1][k] +
                                 row[2] * inner[2][k] + (k == 3 ? row[3] : 0);
        }
    }
    return product;
}

static bool weld(flattener *self, const double vertex[3], uint32_t *index)
{
    uint64_t bits[3];
    memcpy(bits, vertex, sizeof bits);
    uint64_t hash = 0;
    for (int k = 0; k < 3; k++) {
        hash = (hash ^ hash >> 29 ^ bits[k] ^ bits[k] >> 32) * 0x9E3779B97F4A7C15U;
    }
    size_t slot = (size_t)(hash >> (64 - SLOT_BITS));
    for (; self->slots[slot] != 0; slot = (slot + 1) % (1 << SLOT_BITS)) {
        *index = self->slots[slot] - 1;
        const double *other = self->surface->vertices[*index];
        if (other[0] == vertex[0] && other[1] == vertex[1] && other[2] == vertex[2]) {
            return true;
        }
    }
    *index = (uint32_t)self->surface->vertex_count;
    self->slots[slot] = *index + 1;
    return mesh_surface_add_vertex(self->surface, vertex, self->why);
}

static bool place(flattener *self, const struct aiMesh *mesh, unsigned number,
                  const transform *placing, uint32_t *index)
{
    if (number >= mesh->mNumVertices || mesh->mVertices == NULL) {
        return refuse(self->why, "a face names vertex %u, but there are only %u; export it again",
                      number, mesh->mNumVertices);
    }
    const struct aiVector3D given = mesh->mVertices[number];
    double vertex[3];
    for (int k = 0; k < 3; k++) {
        const double *row = placing->rows[k];
        /* The last term turns -0 into 0, so that equal vertices have equal hashes. */
        vertex[k] = row[0] * given.x + row[1] * given.y + row[2] * given.z + row[3] + 0.0;
        if (!(fabs(vertex[k]) <= SX_MAX_MAGNITUDE)) {
            const bool is_finite = isfinite(given.x) && isfinite(given.y) && isfinite(given.z);
            return refuse(self->why, "%s is NaN, infinite or too large for a float; mend the mesh",
                          is_finite ? "a number in a node's transform" : "a vertex's coordinate");
        }
    }
    return weld(self, vertex, index);
}

static bool count_placed(flattener *self, size_t count)
{
    self->placed += count;
    return self->placed <= MOST_PLACED ||
           refuse(self->why,
                  "with all its instances, the mesh has more than %d corners of faces; simplify "
                  "it, or export its hull",
                  MOST_PLACED);
}

static bool add_mesh(flattener *self, const struct aiMesh *mesh, const transform *placing)
{
    uint32_t index = 0;
    for (unsigned i = 0; self->every_vertex && i < mesh->mNumVertices; i++) {
        if (!count_placed(self, 1) || !place(self, mesh, i, placing, &index)) {
            return false;
        }
    }
    for (unsigned i = 0; mesh->mFaces != NULL && i < mesh->mNumFaces; i++) {
        const struct aiFace *face = &mesh->mFaces[i];
        triangle_fan fan = {0};
        if (!count_placed(self, face->mNumIndices)) {
            return false;
        }
        for (unsigned k = 0; face->mNumIndices >= 3 && k < face->mNumIndices; k++) {
            if (!place(self, mesh, face->mIndices[k], placing, &index)) {
                return false;
            }
            mesh_surface_add_corner(self->surface, &fan, index);
        }
    }
    return true;
}

/* An exporter that inverts a matrix in floats can leave a little noise in its last row. */
static bool is_affine(const struct aiMatrix4x4 *m)
{
    const double row[4] = {m->d1, m->d2, m->d3, m->d4};
    return !(fabs(row[0]) + fabs(row[1]) + fabs(row[2]) + fabs(row[3] - 1) > 1e-4);
}

/* Assimp has just built the tree by a deeper recursion. NOLINTNEXTLINE(misc-no-recursion) */
static bool add_node(flattener *self, const struct aiNode *node, const transform *outer)
{
    const transform placing = compose(outer, &node->mTransformation);
    bool added = is_affine(&node->mTransformation) ||
                 refuse(self->why, "the last row of a node's matrix is not 0 0 0 1, so it may be "
                                   "transposed; export the mesh again");
    for (unsigned i = 0; added && i < node->mNumMeshes; i++) {
        added = add_mesh(self, self->scene->mMeshes[node->mMeshes[i]], &placing);
    }
    for (unsigned i = 0; added && i < node->mNumChildren; i++) {
        added = add_node(self, node->mChildren[i], &placing);
    }
    return added;
}

bool flatten_scene(const struct aiScene *scene, bool every_vertex, mesh_surface *surface,
                   problem *why)
{
    static const transform identity = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};
    uint32_t *slots = must_allocate(1 << SLOT_BITS, sizeof *slots);
    flattener self = {scene, every_vertex, slots, 0, surface, why};
    bool added = scene->mRootNode == NULL || add_node(&self, scene->mRootNode, &identity);
    if (added && scene->mRootNode != NULL && surface->vertex_count == 0) {
        self.every_vertex = true;
        added = add_node(&self, scene->mRootNode, &identity);
    }
    free(slots);
    return added && (surface->vertex_count > 0 || refuse(why, "its scene has no vertices"));
}
