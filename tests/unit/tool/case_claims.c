/* Other programs' answers and certificates, read from JSON. */
#include "tests/support/quotes.h"
#include "tests/support/unit.h"
#include "tool/cases/field_types.h"
#include "tool/json/json_parse.h"
#include "tool/kinds/frame/frame.h"
#include "tool/kinds/pair/certificate_json.h"
#include "tool/kinds/pair/pair.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static problem why;

static json_t *parse(const char *text)
{
    const quoted input = double_quoted(text);
    json_t *value = json_parse(input.text, input.length, &why);
    assert_non_null(value);
    return value;
}

static void assert_refused_at(const char *path)
{
    assert_memory_equal(why.text, path, strlen(path));
}

static void a_claim_holds_what_was_given(void **state)
{
    (void)state;
    json_t *object =
        parse("{'hit':true,'state':'touching','depth':null,'normal':[-inf,'0x2'],'x':1}");
    pair_answer claim = {0};
    assert_true(read_fields(pair_fields, NULL, object, 2, &claim, &why));
    assert_true(claim.has_hit && claim.has_state && claim.has_depth && claim.has_normal);
    assert_false(claim.has_distance || claim.has_mtv);
    assert_true(claim.hit && claim.answer.state == SX_TOUCHING && isnan(claim.answer.depth));
    assert_true(claim.answer.normal[0] == -INFINITY && claim.answer.normal[1] == 2);
    json_decref(object);
}

static void a_claim_of_the_wrong_type_is_refused(void **state)
{
    (void)state;
    static const char *const refusals[][2] = {{"{'hit':'yes'}", "hit: "},
                                              {"{'state':'apart'}", "state: "},
                                              {"{'depth':[]}", "depth: "},
                                              {"{'normal':[1,0]}", "normal: "},
                                              {"{'mtv':[1,0,true]}", "mtv[2]: "}};
    for (size_t i = 0; i < sizeof refusals / sizeof *refusals; i++) {
        json_t *object = parse(refusals[i][0]);
        pair_answer claim = {0};
        assert_false(read_fields(pair_fields, NULL, object, 3, &claim, &why));
        assert_refused_at(refusals[i][1]);
        json_decref(object);
    }
}

static void indices_keep_their_order_and_pairs_are_sorted(void **state)
{
    (void)state;
    json_t *object = parse("{'hull':[3,1.0],'order':[0,-1],'pairs':[[9,2],[1,4]],'began':[[1]]}");
    index_answer hull = {0};
    assert_true(read_fields(hull_fields, NULL, object, 2, &hull, &why));
    assert_true(hull.indices.count == 2 && hull.indices.items[0] == 3 &&
                hull.indices.items[1] == 1);
    free(hull.indices.items);
    assert_false(read_fields(sort_fields, NULL, object, 2, &(index_answer){0}, &why));
    assert_refused_at("order[1]: ");

    frame_answer frame = {0};
    assert_false(read_fields(frame_fields, NULL, object, 2, &frame, &why));
    assert_refused_at("began[0]: ");
    const pair_list list = frame.pairs;
    assert_true(list.count == 2 && list.items[0].low == 1 && list.items[1].low == 2 &&
                list.items[1].high == 9);
    free(list.items);
    json_decref(object);
}

static void assert_certificate_is(const sx_evidence *certificate, const char *text)
{
    char written[256] = "";
    FILE *out = fmemopen(written, sizeof written, "w");
    write_certificate(out, certificate, 2);
    fclose(out);
    const quoted expected = double_quoted(text);
    assert_string_equal(written, expected.text);
}

static void a_certificate_is_written_as_it_was_read(void **state)
{
    (void)state;
    json_t *value = parse("{'version':1,'axis':['-0x000000000A0000000b','-0x0'],"
                          "'terms':[{'a':1,'b':2,'weight':'0xffffffff'}]}");
    sx_evidence *certificate = read_certificate(value, 2, &why);
    assert_non_null(certificate);
    const sx_integer x = certificate->certificate.axis[0];
    assert_true(x.negative && x.length == 2 && x.limbs[0] == 11 && x.limbs[1] == 10);

    assert_certificate_is(certificate, "{'version':1,'axis':['-0xa0000000b','0x0'],"
                                       "'terms':[{'a':1,'b':2,'weight':'0xffffffff'}]}");
    free(certificate);
    json_decref(value);
}

static void facets_are_written_unless_they_are_too_many_to_read(void **state)
{
    (void)state;
    const char *text = "{'version':2,'axis':['0x1','0x0'],'terms':[],"
                       "'facets':[[[4,5],3,2],[0,1,2,[6,7],null,0,null]],'roots':[1,0,1]}";
    json_t *value = parse(text);
    sx_evidence *certificate = read_certificate(value, 2, &why);
    assert_non_null(certificate);
    assert_certificate_is(certificate, text);
    certificate->facet_count = 1500001;
    assert_certificate_is(certificate, "{'version':1,'axis':['0x1','0x0'],'terms':[]}");
    free(certificate);
    json_decref(value);
}

static void a_malformed_certificate_is_refused(void **state)
{
    (void)state;
    static const char *const refusals[][2] = {
        {"[]", "certificate: "},
        {"{'version':3,'new':0}", "certificate.version: "},
        {"{'version':1,'axis':['0x1'],'terms':[]}", "certificate.axis: "},
        {"{'version':1,'axis':['0x1','0x'],'terms':[]}", "certificate.axis[1]: "},
        {"{'version':1,'axis':['0x1\\u0000','0x1'],'terms':[]}", "certificate.axis[0]: "},
        {"{'version':1,'axis':[1,0],'terms':[]}", "certificate.axis[0]: "},
        {"{'version':1,'axis':['0x1','0x1'],'terms':[0,0,0,0,0,0,0,0,0]}", "certificate.terms: "},
        {"{'version':1,'axis':['0x1','0x1'],'terms':[{'a':0,'b':0}]}",
         "certificate.terms[0].weight: "},
    };
    for (size_t i = 0; i < sizeof refusals / sizeof *refusals; i++) {
        json_t *value = parse(refusals[i][0]);
        assert_null(read_certificate(value, 2, &why));
        assert_refused_at(refusals[i][1]);
        json_decref(value);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_claim_holds_what_was_given),
        cmocka_unit_test(a_claim_of_the_wrong_type_is_refused),
        cmocka_unit_test(indices_keep_their_order_and_pairs_are_sorted),
        cmocka_unit_test(a_certificate_is_written_as_it_was_read),
        cmocka_unit_test(facets_are_written_unless_they_are_too_many_to_read),
        cmocka_unit_test(a_malformed_certificate_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
