#!/usr/bin/env bats
# What docs/engines.md says of real engines. It follows `make engines`.
# shellcheck source=tests/subjects/common.bash
source tests/subjects/common.bash

ENGINES=$BUILD/engines
SCRIPTS=$BUILD/node/src/subjects/engines

# examples_give ENGINE FINDINGS ARGUMENT...
examples_give() {
    grep "^{\"id\":\"$1/" src/subjects/engines/examples.jsonl >"$CASES"
    verify 1 --cases "$CASES" "${@:3}"
    findings_are "$2"
}

# known_give FINDINGS ARGUMENT...
known_give() {
    verify 1 --cases tests/cases/engine-faults.jsonl "${@:2}"
    findings_are "$1"
}

# table_has NAME KIND FAMILY
table_has() {
    jq -e --arg kind "$2" --arg family "$3" 'any(.groups[]; .kind == $kind and .family == $family)' \
        "$ENGINES/$1.json"
}

# prints COMMAND... <LINES
prints() {
    diff - <("$@")
}

# needs_conda MISSING: skips the test if make found packages missing.
needs_conda() {
    [[ -z $1 ]] || skip "conda-forge's $1 is not installed"
    export LD_PRELOAD=${CONDA_engines:?}/lib/libstdc++.so.6
}

@test "the page's table is the measured one, but for the rows that were left out" {
    sed -n '/^| engine | version |/,/^$/{/./p}' docs/engines.md |
        sed -e "${MISSING_mujoco:+/^| MuJoCo /d}" -e "${MISSING_coal:+/^| coal /d}" |
        diff - <(grep '^|' "$ENGINES/table.md")
}

@test "the table names a row that it leaves out, and judges the others" {
    ln -s "$SEPAX" "$BATS_TEST_TMPDIR/sepax"
    mkdir "$BATS_TEST_TMPDIR/engines"
    ln -s "$ENGINES/ccd_mpr.so" "$BATS_TEST_TMPDIR/engines"
    MISSING_coal=libcoal=3.0.2 run -0 src/subjects/engines/table.py "$BATS_TEST_TMPDIR" coal_collide ccd_mpr
    [[ $output == *'| libccd MPR | '*'Left out the row coal_collide, which needs libcoal=3.0.2.'* ]]
    [[ $output != *'| coal '* ]]
}

@test "the page lists the examples, in order" {
    sed -n 's/^| .\([a-z0-9-]*\/[a-z-]*\). |.*/\1/p' docs/engines.md |
        diff - <(jq -r .id src/subjects/engines/examples.jsonl)
}

@test "CGAL's hull is exact on every case" {
    REPORT=$ENGINES/cgal.json
    report_is '.rules.exact and .passed == .cases and .cases >= 1000' true
}

@test "each example fails through its adapter" {
    examples_give ode 'ode/nearly-parallel:missed_hit ode/shallow:depth ode/resting:manifold' \
        --depth-slack 0.05 -- "$BUILD/adapters/ode"
    examples_give fcl \
        'fcl/too-far:distance fcl/too-deep:depth fcl/stray-point:point fcl/identical:crash fcl/resting:crash' \
        --margin 1e-6 --plugin "$ENGINES/fcl_distance.so"
    examples_give bullet bullet/beams:false_hit \
        --precision single --depth-slack 0.05 --plugin "$ENGINES/bullet_boxes.so"
    examples_give ccd 'ccd/concentric:not_finite ccd/shallow:depth ccd/floor:depth' \
        --margin 0.01 --plugin "$ENGINES/ccd_epa.so"
    examples_give cannon 'cannon/contained:missed_hit cannon/beams:false_hit' \
        --judge hit,normal -- node "$SCRIPTS/npm/cannon.mjs"
    examples_give rapier 'rapier/concentric:depth rapier/corner:missed_hit' \
        --precision single -- node "$SCRIPTS/npm/rapier.mjs"
    examples_give chipmunk 'chipmunk/identical:depth chipmunk/corner:depth' \
        --plugin "$ENGINES/chipmunk.so"
    examples_give matter 'matter/beams:depth matter/deep:normal' -- node "$SCRIPTS/npm/matter.mjs"
}

@test "each example of a cast or a 3D hull fails through its adapter" {
    examples_give box2d box2d/circle:time --precision single --plugin "$ENGINES/box2d.so"
    bullet=(bullet-cast/{beam:time,sliding:missed_hit,plate:normal,floor:point})
    examples_give bullet-cast "${bullet[*]}" \
        --precision single --band 0.08,0.081 --angle 0.002 --plugin "$ENGINES/bullet_hulls.so"
    rapier=(rapier-cast/{floor:time,edges:point,touching:normal,pressing:missed_hit,tangent:false_hit,ray:time})
    examples_give rapier-cast "${rapier[*]}" \
        --precision single --tolerance 0.0011 -- node "$SCRIPTS/npm/rapier_cast.mjs"
    examples_give qhull 'qhull/sliver:hull qhull/far:hull' --plugin "$ENGINES/qhull.so"
    examples_give three 'three/tip:hull three/needle:crash' -- node "$SCRIPTS/npm/three_hull.mjs"
}

