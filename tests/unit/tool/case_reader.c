/* Cases that are read and written back, and cases that are refused. */
#include "tests/support/quotes.h"
#include "tests/support/unit.h"
#include "tool/cases/reader.h"
#include "tool/cases/writer.h"

#include <string.h>

static read_result read_one(const char *text, test_case *item, problem *why)
{
    const quoted input = double_quoted(text);
    case_reader *reader = case_reader_from_bytes(input.text, input.length, why);
    assert_non_null(reader);
    const read_result result = case_read(reader, item, why);
    case_reader_close(reader);
    return result;
}

/* By way of a copy that outlives its original. */
static void assert_written(const char *text, bool for_subject, const char *expected)
{
    test_case original;
    test_case copy;
    problem why;
    assert_int_equal(read_one(text, &original, &why), READ_OK);
    copy = must_copy_case(&original);
    case_free(&original);
    char written[1024] = "";
    FILE *out = fmemopen(written, sizeof written, "w");
    if (for_subject) {
        write_case_for_subject(out, &copy);
    } else {
        write_case(out, &copy, NULL);
    }
    fclose(out);
    case_free(&copy);
    const quoted wanted = double_quoted(expected);
    assert_string_equal(written, wanted.text);
}

static void cases_are_written_as_they_were_read(void **state)
{
    (void)state;
    static const char *const cases[] = {
        ("{'id':9007199254740992,'a':{'box':[1,2],'angle':0.1},"
         "'b':{'points':[[0,-0.0]],'radius':2}}"),
        ("{'id':'','a':{'box':[1,0,3],'position':[0,0,1e300],'rotation':{'w':1,'x':2,'y':3,'z':4}},"
         "'b':{'points':[[5e-324,2,3],[4,5,6]],'matrix':[[1,2,3],[4,5,6],[7,8,9]]}}"),
        "{'id':-9007199254740992,'hull':[[1,2]],'note':'n','source':'s','expect':{'hull':[0]}}",
        "{'sort':[]}",
        ("{'scene':'s','remove':[4294967295],'set':[{'id':0,'min':[0,1],'max':[2,3],'group':0},"
         "{'id':1,'shape':{'points':[[1,2]]}}],'groups':[{'id':7,'offset':[1,2]}]}"),
        "{'scene':'','groups':[{'id':7}]}",
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_written(cases[i], false, cases[i]);
    }
}

static void subjects_get_plain_cases(void **state)
{
    (void)state;
    assert_written(
        "{'id':3.0,'a':{'box':['0x1.8p1',1]},'b':{'box':[1,1]},'expect':{},'note':'n'}", true,
        "{'id':3,'a':{'box':[3,1],'position':[0,0]},'b':{'box':[1,1],'position':[0,0]}}");
    assert_written("{'scene':'s','set':[{'id':1,'shape':{'obj':'tests/cases/meshes/cube.obj'}}]}",
                   true,
                   "{'scene':'s','set':[{'id':1,'shape':{'points':[[1,1,-1],[1,-1,-1],[1,1,1],"
                   "[1,-1,1],[-1,1,-1],[-1,-1,-1],[-1,1,1],[-1,-1,1]],'position':[0,0,0]}}]}");
}

