#!/usr/bin/env bats

# The linker takes the first of two such definitions from an archive, and says nothing.
@test "no two files define the same name" {
    names=$(nm --extern-only --defined-only "$BUILD/libsepax.a" "$BUILD/libtools.a" |
        awk 'NF == 3 { print $3 }' | sort)
    [[ $names == *sx_collide* ]]
    uniq --repeated <<<"$names" | diff /dev/null -
}