@test "each example of a curved shape fails through its adapter" {
    examples_give ode-curved ode-curved/rims:missed_hit --margin 1e-4 --plugin "$ENGINES/ode_pairs.so"
    examples_give bullet-curved 'bullet-curved/coaxial:manifold bullet-curved/cast:time' \
        --precision single --band 0.08,0.081 --angle 0.002 --plugin "$ENGINES/bullet_hulls.so"
    rapier=(rapier-curved/{identical:missed_hit,coaxial:depth,apex:normal})
    examples_give rapier-curved "${rapier[*]}" \
        --precision single --tolerance 0.0011 -- node "$SCRIPTS/npm/rapier.mjs"
    examples_give rapier-curved rapier-curved/cast:time \
        --precision single --tolerance 0.0011 -- node "$SCRIPTS/npm/rapier_cast.mjs"
}

# declines_curved SUBJECT...
declines_curved() {
    verify 2 --suite all-curved --count 120 "$@"
    report_is '.skipped' 120
}

@test "an engine with no curved shapes declines them" {
    for name in box2d bullet_boxes chipmunk; do
        declines_curved --plugin "$ENGINES/$name.so"
    done
    for name in cannon matter sat three three_ray; do
        declines_curved -- node "$SCRIPTS/npm/$name.mjs"
    done
    declines_curved -- "$BUILD/adapters/ode"
}

@test "MuJoCo's examples fail through its adapters, and with no adapter" {
    needs_conda "${MISSING_mujoco-}"
    found=(mujoco/{stacked:missed_hit,identical:depth,touching:distance,prisms:point}
        mujoco/{coaxial:missed_hit,capsules:point,cylinder:point})
    examples_give mujoco "${found[*]}" --margin 1e-6 --angle 0.002 --plugin "$ENGINES/mujoco_distance.so"
    found=(mujoco-contacts/{identical:missed_hit,wide:missed_hit,pierced:depth,capsules:normal}
        mujoco-contacts/cylinders:missed_hit)
    examples_give mujoco-contacts "${found[*]}" --margin 1e-6 --angle 0.002 --judge hit,depth,normal \
        --plugin "$ENGINES/mujoco_collide.so"
    prints "$ENGINES/direct/mujoco" <<'END'
stacked: distance 1.5, from (1.00, 1.50, 0.50) to (1.00, 1.50, 2.00)
identical: distance 0, from (0.00, 0.00, 0.00) to (0.00, 0.00, 0.00)
touching: distance 3.35, from (1.50, -1.50, 2.00) to (0.00, -1.50, -1.00)
prisms: distance -6.25, from (35.77, 13.34, 4.00) to (35.77, 13.34, -2.25)
coaxial: distance 1, from (0.00, 0.00, 3.00) to (0.00, 0.00, 2.00)
capsules: distance -2, from (2.00, 0.00, 0.00) to (0.00, 0.00, 0.00)
cylinder: distance 0, from (0.00, 0.00, 0.00) to (0.00, 0.00, 0.00)
contacts/identical: none
contacts/wide: none
contacts/pierced: depth 0.5, along (0.00, 0.00, 1.00)
contacts/capsules: depth 2, along (1.00, 0.00, 0.00)
contacts/cylinders: none
contacts/multiccd: depth 0.998, along (0.00, 0.00, 1.00)
contacts/no-multiccd: depth 0.706, along (0.04, 0.71, 0.71)
END
}

@test "coal's examples fail through its adapters, and with no adapter" {
    needs_conda "${MISSING_coal-}"
    found=(coal/{beams:depth,touching:normal,faces:not_finite,capsules:normal,spheres:normal})
    examples_give coal "${found[*]}" --margin 1e-4 --angle 0.002 --plugin "$ENGINES/coal_distance.so"
    examples_give coal-patch coal-patch/crossed:manifold --margin 0.001 --angle 0.002 \
        --plugin "$ENGINES/coal_collide.so"
    prints "$ENGINES/direct/coal" <<'END'
beams: distance -5.5, normal (1.000, 0.000, 0.000)
touching: distance -1.5e-10, normal (-0.997, 0.055, -0.055)
faces: distance -1.8e+308, normal (nan, nan, nan)
capsules: distance -2, normal (0.000, 0.000, 0.000)
spheres: distance 0, normal (-0.808, 0.589, -0.000)
patch/crossed: on A at (-1.133, 0.358, 0.020) (-0.881, 0.627, -0.182)
patch/capsules: on A at NaN
END
}

