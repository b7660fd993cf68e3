#!/usr/bin/env bats

# The linker takes the first of two such definitions from an archive, and says nothing.
# floats.o is one file in both archives.
@test "no two files define the same name" {
    names=$(nm --extern-only --defined-only --print-file-name "$BUILD/libinner.a" "$BUILD/libtools.a" |
        awk 'NF == 3 && !/libtools.a:floats.o:/ { print $3 }' | sort)
    [[ $names == *plane_turn* ]]
    uniq --repeated <<<"$names" | diff /dev/null -
}
