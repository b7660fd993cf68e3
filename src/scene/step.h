/* One step of a scene, from a frame to its pairs. */
#ifndef SEPAX_SCENE_STEP_H
#define SEPAX_SCENE_STEP_H

#include "scene/scene.h"

sx_status sx_step(sx_scene *scene, const sx_frame *frame, sx_place *refused);

void sx_drop_spaces(sx_scene *scene);

#endif