@test "the generator finds MuJoCo's faults on aligned and identical boxes" {
    needs_conda "${MISSING_mujoco-}"
    table_has mujoco_distance missed_hit boxes/aligned
    table_has mujoco_distance depth boxes/identical
}

@test "the generator finds coal's false depth beside a beam, and its patches of two points" {
    needs_conda "${MISSING_coal-}"
    table_has coal_distance depth boxes/beams
    REPORT=$ENGINES/coal_collide_points.json
    report_is '[.findings[].got.manifold | length] | 2 * (map(select(. == 2)) | length) > length' true
}

@test "casts have their times judged, and every 3D hull its faces" {
    for name in {box2d,bullet,rapier}_cast {box2d,rapier,three}_ray; do
        REPORT=$ENGINES/$name.json
        report_is '.judged | .time > 1000 and (.normal // .point) > .time / 2' true
    done
    for name in qhull_3d bullet_computer three_hull; do
        REPORT=$ENGINES/$name.json
        report_is '.judged | .faces == .hull and .faces > 1000' true
    done
}

# band_is_too_narrow BAND ARGUMENT...
band_is_too_narrow() {
    verify 1 --band "$1" --count 500 --precision single --skip-initial-contact --judge hit,time "${@:2}"
    report_is '.kinds.time > 5' true
}

@test "the casts of Box2D and Bullet need both ends of their bands" {
    for band in -0.009,0.0125 -0.01,0.01; do
        band_is_too_narrow "$band" --suite casts-2d --plugin "$ENGINES/box2d.so"
    done
    for band in 0.081,0.081 0.08,0.08; do
        band_is_too_narrow "$band" --suite casts --family random,grazing --plugin "$ENGINES/bullet_hulls.so"
    done
}

@test "Bullet's grid for 3D hulls shows at a smaller tolerance" {
    verify 1 --suite hulls-3d --family shallow --count 200 --precision single --tolerance 2e-5 \
        --plugin "$ENGINES/bullet_hulls.so"
    report_is '.kinds | keys' '["hull"]'
}

@test "most casts' wrong times are on a floor, and wrong 3D hulls are only thin or far ones" {
    for name in bullet_cast rapier_cast; do
        REPORT=$ENGINES/$name.json
        report_is '[.findings[] | select(.kind == "time").family] |
            2 * (map(select(. == "casts/floor")) | length) > length' true
    done
    for name in qhull_3d three_hull; do
        REPORT=$ENGINES/$name.json
        report_is '[.groups[].family] - ["hulls-3d/" + ("sliver", "needle", "far")]' '[]'
    done
}

strays_from_edges() {
    examples_give edges 'edges/nearly-parallel:manifold edges/crossed:manifold' --depth-slack 0.05 "$@"
}

@test "the three box tests that descend from ODE's put points beyond their edges" {
    strays_from_edges -- "$BUILD/adapters/ode"
    strays_from_edges --plugin "$ENGINES/fcl_collide.so"
    strays_from_edges --precision single --plugin "$ENGINES/bullet_boxes.so"
}

@test "every answer with a depth has its points judged" {
    for name in ode fcl_collide bullet_boxes bullet_hulls box2d chipmunk; do
        REPORT=$ENGINES/${name}_points.json
        report_is '.judged | .manifold == .depth and .manifold > 1000' true
    done
    for name in fcl_distance rapier; do
        REPORT=$ENGINES/${name}_points.json
        report_is '.judged | .point_a == .depth and .point_b == .depth and .depth > 1000' true
    done
}

@test "Box2D's points need the whole margin of its two skins" {
    verify 1 --suite polygons --precision single --count 500 --margin 0.019 --plugin "$ENGINES/box2d.so"
    report_is '.kinds | keys' '["manifold"]'
}

