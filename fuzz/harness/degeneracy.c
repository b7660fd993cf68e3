#include "fuzz/harness/degeneracy.h"

#include "fuzz/harness/residue.h"
#include "oracle/oracle.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum { ZERO_AXIS, TOUCH, COPLANAR, COLLINEAR, TIED, DEGENERACY_COUNT };
enum { MIXES = 1 << DEGENERACY_COUNT, STATES = 3, NEARNESSES = 32, MOST_SEEN = 12 };

/* A bit for each degeneracy. */
typedef unsigned mix;

static uint64_t counts[DEGENERACY_COUNT];
static bool steers;

/* libFuzzer clears this section before each input, and reads it afterwards. */
static struct {
    uint8_t mixes[STATES][MIXES];
    uint8_t nearness[STATES][NEARNESSES];
    uint8_t no_case[8];
} features
#ifdef __linux__
    __attribute__((used, aligned(8), section("__libfuzzer_extra_counters")))
#endif
    ;

static void print_counts(void)
{
    static const char *const names[] = {"zero-axis", "touch", "coplanar", "collinear", "tied"};
    for (int i = 0; i < DEGENERACY_COUNT; i++) {
        fprintf(stderr, "degeneracy::%s: %" PRIu64 "\n", names[i], counts[i]);
    }
}

void tally_start(bool as_coverage)
{
    steers = as_coverage;
    atexit(print_counts);
}

void tally_no_case(void)
{
    features.no_case[0] = 1;
}

static void tally(mix found, sx_state state)
{
    for (int i = 0; i < DEGENERACY_COUNT; i++) {
        counts[i] += (found >> i) & 1;
    }
    features.mixes[state][found] = steers;
}

static mix bit_if(bool holds, int degeneracy)
{
    return (mix)holds << degeneracy;
}

/* ---- Points ---- */

/* The first few points of a shape. */
typedef struct cloud {
    residue_vector points[MOST_SEEN];
    size_t count;
    bool is_box, is_3d;
} cloud;

static cloud cloud_of(const case_shape *shape)
{
    cloud seen = {.is_box = shape->shape.form == SX_BOX, .is_3d = shape->shape.dimension == 3};
    for (; seen.count < oracle_point_count(&shape->shape) && seen.count < MOST_SEEN; seen.count++) {
        seen.points[seen.count] = residue_point(shape, seen.count);
    }
    return seen;
}

static residue_vector chord(const cloud *own, size_t from, size_t to)
{
    return residue_between(own->points[from], own->points[to]);
}

/* Whether a point of `other`, from number `first` on, is on the line through `base` along `line`. */
static bool line_holds(residue_vector base, residue_vector line, const cloud *other, size_t first)
{
    for (size_t i = first; i < other->count; i++) {
        if (residue_is_zero(residue_cross(line, residue_between(base, other->points[i])))) {
            return true;
        }
    }
    return false;
}

static bool plane_holds(residue_vector base, residue_vector normal, const cloud *other,
                        size_t first)
{
    for (size_t i = first; i < other->count; i++) {
        if (residue_dot(normal, residue_between(base, other->points[i])) == 0) {
            return true;
        }
    }
    return false;
}

static bool has_chord_along(const cloud *own, residue_vector line)
{
    for (size_t i = 0; i < own->count; i++) {
        for (size_t j = i + 1; j < own->count; j++) {
            residue_vector second = chord(own, i, j);
            if (!residue_is_zero(second) && residue_is_zero(residue_cross(line, second))) {
                return true;
            }
        }
    }
    return false;
}

/* The lines and planes of `own`, against its own points and those of `other`. */
static mix incidences(const cloud *own, const cloud *other)
{
    mix found = 0;
    for (size_t i = 0; i < own->count; i++) {
        for (size_t j = i + 1; j < own->count; j++) {
            residue_vector base = own->points[i];
            residue_vector line = chord(own, i, j);
            if (residue_is_zero(line)) {
                found |= bit_if(true, ZERO_AXIS);
                continue;
            }
            found |= bit_if(has_chord_along(other, line), ZERO_AXIS);
            found |= bit_if(line_holds(base, line, own, j + 1) || line_holds(base, line, other, 0),
                            COLLINEAR);
            for (size_t k = j + 1; k < own->count && own->is_3d && !(found >> COPLANAR & 1); k++) {
                residue_vector normal = residue_cross(line, chord(own, i, k));
                found |= bit_if(!residue_is_zero(normal) &&
                                    ((!own->is_box && plane_holds(base, normal, own, k + 1)) ||
                                     plane_holds(base, normal, other, 0)),
                                COPLANAR);
            }
        }
    }
    return found;
}

static void tally_pair(const test_case *item, const sx_answer *exact)
{
    cloud a = cloud_of(&item->a);
    cloud b = cloud_of(&item->b);
    sx_state state = exact ? exact->state : SX_SEPARATED;
    tally(incidences(&a, &b) | incidences(&b, &a) | bit_if(state == SX_TOUCHING, TOUCH), state);
    if (exact) {
        double nearness = -log2(exact->depth + exact->distance) / 2;
        features.nearness[state][(int)fmax(0, fmin(nearness, NEARNESSES - 1))] = steers;
    }
}

static void tally_hull(const test_case *item)
{
    case_shape shape = {
        .shape = {2, SX_POINTS, .points = item->numbers, .point_count = item->count}};
    cloud points = cloud_of(&shape);
    tally(incidences(&points, &(cloud){0}), SX_SEPARATED);
}

/* ---- Intervals ---- */

static mix ties(double min, double max, double other_min, double other_max)
{
    bool touch = min == other_max || max == other_min;
    return bit_if(touch, TOUCH) | bit_if(touch || min == other_min || max == other_max, TIED);
}

static void tally_sort(const test_case *item)
{
    mix found = 0;
    const double *ends = item->numbers;
    for (size_t i = 0; i < item->count; i++) {
        for (size_t j = 0; j < i; j++) {
            found |= ties(ends[2 * i], ends[2 * i + 1], ends[2 * j], ends[2 * j + 1]);
        }
    }
    tally(found, SX_SEPARATED);
}

void tally_case(const test_case *item, const sx_answer *exact)
{
    if (item->kind == CASE_PAIR) {
        tally_pair(item, exact);
    } else if (item->kind == CASE_HULL) {
        tally_hull(item);
    } else {
        tally_sort(item);
    }
}

static bool has_tie(const case_frame *frame)
{
    for (const case_body *a = frame->set; a && a < frame->set + frame->set_count; a++) {
        for (const case_body *b = frame->set; b < a; b++) {
            bool comparable = !a->shape && !b->shape && a->id != b->id &&
                              a->grouped == b->grouped && a->group == b->group;
            for (int k = 0; k < frame->dimension && comparable; k++) {
                if (ties(a->min[k], a->max[k], b->min[k], b->max[k])) {
                    return true;
                }
            }
        }
    }
    return false;
}

void tally_scene(const series *frames, bool touching)
{
    bool tied = false;
    for (size_t i = 0; i < frames->count && !tied; i++) {
        tied = has_tie(&frames->items[i].frame);
    }
    tally(bit_if(tied, TIED) | bit_if(touching, TOUCH), SX_SEPARATED);
}
