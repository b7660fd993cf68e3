/* Random things that several workloads need. */
#ifndef BENCH_LOADS_DRAWS_H
#define BENCH_LOADS_DRAWS_H

#include "tests/bench/peers/pairs.h"
#include "tool/generate/random.h"

#define BENCH_SEED 1
#define CENTRE_REACH 1.2
#define POLYTOPE_MODELS 16

/* A uniform unit vector in `dimension` dimensions. In four, it is a uniform rotation. */
void draw_unit(dice *source, int dimension, double *unit);

void draw_each(dice *source, int count, double least, double most, double *numbers);

/* Each from 0.5 to 2. */
void draw_sides(dice *source, double sides[3]);

/* Any 3D rotation, and a centre within CENTRE_REACH on each axis. */
void draw_pose(dice *source, posed *shape);

#endif
