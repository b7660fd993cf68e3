/* Series of frames, against the oracle's test of all pairs. Few ids and small whole coordinates
 * make ties, replacements and refusals common. */
#include "fuzz/decode.h"
#include "fuzz/target.h"
#include "generate/random.h"

#include <math.h>

enum { MOST_FRAMES = 12, MOST_ENTRIES = 4, IDS = 12, GROUPS = 3, MOST_CROWD = 60 };

static uint32_t take_id(tape *input)
{
    uint32_t id = (uint32_t)take_index(input, IDS);
    return id == IDS - 1 ? UINT32_MAX : id;
}

static case_body take_body(tape *input, test_case *item)
{
    int dimension = item->frame.dimension;
    case_body body = {.id = take_id(input)};
    size_t group = take_index(input, 2 * (size_t)GROUPS);
    body.grouped = group >= GROUPS;
    body.group = body.grouped ? (uint32_t)group - GROUPS : 0;
    if (take_index(input, 8) == 7) {
        body.shape = room_in(item, 1, sizeof *body.shape);
        *body.shape = take_shape(input, dimension, item);
        return body;
    }
    for (int k = 0; k < dimension; k++) {
        double first = take_number(input);
        double second = take_number(input);
        body.min[k] = fmin(first, second);
        body.max[k] = fmax(first, second);
    }
    return body;
}

/* Many bodies from a few bytes, which is what fills regions and forces rebuilds. */
static void add_crowd(tape *input, case_frame *frame)
{
    size_t count = 1 + take_index(input, MOST_CROWD);
    dice source = dice_for(take_bytes(input, 1), 0);
    double cell = ldexp(1, take_signed(input, 8));
    for (uint32_t i = 0; i < count; i++) {
        case_body *body = &frame->set[frame->set_count++];
        *body = (case_body){.id = IDS / 2 + i, .grouped = i % 2, .group = i % GROUPS};
        for (int k = 0; k < frame->dimension; k++) {
            body->min[k] = cell * roll_integer(&source, -12, 12);
            body->max[k] = body->min[k] + cell * roll_integer(&source, 0, 3);
        }
    }
}

static test_case take_frame(tape *input, int dimension)
{
    test_case item = {.kind = CASE_FRAME, .frame = {.scene = "fuzzed", .dimension = dimension}};
    case_frame *frame = &item.frame;
    frame->remove = room_in(&item, MOST_ENTRIES, sizeof *frame->remove);
    frame->set = room_in(&item, MOST_ENTRIES + MOST_CROWD, sizeof *frame->set);
    frame->groups = room_in(&item, MOST_ENTRIES, sizeof *frame->groups);
    if (take_index(input, 16) == 15) {
        add_crowd(input, frame);
    }
    for (size_t left = take_index(input, MOST_ENTRIES + 1); left > 0; left--) {
        size_t kind = take_index(input, 8);
        if (kind < 5) {
            frame->set[frame->set_count++] = take_body(input, &item);
        } else if (kind < 7) {
            sx_group *group = &frame->groups[frame->group_count++];
            group->id = (uint32_t)take_index(input, GROUPS);
            for (int k = 0; k < dimension; k++) {
                group->offset[k] = take_number(input);
            }
        } else {
            frame->remove[frame->remove_count++] = take_id(input);
        }
    }
    return item;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    tape input = {data, size};
    int dimension = 2 + (int)take_index(&input, 2);
    test_case frames[MOST_FRAMES];
    size_t count = 0;
    do {
        frames[count++] = take_frame(&input, dimension);
    } while (count < MOST_FRAMES && input.left > 0);
    require_agreement(frames, count);
    return 0;
}
