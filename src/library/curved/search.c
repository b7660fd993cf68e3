/* GJK (Gilbert, Johnson and Keerthi, 1988) and GJK ray casting (van den Bergen, 2004), in the form
 * that keeps all its points. Each step asks an exact call about the samples so far, and adds the
 * support point along the normal that it gives. So flat and thin simplices need no care here. */
#include "library/curved/search.h"

/* An ordinary pair takes 10 to 50 steps. */
enum { MOST_STEPS = 200 };

/* Returns false if the samples already reach as far along the normal as the shapes do. */
static bool add_if_it_gains(sampled_pair *samples, approx_vector normal)
{
    const bool gains = sample_gain(samples, normal) > SEARCH_TOLERANCE * samples->size;
    if (gains) {
        (void)add_sample(samples, normal);
    }
    return gains;
}

/* The cores' push along a unit direction, as doubles see it. */
static double sampled_push(const sampled_pair *samples, approx_vector direction)
{
    const approx_vector furthest =
        approx_subtract(sample_along(samples, direction), path_end_against(samples, direction));
    return approx_dot(furthest, direction);
}

bool search_least_push(expansion *room, sampled_pair *samples, approx_vector *normal)
{
    (void)add_sample(samples, approx_add(samples->start, approx_scale(samples->path[1], 0.5)));
    approx_vector touching_normals = {0, 0, 0};
    for (int step = 0; step < MOST_STEPS; step++) {
        sx_shape shapes[2];
        double ends[6];
        sx_answer answer;
        samples_as_shapes(samples, shapes, ends);
        if (!goes_well(samples->pair, sx_collide(&shapes[0], &shapes[1], &answer))) {
            return false;
        }
        *normal = approx_vector_of(answer.normal, 3);
        if (!add_if_it_gains(samples, *normal)) {
            return true;
        }
        if (answer.state == SX_OVERLAPPING) {
            return expand_samples(room, samples, normal);
        }
        /* If an apex just touches, each facet round it ties, and none has one of the cone's own
         * normals. Their mean soon is one. */
        if (answer.state == SX_TOUCHING) {
            touching_normals = approx_add(touching_normals, *normal);
            const approx_vector mean = unit_vector(touching_normals);
            if (approx_dot(mean, mean) > 0 &&
                sampled_push(samples, mean) <= SEARCH_TOLERANCE * samples->size) {
                *normal = mean;
                return true;
            }
        }
    }
    return false;
}

/* Each step finds 50 more bits of the time. It is close enough once the centres are no further
 * apart along the line than across it, or after the whole range of the doubles. */
static small_number closest_time(sampled_pair *samples)
{
    enum { MOST_TIME_STEPS = 44 };
    exact_pair *pair = samples->pair;
    limb_arena *arena = &pair->arena;
    const size_t used = arena->used;
    const small_vector between =
        small_vector_subtract(arena, &samples->centres[0], &samples->centres[1]);
    const small_vector across = small_cross(arena, &between, &pair->motion);
    const small_number across_squared = small_dot(arena, &across, &across);
    const small_number rate =
        small_multiply(arena, small_dot(arena, &pair->motion, &pair->motion), pair->denominator);
    small_number along = small_dot(arena, &between, &pair->motion);
    small_number time = {0};
    for (int step = 0; step < MOST_TIME_STEPS &&
                       small_compare(small_multiply(arena, along, along), across_squared) > 0;
         step++) {
        const small_number change = rough_quotient(arena, along, rate);
        time = small_add(arena, time, change);
        along = small_subtract(arena, along, small_multiply(arena, change, rate));
    }
    arena_keep_only(arena, used, &time, 1);
    return time;
}

void start_line(sampled_pair *samples)
{
    const small_number time = closest_time(samples);
    samples_start(samples, (small_number[]){time, time}, true);
    const approx_vector heading = unit_direction(&samples->pair->motion);
    const approx_vector half = on_grid(samples, approx_scale(heading, 2 * samples->size));
    samples->path[0] = approx_scale(half, -1);
    samples->path[1] = half;
    (void)add_sample(samples, approx_scale(heading, -1));
}

/* The normal where the path first meets the samples, or else the one that separates them. */
static bool cast_at_samples(sampled_pair *samples, double radius, approx_vector *normal)
{
    sx_shape shapes[2];
    double ends[6];
    double motion[3];
    samples_as_shapes(samples, shapes, ends);
    write_vector(motion, approx_subtract(samples->path[1], samples->path[0]));
    sx_shape start = shapes[1];
    start.point_count = 1;
    start.radius = radius;
    sx_impact impact = {0};
    sx_answer apart = {0};
    if (goes_well(samples->pair, sx_cast(&shapes[0], &start, motion, &impact)) && !impact.hit) {
        (void)goes_well(samples->pair, sx_collide(&shapes[0], &shapes[1], &apart));
    }
    *normal = approx_vector_of(impact.hit ? impact.normal : apart.normal, 3);
    return impact.hit;
}

line_result search_line(sampled_pair *samples, double margin, approx_vector *normal)
{
    const double radius =
        on_grid(samples, (approx_vector){.x = samples->radii}).x + margin * samples->grid;
    const approx_vector heading = unit_direction(&samples->pair->motion);
    for (int step = 0; step < MOST_STEPS; step++) {
        const bool hits = cast_at_samples(samples, radius, normal);
        if (sampled_push(samples, *normal) + radius < -SEARCH_TOLERANCE * samples->size) {
            return LINE_MISSES;
        }
        if (!add_if_it_gains(samples, *normal)) {
            return hits && approx_dot(*normal, heading) < -0x1p-20 ? LINE_ENTERS : LINE_GRAZES;
        }
    }
    return LINE_GRAZES;
}
