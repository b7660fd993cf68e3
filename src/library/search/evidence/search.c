/* Runs GJK and EPA, and packs their result into one block. */
#include "proved/theorem/trusted.h"

#include <math.h>
#include <stdlib.h>

#include "library/fast/floats.h"
#include "library/fast/gjk_epa/epa.h"
#include "library/search/evidence/packing.h"
#include "library/search/evidence/room.h"
#include "library/search/evidence/terms.h"

/* ---- The history ---- */

static bool is_leaf(const cone *c, double most_depth)
{
    return is_live(c) || c->face.least_distance > most_depth;
}

/* Numbers the cones that the roots reach, in depth-first post-order, and returns how many there
 * are. The path can be too long for the call stack, so `next` leads back along it. */
static uint32_t number_cones(const seeded_polytope *p, double most_depth)
{
    uint32_t count = 0;
    for (int r = 0; r <= p->d->dimension; r++) {
        p->roots[r]->next = NULL;
        for (cone *c = p->roots[r]; c != NULL;) {
            int i = is_leaf(c, most_depth) ? 3 : 0;
            while (i < 3 && (c->successors[i] == NULL || c->successors[i]->number != 0)) {
                i++;
            }
            if (i < 3) {
                c->successors[i]->next = c;
                c = c->successors[i];
            } else {
                c->number = ++count;
                c = c->next;
            }
        }
    }
    return count;
}

static sx_vertex vertex_name(const seeded_polytope *p, uint32_t vertex)
{
    return vertex < SEED_COUNT ? (sx_vertex){SX_NONE, vertex}
                               : (sx_vertex){p->vertices[vertex].a, p->vertices[vertex].b};
}

static void write_facets(const seeded_polytope *p, double most_depth, sx_facet *facets)
{
    for (const cone *c = p->newest; c != NULL; c = c->older) {
        if (c->number == 0) {
            continue;
        }
        sx_facet *f = &facets[c->number - 1];
        const bool leaf = is_leaf(c, most_depth);
        f->pivot = leaf ? (sx_vertex){0, 0} : vertex_name(p, c->pivot);
        for (int i = 0; i < 3; i++) {
            f->vertices[i] = vertex_name(p, c->face.corners[i]);
            f->successors[i] =
                leaf || c->successors[i] == NULL ? SX_NONE : c->successors[i]->number - 1;
        }
    }
}

/* ---- The integers ---- */

static void write_terms(const draft_certificate *draft, sx_certificate *to, uint32_t **spare)
{
    sx_integer weights[SX_MAX_TERMS];
    pack_integers(draft->weights, draft->count, weights, spare);
    to->term_count = draft->count;
    for (unsigned k = 0; k < draft->count; k++) {
        to->terms[k] = (sx_term){draft->points[k].a, draft->points[k].b, weights[k]};
    }
}

/* The polytope is null unless the cores overlap. */
static contact_evidence *pack(const draft_certificate *draft, const draft_certificate *deepest,
                              const seeded_polytope *p, double most_depth)
{
    const size_t limb_count = packed_limb_count(draft->axis.at, 3) +
                              packed_limb_count(draft->weights, draft->count) +
                              packed_limb_count(deepest->weights, deepest->count);
    const size_t facet_count = p == NULL ? 0 : number_cones(p, most_depth);
    contact_evidence *block =
        calloc(1, sizeof *block + facet_count * sizeof(sx_facet) + limb_count * sizeof(uint32_t));
    if (block == NULL) {
        return NULL;
    }
    sx_evidence *packed = &block->evidence;
    sx_facet *facets = (sx_facet *)(block + 1);
    uint32_t *spare = (uint32_t *)(facets + facet_count);
    packed->version = 2;
    pack_integers(draft->axis.at, 3, packed->certificate.axis, &spare);
    write_terms(draft, &packed->certificate, &spare);
    write_terms(deepest, &block->deepest, &spare);
    if (p != NULL) {
        write_facets(p, most_depth, facets);
        packed->facets = facets;
        packed->facet_count = facet_count;
        for (int r = 0; r <= p->d->dimension; r++) {
            packed->roots[r] = p->roots[r]->number - 1;
        }
    }
    return block;
}

/* ---- The search ---- */

/* Returns null if memory runs out or the arenas overflow. */
static contact_evidence *search_in_arenas(minkowski_difference *d, const shape_pair *shapes,
                                          bool wants_deepest)
{
    simplex near;
    if (minkowski_init(d, (convex_pair){.a = &shapes->a, .b = &shapes->b})) {
        (void)gjk_in_doubles(d, INFINITY, &near);
    } else {
        small_vector any_direction = small_basis_vector(0);
        near = (simplex){{exact_support(d, &any_direction)}, 1};
    }
    small_push least = {0};
    search_result result = simplex_contains_origin(d, &near)
                               ? FOUND_ORIGIN_INSIDE
                               : gjk_in_integers(d, false, &near, &least);
    seeded_polytope p = {.d = d};
    way_out found = {.axis = least.axis};
    if (result == FOUND_ORIGIN_INSIDE && !polytope_has_failed(&p)) {
        polytope_start(&p, near.corners, near.count);
        found = expand_polytope(&p);
    }
    contact_evidence *packed = NULL;
    if (result != FOUND_NOTHING && !polytope_has_failed(&p)) {
        const bool overlaps = found.nearest != NULL;
        draft_certificate draft =
            overlaps ? certify_overlap(&p, &found) : certify_gap(d, &near, &found.axis);
        draft_certificate deepest = {0};
        if (overlaps && wants_deepest) {
            deepest = certify_deepest(&p, &found, &draft.axis);
        }
        if (!polytope_has_failed(&p)) {
            packed = pack(&draft, &deepest, overlaps ? &p : NULL, found.most_depth);
        }
    }
    pool_free(&p.memory);
    return packed;
}

static contact_evidence *search_in_standard_mode(const shape_pair *shapes, bool wants_deepest)
{
    const float_mode callers = floats_standardise();
    minkowski_difference d;
    contact_evidence *packed = NULL;
    for (arena_room room = {0}; try_more_room(&room, &d);) {
        packed = search_in_arenas(&d, shapes, wants_deepest);
    }
    if (floats_restore(&callers, SX_OK) != SX_OK) {
        free(packed);
        return NULL;
    }
    return packed;
}

sx_evidence *search_evidence(shape_pair shapes)
{
    contact_evidence *packed = search_in_standard_mode(&shapes, false);
    return packed == NULL ? NULL : &packed->evidence;
}

contact_evidence *search_contact(shape_pair shapes)
{
    return search_in_standard_mode(&shapes, true);
}

void sx_evidence_free(sx_evidence *packed)
{
    free(packed);
}
