/* A user's program, written against sepax 0.2.0. It makes every call of sepax.h, and prints only
 * what that release promises. So each pair here has one right normal, and neither a message nor a
 * curved shape's bounds are printed. */
#include <sepax.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define MUST(condition) ((condition) ? (void)0 : fail(__LINE__, #condition))
#define OK(call) MUST((call) == SX_OK)

static void fail(int line, const char *condition)
{
    fprintf(stderr, "program.c:%d: not %s\n", line, condition);
    exit(1);
}

static const sx_shape cube = {.dimension = 3, .form = SX_BOX, .sides = {2, 2, 2}};

/* The last bits of a normal are not promised, nor is the sign of a zero. */
static void print_vector(const char *name, const double vector[3])
{
    printf(" %s", name);
    for (int k = 0; k < 3; k++) {
        printf(" %.0f", round(vector[k] * 1e12) + 0.0);
    }
}

static void print_answer(const char *name, const sx_answer *answer)
{
    printf("%s: state %d depth %a distance %a", name, (int)answer->state, answer->depth,
           answer->distance);
    print_vector("normal", answer->normal);
    print_vector("mtv", answer->mtv);
    printf("\n");
}

static void ask_with_proof(const sx_shape *a, const sx_shape *b)
{
    sx_answer answer;
    OK(sx_collide_proved(a, b, &answer));
    print_answer("collide_proved", &answer);

    sx_evidence *evidence;
    sx_verdict verdict;
    OK(sx_certify_proved(a, b, &answer, &evidence));
    print_answer("certify_proved", &answer);
    MUST(evidence->version >= 2 && evidence->certificate.term_count >= 1);
    OK(sx_check_proved(a, b, &answer, evidence, &verdict));
    MUST(verdict.accepted && !verdict.reason && !verdict.uncovered);
    answer.depth += 1;
    OK(sx_check_proved(a, b, &answer, evidence, &verdict));
    MUST(!verdict.accepted && verdict.reason);
    sx_evidence_free(evidence);
}

static void ask_about_pair(const sx_shape *a, const sx_shape *b)
{
    sx_answer answer;
    bool hit;
    OK(sx_shape_validate(b));
    OK(sx_collide(a, b, &answer));
    print_answer("collide", &answer);
    for (int method = SX_METHOD_AUTO; method <= SX_METHOD_PROVED; method++) {
        OK(sx_collide_by((sx_method)method, a, b, &answer));
        print_answer("collide_by", &answer);
    }
    OK(sx_penetrate(a, b, &answer));
    print_answer("penetrate", &answer);
    OK(sx_hit(a, b, &hit));
    printf("hit: %d\n", hit);

    sx_shape moved = *b;
    OK(sx_push_apart(a, b, moved.pose.position));
    OK(sx_collide(a, &moved, &answer));
    MUST(answer.state != SX_OVERLAPPING);
    print_vector("pushed to", moved.pose.position);
    printf("\n");

    sx_certificate *certificate;
    sx_verdict verdict;
    OK(sx_certify(a, b, &answer, &certificate));
    print_answer("certify", &answer);
    MUST(1 <= certificate->term_count && certificate->term_count <= SX_MAX_TERMS);
    OK(sx_check(a, b, &answer, certificate, &verdict));
    MUST(verdict.accepted && !verdict.reason);
    answer.depth += 1;
    OK(sx_check(a, b, &answer, certificate, &verdict));
    MUST(!verdict.accepted && verdict.reason);
    sx_certificate_free(certificate);
    ask_with_proof(a, b);
}

static void pairs(void)
{
    const double wedge[] = {0, 0, 0, 7, 0, 0, 0, 3, 0, 0, 0, 4, 7, 0, 4, 0, 3, 4, 1, 1, 1};
    sx_prepared *prepared;
    size_t count;
    OK(sx_prepare(3, wedge, 7, &prepared));
    const double *copy = sx_prepared_points(prepared, &count);
    MUST(copy != wedge && count == 7 && copy[3] == 7);
    const sx_features features = sx_prepared_features(prepared);
    printf("features: %d %zu %zu %zu %zu\n", features.span, features.corners, features.edges,
           features.faces, features.directions);

    const sx_shape ramp = {.dimension = 3, .form = SX_PREPARED, .prepared = prepared};
    sx_shape b = {.dimension = 3, .sides = {1, 1, 1}};
    b.pose = (sx_pose){SX_QUATERNION, .rotation = {.w = 9, .z = 1}, .position = {3, 2, 2}};
    ask_about_pair(&ramp, &b);
    sx_prepared_free(prepared);

    b = (sx_shape){.dimension = 3, .form = SX_POINTS, .points = wedge, .point_count = 7};
    b.pose = (sx_pose){SX_MATRIX, .matrix = {{1, 0.5, 0}, {0, 2, 0}, {0.25, 0, 1}},
                       .position = {2, 3, 4}, .offset = {0.125, 0, 0}};
    ask_about_pair(&cube, &b);

    const sx_shape square = {.dimension = 2, .sides = {2, 2}};
    const sx_shape disc = {.dimension = 2, .radius = 5, .pose.position = {4, 5}};
    ask_about_pair(&square, &disc);
}

