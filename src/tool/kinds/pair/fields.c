/* The table of a pair's answer: each field with its type, and the rules by which it is judged. */
#include "tool/cases/field_types.h"
#include "tool/kinds/pair/certificate_json.h"
#include "tool/kinds/pair/contacts/rules.h"

#include <string.h>

const char *state_name(sx_state state)
{
    static const char *const names[] = {
        [SX_SEPARATED] = "separated", [SX_TOUCHING] = "touching", [SX_OVERLAPPING] = "overlapping"};
    return names[state];
}

static void write_state(FILE *out, const void *value, int dimension)
{
    (void)dimension;
    print_json_string(out, state_name(*(const sx_state *)value));
}

static bool read_state(const json_t *given, int dimension, void *value, problem *why)
{
    (void)dimension;
    for (sx_state state = SX_SEPARATED; json_is_string(given) && state <= SX_OVERLAPPING; state++) {
        if (strcmp(json_string_value(given), state_name(state)) == 0) {
            *(sx_state *)value = state;
            return true;
        }
    }
    return refuse_claimed(why, "\"separated\", \"touching\" or \"overlapping\"", given);
}

/* A plugin may give any number for a state. */
static json_t *state_json(const void *value, int dimension)
{
    (void)dimension;
    const sx_state state = *(const sx_state *)value;
    return (unsigned)state <= SX_OVERLAPPING ? json_string(state_name(state)) : json_integer(state);
}

static const field_type state_type = {"a state", .write = write_state, .read = read_state,
                                      .to_json = state_json};

/* The offsets of a field that has one name in sx_answer and in sx_plugin_answer. */
#define IN_SX_ANSWER(name)                                                                         \
    .value = offsetof(pair_answer, answer.name), .given = offsetof(pair_answer, has_##name),       \
    .plugin_value = offsetof(plugin_pair_answer, answer.name),                                     \
    .plugin_given = offsetof(plugin_pair_answer, answer.has_##name)

/* The offsets of a field that has one name in pair_answer and in plugin_pair_answer. */
#define BESIDE_SX_ANSWER(name)                                                                     \
    HELD_IN(pair_answer, name), .plugin_value = offsetof(plugin_pair_answer, name),                \
                                .plugin_given = offsetof(plugin_pair_answer, has_##name)

const answer_field pair_fields[] = {
    {"hit", &flag_type, HELD_IN(pair_answer, hit),
     .plugin_value = offsetof(plugin_pair_answer, answer.hit), .need = NEEDED_IF_JUDGED,
     .rules = {{FINDING_MISSED_HIT, check_no_missed_hit}, {FINDING_FALSE_HIT, check_no_false_hit}}},
    {"state", &state_type, IN_SX_ANSWER(state), .leads = true,
     .rules = {{FINDING_STATE, check_state}}},
    {"bounds", &bounds_type, HELD_IN(pair_answer, bounds)},
    {"depth", &number_type, IN_SX_ANSWER(depth), .rules = {{FINDING_DEPTH, check_depth}}},
    {"distance", &number_type, IN_SX_ANSWER(distance),
     .rules = {{FINDING_DISTANCE, check_distance}}},
    {"normal", &vector_type, IN_SX_ANSWER(normal), .rules = {{FINDING_NORMAL, check_normal}},
     .needed_by = "manifold"},
    {"mtv", &vector_type, IN_SX_ANSWER(mtv),
     .rules = {{FINDING_DEPTH, check_mtv_length}, {FINDING_NORMAL, check_mtv_direction}}},
    {"point_a", &vector_type, BESIDE_SX_ANSWER(point_a), .rules = {{FINDING_POINT, check_point_a}}},
    {"point_b", &vector_type, BESIDE_SX_ANSWER(point_b), .rules = {{FINDING_POINT, check_point_b}}},
    {"manifold", &manifold_type, BESIDE_SX_ANSWER(manifold),
     .rules = {{FINDING_MANIFOLD, check_manifold}, {FINDING_MANIFOLD, check_full_patch}}},
    {"certificate", &certificate_type, HELD_IN(pair_answer, certificate)},
    {0},
};
