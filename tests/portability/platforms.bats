# Built by CMake inside an engine, the library gives the same bytes on Linux, Windows and WebAssembly.
# shellcheck source=tests/portability/cases.bash
source tests/portability/cases.bash

MINGW=(-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc)

setup_file() {
    write_inputs 1
    library_answers "$BUILD/replay" >"$INPUT/library_answers"
    export WINEPREFIX=$BATS_FILE_TMPDIR/wine WINEDEBUG=-all
}

setup() {
    unset MAKEFLAGS MAKELEVEL
    OUT=$BATS_TEST_TMPDIR
    LIBRARY=$OUT/_deps/sepax-build
}

teardown_file() {
    wineserver --wait
}

# build_engine CMAKE_OPTION...
build_engine() {
    cmake -S tests/portability/engine -B "$OUT" -DCMAKE_BUILD_TYPE=Release "$@"
    cmake --build "$OUT" --parallel "$(nproc)" >/dev/null 2>"$OUT/warnings"
    cat "$OUT/warnings"
    [ ! -s "$OUT/warnings" ]
}

# has_only_prefixed_names NM
has_only_prefixed_names() {
    names=$("$1" --extern-only --defined-only -j "$LIBRARY/libsepax.a")
    grep -qx sx_collide <<<"$names"
    run -1 grep -vE '^(\.refptr\.)?sx_|:$|^$' <<<"$names"
}

@test "Linux, static" {
    build_engine
    has_only_prefixed_names nm
    same library_answers "$OUT/replay"
}

@test "Linux, shared, and installed for find_package" {
    build_engine -DBUILD_SHARED_LIBS=ON -DSEPAX_INSTALL=ON -DCMAKE_BUILD_TYPE=Debug
    cmake --install "$OUT" --prefix "$OUT/prefix"
    mkdir "$OUT/user"
    cat >"$OUT/user/CMakeLists.txt" <<END
cmake_minimum_required(VERSION 3.16)
project(user C)
find_package(sepax 0.1 REQUIRED)
add_executable(replay "$PWD/tests/portability/replay.c")
target_link_libraries(replay sepax::sepax m)
END
    cmake -S "$OUT/user" -B "$OUT/user" -DCMAKE_PREFIX_PATH="$OUT/prefix"
    cmake --build "$OUT/user"
    "$OUT/user/replay" auto <"$INPUT/vectors.tape" | cmp - <("$BUILD/replay" auto <"$INPUT/vectors.tape")
}

@test "Windows, static, under Wine" {
    build_engine "${MINGW[@]}"
    has_only_prefixed_names x86_64-w64-mingw32-nm
    same library_answers wine "$OUT/replay.exe"
}

# With no optimisation, MinGW calls its own mathematical functions, which use the x87.
@test "Windows, as a DLL with no optimisation, under Wine" {
    build_engine "${MINGW[@]}" -DBUILD_SHARED_LIBS=ON -DCMAKE_BUILD_TYPE=Debug
    x86_64-w64-mingw32-objdump -p "$LIBRARY/libsepax.dll" >"$OUT/headers"
    diff <(grep -oE '\bsx_\w+\(' src/include/sepax.h | tr -d '(' | sort -u) \
        <(sed -n '/Name Pointer\] Table/,/^$/s/.*\] \(\w*\)$/\1/p' "$OUT/headers" | grep -vx Table | sort)
    [ "$(awk '/DLL Name/ { print $3 }' "$OUT/headers" | sort | xargs)" = "KERNEL32.dll msvcrt.dll" ]
    cp "$LIBRARY/libsepax.dll" "$OUT"
    same library_answers wine "$OUT/replay.exe"
}

@test "WebAssembly, under Node.js" {
    build_engine -DCMAKE_SYSTEM_NAME=WASI -DCMAKE_C_COMPILER=clang -DCMAKE_C_COMPILER_TARGET=wasm32-wasi \
        -DCMAKE_AR="$(command -v llvm-ar)" -DCMAKE_RANLIB="$(command -v llvm-ranlib)"
    has_only_prefixed_names llvm-nm
    same library_answers node --no-warnings tests/portability/wasi.mjs "$OUT/replay"
}
