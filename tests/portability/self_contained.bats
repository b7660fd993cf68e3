# The library keeps no state, and asks little of the system.
bats_require_minimum_version 1.5.0

# Sections that are not empty, and stay writable after the loader has relocated them.
writable_sections() {
    objdump --section-headers --wide "$1" |
        awk '/ALLOC/ && !/READONLY/ && $2 !~ /^\.data\.rel\.ro/ && $3 !~ /^0+$/ { print $2 }'
}

@test "the library has no writable data" {
    run -0 writable_sections "$BUILD/libsepax.a"
    [ -z "$output" ]
}

@test "that check sees each kind of variable" {
    for variable in 'int n' 'int n = 1' '_Thread_local int n' 'const char *n = ""'; do
        cc -fPIC -c -x c - -o "$BATS_TEST_TMPDIR/state.o" <<<"static $variable; void *f(void) { return &n; }"
        [ -n "$(writable_sections "$BATS_TEST_TMPDIR/state.o")" ]
    done
}

# hypot is the one function here whose last bit may vary. It serves only bounds that have a margin.
@test "it calls nothing that prints, aborts, keeps state or rounds as it likes" {
    memory='malloc|calloc|realloc|aligned_alloc|free|mem(cpy|move|set|cmp)|qsort'
    numbers='sqrt|fma|fabs|fmin|fmax|floor|ceil|ldexp|frexp|ilogb|nextafter|copysign|hypot|fe[gs]etenv'
    called=$(nm --undefined-only -j "$BUILD/libsepax.a")
    grep -qx malloc <<<"$called"
    run -1 grep -vxE "$memory|$numbers|pthread_.*|_GLOBAL_OFFSET_TABLE_|__.*|sepax.o:|" <<<"$called"
    run -1 grep -E 'assert|printf' <<<"$called"
}

@test "the list of inner names is up to date" {
    diff <(src/install/list-inner-names "$BUILD/libinner.a") src/install/inner_names.h ||
        { echo 'Run "make inner-names".' && false; }
}

# The program links libinner.a, where the linker would take the tool's function in silence.
@test "no function of the program has the name of one in the library" {
    global_names() { nm --extern-only --defined-only -j "$@" | grep -vE ':$|^$' | sort -u; }
    global_names "$BUILD/libinner.a" >"$BATS_TEST_TMPDIR/inner"
    grep -qx plane_turn "$BATS_TEST_TMPDIR/inner"
    run -1 grep -xFf "$BATS_TEST_TMPDIR/inner" <(global_names "$BUILD/libtools.a" "$BUILD"/obj/src/tool/cli/*.o)
}
