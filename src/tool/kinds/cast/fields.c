/* The table of a cast's answer: each field with its type, and the rules by which it is judged. */
#include "tool/cases/field_types.h"
#include "tool/kinds/cast/judgement.h"

/* The offsets of a field that has one name in cast_answer and in sx_plugin_impact. */
#define IN_IMPACT(name)                                                                            \
    HELD_IN(cast_answer, name), .plugin_value = offsetof(sx_plugin_impact, name),                  \
                                .plugin_given = offsetof(sx_plugin_impact, has_##name)

const answer_field cast_fields[] = {
    {"hit", &flag_type, HELD_IN(cast_answer, hit), .plugin_value = offsetof(sx_plugin_impact, hit),
     .need = ALWAYS_NEEDED,
     .rules = {{FINDING_MISSED_HIT, check_cast_miss}, {FINDING_FALSE_HIT, check_cast_hit}}},
    {"bounds", &bounds_type, HELD_IN(cast_answer, bounds)},
    {"time", &number_type, IN_IMPACT(time), .read_for = "normal,point",
     .rules = {{FINDING_TIME, check_cast_time}}},
    {"normal", &vector_type, IN_IMPACT(normal), .rules = {{FINDING_NORMAL, check_cast_normal}}},
    {"point", &vector_type, IN_IMPACT(point), .rules = {{FINDING_POINT, check_cast_point}}},
    {0},
};
