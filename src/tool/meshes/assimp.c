/* Loads Assimp, gives it its files, and watches its log. */
#include "tool/meshes/assimp.h"

#include "tool/base/memory.h"
#include "tool/meshes/confined.h"
#include "tool/meshes/flatten.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/config.h>
#include <assimp/version.h>
#include <ctype.h>
#include <dlfcn.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* ---- Loading the library ---- */

#define FOR_EACH_CALL(X)                                                                           \
    X(aiAttachLogStream)                                                                           \
    X(aiCreatePropertyStore)                                                                       \
    X(aiGetCompileFlags)                                                                           \
    X(aiGetErrorString)                                                                            \
    X(aiImportFileExWithProperties)                                                                \
    X(aiSetImportPropertyInteger)

/* These are set once, before any child starts. */
#define DECLARE(name) __typeof__(name) *name;
static struct {
    FOR_EACH_CALL(DECLARE)
} assimp;
static bool is_loaded;

static bool find_call(void *library, const char *name, void *pointer)
{
    void *address = dlsym(library, name);
    memcpy(pointer, &address, sizeof address);
    return address != NULL;
}

/* Versions 5 and 6 agree on the members of the structs that are used here. */
static void load_assimp(void)
{
    static const char *const names[] = {
#ifdef __APPLE__
        "libassimp.dylib",
        "/opt/homebrew/lib/libassimp.dylib",
        "/usr/local/lib/libassimp.dylib",
#else
        "libassimp.so.5",
        "libassimp.so.6",
#endif
    };
    for (size_t i = 0; !is_loaded && i < sizeof names / sizeof *names; i++) {
        void *library = dlopen(names[i], RTLD_NOW | RTLD_LOCAL);
#define FIND(name) find_call(library, #name, &assimp.name) &&
        is_loaded = library != NULL && FOR_EACH_CALL(FIND) true &&
                    ((assimp.aiGetCompileFlags() & ASSIMP_CFLAGS_DOUBLE_SUPPORT) != 0) ==
                        (sizeof(ai_real) == sizeof(double));
    }
}

/* ---- Assimp's files ---- */

/* Assimp chooses its importer by the extension, so the contents go by this name and their format's
 * extension, whatever the file is really called. */
#define STAND_IN_NAME "sepax-mesh"

typedef struct open_file {
    struct aiFile calls;
    FILE *stream;
    size_t size;
} open_file;

static size_t read_file(struct aiFile *file, char *bytes, size_t size, size_t count)
{
    return fread(bytes, size, count, ((open_file *)file)->stream);
}

static size_t tell_file(struct aiFile *file)
{
    return (size_t)ftell(((open_file *)file)->stream);
}

static size_t size_of_file(struct aiFile *file)
{
    return ((open_file *)file)->size;
}

static enum aiReturn seek_file(struct aiFile *file, size_t offset, enum aiOrigin origin)
{
    const int whence = origin == aiOrigin_SET   ? SEEK_SET
                       : origin == aiOrigin_CUR ? SEEK_CUR
                                                : SEEK_END;
    return fseek(((open_file *)file)->stream, (long)offset, whence) == 0 ? aiReturn_SUCCESS
                                                                         : aiReturn_FAILURE;
}

static void close_file(struct aiFileIO *files, struct aiFile *file)
{
    (void)files;
    fclose(((open_file *)file)->stream);
    free(file);
}

/* A buffer's name is a URI, in which a space is written %20. */
static void decode_percents(char *name)
{
    char *out = name;
    for (const char *in = name; *in != '\0'; in++) {
        if (in[0] == '%' && isxdigit((unsigned char)in[1]) && isxdigit((unsigned char)in[2])) {
            *out++ = (char)strtol((char[]){in[1], in[2], '\0'}, NULL, 16);
            in += 2;
        } else {
            *out++ = *in;
        }
    }
    *out = '\0';
}

