/* Cases as plain structs, so that a program can read them with no JSON library. Each is
 * a tape_heading and then its parts. The points of a shape follow that shape.
 *
 *   TAPE_PAIR    two tape_shape
 *   TAPE_CAST    the same, and three doubles for the motion
 *   TAPE_HULL    2 * count doubles
 *   TAPE_SORT    the same
 *   TAPE_HULL3D  3 * count doubles
 *   TAPE_SCENE   nothing: a new scene, of dimension `count`
 *   TAPE_FRAME   a tape_frame, its ids to remove, its sx_group, and its tape_body, each with its shape
 *
 * They hold no pointer and no size_t, so x86-64, aarch64 and wasm32 lay them out alike. */
#ifndef TESTS_TAPE_H
#define TESTS_TAPE_H

#include "sepax.h"

typedef enum tape_kind {
    TAPE_PAIR,
    TAPE_CAST,
    TAPE_HULL,
    TAPE_SORT,
    TAPE_HULL3D,
    TAPE_SCENE,
    TAPE_FRAME
} tape_kind;

typedef struct tape_heading {
    tape_kind kind;
    uint32_t count;
} tape_heading;

typedef struct tape_shape {
    int32_t dimension;
    sx_form form;
    uint64_t point_count;
    double sides[3];
    double radius;
    sx_pose pose;
} tape_shape;

typedef struct tape_frame {
    uint32_t remove_count, group_count, set_count;
} tape_frame;

typedef struct tape_body {
    uint32_t id, group;
    bool grouped, has_shape;
    double min[3], max[3];
} tape_body;

#endif
