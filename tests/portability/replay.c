/* Puts the tape on standard input to every call of the library, and prints the bits of each result.
 * It links the library alone. With an argument, it uses only the method `auto`. It rounds upwards
 * where the processor can, since no result may depend on that. */
#include "replay_io.h"

#include <fenv.h>
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

static void replay_hits(const sx_shape *a, const sx_shape *b)
{
    /* Enough to fill a vector's lanes, with one left over. */
    enum { BATCH = 5 };
    const sx_shape_pair pairs[BATCH] = {{a, b}, {b, a}, {a, b}, {b, a}, {a, b}};
    bool hits[BATCH + 1];
    sx_answer answers[BATCH];

    call(sx_penetrate(a, b, answers));
    print_answer("penetrate", answers);
    call(sx_hit(a, b, &hits[BATCH]));
    call(sx_hit_batch(pairs, BATCH, hits, NULL));
    call(sx_penetrate_batch(pairs, BATCH, answers, NULL));
    for (size_t i = 0; i < BATCH; i++) {
        print_answer("batch", &answers[i]);
        printf(" %d %d", hits[i], hits[BATCH]);
    }
}

static void replay_prepared(const sx_shape *a, const sx_shape *b)
{
    sx_shape shapes[2] = {*a, *b};
    sx_prepared *hulls[2] = {NULL, NULL};
    for (int i = 0; i < 2; i++) {
        if (shapes[i].form == SX_POINTS) {
            call(sx_prepare(a->dimension, shapes[i].points, shapes[i].point_count, &hulls[i]));
            shapes[i].form = SX_PREPARED;
            shapes[i].prepared = hulls[i];
        }
    }
    const sx_shape_pair pair = {&shapes[0], &shapes[1]};
    sx_answer answer;
    call(sx_collide_batch(&pair, 1, &answer, NULL));
    print_answer("prepared", &answer);
    sx_prepared_free(hulls[0]);
    sx_prepared_free(hulls[1]);
}

static void replay_method(const char *name, sx_method method, const sx_shape *a, const sx_shape *b)
{
    sx_answer answer;
    call(sx_collide_by(method, a, b, &answer));
    print_answer(name, &answer);
}

static void replay_certificate(const sx_shape *a, const sx_shape *b)
{
    sx_answer answer;
    sx_certificate *certificate = NULL;
    sx_verdict verdict;
    call(sx_certify(a, b, &answer, &certificate));
    call(sx_check(a, b, &answer, certificate, &verdict));
    must(verdict.accepted, verdict.reason);
    for (int i = 0; i < 3; i++) {
        print_integers("axis", certificate->axis[i].limbs, certificate->axis[i].length);
    }
    sx_certificate_free(certificate);
}

static void replay_evidence(const sx_shape *a, const sx_shape *b)
{
    sx_answer answer;
    sx_evidence *evidence = NULL;
    sx_verdict verdict;
    call(sx_certify_proved(a, b, &answer, &evidence));
    print_answer("certified", &answer);
    call(sx_collide_proved(a, b, &answer));
    call(sx_check_proved(a, b, &answer, evidence, &verdict));
    must(verdict.accepted, verdict.reason);
    must(verdict.uncovered == NULL, verdict.uncovered);
    for (size_t k = 0; k < evidence->certificate.term_count; k++) {
        const sx_term *term = &evidence->certificate.terms[k];
        print_integers("term", term->weight.limbs, term->weight.length);
        print_vertex((sx_vertex){term->a, term->b});
    }
    for (size_t k = 0; k < evidence->facet_count; k++) {
        const sx_facet *facet = &evidence->facets[k];
        print_integers("facet", facet->successors, 3);
        for (int i = 0; i < 3; i++) {
            print_vertex(facet->vertices[i]);
        }
        print_vertex(facet->pivot);
    }
    print_integers("roots", evidence->roots, 4);
    sx_evidence_free(evidence);
}

static void replay_push_apart(const sx_shape *a, const sx_shape *b)
{
    /* Near the limit of magnitude it may refuse. */
    double position[3] = {0};
    start_line("apart");
    printf(" %d", (int)sx_push_apart(a, b, position));
    print_bits(position, 3);
}

static void replay_points(const sx_shape *a, const sx_shape *b)
{
    sx_answer answer;
    double point_a[3];
    double point_b[3];
    sx_manifold *manifold = NULL;
    call(sx_collide_points(a, b, &answer, point_a, point_b));
    call(sx_collide_manifold(a, b, &manifold));
    print_answer("witnessed", &answer);
    start_line("points");
    print_bits(point_a, 3);
    print_bits(point_b, 3);
    start_line("manifold");
    for (size_t i = 0; i < manifold->point_count; i++) {
        print_bits(manifold->points[i], 3);
    }
    sx_manifold_free(manifold);
}

static bool is_curved(const sx_shape *shape)
{
    return shape->form >= SX_CYLINDER;
}

static void print_bounded(const char *name, const sx_bounded_answer *bounded)
{
    print_answer(name, &bounded->answer);
    printf(" %d %d %d", bounded->has_hit, bounded->hit, bounded->has_state);
    print_bits((double[]){bounded->push.low, bounded->push.high}, 2);
    print_bits(bounded->point_a, 3);
    print_bits(bounded->point_b, 3);
}

