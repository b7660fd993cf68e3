/* The exact pair test on a scene's bodies, on several threads. */
#ifndef SEPAX_SCENE_CONTACTS_H
#define SEPAX_SCENE_CONTACTS_H

#include "scene/scene.h"

/* A body as a shape at its group's offset. A plain box is the hull of `corners`. */
typedef struct sx_placed_shape {
    sx_shape shape;
    double corners[8 * 3];
} sx_placed_shape;

void sx_place_shape(const sx_scene *scene, const sx_body_record *body, sx_placed_shape *placed);

/* Fills in the answer for each contact's pair of ids. */
sx_status sx_answer_contacts(const sx_scene *scene, sx_contact *contacts, size_t count);

/* Sorts an array whose elements each start with an sx_pair. */
void sx_sort_by_pair(void *elements, size_t count, size_t size);

#endif
