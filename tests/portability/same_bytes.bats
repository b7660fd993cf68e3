# Every way of building sepax gives the bytes that the default build gives.
# shellcheck source=tests/portability/cases.bash
source tests/portability/cases.bash

setup_file() {
    write_inputs 1
    library_answers "$BUILD/replay" >"$INPUT/library_answers"
    program_answers "$SEPAX" >"$INPUT/program_answers"
}

setup() {
    unset MAKEFLAGS MAKELEVEL
    OUT=$BATS_TEST_TMPDIR
}

build() {
    make --silent -j"$(nproc)" BUILD="$OUT" "$@"
}

# with_and_without_vectors COMPILER LEVEL
with_and_without_vectors() {
    build CC="$1" CFLAGS="$2" "$OUT/sepax" "$OUT/replay"
    same program_answers "$OUT/sepax"
    same library_answers "$OUT/replay"
    objdump -d "$OUT/libsepax.a" | grep -q %ymm

    # Only what depends on the macro is compiled again.
    mapfile -t changed < <(grep -rl SX_PORTABLE src)
    build CC="$1" CFLAGS="$2 -DSX_PORTABLE" "${changed[@]/#/--what-if=}" "$OUT/replay"
    same library_answers "$OUT/replay"
    [ "$(objdump -d "$OUT/libsepax.a" | grep -c %ymm)" = 0 ]
}

# in_an_engine COMPILER: vendored, with contraction on, into a program with fast mathematics.
in_an_engine() {
    options=(-O2 -march=native -ffp-contract=fast -flto)
    (cd "$OUT" && "$1" "${options[@]}" -c "$BUILD"/vendor/sepax/src/*.c)
    names=$(nm --extern-only --defined-only -j "$OUT"/*.o)
    grep -qx sx_collide <<<"$names"
    run -1 grep -vE '^sx_|:$|^$' <<<"$names"
    "$1" "${options[@]}" -ffast-math -I"$BUILD/vendor/sepax" tests/portability/replay.c "$OUT"/*.o \
        -lm -pthread -o "$OUT/replay"
    same library_answers "$OUT/replay"
}

@test "the bytes that are compared hold the vectors' states, depths, distances and times" {
    python3 - "$INPUT/vectors.jsonl" "$INPUT/library_answers" <<'END'
import json, struct, sys
answers = open(sys.argv[2]).read()
cases = list(enumerate(map(json.loads, open(sys.argv[1])), 1))
pairs = [(number, case["expect"]) for number, case in cases if "a" in case and "motion" not in case]
casts = [(number, case["expect"]) for number, case in cases if "motion" in case]
assert len(pairs) > 300 and len(casts) > 200
for number, expect in casts:
    bits = struct.pack(">d", expect.get("time", 0)).hex()
    assert answers.count(f"\n{number} cast {int(expect['hit'])} {bits} ") == 2, number
for number, expect in pairs:
    state = ["separated", "touching", "overlapping"].index(expect["state"])
    bits = struct.pack(">dd", expect["depth"], expect["distance"]).hex(" ", 8)
    for method in "auto", "sat", "shadow", "proved":
        assert f"\n{number} {method} {state} {bits} " in answers, (number, method)
END
}

@test "gcc -O0" { with_and_without_vectors gcc -O0; }
@test "gcc -O3" { with_and_without_vectors gcc -O3; }
@test "clang -O0" { with_and_without_vectors clang -O0; }
@test "clang -O3" { with_and_without_vectors clang -O3; }
@test "vendored, by gcc" { in_an_engine gcc; }
@test "vendored, by clang" { in_an_engine clang; }

@test "make with -march=native, contraction and link-time optimisation" {
    build CC=gcc CFLAGS='-O3 -march=native -ffp-contract=fast -flto' "$OUT/replay"
    same library_answers "$OUT/replay"
}

@test "the default build, on an x86-64 without AVX2 or FMA" {
    same library_answers qemu-x86_64 -cpu Nehalem "$BUILD/replay"
}

@test "aarch64" {
    build CC=aarch64-linux-gnu-gcc AR=aarch64-linux-gnu-ar OBJCOPY=aarch64-linux-gnu-objcopy \
        CFLAGS=-O3 LDFLAGS=-static "$OUT/replay"
    same library_answers qemu-aarch64 "$OUT/replay"
}