/* Each case, and how its message starts. */
static const char *const refusals[][2] = {
    {"{}", "the case is empty"},
    {"{'hul':[]}", "unknown key 'hul'; did you mean 'hull'?"},
    {"{'Remarks':''}", "unknown key 'Remarks'; did you mean 'note'?"},
    {"{'hull':[],'sort':[]}", "'hull' and 'sort' belong to different kinds"},
    {"{'id':9007199254740993,'hull':[]}", "id: give a string, or an integer"},
    {"{'id':9007199254740993.0,'hull':[]}", "id: give"},
    {"{'id':1.5,'hull':[]}", "id: give"},
    {"{'id':[],'hull':[]}", "id: give"},
    {"{'hull':[],'hull':[]}", "bad JSON at column 12: the key 'hull' is repeated; keep one"},
    {"{'hull':[],'note':'\xe9'}", "bad JSON at column 20: the byte 0xe9 is not UTF-8; save"},
    {"{'hull':[[0,NaN]]}", "hull[0][1]: the number is NaN"},
    {"{'hull':[[0,0],[-1e999,0]]}", "hull[1][0]: the number is infinite or overflows"},
    {"{'hull':[['0x1p1024',0]]}", "hull[0][0]: the number is infinite or overflows"},
    {"{'hull':[[1.0000000000000002e300,0]]}", "hull[0][0]: a number"},
    {"{'hull':[['1.5',0]]}", "hull[0][0]: expected a number without quotes"},
    {"{'hull':[['0x1p0 ',0]]}", "hull[0][0]: expected a number without quotes"},
    {"{'hull':[['0x',0]]}", "hull[0][0]: expected a number without quotes"},
    {"{'hull':[[null,0]]}", "hull[0][0]: expected a number, but found null"},
    {"{'hull':[[0,0,0,0]]}",
     "hull[0]: expected an array of 2 or 3 numbers, but found an array of 4"},
    {"{'hull':[[0,0],[0,0,0]]}", "hull[1]: mixed dimensions: this is 3D among 2D"},
    {"{'hull':[[0,0,0],[1,1,1],[0,0]]}", "hull[2]: mixed dimensions: this is 2D among 3D"},
    {"{'hull':[[0,0,0],[1,2e300,1]]}", "hull[1][1]: "},
    {"{'sort':[[0,1,2]]}", "sort[0]: expected an array of 2 numbers, but found an array of 3"},
    {"{'hull':[0,0]}", "hull[0]: expected an array of 2 or 3 numbers, but found 0"},
    {"{'sort':{}}", "sort: expected an array"},
    {"{'sort':[[0,1],[2,1]]}", "sort[1]: a min is above its max"},
    {"{'a':{'box':[1,1]}}", "b: this key is missing"},
    {"{'a':{'box':[1,1]},'b':{'box':[1,1,1]}}", "mixed dimensions: a is 2D and b is 3D"},
    {"{'a':{}}", "a: give exactly one of"},
    {"{'a':{'box':[1,1],'points':[[0,0]]}}", "a: give exactly one of"},
    {"{'a':{'box':[1,1],'angle':0,'matrix':[]}}", "a: give at most one of"},
    {"{'a':{'translation':[0,0]}}", "a: unknown key 'translation'; did you mean 'position'?"},
    {"{'a':{'plane':[0,0,1]}}", "a: unknown key 'plane'; every shape is bounded"},
    {"{'a':{'Sphere':1}}", "a: unknown key 'Sphere'; a ball is one point with a radius"},
    {"{'a':{'capsule':1}}", "a: unknown key 'capsule'; a capsule is two points"},
    {"{'a':{'stl':'a.stl'}}", "a: unknown key 'stl'; did you mean 'mesh'?"},
    {"{'a':{'mass':1}}", "a: unknown key 'mass' (keys here: box, points, "},
    {"{'sphere':1}", "unknown key 'sphere' (keys here: a, b, "},
    {"{'a':{'box':[1,1],'scale':2}}", "a.scale: only a mesh or points can be scaled"},
    {"{'a':{'points':[[1,1]],'scale':[1,2,3]}}", "a.scale: mixed dimensions"},
    {"{'a':{'points':[[1e200,1]],'scale':1e200}}", "a.scale: a scaled coordinate is above 1e300"},
    {"{'a':{'mesh':'a.stl','scale':[1,2]}}", "a.scale: mixed dimensions"},
    {"{'a':{'mesh':'a.stl','scale':'1 1 1'}}", "a.scale: expected a number"},
    {"{'a':{'vertices':[[0,0]]}}", "a: unknown key 'vertices'; did you mean 'points'?"},
    {"{'a':{'box':[1,1],'postion':[0,0]}}", "a: unknown key 'postion'; did you mean 'position'?"},
    {"{'a':{'box':[1]}}", "a.box: expected an array of 2 or 3 numbers"},
    {"{'a':{'box':[1,-5e-324]}}", "a.box[1]: a box side is negative"},
    {"{'a':{'points':[]}}", "a.points: a shape has no points"},
    {"{'a':{'points':[[0,0],[0,0,0]]}}", "a.points[1]: mixed dimensions"},
    {"{'a':{'obj':3}}", "a.obj: expected the path"},
    {"{'a':{'box':[1,1],'position':[0,0,0]}}", "a.position: mixed dimensions"},
    {"{'a':{'box':[1,1],'radius':-1}}", "a.radius: the radius is negative"},
    {"{'a':{'box':[1,1],'rotation':{}}}", "a.rotation: a quaternion cannot turn a 2D shape"},
    {"{'a':{'box':[1,1,1],'angle':1}}", "a.angle: an angle cannot turn a 3D shape"},
    {"{'a':{'box':[1,1,1],'rotation':[1,0,0,0]}}", "a.rotation: expected a quaternion with named"},
    {"{'a':{'box':[1,1,1],'rotation':{'w':1}}}", "a.rotation.x: this key is missing"},
    {"{'a':{'box':[1,1,1],'rotation':{'w':0,'x':0,'y':0,'z':-0}}}",
     "a.rotation: the quaternion is zero"},
    {"{'a':{'box':[1,1,1],'matrix':[[1,0],[0,1]]}}", "a.matrix: expected 3 rows"},
    {"{'a':{'box':[1,1],'matrix':[[1,0],[0,1,0]]}}", "a.matrix[1]: mixed dimensions"},
    {"{'set':[]}", "scene: this key is missing"},
    {"{'scene':'s','set':{}}", "set: expected an array"},
    {"{'scene':'s','remove':[4294967296]}", "remove[0]: expected an integer from 0 to 4294967295"},
    {"{'scene':'s','set':[{'id':-1}]}", "set[0].id: expected an integer"},
    {"{'scene':'s','set':[{'id':1}]}", "set[0]: give either"},
    {"{'scene':'s','set':[{'id':1,'min':[0,0],'shape':{}}]}", "set[0]: give either"},
    {"{'scene':'s','set':[{'id':1,'min':[0,0]}]}", "set[0].max: this key is missing"},
    {"{'scene':'s','set':[{'id':1,'min':[0,2],'max':[1,1]}]}", "set[0].min[1]: a min is above"},
    {"{'scene':'s','set':[{'id':1,'shape':{'box':[1,1]}},{'id':2,'shape':{'box':[1,1,1]}}]}",
     "set[1].shape: mixed dimensions"},
    {"{'scene':'s','groups':[{'id':1,'ofset':[]}]}", "groups[0]: unknown key 'ofset'"},
};

static void refusals_name_the_place_and_the_cause(void **state)
{
    (void)state;
    for (size_t i = 0; i < sizeof refusals / sizeof *refusals; i++) {
        test_case item;
        problem why;
        assert_int_equal(read_one(refusals[i][0], &item, &why), READ_BAD);
        case_free(&item);
        const quoted start = double_quoted(refusals[i][1]);
        if (strncmp(why.text, start.text, start.length) != 0) {
            fail_msg("%s gives: %s", refusals[i][0], why.text);
        }
    }
}

static void a_broken_case_keeps_its_own_id(void **state)
{
    (void)state;
    test_case item;
    problem why;
    assert_int_equal(read_one("{'set':[{'id':1}],'note':'id','id' : 25,'x':[", &item, &why),
                     READ_BAD);
    assert_int_equal(json_integer_value(item.id), 25);
    case_free(&item);
    assert_int_equal(read_one("{'id':25", &item, &why), READ_BAD);
    assert_null(item.id);
    case_free(&item);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cases_are_written_as_they_were_read),
        cmocka_unit_test(subjects_get_plain_cases),
        cmocka_unit_test(refusals_name_the_place_and_the_cause),
        cmocka_unit_test(a_broken_case_keeps_its_own_id),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
