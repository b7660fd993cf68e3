#!/usr/bin/env bats

@test "the example in docs/scenes.md prints what the page says" {
    shown=$(awk '/^```/ { inside = $0 == "```text"; next } inside' docs/scenes.md)
    printed=$("$BUILD/scenes/example")
    [[ $shown == *'hits tank'* ]]
    [[ $printed == "$shown" ]]
}
