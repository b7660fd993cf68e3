#!/usr/bin/env bats

fenced() {
    awk -v language="$1" '/^```/ { inside = substr($0, 4) == language; next } inside' docs/library.md
}

# compile PROGRAM: builds PROGRAM.c as the page says.
compile() {
    read -ra flags <<<"${CFLAGS:-}"
    "${CC:-cc}" "${flags[@]}" -std=c11 -Wall -Werror -Isrc/include "$1.c" "$BUILD/libsepax.a" \
        -lm -pthread -o "$1"
}

@test "the program in docs/library.md prints what the page says" {
    program=$BATS_TEST_TMPDIR/first
    fenced c >"$program.c"
    compile "$program"
    [[ $(fenced text) == overlapping* ]]
    [ "$("$program")" = "$(fenced text)" ]
}

@test "a program's own names cannot replace the library's" {
    program=$BATS_TEST_TMPDIR/namesake
    cat >"$program.c" <<'END'
#include <sepax.h>
int plane_turn(void) { return 1; }
int main(void)
{
    const double points[] = {0, 0, 2, 0, 1, 0, 1, 1};
    uint32_t corners[4];
    size_t count;
    return sx_hull(points, 4, corners, &count) != SX_OK || count != 3;
}
END
    compile "$program"
    "$program"
    [ "$(nm -g --defined-only "$BUILD/libsepax.a" | grep -E '^[0-9a-f]+ ' | grep -cv ' sx_')" = 0 ]
}
