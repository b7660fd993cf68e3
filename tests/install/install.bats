# sepax from a git URL and from the tarball, installed, moved, and used with its sources deleted.
bats_require_minimum_version 1.5.0
load sources

# install_from SOURCES PLACE
install_from() {
    make --silent -C "$1" -j"$(nproc)" CFLAGS=-O0 DESTDIR="$PWD/a stage" PREFIX=/opt/sepax install
    mv "a stage/opt/sepax" "$2"
}

setup_file() {
    export SOURCES=$PWD HERE=$BATS_FILE_TMPDIR
    unset BUILD MAKEFLAGS MAKELEVEL
    cd "$HERE" || return

    commit_sources "$SOURCES" origin
    git clone --quiet "file://$HERE/origin" clone
    make --silent -C clone dist
    mv clone/build/sepax-*.tar.gz .
    tar -xzf sepax-*.tar.gz
    mv sepax-*/ unpacked
    make --silent -C unpacked dist
    mv unpacked/build/sepax-*.tar.gz again.tar.gz

    install_from clone from-git
    install_from unpacked from-tarball
    make --silent -C unpacked CFLAGS=-O0 vendor
    mv unpacked/build/vendor/sepax vendored
    rm -rf origin clone unpacked
}

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    PREFIX=$HERE/from-tarball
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

@test "the tarball is named for the version, and makes itself again" {
    cmp "$HERE/$("$PREFIX/bin/sepax" --version | tr ' ' -).tar.gz" "$HERE/again.tar.gz"
}

@test "the tarball, either install and the vendored sources carry the licence" {
    grep -qx 'Copyright (c) .* the sepax authors' "$SOURCES/LICENSE"
    tar -xzOf "$HERE/again.tar.gz" --wildcards --no-wildcards-match-slash '*/LICENSE' >LICENSE
    for copy in . "$HERE"/from-{git,tarball}/share/doc/sepax "$HERE/vendored"; do
        cmp "$SOURCES/LICENSE" "$copy/LICENSE"
    done
}

@test "the program links only what the manual says, and nothing of CGAL is installed" {
    needed=$(objdump -p "$PREFIX/bin/sepax" | awk '$1 == "NEEDED" { sub(/\.so.*/, "", $2); print $2 }')
    grep -qx libmpfr <<<"$needed"
    run -1 grep -vxE 'lib(mpfr|gmp|jansson|double-conversion|stdc\+\+|gcc_s|c|m|pthread)|ld-linux.*' <<<"$needed"
    run -1 grep -rlE 'CGAL(/|::)|4CGAL' "$PREFIX" "$HERE/vendored"
}

@test "the vendored sources compile with no options, and need only the C library" {
    sed s/sepax_plugin.h/sepax.h/ depth.cpp | c++ -I"$HERE/vendored" -c -x c++ - -o depth.o
    cc depth.o "$HERE"/vendored/src/*.c -lm -pthread -o depth
    [ "$(./depth)" = 0.5 ]
}

@test "every link in the installed manual leads somewhere" {
    "$SOURCES/tests/install/links.py" "$PREFIX" "$SOURCES"
    pages=$PREFIX/share/doc/sepax/docs
    grep -qF '](../../../../include/sepax.h)' "$pages/library.md"
    grep -qF '](../spec/meaning.md)' "$pages/library.md"
    grep -q 'tests/compatibility/README.md. in the sources' "$pages/library.md"
}

@test "that check sees a missing file, heading or source, and a link out of the install" {
    mkdir prefix
    for link in '[a](b.md)' '[a](#b)' $'a (\x60b.c\x60 in the sources)' '[a](../depth.cpp)'; do
        printf '# A\n\n[a](page.md#a) %s\n' "$link" >prefix/page.md
        run -1 "$SOURCES/tests/install/links.py" prefix "$SOURCES"
        [[ ${#lines[@]} = 1 && $output == *page.md:* ]]
    done
}

@test "either install passes a right subject on its vectors, and fails a wrong one" {
    for prefix in "$HERE"/from-{git,tarball}; do
        share=$prefix/share/sepax
        verify=("$prefix/bin/sepax" verify --shrink 0 --cases "$share/test-vectors/boxes.jsonl")
        cc -shared -fPIC -I"$prefix/include" "$share/templates/adapter.c" -lm -o adapter.so
        run -0 "${verify[@]}" --plugin adapter.so
        run -1 "${verify[@]}" -- sed 's/.*/{"hit":false}/'
        [[ $output == *missed_hit* ]]
    done
}

@test "either install links into a C++ program through pkg-config" {
    for prefix in "$HERE"/from-{git,tarball}; do
        read -ra flags < <(PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --cflags --libs sepax)
        c++ -Wall -Wextra -Wpedantic -Werror depth.cpp "${flags[@]}" -o depth
        [ "$(LD_LIBRARY_PATH=$prefix/lib ./depth)" = 0.5 ]
    done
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
    cmake -B out -DCMAKE_PREFIX_PATH="$PREFIX"
    cmake --build out
    [ "$(out/sepax) $(out/static)" = "0.5 0.5" ]
}

@test "the libraries show the calls of sepax.h and no other name" {
    grep -oE '\bsx_\w+\(' "$PREFIX/include/sepax.h" | tr -d '(' | sort -u >declared
    grep -qx sx_collide declared
    nm -D --defined-only -j "$PREFIX/lib/libsepax.so" | sort | diff declared -
    nm -g --defined-only -j "$PREFIX/lib/libsepax.a" | grep -vE '^(sepax.o:)?$' | sort | diff declared -
}

@test "the shared library is versioned, and needs only libc and libm" {
    run -0 objdump -p "$PREFIX/lib/libsepax.so"
    [[ $output =~ SONAME\ +libsepax\.so\.[0-9] ]]
    needed=$(grep NEEDED <<<"$output")
    run -1 grep -vE ' (lib(c|m|pthread)\.so|ld-linux)' <<<"$needed"
}

@test "the man page has every word of every --help, in order, and groff has no complaint" {
    page=$PREFIX/share/man/man1/sepax.1
    [ -z "$(groff -man -ww -z "$page" 2>&1)" ]
    shown=$(groff -man -Tascii -P-cbou "$page" | tr -d ' \n')
    for command in '' solve gen verify check draw serve; do
        help=$("$PREFIX/bin/sepax" $command --help | tr -d ' \n')
        [[ $help == Usage:* && $shown == *"$help"* ]]
    done
}

@test "sepax-fuzz finds a fault in ODE from an empty corpus, and verify confirms it" {
    PATH=$PREFIX/bin:$PATH
    run -1 sepax-fuzz --seconds 600 --depth-slack 0.06 --margin 1e-3 -- \
        "$PREFIX/share/sepax/plugins/ode.c" -lode
    read -ra replay < <(grep '^  sepax verify' <<<"$output")
    run -1 "${replay[@]}"
    [ ! -e "$PREFIX/lib/sepax/__pycache__" ]
}

@test "uninstall leaves only what was not ours" {
    cp -a "$PREFIX" copy
    touch copy/bin/other copy/share/sepax/plugins/mine.c
    make --silent -C "$SOURCES" PREFIX="$PWD/copy" uninstall
    [ "$(find copy ! -type d | sort | xargs)" = "copy/bin/other copy/share/sepax/plugins/mine.c" ]
    [ "$(find copy -path '*sepax*' -type d | sort | xargs)" = "copy/share/sepax copy/share/sepax/plugins" ]
}
