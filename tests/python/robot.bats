# The robot example of docs/python.md, with MuJoCo and the robots from conda-forge.
bats_require_minimum_version 1.5.0

setup() {
    PAGE=$PWD/docs/python.md
    ROBOTS=${CONDA_robots:?}/share/example-robot-data/robots
    export PYTHON=${CONDA_python:?}/bin/python
    cd "$BATS_TEST_TMPDIR" || return
}

# block_from PATTERN: the page's lines, from the one that matches to the end of its block.
block_from() {
    sed -n "/$1/,/^\`\`\`/p" "$PAGE" | sed '$d'
}

@test "the example is short, prints what the page shows, and finds only the fault that it names" {
    block_from '^# panda.py' >panda.py
    [ "$(wc -l <panda.py)" -lt 30 ]
    sed 's/^print(/print(report := /' panda.py - >checked.py <<'END'
for finding in report.findings:
    assert signed_distance(finding.case) == {"hit": True, "depth": 0, "distance": 0}
    centre_a, centre_b = scene(finding.case.a, finding.case.b)[1].geom_xpos
    assert abs(centre_a - centre_b).max() < 1e-6
END
    "$BUILD/python/python3" checked.py "$ROBOTS" >printed
    block_from '^family  *cases' | diff - printed
}

@test "MuJoCo alone shows that fault" {
    run -0 "$PYTHON" - "$ROBOTS/panda_description/meshes/collision/hand.stl" <<'END'
import sys
import mujoco

for shift in 0, 1e-5:
    model = mujoco.MjModel.from_xml_string(f"""
        <mujoco><asset><mesh name="hand" file="{sys.argv[1]}"/></asset><worldbody>
          <body><geom type="mesh" mesh="hand"/></body>
          <body pos="{shift} 0 0"><geom type="mesh" mesh="hand"/></body>
        </worldbody></mujoco>""")
    data = mujoco.MjData(model)
    mujoco.mj_kinematics(model, data)
    print(round(1000 * mujoco.mj_geomDistance(model, data, 0, 1, 10, None)))
END
    [ "${lines[*]}" = "0 -62" ]
}
