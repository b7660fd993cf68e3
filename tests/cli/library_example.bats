#!/usr/bin/env bats

fenced() {
    awk -v language="$1" '/^```/ { inside = substr($0, 4) == language; next } inside' docs/library.md
}

@test "the program in docs/library.md prints what the page says" {
    program=$BATS_TEST_TMPDIR/first
    fenced c >"$program.c"
    read -ra flags <<<"${CFLAGS:-}"
    "${CC:-cc}" "${flags[@]}" -std=c11 -Wall -Werror -Isrc/include "$program.c" "$BUILD/libsepax.a" \
        -lm -pthread -o "$program"
    [[ $(fenced text) == overlapping* ]]
    [ "$("$program")" = "$(fenced text)" ]
}
