/* Checks the names in --judge, and works out the allowance. */
#include "tool/judge/rules.h"

#include "tool/text/text.h"

#include <float.h>
#include <math.h>

field_names judgeable_fields(void)
{
    field_names names = {0};
    for (const case_kind *const *kind = case_kinds; *kind; kind++) {
        for (const answer_field *field = (*kind)->fields; field->name; field++) {
            if (field->rules[0].holds) {
                names.items[name_index(field->name, names.items)] = field->name;
            }
        }
    }
    return names;
}

bool rules_judge_only(rules *self, const char *list, problem *why)
{
    const field_names names = judgeable_fields();
    self->judged = list;
    for (char name[NAME_SIZE]; next_name(&list, name);) {
        if (!names.items[name_index(name, names.items)]) {
            return refuse(why, "an answer has no field \"%.40s\"; %s", name,
                          hint_for(name, names.items, '"').text);
        }
    }
    return true;
}

double rules_tolerance(const rules *self)
{
    if (self->has_tolerance) {
        return self->tolerance;
    }
    if (self->exact) {
        return 0;
    }
    return self->single ? 1e-4 : 1e-8;
}

double rules_rounding(const rules *self, double magnitude)
{
    /* Among the subnormals, the last place stops shrinking with the magnitude. */
    double epsilon = self->single ? FLT_EPSILON : DBL_EPSILON;
    return fmax(16 * epsilon * magnitude, 16 * (self->single ? FLT_TRUE_MIN : DBL_TRUE_MIN));
}

double rules_allowance(const rules *self, double diameter, double magnitude)
{
    return self->margin + rules_tolerance(self) * diameter + rules_rounding(self, magnitude);
}
