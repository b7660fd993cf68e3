#!/usr/bin/env bats
# What the README shows is what the program does.

shown() {
    sed -n "s/^  $1 *//p" README.md
}

@test "each command prints the line below it" {
    local count=0
    while read -r _ command && read -r expected; do
        [ "$(bash -c "${command//build\/sepax/$SEPAX}")" = "$expected" ]
        count=$((count + 1))
    done < <(grep --no-group-separator -A1 '^\$ ' README.md)
    ((count > 0))
}

@test "the finding is sepax's answer, ODE's, and the picture" {
    [ "$(shown shrunk | "$SEPAX" solve | jq -c 'del(.id)')" = "$(shown exact | jq -c .)" ]
    [ "$(shown shrunk | "$BUILD/adapters/ode" | jq -c 'del(.id)')" = "$(shown subject)" ]
    shown shrunk | "$SEPAX" draw | cmp - docs/finding.svg
}

@test "every link between the pages leads to a file" {
    local count=0
    while IFS=: read -r page link; do
        link=${link#](}
        [ -e "$(dirname "$page")/$link" ] || { echo "$page: no $link" && false; }
        count=$((count + 1))
    done < <(grep -roE --include='*.md' --exclude-dir=node_modules '\]\([^):#]+[)#]' \
        README.md docs spec proofs src | sed 's/.$//')
    ((count > 0))
}