/* The arrays have several entries, so a struct that changed its size would show. */
static void batches(void)
{
    sx_shape b[3] = {cube, cube, cube};
    b[0].pose.position[0] = 1.5;
    b[1].sides[1] = -1;
    b[2].pose.position[2] = -5;
    const sx_shape_pair batch[] = {{&cube, &b[0]}, {&cube, &b[1]}, {&cube, &b[2]}};
    bool hits[3] = {false, true, true};
    sx_answer answers[3] = {[1].depth = 7};
    sx_status statuses[3];

    MUST(sx_hit_batch(batch, 3, hits, statuses) == SX_ERROR_NEGATIVE_SIDE);
    printf("hit_batch: %d %d %d, statuses %d %d %d\n", hits[0], hits[1], hits[2], (int)statuses[0],
           (int)statuses[1], (int)statuses[2]);
    MUST(sx_penetrate_batch(batch, 3, answers, NULL) == SX_ERROR_NEGATIVE_SIDE);
    for (int i = 0; i < 3; i++) {
        print_answer("penetrate_batch", &answers[i]);
    }
    MUST(sx_collide_batch(batch, 3, answers, statuses) == SX_ERROR_NEGATIVE_SIDE);
    for (int i = 0; i < 3; i++) {
        print_answer("collide_batch", &answers[i]);
    }
}

/* A certificate that the caller builds: the overlapping squares of spec/certificates.md. */
static void own_certificate(void)
{
    static const uint32_t one = 1, two = 2, three = 3;
    const sx_shape a = {.dimension = 2, .sides = {2, 2}};
    const sx_shape b = {.dimension = 2, .sides = {2, 2}, .pose.position = {1, 0}};
    const sx_answer claim = {SX_OVERLAPPING, .depth = 1, .normal = {1, 0}, .mtv = {1, 0}};
    const sx_certificate certificate = {
        .axis = {{false, 1, &one}},
        .term_count = 3,
        .terms = {{1, 2, {false, 1, &three}}, {3, 0, {false, 1, &three}}, {0, 1, {false, 1, &two}}},
    };
    sx_verdict verdict;
    OK(sx_check(&a, &b, &claim, &certificate, &verdict));
    printf("check: accepted %d, uncovered %d\n", verdict.accepted, verdict.uncovered != NULL);
}

/* The point in a triangle of spec/certificates.md, with its certificate of version 2. */
static void own_evidence(void)
{
    static const uint32_t three = 3, four = 4, nine = 9, twelve = 12;
    const double corners[] = {3, 0, 0, 4, -9, -9}, origin[] = {0, 0};
    const sx_shape a = {.dimension = 2, .form = SX_POINTS, .points = corners, .point_count = 3};
    const sx_shape b = {.dimension = 2, .form = SX_POINTS, .points = origin, .point_count = 1};
    const sx_answer claim = {SX_OVERLAPPING, .depth = 1.8, .normal = {0.6, -0.8},
                             .mtv = {1.08, -1.44}};
    const sx_vertex p = {0, 0}, q = {1, 0}, r = {2, 0};
    const sx_vertex x = {SX_NONE, 0}, y = {SX_NONE, 1}, z = {SX_NONE, 2}, back = {SX_NONE, 3};
    const sx_facet facets[] = {
        {{p, q, z}, p, {SX_NONE, SX_NONE, SX_NONE}},
        {{p, y, z}, q, {SX_NONE, 0, SX_NONE}},
        {{x, y, z}, p, {1, SX_NONE, SX_NONE}},
        {{q, r, z}, p, {SX_NONE, SX_NONE, SX_NONE}},
        {{q, back, z}, r, {SX_NONE, 3, SX_NONE}},
        {{y, back, z}, q, {4, SX_NONE, SX_NONE}},
        {{r, p, z}, p, {SX_NONE, SX_NONE, SX_NONE}},
        {{r, x, z}, p, {SX_NONE, 6, SX_NONE}},
        {{back, x, z}, r, {7, SX_NONE, SX_NONE}},
    };
    sx_evidence evidence = {.facets = facets, .facet_count = 9, .roots = {2, 5, 8}};
    evidence.certificate = (sx_certificate){
        .axis = {{false, 1, &three}, {true, 1, &four}},
        .term_count = 3,
        .terms = {{0, 0, {false, 1, &twelve}}, {1, 0, {false, 1, &nine}},
                  {2, 0, {false, 1, &four}}},
    };
    for (evidence.version = 1; evidence.version <= 2; evidence.version++) {
        sx_verdict verdict;
        OK(sx_check_proved(&a, &b, &claim, &evidence, &verdict));
        printf("check_proved: version %u, accepted %d, uncovered %d\n", evidence.version,
               verdict.accepted, verdict.uncovered != NULL);
    }
}

