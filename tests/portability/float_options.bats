# An option that could change an answer is refused or made harmless, with our Makefile and without.
bats_require_minimum_version 1.5.0

PROBE=tests/portability/contraction
REFUSAL='sepax cannot be exact'

setup() {
    unset MAKEFLAGS MAKELEVEL
    OUT=$BATS_TEST_TMPDIR
}

needs_x86_with_fma() {
    grep -qw fma /proc/cpuinfo || skip 'this needs an x86-64 with FMA'
}

# make_probe SETTING...
make_probe() {
    rm -rf "$OUT/obj"
    make --silent BUILD="$OUT" "$@" "$OUT/obj/$PROBE.o"
}

# probe_is WORD COMPILER ARGUMENT...
probe_is() {
    "${@:2}" -o "$OUT/probe"
    [ "$("$OUT/probe")" = "$1" ]
}

@test "make refuses fast mathematics, for the compiler and for the linker" {
    for setting in {CFLAGS,LDFLAGS}={-ffast-math,-Ofast,-funsafe-math-optimizations} \
        CFLAGS=-ffinite-math-only 'CC=gcc -ffast-math'; do
        run -2 make_probe "$setting"
        [[ $output == *"$REFUSAL"* ]]
    done
}

@test "the sources refuse it too, and accept the remedy" {
    for compiler in gcc clang; do
        for option in -ffast-math -Ofast -funsafe-math-optimizations -ffinite-math-only \
            -freciprocal-math -fno-signed-zeros; do
            run -1 $compiler -Isrc -fsyntax-only $option $PROBE.c
            [[ $output == *"$REFUSAL"*-fno-fast-math* ]]
        done
        probe_is exact $compiler -Isrc -O2 -ffast-math -fno-fast-math $PROBE.c
    done
}

@test "x87 arithmetic is refused" {
    needs_x86_with_fma
    run -2 make_probe CFLAGS=-mfpmath=387 CC=gcc
    [[ $output == *"$REFUSAL in x87"* ]]
    run -1 clang -m32 -march=i686 -Isrc -fsyntax-only -x c src/proved/integers/ieee.h
    [[ $output == *"$REFUSAL in x87"* ]]
}

@test "contraction and link-time optimisation change nothing" {
    needs_x86_with_fma
    options=(-O3 -march=native -ffp-contract=fast)
    for compiler in gcc clang; do
        probe_is fused $compiler "${options[@]}" -Isrc -DPROVED_INTEGERS_IEEE_H $PROBE.c
        probe_is exact $compiler "${options[@]}" -Isrc $PROBE.c
        make_probe CC=$compiler CFLAGS="${options[*]} -flto"
        probe_is exact $compiler "$OUT/obj/$PROBE.o"
    done
}

@test "clang needs no options for other processors" {
    for target in wasm32-wasi riscv64-linux-gnu aarch64-linux-android armv7a-linux-androideabi; do
        clang --target=$target -Isrc -O2 -Werror -S -o "$OUT/sum.s" -x c - <<'END'
#include "proved/integers/ieee.h"
double sum(double a, double b, double c) { return a * b + c; }
END
        grep -qE 'mul|vmla' "$OUT/sum.s"
        run -1 grep -E 'fmadd|vfma' "$OUT/sum.s"
    done
}

@test "where the sources cannot see an inexact option, a call refuses at run time" {
    needs_x86_with_fma
    blind=(clang -O2 -march=native -Isrc -Isrc/include -DPROVED_INTEGERS_IEEE_H -ffp-contract=off
        tests/portability/rewrites.c -lm)
    probe_is exact "${blind[@]}"
    probe_is refused "${blind[@]}" -ffp-contract=fast
    probe_is refused "${blind[@]}" -freciprocal-math
    probe_is refused "${blind[@]}" -fno-signed-zeros
    probe_is refused "${blind[@]}" -funsafe-math-optimizations
}

@test "every source of the library that rounds includes ieee.h" {
    local rounding=0 careless=''
    members=$(ar t "$BUILD/libinner.a")
    while read -r source; do
        object=$BUILD/obj/${source%.c}.o
        # A source that the tiers include has no object of its own.
        [[ -e $object ]] && grep -qxF "${object##*/}" <<<"$members" || continue
        objdump -d "$object" | grep -qE '\s(v?(add|sub|mul|div)[sp]d|f(add|sub|mul|div))\s' || continue
        rounding=$((rounding + 1))
        grep -q proved/integers/ieee.h "${object%.o}.d" || careless+=" $source"
    done < <(find src/proved src/library -name '*.c')
    echo "These need proved/integers/ieee.h:$careless"
    [[ $rounding -gt 0 && -z $careless ]]
}
