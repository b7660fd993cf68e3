// Repeats the examples for Rapier in docs/engines.md, without sepax. Run it with
// npm install @dimforge/rapier3d-compat && node rapier.mjs
import RAPIER from "@dimforge/rapier3d-compat";

/** @param {RAPIER.Shape} shape @param {number[]} position @param {number[]} rotation */
function placed(shape, [x, y, z] = [0, 0, 0], [w, i, j, k] = [1, 0, 0, 0]) {
    return { shape, position: { x, y, z }, rotation: { w, x: i, y: j, z: k } };
}

/** @param {number[]} sides @param {number[]} [position] @param {number[]} [rotation] */
function box([a, b, c], position, rotation) {
    return placed(new RAPIER.Cuboid(a / 2, b / 2, c / 2), position, rotation);
}

/**
 * @param {string} name @param {ReturnType<box>} a @param {ReturnType<box>} b
 * @param {"normal1"} [field]
 */
function show(name, a, b, field) {
    const found = a.shape.contactShape(a.position, a.rotation, b.shape, b.position, b.rotation, 0);
    const parts = found && field && Object.values(found[field]).map((part) => part.toFixed(3));
    const distance = found ? `distance ${found.distance.toPrecision(2)}` : "no contact";
    console.log(`${name}: ${distance}${parts ? `, ${field} (${parts.join(", ")})` : ""}`);
}

/**
 * The normal and the point are printed in A's own frame.
 * @param {string} name @param {ReturnType<box>} a @param {ReturnType<box>} b
 * @param {number[]} motion @param {"normal1" | "witness1"} [field]
 */
function cast(name, a, b, [x, y, z], field) {
    const found = a.shape.castShape(a.position, a.rotation, { x: 0, y: 0, z: 0 },
        b.shape, b.position, b.rotation, { x, y, z }, 0, 1, true);
    const parts = found && field && Object.values(found[field]).map((part) => part.toFixed(3));
    const time = found ? `time ${found.time_of_impact.toFixed(4)}` : "no hit";
    console.log(`cast/${name}: ${time}${parts ? `, ${field} (${parts.join(", ")})` : ""}`);
}

await RAPIER.init();
show("concentric", box([6, 4, 4]), box([2, 4, 2], [0, 0, 0],
    [-0.5653867125511169, 0.08143216371536255, -0.6631935238838196, 0.4836125075817108]));
show("corner",
    box([7.71484375, 2.734375, 4.296875], [0, 0, 0],
        [0.042640142142772675, -0.6822422742843628, 0.08528028428554535, -0.7248824238777161]),
    box([3.8671875, 2.0625, 3.6953125],
        [-4.162442207336426, 1.7883483171463013, 5.644708156585693]));

cast("floor", box([256, 1, 192], [0, -3, 1]), placed(new RAPIER.Ball(0.5)), [2, -2, -1.5]);
cast("edges", box([1.3247448, 0.91495675, 1.3434523], [1.8731309, 0.4887435, 3.151224]),
    box([1.3721701, 1.8177185, 1.2717694], [0, 0, 0],
        [-0.2785452, 0.54351455, -0.7529879, -0.24497685]),
    [0.51198524, 2.245049, 7.656536], "witness1");
const tetrahedron = new RAPIER.ConvexPolyhedron(new Float32Array([
    0.234375, -0.515625, -0.796875, 0.140625, 0.796875, -0.5390625,
    -0.6328125, -0.6328125, -0.3515625, 0.9609375, 0.09375, -0.140625]));
cast("touching",
    box([0.896484375, 1.96875, 1.96875], [1.8984375, 0.6904296875, 1.08203125],
        [-0.23570226, 0.94280905, 0, -0.23570226]),
    placed(tetrahedron, [0, 0, 0], [0.57735026, 0.57735026, -0.57735026, 0]),
    [1, -1.71875, 0], "normal1");
const rounded = new RAPIER.RoundConvexPolyhedron(new Float32Array([
    0.2890625, 0.34326172, -0.75878906, 0.70458984, -0.43359375, -0.2709961,
    -0.578125, -0.6503906, 0.072265625, 0.77685547, 0.2709961, 0.3071289]), null, 0.10546875);
cast("pressing",
    placed(new RAPIER.RoundCuboid(0.46875, 0.3046875, 0.9375, 0.140625), [0, 0, 0],
        [-0.4082483, -0.8164966, 0, 0.4082483]),
    placed(rounded, [-0.091796875, 1.9418945, 0.83496094],
        [-0.65759593, 0.32879797, 0.16439898, 0.65759593]),
    [0.125, -1.96875, -0.84375]);
cast("tangent",
    placed(new RAPIER.Capsule(0.203125, 0.1015625), [0, 0, 0.203125],
        [Math.SQRT1_2, -Math.SQRT1_2, 0, 0]),
    placed(new RAPIER.Ball(0.1015625), [1.0873413, -2.9954224, 0.7098999]),
    [-1.78570557, 6.1071777, -0.5714264]);

const { shape, position, rotation } = placed(new RAPIER.RoundConvexPolyhedron(new Float32Array([
    0, 0.0625, -0.75, 0.4375, -0.875, -0.1875, 0.125, 1, 0.1875, -0.3125, -0.375, 0.875]),
    null, 0.3125));
const ray = new RAPIER.Ray({ x: 1, y: -1.1875, z: 3.3125 }, { x: -2.5, y: 1.375, z: -4.4375 });
console.log(`cast/ray: time ${shape.castRay(ray, position, rotation, 1, true).toFixed(4)}`);

// A quarter turn about x stands a cylinder or a cone along z.
const upright = [Math.SQRT1_2, Math.SQRT1_2, 0, 0];
const copy = placed(new RAPIER.Cylinder(3.5, 3), [0, 0, 0],
    [0.335517377, 0.744791448, 0.556530952, 0.151615098]);
show("curved/identical", copy, copy);
show("curved/coaxial", placed(new RAPIER.Cylinder(2, 1), [0, 0, 0], upright),
    placed(new RAPIER.Cylinder(2, 1), [0, 0, 0.5], upright));
show("curved/apex", placed(new RAPIER.Cylinder(0.005126953125, 0.6875), [0, 0, 0], upright),
    placed(new RAPIER.Cone(0.746103, 0.5775797), [0, 0, -0.7508353],
        [0.696125507, 0.696125507, -0.124134049, -0.124134049]), "normal1");
cast("curved", placed(new RAPIER.Cylinder(0.6812862, 0.46702787), [0, 0, 0], upright),
    placed(new RAPIER.Ball(0.5029689), [0, -3.2703326, -6.191362]), [0, 3.0358689, 5.7474775]);