static void print_point(const char *name, const double point[3])
{
    printf("%s: %a %a %a\n", name, point[0], point[1], point[2]);
}

static void points_and_patch(void)
{
    const sx_shape ball = {.dimension = 3, .radius = 2, .pose.position = {2, 2, 0.25}};
    sx_answer answer;
    double point_a[3], point_b[3];
    OK(sx_collide_points(&cube, &ball, &answer, point_a, point_b));
    print_answer("collide_points", &answer);
    print_point("point_a", point_a);
    print_point("point_b", point_b);

    /* Between two faces, many pairs of witness points are right. */
    const sx_shape crate = {.dimension = 3, .sides = {2, 2, 2}, .pose.position = {0.5, 1, 1.875}};
    sx_manifold *manifold;
    OK(sx_collide_manifold(&cube, &crate, &manifold));
    print_answer("collide_manifold", &manifold->answer);
    MUST(manifold->point_a[2] == 1 && manifold->point_b[2] == 0.875);
    for (size_t i = 0; i < manifold->point_count; i++) {
        print_point("corner", manifold->points[i]);
    }
    sx_manifold_free(manifold);
}

static void print_impact(const char *name, const sx_impact *impact)
{
    printf("%s: hit %d time %a", name, impact->hit, impact->time);
    print_vector("normal", impact->normal);
    print_vector("point", impact->point);
    printf("\n");
}

static void casts(void)
{
    const sx_shape ball = {.dimension = 3, .radius = 1, .pose.position = {1.5, 0.25, 5}};
    const double motions[][3] = {{0, 0, -7}, {0, 0, 7}};
    for (int i = 0; i < 2; i++) {
        sx_impact impact;
        OK(sx_cast(&cube, &ball, motions[i], &impact));
        print_impact("cast", &impact);
        OK(sx_cast_proved(&cube, &ball, motions[i], &impact));
        print_impact("cast_proved", &impact);
    }
}

/* Bounds may tighten, but they must hold the true value and keep to their promised width. */
static bool holds(sx_interval bounds, double value)
{
    return bounds.low <= value && value <= bounds.high && bounds.high - bounds.low <= 1e-11;
}

/* Each form is 2 tall, and its lowest point is 3 above the cube's top. */
static void curved(sx_form form)
{
    sx_shape b = {.dimension = 3, .form = form, .sides = {1, 1, 2}, .pose.position = {0, 0, 5}};
    const double fall[] = {0, 0, -4}, up[] = {0, 0, 2};
    sx_bounded_answer found;
    OK(sx_shape_validate(&b));
    OK(sx_collide_bounded(&cube, &b, &found));
    MUST(holds(found.push, -3) && holds(found.push, -found.answer.distance));
    MUST(found.has_hit && !found.hit && found.has_state && found.answer.state == SX_SEPARATED);
    MUST(fabs(found.point_a[2] - 1) < 1e-5 && fabs(found.point_b[2] - 4) < 1e-5);

    OK(sx_sweep_bounded(&cube, &b, fall, (sx_interval){0.25, 0.875}, &found));
    MUST(holds(found.push, 0.5) && holds(found.push, found.answer.depth));
    MUST(found.has_hit && found.hit && found.answer.normal[2] > 0.999);

    sx_interval push;
    OK(sx_push_bounded(&cube, &b, up, &push));
    printf("push_bounded: %a %a\n", push.low, push.high);

    sx_bounded_impact cast;
    OK(sx_cast_bounded(&cube, &b, fall, &cast));
    MUST(cast.has_hit && cast.impact.hit);
    MUST(holds(cast.time, 0.75) && holds(cast.time, cast.impact.time));
    OK(sx_cast_bounded(&cube, &b, up, &cast));
    MUST(cast.has_hit && !cast.impact.hit);

    sx_answer answer;
    MUST(sx_collide(&cube, &b, &answer) == SX_ERROR_CURVED);
}

static void print_numbers(const char *name, const uint32_t *numbers, size_t count)
{
    printf("%s:", name);
    for (size_t i = 0; i < count; i++) {
        printf(" %u", numbers[i]);
    }
    printf("\n");
}

