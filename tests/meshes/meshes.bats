# Mesh files. The tests are in Python, which can write the binary formats.

run_module() {
    cd tests/meshes && python3 -B -m unittest "$1"
}

@test "sound files give the right points" {
    run_module reading
}

@test "only a mesh that is far from convex gets the warning" {
    run_module hollowness
}

@test "a damaged file is refused by name, and spoils no other case" {
    run_module damage
}
