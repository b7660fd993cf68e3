# What `record` and the test share. BUILD is the build folder of the sepax in question, SEPAX is its
# program, and RELEASE is a release's folder here. All are absolute paths.

# compile_against HEADERS SOURCE ARGUMENT...
compile_against() {
    cc -std=c11 -Wall -Wextra -Werror -I"$1" "$RELEASE/$2" "${@:3}" -lm -pthread
}

build_plugin() {
    compile_against "$RELEASE/include" plugin.c -shared -fPIC "$BUILD/libsepax.a" -o plugin.so
}

# Judges the faulty plugin on the stored cases. The paths are relative, as the report repeats them.
verify_faulty() {
    cp "$RELEASE/cases.jsonl" .
    FAULTY=1 PATH=$BUILD:$PATH sepax verify --cases cases.jsonl --plugin ./plugin.so "$@"
}

# Judges the plugin on generated cases, of which a list of faults needs many.
verify_generated() {
    "$SEPAX" verify --suite boxes,casts,curved,hulls-3d --count 400 --max-points 6 --shrink 0 \
        --plugin ./plugin.so "$@"
}

# without_curved FILE: the cases or answers that are exact.
without_curved() {
    grep -v '^{"id":"curved' "$1"
}

# exact_pairs FILE
exact_pairs() {
    without_curved "$1" | grep -F '"a":' | grep -vF '"motion":'
}

# fuzz_plugin OPTION...: the campaign's folder is ./fuzz.
fuzz_plugin() {
    "$BUILD/sepax-fuzz" --out fuzz "$@" -- "$RELEASE/plugin.c" -iquote "$RELEASE/include" \
        "$BUILD/libsepax.a"
}