@test "each example fails with no adapter" {
    prints "$ENGINES/direct/ode" <<'END'
nearly-parallel: no contact
shallow: depth 0.894
resting: depth 0, at a point 1.5 outside B
edges/nearly-parallel: depth 0.0125, at a point 0.0712 outside B
edges/crossed: depth 0.26, at a point 0.0516 outside B
flat: no contact
curved/rims: 0 contacts
END
    prints "$ENGINES/direct/bullet" <<'END'
beams: 1 contacts, depth 0.00149, at points 0.009 outside A and 0.000 outside B
edges/nearly-parallel: 1 contacts, depth 0.0133, at points 0.050 outside A and 0.000 outside B
edges/crossed: 1 contacts, depth 0.26, at points 0.000 outside A and 0.052 outside B
flat: 0 contacts
cast/beam: time 0.879, normal (0.0000, 1.0000, 0.0000), at a point 0.5 from B's centre
cast/sliding: no hit
cast/plate: time 0.461, normal (0.7544, 0.0045, 0.6564), at a point 0.4 from B's centre
cast/floor: time 0.970, normal (-0.3596, 0.8000, -0.4803), at a point 3.3 from B's centre
curved/coaxial: depth 1.502, at (0.002, -2.503, -0.000) on the cylinder
cast/curved: time 0.361, normal (0.5000, -0.7422, -0.4463), at a point 0.1 from B's centre
END
    prints "$ENGINES/direct/box2d" <<<'circle: time 0.999056, 4e-05 from the circle'
    prints "$ENGINES/direct/qhull" <<'END'
sliver: corners 0 1 2 4
far: corners 0 1 2 3
END
    prints node "$SCRIPTS/direct/three.mjs" <<'END'
tip: corners 1 2 3 4
needle: throws TypeError
END
    prints "$ENGINES/direct/ccd" <<'END'
concentric: returns 0, depth 0.00, direction NaN
shallow: returns 0, depth 0.00
floor: returns 0, depth 132.86
END
    prints "$ENGINES/direct/chipmunk" <<'END'
identical: depth 0, normal of length 0
corner: depth 1.52, normal of length 1
END
    prints node "$SCRIPTS/direct/cannon.mjs" <<'END'
contained: 0 contacts
beams: 3 contacts
END
    prints node "$SCRIPTS/direct/rapier.mjs" <<'END'
concentric: distance 0.0
corner: distance 1.1e-7
cast/floor: time 0.9954
cast/edges: time 0.2844, witness1 (-0.662, 0.253, -0.455)
cast/touching: time 0.0000, normal1 (0.000, 0.120, 0.993)
cast/pressing: no hit
cast/tangent: time 0.4989
cast/ray: time 0.4906
curved/identical: distance 5.3e-15
curved/coaxial: distance 0.0
curved/apex: distance -0.00020, normal1 (0.606, -0.606, -0.514)
cast/curved: time 0.8753
END
    prints node "$SCRIPTS/direct/matter.mjs" <<'END'
beams: depth 0.179, 3 axes for 4 edges
deep: depth 0.284 is left after the push
END
    run -134 "$ENGINES/direct/fcl"
    [[ $output == "flat: 0 contacts
edges/nearly-parallel: depth 0.0125, at a point 0.0712 outside B
edges/crossed: depth 0.26, at a point 0.0516 outside B
too-far: signed distance 6.4
too-deep: signed distance -1.12
stray-point: distance 2.73, from a point 0.0614 outside A
identical: throws std::logic_error
resting: "*"Assertion \`isOutsidePolytopeFace"* ]]
}

@test "every known fault is reproduced" {
    flat=segment-through-plate:missed_hit
    known_give "ode-near-parallel-missed:missed_hit ode-near-parallel-shallow:depth $flat" \
        --depth-slack 0.05 -- "$BUILD/adapters/ode"
    known_give $flat --depth-slack 0.05 --plugin "$ENGINES/fcl_collide.so"
    known_give $flat --depth-slack 0.05 --precision single --plugin "$ENGINES/bullet_boxes.so"
    known_give 'libccd-epa-shallow:depth libccd-epa-nan:not_finite' \
        --margin 0.01 --plugin "$ENGINES/ccd_epa.so"
    known_give fcl-identical-throws:crash --margin 1e-6 --plugin "$ENGINES/fcl_distance.so"
    known_give chipmunk-identical:depth --plugin "$ENGINES/chipmunk.so"
}

@test "the generator finds the kind of every known fault in ordinary shapes" {
    table_has ode missed_hit boxes/ulp-parallel
    table_has ode depth boxes/ulp-parallel
    table_has ccd_epa depth boxes/random
    table_has ccd_epa not_finite boxes/concentric
    table_has fcl_distance crash boxes/identical
    table_has chipmunk depth polygons/identical
}

misses_flat_boxes() {
    examples_give flat flat/segment:missed_hit "$@"
    verify 1 --family flat,collinear --count 200 --depth-slack 0.05 "$@"
    report_is '.kinds.missed_hit > 0' true
}

@test "the generator finds the missed flat boxes" {
    misses_flat_boxes -- "$BUILD/adapters/ode"
    misses_flat_boxes --plugin "$ENGINES/fcl_collide.so"
    misses_flat_boxes --precision single --plugin "$ENGINES/bullet_boxes.so"
}

@test "the table refuses a name that it does not have, and an engine that is not built" {
    run -1 src/subjects/engines/table.py "$BUILD" box3d
    [[ $output == 'no engine is called box3d; there are: ode '* ]]
    ln -s "$SEPAX" "$BATS_TEST_TMPDIR/sepax"
    run -1 src/subjects/engines/table.py "$BATS_TEST_TMPDIR" box2d
    [[ $output == *'box2d could not be judged'* ]]
}
