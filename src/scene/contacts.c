#include "scene/contacts.h"

#include <pthread.h>
#include <stdatomic.h>

enum {
    MAX_THREADS = 256,
    CONTACTS_AT_A_TIME = 8,
    /* The exact test keeps its integers on the stack, and some systems' default is too small. */
    STACK_BYTES = 8 << 20
};

void sx_place_shape(const sx_scene *scene, const sx_body_record *body, sx_placed_shape *placed)
{
    int dimension = scene->shop.dimension;
    if (body->solid != NULL) {
        placed->shape = body->solid->shape;
    } else {
        placed->shape = (sx_shape){.dimension = dimension,
                                   .form = SX_POINTS,
                                   .points = placed->corners,
                                   .point_count = (size_t)1 << dimension};
        for (int corner = 0; corner < 1 << dimension; corner++) {
            for (int axis = 0; axis < dimension; axis++) {
                const int64_t *ends = corner >> axis & 1 ? body->extent.max : body->extent.min;
                placed->corners[corner * dimension + axis] = sx_key_value(ends[axis]);
            }
        }
    }
    memcpy(placed->shape.pose.offset, sx_group_of(scene, body)->offset, 3 * sizeof(double));
}

static sx_status answer_contact(const sx_scene *scene, sx_contact *contact)
{
    const sx_body_record *bodies = scene->bodies.items;
    sx_placed_shape a;
    sx_placed_shape b;
    sx_place_shape(scene, &bodies[sx_directory_find(&scene->body_ids, contact->pair.low)], &a);
    sx_place_shape(scene, &bodies[sx_directory_find(&scene->body_ids, contact->pair.high)], &b);
    return sx_collide(&a.shape, &b.shape, &contact->answer);
}

/* Each answer has a place of its own, so it cannot matter which thread writes it. */
typedef struct job {
    const sx_scene *scene;
    sx_contact *contacts;
    size_t count;
    atomic_size_t next;
    atomic_int failure;
} job;

static void *work_on(void *argument)
{
    job *shared = argument;
    for (;;) {
        size_t first = atomic_fetch_add(&shared->next, CONTACTS_AT_A_TIME);
        if (first >= shared->count || shared->failure != SX_OK) {
            return NULL;
        }
        for (size_t i = first; i < first + CONTACTS_AT_A_TIME && i < shared->count; i++) {
            sx_status status = answer_contact(shared->scene, &shared->contacts[i]);
            if (status != SX_OK) {
                shared->failure = (int)status;
            }
        }
    }
}

/* If the system refuses a thread, the others do its share. */
static size_t start_workers(job *shared, pthread_t *workers, size_t wanted)
{
    pthread_attr_t attributes;
    if (wanted == 0 || pthread_attr_init(&attributes) != 0) {
        return 0;
    }
    size_t started = 0;
    if (pthread_attr_setstacksize(&attributes, STACK_BYTES) == 0) {
        while (started < wanted &&
               pthread_create(&workers[started], &attributes, work_on, shared) == 0) {
            started++;
        }
    }
    pthread_attr_destroy(&attributes);
    return started;
}

sx_status sx_answer_contacts(const sx_scene *scene, sx_contact *contacts, size_t count)
{
    job shared = {scene, contacts, count, 0, SX_OK};
    size_t wanted = (scene->threads < MAX_THREADS ? scene->threads : MAX_THREADS) - 1;
    size_t useful = count / CONTACTS_AT_A_TIME;
    pthread_t workers[MAX_THREADS];
    /* The workers use this stack, so the thread must not be cancelled while it waits for them. */
    int cancellation;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancellation);
    size_t started = start_workers(&shared, workers, wanted < useful ? wanted : useful);
    work_on(&shared);
    for (size_t i = 0; i < started; i++) {
        pthread_join(workers[i], NULL);
    }
    pthread_setcancelstate(cancellation, &cancellation);
    return (sx_status)shared.failure;
}

static int compare_pairs(const void *first, const void *second)
{
    const sx_pair *a = first;
    const sx_pair *b = second;
    if (a->low != b->low) {
        return a->low < b->low ? -1 : 1;
    }
    return (a->high > b->high) - (a->high < b->high);
}

void sx_sort_by_pair(void *elements, size_t count, size_t size)
{
    if (count > 1) {
        qsort(elements, count, size, compare_pairs);
    }
}