static FILE *open_buffer(const char *mesh_path, const char *name, size_t *size)
{
    const char *slash = strrchr(mesh_path, '/');
    const int folder_length = slash == NULL || name[0] == '/' ? 0 : (int)(slash + 1 - mesh_path);
    char *path = must_print("%.*s%s", folder_length, mesh_path, name);
    struct stat status;
    if (stat(path, &status) != 0) {
        decode_percents(path + folder_length);
    }
    FILE *stream = NULL;
    if (stat(path, &status) == 0) {
        if (!S_ISREG(status.st_mode) || status.st_size > (off_t)MOST_MESH_BYTES) {
            problem why;
            refuse(&why, "the buffer \"%.200s\" is not a regular file of at most 128 MiB", name);
            give_up_reading(&why);
        }
        *size = (size_t)status.st_size;
        allow_for_file(*size);
        stream = fopen(path, "rb");
    }
    free(path);
    return stream;
}

static struct aiFile *open_for_assimp(struct aiFileIO *files, const char *name, const char *mode)
{
    (void)mode;
    const assimp_input *input = (const void *)files->UserData;
    open_file file = {{.ReadProc = read_file,
                       .TellProc = tell_file,
                       .FileSizeProc = size_of_file,
                       .SeekProc = seek_file},
                      .size = input->contents.length};
    if (strncmp(name, STAND_IN_NAME, strlen(STAND_IN_NAME)) == 0 &&
        strcmp(name + strlen(STAND_IN_NAME), mesh_format_extension(input->format)) == 0) {
        file.stream = fmemopen((char *)input->contents.bytes, file.size, "rb");
    } else if (input->format == MESH_GLTF || input->format == MESH_GLB) {
        file.stream = open_buffer(input->path, name, &file.size);
    }
    return file.stream != NULL ? memcpy(must_allocate(1, sizeof file), &file, sizeof file) : NULL;
}

/* ---- Importing ---- */

static bool refuse_in_its_words(const char *message, problem *why)
{
    char first_line[256];
    snprintf(first_line, sizeof first_line, "%s", message);
    first_line[strcspn(first_line, "\n")] = '\0';
    return refuse(why, "Assimp cannot read all of it: %s", first_line);
}

/* Assimp only logs that it has left out a part of the shape. It also logs when it is about to offer
 * a file to its dozens of other importers, which must never run. */
static void watch_log(const char *line, char *user) /* NOLINT(readability-non-const-parameter) */
{
    (void)user;
    static const char *const losses[] = {
        "Unable to find geometry", "Unable to resolve reference to instanced node",
        "Unresolved reference format of node", "were dropped", "Unable to parse"};
    problem why;
    if (strstr(line, "File extension not known") != NULL) {
        refuse(&why, "Assimp does not recognise the file, so it is damaged; export it again");
        give_up_reading(&why);
    }
    for (size_t i = 0; i < sizeof losses / sizeof *losses; i++) {
        if (strstr(line, losses[i]) != NULL) {
            const char *after_level = strstr(line, ": ");
            refuse_in_its_words(after_level != NULL ? after_level + 2 : line, &why);
            give_up_reading(&why);
        }
    }
}

/* This runs in the child, which ends soon after, so nothing is freed. */
static bool import(const void *argument, mesh_surface *surface, problem *why)
{
    const assimp_input *input = argument;
    allow_for_file(input->contents.length);
    assimp.aiAttachLogStream(&(struct aiLogStream){watch_log, NULL});
    struct aiPropertyStore *settings = assimp.aiCreatePropertyStore();
    /* Assimp would turn a Z_UP file to Y_UP. Robots' tools take its coordinates as they stand. */
    assimp.aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_COLLADA_IGNORE_UP_DIRECTION, 1);
    /* It would also make up a mesh for a file that has only nodes. */
    assimp.aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);

    char name[sizeof STAND_IN_NAME ".gltf"];
    snprintf(name, sizeof name, STAND_IN_NAME "%s", mesh_format_extension(input->format));
    struct aiFileIO files = {open_for_assimp, close_file, (char *)input};
    const struct aiScene *scene = assimp.aiImportFileExWithProperties(name, 0, &files, settings);
    return scene != NULL ? flatten_scene(scene, input->format == MESH_PLY, surface, why)
                         : refuse_in_its_words(assimp.aiGetErrorString(), why);
}

bool read_with_assimp(const assimp_input *input, mesh_surface *surface, problem *why)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load_assimp);
    if (!is_loaded) {
        return refuse(why,
                      "%s files are read by Assimp 5 or 6, which is not installed; install it "
                      "(libassimp5 on Debian, assimp in Homebrew), or export the mesh as OBJ",
                      mesh_format_name(input->format));
    }
    return read_confined(import, input, surface, why);
}