static void hulls_and_sort(void)
{
    uint32_t numbers[6];
    size_t count;
    OK(sx_hull((const double[]){2, 0, 0, 0, 1, 0, 1, 1, 0, 0}, 5, numbers, &count));
    print_numbers("hull", numbers, count);

    const double pyramid[] = {1, 1, 0, 0, 0, 0, 2, 0, 0, 2, 2, 0, 0, 2, 0, 1, 1, 3};
    sx_polyhedron *solid;
    OK(sx_hull_3d(pyramid, 6, &solid));
    print_numbers("corners", solid->corners, solid->corner_count);
    print_numbers("face_starts", solid->face_starts, solid->face_count + 1);
    print_numbers("face_corners", solid->face_corners, solid->face_starts[solid->face_count]);
    sx_polyhedron_free(solid);

    OK(sx_sort_endpoints((const double[]){0, 1, 1, 2, -1, 0}, 3, numbers));
    print_numbers("order", numbers, 6);
}

static void print_pairs(const char *name, sx_pairs list)
{
    printf("%s:", name);
    for (size_t i = 0; i < list.count; i++) {
        printf(" %u-%u", list.items[i].low, list.items[i].high);
    }
    printf("\n");
}

static void step(sx_scene *scene, sx_frame frame)
{
    sx_contact contacts[3];
    OK(sx_scene_step(scene, &frame, NULL));
    print_pairs("began", sx_scene_began(scene));
    print_pairs("ended", sx_scene_ended(scene));
    MUST(sx_scene_pairs(scene).count <= 3);
    OK(sx_scene_contacts(scene, contacts));
    for (size_t i = 0; i < sx_scene_pairs(scene).count; i++) {
        printf("%u-%u ", contacts[i].pair.low, contacts[i].pair.high);
        print_answer("contact", &contacts[i].answer);
    }
}

static void scenes(void)
{
    const sx_body bodies[] = {
        {.id = 1, .shape = &cube},
        {.id = 2, .min = {0.5, -1, -1}, .max = {3, 1, 1}},
        {.id = 3, .grouped = true, .group = 7, .min = {9, -1, -1}, .max = {12, 1, 1}},
    };
    const sx_group groups[] = {{.id = 6}, {.id = 7, .offset = {-6.25, 0, 0}}};
    const uint32_t ids[] = {1, 99};
    sx_scene *scene;
    OK(sx_scene_create(3, &scene));
    sx_scene_set_threads(scene, 2);
    step(scene, (sx_frame){.set = bodies, .set_count = 3});
    step(scene, (sx_frame){.groups = groups, .group_count = 2});

    sx_place refused;
    const sx_frame bad = {.remove = ids, .remove_count = 2};
    MUST(sx_scene_step(scene, &bad, &refused) == SX_ERROR_UNKNOWN_BODY);
    MUST(refused.part == SX_REMOVE && refused.index == 1);
    step(scene, (sx_frame){.remove = ids, .remove_count = 1});
    print_pairs("pairs", sx_scene_pairs(scene));
    sx_scene_free(scene);
}

static void errors(void)
{
    const sx_shape bad[] = {
        {.dimension = 4},
        {.dimension = 3, .sides = {NAN}},
        {.dimension = 3, .sides = {1e301}},
        {.dimension = 2, .sides = {1e300}, .pose.position = {1e300}},
        {.dimension = 3, .radius = -1},
        {.dimension = 3, .pose.linear = SX_QUATERNION},
        {.dimension = 2, .pose = {SX_QUATERNION, .rotation.w = 1}},
        {.dimension = 3, .form = SX_POINTS, .points = cube.sides},
        {.dimension = 2, .form = SX_CONE},
    };
    printf("statuses: %d", (int)sx_shape_validate(NULL));
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        printf(" %d", (int)sx_shape_validate(&bad[i]));
    }
    printf("\n");
    const sx_shape far = {.dimension = 3, .pose.position = {1e300}};
    sx_impact impact;
    MUST(sx_cast(&cube, &far, far.pose.position, &impact) == SX_ERROR_MOTION);
    for (int status = SX_OK; status <= SX_ERROR_BUILD; status++) {
        MUST(sx_status_message((sx_status)status)[0]);
    }
}

int main(void)
{
    unsigned major, minor, patch;
    MUST(sscanf(sx_version(), "%u.%u.%u", &major, &minor, &patch) == 3);
    pairs();
    batches();
    own_certificate();
    own_evidence();
    points_and_patch();
    casts();
    curved(SX_CYLINDER);
    curved(SX_CONE);
    curved(SX_ELLIPSOID);
    hulls_and_sort();
    scenes();
    errors();
    return 0;
}
