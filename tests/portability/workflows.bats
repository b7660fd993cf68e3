# The workflows in .github/ cannot be run here, so they are read.

@test "actionlint finds nothing" {
    "${CONDA_platforms:?}/bin/actionlint" .github/workflows/*.yml
}

@test "each target that a workflow makes exists" {
    unset MAKEFLAGS MAKELEVEL
    mapfile -t targets < <(sed -n 's/^ *\(- run: \)\?g\?make //p' .github/workflows/*.yml |
        tr ' ' '\n' | grep -E '^[a-z][a-z/.-]*$' | sort -u)
    [ "${#targets[@]}" -gt 8 ]
    make --dry-run "${targets[@]}" MAKE=true >/dev/null
}
