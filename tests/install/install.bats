# An installed sepax, used from a folder that holds none of its sources.
bats_require_minimum_version 1.5.0

setup_file() {
    export HERE=$BATS_FILE_TMPDIR/moved
    make --silent BUILD="$BUILD" DESTDIR="$BATS_FILE_TMPDIR/a stage" PREFIX=/opt/sepax install
    mv "$BATS_FILE_TMPDIR/a stage/opt/sepax" "$HERE"
}

setup() {
    SOURCES=$PWD
    cd "$BATS_TEST_TMPDIR" || return
    cat >depth.cpp <<'END'
#include <sepax_plugin.h>
#include <stdio.h>
int main() {
    sx_shape a = {};
    a.dimension = 2;
    a.sides[0] = a.sides[1] = 2;
    sx_shape b = a;
    b.pose.position[0] = 1.5;
    sx_answer answer;
    return sx_collide(&a, &b, &answer) || printf("%g\n", answer.depth) < 0;
}
END
}

@test "the libraries show only sx_ names" {
    names=$(nm -D --defined-only -j "$HERE/lib/libsepax.so"; nm -g --defined-only -j "$HERE/lib/libsepax.a")
    [ "$(grep -cx sx_collide <<<"$names")" = 2 ]
    run -1 grep -vE '^(sx_.*|sepax.o:|)$' <<<"$names"
}

@test "pkg-config links a C++ program" {
    read -ra flags < <(PKG_CONFIG_PATH=$HERE/lib/pkgconfig pkg-config --cflags --libs sepax)
    c++ -Wall -Wextra -Wpedantic -Werror depth.cpp "${flags[@]}" -o depth
    [ "$(LD_LIBRARY_PATH=$HERE/lib ./depth)" = 0.5 ]
}

@test "CMake links either library" {
    cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.16)
project(depth CXX)
find_package(sepax 0.1 REQUIRED)
foreach(kind sepax static)
  add_executable(${kind} depth.cpp)
  target_link_libraries(${kind} sepax::${kind})
endforeach()
END
    cmake -B out -DCMAKE_PREFIX_PATH="$HERE"
    cmake --build out
    [ "$(out/sepax) $(out/static)" = "0.5 0.5" ]
}

@test "sepax-fuzz finds a fault in ODE from an empty corpus, and verify confirms it" {
    PATH=$HERE/bin:$PATH
    run -1 sepax-fuzz --seconds 600 --depth-slack 0.06 --margin 1e-3 -- \
        "$HERE/share/sepax/plugins/ode.c" -lode
    read -ra replay < <(grep '^  sepax verify' <<<"$output")
    run -1 "${replay[@]}"
    [ ! -e "$HERE/lib/sepax/__pycache__" ]
}

@test "uninstall leaves only what was not ours" {
    cp -a "$HERE" copy
    touch copy/bin/other copy/share/sepax/plugins/mine.c
    make --silent -C "$SOURCES" PREFIX="$PWD/copy" uninstall
    [ "$(find copy ! -type d | sort | xargs)" = "copy/bin/other copy/share/sepax/plugins/mine.c" ]
}
