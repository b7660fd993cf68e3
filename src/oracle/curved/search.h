/* Certain bounds on the least push of A and of all that B covers between two times. */
#ifndef SEPAX_ORACLE_CURVED_SEARCH_H
#define SEPAX_ORACLE_CURVED_SEARCH_H

#include "oracle/curved/pair.h"

/* The less that is wanted, the sooner a search ends. */
typedef enum curved_goal {
    WANT_HIT,   /* only whether the shapes meet */
    WANT_GAP,   /* and if they do not, the first few digits of their distance */
    WANT_ANSWER /* bounds as near as doubles can tell apart, and witness points */
} curved_goal;

push_bounds curved_least_push(curved_pair *pair, real from, real to, curved_goal goal);

#endif
