# Builds by zig's clang, which has the headers and C libraries of other systems.
# shellcheck source=tests/portability/cases.bash
source tests/portability/cases.bash

setup_file() {
    write_inputs 3
    library_answers "$BUILD/replay" >"$INPUT/library_answers"
    export ZIG=${CONDA_platforms:?}/bin/zig ZIG_GLOBAL_CACHE_DIR=$BUILD/zig ZIG_LOCAL_CACHE_DIR=$BUILD/zig
}

setup() {
    unset MAKEFLAGS MAKELEVEL
    OUT=$BATS_TEST_TMPDIR
}

# vendored_replay TARGET OPTION...
vendored_replay() {
    "$ZIG" cc -target "$1" -O2 "${@:2}" -I"$BUILD/vendor/sepax" tests/portability/replay.c \
        "$BUILD"/vendor/sepax/src/*.c -o "$OUT/replay"
}

# write_stub LIBRARY NAME...: tells the linker for macOS which names a library has.
write_stub() {
    cat >"$OUT/lib/lib$1.tbd" <<END
--- !tapi-tbd
tbd-version: 4
targets: [ arm64-macos, x86_64-macos ]
install-name: '@rpath/lib$1.dylib'
exports:
  - targets: [ arm64-macos, x86_64-macos ]
    symbols: [ $(printf '_%s\n' "${@:2}" | paste -sd,) ]
...
END
}

# Stands in for Homebrew, with this system's headers and the names in this system's libraries.
write_homebrew() {
    mkdir "$OUT/include" "$OUT/lib"
    ln -s /usr/include/{jansson.h,jansson_config.h,mpfr.h,double-conversion,assimp} \
        "/usr/include/$(cc -print-multiarch)/gmp.h" "$OUT/include"
    for library in jansson double-conversion mpfr gmp; do
        mapfile -t exported < <(nm -D --defined-only --without-symbol-versions -j \
            "$(cc -print-file-name="lib$library.so")")
        write_stub $library "${exported[@]}"
    done
    write_stub iconv iconv iconv_open iconv_close
}

# make_for_macos PROCESSOR ARGUMENT...
make_for_macos() {
    write_homebrew
    make --silent -j"$(nproc)" BUILD="$OUT" CC="$ZIG cc -target $1-macos" AR="$ZIG ar" \
        CFLAGS='-O0 -fno-sanitize=undefined -Werror' HOMEBREW_PREFIX="$OUT" "${@:2}"
}

@test "macOS on Apple silicon: the program and both libraries link, and install" {
    # The man page comes from running the program.
    touch "$OUT/sepax.1"
    make_for_macos aarch64 --old-file="$OUT/sepax.1" PREFIX="$OUT/prefix" all install "$OUT/replay"
    cd "$OUT/prefix"
    [[ $(llvm-objdump -f bin/sepax) == *'mach-o arm64'* ]]
    [[ $(llvm-objdump --macho --dylib-id lib/libsepax.dylib) == *@rpath/libsepax.0.dylib ]]
    [ -f lib/libsepax.0.dylib ]
    names=$(llvm-nm --extern-only --defined-only -j lib/libsepax.a)
    grep -qx _sx_collide <<<"$names"
    run -1 grep -vE '^_sx_|:$|^$' <<<"$names"
}

@test "macOS on Intel: both libraries link" {
    make_for_macos x86_64 "$OUT/libsepax.dylib" "$OUT/replay"
    [[ $(llvm-objdump -f "$OUT/replay") == *'mach-o 64-bit x86-64'* ]]
}

@test "vendored with no options, for riscv64" {
    vendored_replay riscv64-linux-musl
    same library_answers qemu-riscv64 "$OUT/replay"
}

@test "vendored with no options, for WebAssembly" {
    vendored_replay wasm32-wasi
    same library_answers node --no-warnings tests/portability/wasi.mjs "$OUT/replay"
}

@test "vendored with no options, for aarch64" {
    vendored_replay aarch64-linux-musl
    same library_answers qemu-aarch64 "$OUT/replay"
}

@test "vendored with contraction forced on, for aarch64: the first call is refused" {
    vendored_replay aarch64-linux-musl -ffp-contract=fast
    run -1 qemu-aarch64 "$OUT/replay" <"$INPUT/vectors.tape"
    [[ $output == *'case 1: sepax cannot be exact as it was compiled'* ]]
}