static void replay_curved_pair(const sx_shape *a, const sx_shape *b)
{
    sx_bounded_answer bounded;
    sx_interval push;
    call(sx_collide_bounded(a, b, &bounded));
    print_bounded("bounded", &bounded);
    call(sx_push_bounded(a, b, (double[]){1, -2, 3}, &push));
    print_bits((double[]){push.low, push.high}, 2);
}

static void print_impact(const sx_impact *impact)
{
    start_line("cast");
    printf(" %d", impact->hit);
    print_bits(&impact->time, 1);
    print_bits(impact->normal, 3);
    print_bits(impact->point, 3);
}

static void replay_curved_cast(const sx_shape *a, const sx_shape *b, const double *motion)
{
    sx_bounded_impact bounded;
    sx_bounded_answer swept;
    call(sx_cast_bounded(a, b, motion, &bounded));
    print_impact(&bounded.impact);
    printf(" %d", bounded.has_hit);
    print_bits((double[]){bounded.time.low, bounded.time.high}, 2);
    call(sx_sweep_bounded(a, b, motion, (sx_interval){0.25, 1}, &swept));
    print_bounded("swept", &swept);
}

static void replay_pair(bool all_methods)
{
    const sx_shape *a = take_shape();
    const sx_shape *b = take_shape();
    if (is_curved(a) || is_curved(b)) {
        replay_curved_pair(a, b);
        return;
    }
    replay_method("auto", SX_METHOD_AUTO, a, b);
    if (all_methods) {
        replay_method("sat", SX_METHOD_SAT, a, b);
        replay_method("shadow", SX_METHOD_SHADOW, a, b);
        replay_method("proved", SX_METHOD_PROVED, a, b);
    }
    /* These repeat much of that work, so they take turns. */
    enum { TURNS = 17 };
    static void (*const others[TURNS])(const sx_shape *, const sx_shape *) = {
        replay_hits,       replay_prepared, replay_prepared, replay_certificate,
        replay_push_apart, replay_evidence, replay_points};
    if (others[case_number % TURNS]) {
        others[case_number % TURNS](a, b);
    }
}

static void replay_cast(bool is_proved)
{
    const sx_shape *a = take_shape();
    const sx_shape *b = take_shape();
    const double *motion = take(3, sizeof *motion);
    if (is_curved(a) || is_curved(b)) {
        replay_curved_cast(a, b, motion);
        return;
    }
    for (int proved = 0; proved <= is_proved; proved++) {
        sx_impact impact;
        call((proved ? sx_cast_proved : sx_cast)(a, b, motion, &impact));
        print_impact(&impact);
    }
}

static void replay_list(tape_heading heading)
{
    size_t count = 2 * (size_t)heading.count;
    const double *numbers = take(count, sizeof *numbers);
    uint32_t *result = room_for(count, sizeof *result);
    call(heading.kind == TAPE_HULL ? sx_hull(numbers, heading.count, result, &count)
                                   : sx_sort_endpoints(numbers, heading.count, result));
    print_integers(heading.kind == TAPE_HULL ? "hull" : "order", result, count);
}

static void replay_hull_3d(size_t count)
{
    sx_polyhedron *hull = NULL;
    call(sx_hull_3d(take(3 * count, sizeof(double)), count, &hull));
    print_integers("corners", hull->corners, hull->corner_count);
    print_integers("starts", hull->face_starts, hull->face_count + 1);
    print_integers("faces", hull->face_corners, hull->face_starts[hull->face_count]);
    sx_polyhedron_free(hull);
}

static void replay_frame(sx_scene *scene)
{
    const sx_frame frame = take_frame();
    call(sx_scene_step(scene, &frame, NULL));
    print_pairs("began", sx_scene_began(scene));
    print_pairs("ended", sx_scene_ended(scene));

    const size_t count = sx_scene_pairs(scene).count;
    sx_contact *contacts = room_for(count, sizeof *contacts);
    call(sx_scene_contacts(scene, contacts));
    for (size_t i = 0; i < count; i++) {
        print_answer("contact", &contacts[i].answer);
    }
}

int main(int argc, char **argv)
{
    (void)argv;
#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#endif
#ifdef FE_UPWARD
    must(fesetround(FE_UPWARD) == 0, "cannot round upwards");
#endif
    sx_scene *scene = NULL;
    tape_heading heading;
    while (fread(&heading, sizeof heading, 1, stdin) == 1) {
        case_number += heading.kind != TAPE_SCENE;
        if (heading.kind == TAPE_SCENE) {
            sx_scene_free(scene);
            call(sx_scene_create((int)heading.count, &scene));
            sx_scene_set_threads(scene, 2);
        } else if (heading.kind == TAPE_FRAME) {
            replay_frame(scene);
        } else if (heading.kind == TAPE_PAIR) {
            replay_pair(argc == 1);
        } else if (heading.kind == TAPE_CAST) {
            replay_cast(argc == 1);
        } else if (heading.kind == TAPE_HULL3D) {
            replay_hull_3d(heading.count);
        } else {
            replay_list(heading);
        }
        while (owned_count > 0) {
            free(owned[--owned_count]);
        }
    }
    sx_scene_free(scene);
    return puts("") < 0 || fflush(stdout) != 0;
}
