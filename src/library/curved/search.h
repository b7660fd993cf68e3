/* The searches that choose samples. Nothing that they return is trusted: a poor direction or a
 * missing sample only widens the bounds. */
#ifndef LIBRARY_CURVED_SEARCH_H
#define LIBRARY_CURVED_SEARCH_H

#include "library/curved/expansion.h"

/* Samples the pair until its least push is known to within the tolerance, and returns whether it
 * got that far. `normal` is the best direction that it found. */
bool search_least_push(expansion *room, sampled_pair *samples, approx_vector *normal);

typedef enum { LINE_MISSES, LINE_GRAZES, LINE_ENTERS } line_result;

/* Rounds the pair about the time at which the centres are closest, and makes the path that part of
 * the whole line of motion which is near A. So no length of the motion costs any accuracy. */
void start_line(sampled_pair *samples);

/* Samples the pair until it is known where that line first meets it, or that it does not. `normal`
 * is the normal there, or a separating axis. `margin`, times the grid, is added to the radii. */
line_result search_line(sampled_pair *samples, double margin, approx_vector *normal);

#endif
